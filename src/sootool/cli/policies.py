"""`policy`."""

from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from sootool.admin.diff import old_and_new
from sootool.cli.calls import run_tool
from sootool.cli.inputs import add_tool_arguments, read_json_file, read_text_file, read_tool_arguments
from sootool.cli.options import new_parser, parse
from sootool.core import files
from sootool.core.env import expand_path
from sootool.core.errors import InvalidInputError, SooToolError
from sootool.core.json import one_line
from sootool.law.document import with_lf
from sootool.law.yaml import read_yaml

ACTIONS = ("list", "show", "history", "diff", "validate", "export", "propose", "activate", "rollback", "import")
_HISTORY = ("ts", "action", "year", "file", "audit_id", "notice_no")


def policy_command(argv: list[str]) -> int:
    parser = new_admin_parser("policy", "Call a sootool.policy_* tool; show is policy_get.")
    parser.add_argument("action", choices=ACTIONS)
    add_tool_arguments(parser)
    parser.add_argument(
        "-f", "--file", help="validate, propose: the policy, with its tables beside it; import: the bundle"
    )
    parser.add_argument(
        "--save", metavar="FILE", type=Path, help="export: write the policy here, and its tables beside it"
    )
    options = parse(parser, argv)
    if options.file and options.action not in ("validate", "propose", "import"):
        parser.error("--file is for validate, propose and import")
    if options.save and options.action != "export":
        parser.error("--save is for export")
    arguments = read_tool_arguments(options)
    if options.file and options.action == "import":
        arguments["bundle"] = read_bundle(options.file)
    elif options.file:
        arguments |= _read_policy(options.file)

    def present(response: dict[str, Any]) -> dict[str, Any]:
        if options.save and "bundle" in response:
            response = {"saved": _save(response.pop("bundle"), expand_path(options.save))} | response
        return _shorten(response) if options.format == "pretty" else response

    tool = f"sootool.policy_{'get' if options.action == 'show' else options.action}"
    return run_tool(tool, arguments, options, present)


def new_admin_parser(command: str, description: str) -> ArgumentParser:
    parser = new_parser(command, description)
    parser.add_argument("--admin", action="store_true", default=None, help="allow writes, as SOOTOOL_ADMIN_MODE=1 does")
    return parser


def read_bundle(file: str) -> Any:
    """A bundle, or the whole output of `policy export`."""
    content = read_json_file(file)
    return content.get("bundle", content)


def _read_policy(file: str) -> dict[str, Any]:
    text, tables = read_text_file(file), {}
    listed: Any = ()
    with suppress(SooToolError, TypeError, KeyError):  # the validation says what is wrong
        listed = list(read_yaml(with_lf(text))["tables"])
    if listed and file != "-":
        beside = expand_path(file).parent.glob("*.csv")
        tables = {path.name: read_text_file(str(path)) for path in beside if path.name in listed}
    return {"yaml_content": text, "tables": tables} if tables else {"yaml_content": text}


def _save(bundle: dict[str, Any], path: Path) -> list[str]:
    texts = {path: bundle["yaml_content"]} | {
        path.parent / name: text for name, text in bundle.get("tables", {}).items()
    }
    with files.report_write_errors():
        for file, text in texts.items():
            if file.exists() and not (file.is_file() and file.read_bytes() == text.encode()):
                raise InvalidInputError(
                    f"{file} exists, and may hold your edits. Move it, or save elsewhere.",
                    f"{file}이(가) 이미 있어 덮어쓰지 않았습니다. 옮기거나 다른 곳에 저장하세요.",
                )
        for file, text in texts.items():
            file.write_bytes(text.encode())
    return list(map(str, texts))


def _shorten(response: dict[str, Any]) -> dict[str, Any]:
    """Findings, changes, effects and the log as one short line each."""
    shown = dict(response)
    if validation := shown.pop("validation", None):
        shown |= {"validation": validation["status"], "findings": validation["findings"]}
    if shown.get("diff"):
        shown["diff"] = shown["diff"]["summary"]
    if "findings" in shown:
        shown["findings"] = [_format_finding(**each) for each in shown["findings"]]
    if "changes" in shown:
        shown["changes"] = _format_changes(shown["changes"])
    for number, effect in enumerate(shown.pop("effects", ()), start=1):
        arguments = ", ".join(f"{name}={value}" for name, value in effect["args"].items())
        shown[f"effect {number}, {effect['tool']}({arguments})"] = _format_effect(effect)
    if "entries" in shown:
        shown["entries"] = [" ".join(str(entry.get(key) or "-") for key in _HISTORY) for entry in shown["entries"]]
    return shown


def _format_finding(level: str, path: str, message: str, line: int | None, stage: int) -> str:
    place = [level]
    if line:
        place.append(f"line {line}")
    if path:
        place.append(path)
    return f"{', '.join(place)}: {message}"


def _format_changes(changes: list[dict[str, Any]]) -> dict[str, str]:
    lines = {}
    for change in changes:
        old, new = ("-" if value is None else one_line(value) for value in old_and_new(change))
        lines[f"{change['field']} {change.get('bracket', '')}".strip()] = f"{old} -> {new}"
    return lines


def _format_effect(effect: dict[str, Any]) -> dict[str, str] | str:
    errors = {key: effect[key]["message"] for key in ("error_before", "error_after") if key in effect}
    return errors | _format_changes(effect["changes"]) or "no change"
