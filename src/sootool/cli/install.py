"""`install`: register this installation with an MCP client."""

import os
import sys
import tomllib
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

from sootool.catalog.guide import skill
from sootool.catalog.profiles import Profile, ToolSet
from sootool.cli.client_config import read_jsonc, set_in_jsonc, set_in_toml
from sootool.cli.clients import Client, clients
from sootool.cli.options import new_parser, parse
from sootool.core.env import expand_path, get_env
from sootool.core.errors import InvalidInputError
from sootool.core.files import replace_file
from sootool.core.i18n import current_language, say

# A client starts a server with few of the user's variables. These choose its law, its signature, its limits and its language.
_PATH_VARIABLES = (
    "SOOTOOL_DRAFT_DIR",
    "SOOTOOL_POLICY_DIR",
    "SOOTOOL_RECEIPT_KEY_FILE",
    "SOOTOOL_STATE_DIR",
    "XDG_DATA_HOME",
    "XDG_STATE_HOME",
)
_OTHER_VARIABLES = (  # or how they begin
    "SOOTOOL_CALC_",
    "SOOTOOL_LANG",
    "SOOTOOL_LIMIT_",
    "SOOTOOL_LOCALE",
    "SOOTOOL_MAX_PAYLOAD_KB",
    "SOOTOOL_POLICY_DIFF_THRESHOLD",
    "SOOTOOL_POLICY_REQUIRE_SIGNATURE",
)


def install_command(argv: list[str]) -> int:
    options = _read_options(argv)
    client = clients()[options.client]
    file, skills = client.user_file, client.user_skills
    if options.project and client.project_file and client.project_skills:
        file, skills = Path.cwd() / client.project_file, Path.cwd() / client.project_skills
    skill_file = skills / "sootool/SKILL.md" if skills and options.skill else None
    tools = ToolSet(options.profile, underscore=True)
    if options.print and skill_file:
        print(skill_file, file=sys.stderr)
        print(skill(tools), end="")
        return 0

    _check_not_in_cache()
    entry = _build_entry(client, options)
    if options.print:
        print(file, file=sys.stderr)
        print(_with_entry("", file.suffix, client.section, entry), end="")
        return 0
    _register(file, client.section, entry)
    print(say(f"Registered in {file}. Restart the client.", f"{file}에 등록했습니다. 클라이언트를 다시 시작하세요."))
    if copied := ", ".join(entry.get("env", ())):
        print(say(f"Copied into its env: {copied}.", f"env에 복사한 변수: {copied}."))
    if skill_file:
        skill_file.parent.mkdir(parents=True, exist_ok=True)
        skill_file.write_text(skill(tools), "utf-8", newline="\n")
        print(say(f"Wrote the skill to {skill_file}.", f"{skill_file}에 스킬을 저장했습니다."))
    return 0


def _read_options(argv: list[str]) -> Namespace:
    parser = new_parser("install", "Register this installation with an MCP client. The rest of its file is kept.")
    parser.add_argument("client", choices=clients())
    parser.add_argument("--print", action="store_true", help="show the file's name and the entry, and write nothing")
    parser.add_argument("--project", action="store_true", help="for the project in this folder, not for the user")
    parser.add_argument("--profile", choices=get_args(Profile), default="agent", help="(default: agent)")
    parser.add_argument("--allow-dir", metavar="DIR", action="append", default=[], help="folder that tools may use")
    parser.add_argument("--skill", action="store_true", help="also write the guide as an Agent Skill")
    options = parse(parser, argv)
    client = clients()[options.client]
    if options.project and not client.project_file:
        parser.error(f"{options.client} has no settings for a project")
    if options.skill and not client.user_skills:
        parser.error(f"{options.client} reads no skills from a folder")
    if missing := [folder for folder in options.allow_dir if not expand_path(folder).is_dir()]:
        parser.error(f"--allow-dir: {missing[0]} is not a folder")
    return options


def _check_not_in_cache() -> None:
    """`uvx` and `pipx run` keep their environments in a folder that is tagged as a cache."""
    if any((folder / "CACHEDIR.TAG").exists() for folder in Path(sys.prefix).parents):
        raise InvalidInputError(
            "This copy is in a cache, which may be emptied. Install it with `uv tool install` or `pipx install` first.",
            "캐시에 있는 설치본이라 지워질 수 있습니다. 먼저 `uv tool install`이나 `pipx install`로 설치하세요.",
            field=sys.prefix,
        )


def _build_entry(client: Client, options: Namespace) -> dict[str, Any]:
    # Clients start servers with a PATH of their own. -P keeps a project's files from hiding our modules.
    words = ["-P", "-m", "sootool", "--profile", options.profile, "--tool-names", "underscore"]
    words += [f"--allow-dir={expand_path(folder).resolve()}" for folder in options.allow_dir]
    entry: dict[str, Any] = {"type": "stdio"} if client.typed else {}
    entry |= {"command": sys.executable, "args": words}
    variables = {name: str(expand_path(get_env(name)).absolute()) for name in _PATH_VARIABLES if get_env(name)}
    variables |= {name: get_env(name) for name in sorted(os.environ) if name.startswith(_OTHER_VARIABLES)}
    if options.lang or current_language() != "en":  # it may come from the system's locale, which is not passed on
        variables["SOOTOOL_LANG"] = current_language()
    if variables:
        entry["env"] = variables
    return entry


def _register(file: Path, section: str, entry: dict[str, Any]) -> None:
    try:
        before = file.read_bytes().decode() if file.exists() else ""
        mark = "\ufeff" if before.startswith("\ufeff") else ""
        after = _with_entry(before.removeprefix(mark).replace("\r\n", "\n"), file.suffix, section, entry)
        after = mark + (after.replace("\n", "\r\n") if "\r\n" in before else after)
        if after != before:
            file.resolve().parent.mkdir(parents=True, exist_ok=True)
            replace_file(file.resolve(), after.encode())  # a link to the file stays a link
    except (OSError, ValueError, RecursionError) as error:
        raise InvalidInputError(
            f"It was left as it is: {error}. Put that right, or paste in what --print shows.",
            f"파일을 그대로 두었습니다: {error}. 문제를 고치거나 --print가 보여 주는 내용을 직접 넣으세요.",
            field=str(file),
        ) from None


def _with_entry(text: str, suffix: str, section: str, entry: dict[str, Any]) -> str:
    read, set_in = (tomllib.loads, set_in_toml) if suffix == ".toml" else (read_jsonc, set_in_jsonc)
    settings = read(text)
    if not isinstance(settings, dict) or not isinstance(servers := settings.get(section, {}), dict):
        raise ValueError(say(f"{section} is not an object", f"{section}이(가) 객체가 아닙니다"))
    earlier = servers.get("sootool")
    if isinstance(earlier, dict) and "command" in earlier:  # its other settings and variables stay
        text, entry = _merge(text, set_in, [section, "sootool"], earlier, entry)
    else:
        text = set_in(text, [section, "sootool"], entry)
    if read(text) != settings | {section: servers | {"sootool": entry}}:
        raise ValueError(say("its layout cannot be edited safely", "안전하게 고칠 수 없는 구조입니다"))
    return text


def _merge(
    text: str, set_in: Callable[..., str], path: list[str], earlier: dict[str, Any], changes: dict[str, Any]
) -> tuple[str, dict[str, Any]]:
    """The text, and the object at `path`, with only those values set that differ."""
    merged = earlier | changes
    for key, value in changes.items():
        if isinstance(value, dict) and isinstance(earlier.get(key), dict):
            text, merged[key] = _merge(text, set_in, [*path, key], earlier[key], value)
        elif earlier.get(key) != value:
            text = set_in(text, [*path, key], value)
    return text, merged
