"""`serve`: the MCP server's flags. Each wins over its variable."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, get_args

from sootool import manifest
from sootool.catalog.profiles import Profile
from sootool.cli import COMMANDS
from sootool.cli.inputs import split_list
from sootool.core.context import Detail
from sootool.core.env import expand_path, get_flag
from sootool.server.main import serve
from sootool.server.settings import Settings, Transport


def serve_command(argv: list[str]) -> int:
    parser = _new_parser()
    options = vars(parser.parse_args(argv))
    asked, sse = options.pop("transport"), options.pop("enable_sse_legacy")
    transports = asked - {"all"}
    if "all" in asked:
        transports |= {"stdio", "http"}
    if not transports:
        parser.error("--transport names none")
    if sse or ("all" in asked and get_flag("SOOTOOL_ENABLE_SSE_LEGACY")):
        transports |= {"sse-legacy"}
    if options["socket"]:
        transports |= {"unix"}
    for name in ("cors_origins", "allowed_hosts"):
        options[name] = options[name] or split_list(_read_variable(name.upper()))
    serve(Settings(transports, **options))
    return 0


def _new_parser() -> ArgumentParser:
    parser = ArgumentParser(
        "sootool",
        description="An exact calculator. Without a command it runs the MCP server.",
        epilog="commands:\n" + "\n".join(f"  {name:12} {purpose}" for name, (_, purpose) in COMMANDS.items()),
        formatter_class=RawDescriptionHelpFormatter,
    )

    def add_flag(name: str, purpose: str, default: Any = None, variable: str = "", **keywords: Any) -> None:
        if default:
            purpose += f" (default: {default})"
        if variable:
            purpose += f" [SOOTOOL_{variable}]"
        if variable and "action" not in keywords:
            default = _read_variable(variable) or default
        if "choices" in keywords:
            keywords["type"] = _one_of(keywords["choices"])
        parser.add_argument(name, help=purpose, default=default, **keywords)

    def add_switch(name: str, purpose: str, default: bool = False, variable: str = "") -> None:
        add_flag(name, purpose, default, variable, action="store_true")

    def add_list(name: str, purpose: str, variable: str = "", **keywords: Any) -> None:
        add_flag(name, f"{purpose}; repeatable", [], variable, action="append", **keywords)

    transports, namespaces = _some_of([*get_args(Transport), "all"]), _some_of(manifest.namespaces())
    add_flag("--transport", "comma list of stdio, http, sse-legacy, unix; all is stdio,http", "stdio", type=transports)
    profiles = "lean lists only the tools that find the others; agent adds core.worksheet and is brief"
    add_flag("--profile", profiles, "full", "PROFILE", choices=get_args(Profile))
    add_flag(
        "--detail", "of a reply, unless the call says; else as the profile", None, "DETAIL", choices=get_args(Detail)
    )
    add_flag("--tool-names", "how names are listed", "dotted", "TOOL_NAMES", choices=["dotted", "underscore"])
    add_flag("--namespaces", "list only these, as in tax,payroll", "", "NAMESPACES", type=namespaces)
    add_list("--allow-dir", "folder that local callers may use", dest="folders", type=_folder, metavar="DIR")
    add_flag("--host", "address to listen on; off loopback it needs a token", "127.0.0.1")
    add_flag("--http-port", "port of http; 0 picks a free one", 10535, type=_integer(0, 65535), metavar="PORT")
    add_flag("--sse-port", "port of sse-legacy", 10536, type=_integer(0, 65535), metavar="PORT")
    add_switch("--enable-sse-legacy", "add the transport sse-legacy", variable="ENABLE_SSE_LEGACY")
    add_flag("--socket", "add the transport unix, at this path", None, "SOCKET_PATH", type=Path, metavar="PATH")
    add_flag("--socket-mode", "the socket's permissions, in octal", "0600", type=_mode, metavar="MODE")
    add_switch("--force-socket", "replace a socket that exists")
    add_flag("--workers", "processes that serve http", 1, "WORKERS", type=_integer(1, 256), metavar="N")
    add_flag("--auth-token", "bearer token to read", "", "AUTH_TOKEN", type=str.strip, metavar="TOKEN")
    add_flag("--admin-token", "bearer token to write too", "", "ADMIN_TOKEN", type=str.strip, metavar="TOKEN")
    add_switch("--admin", "allow policy writes", get_flag("SOOTOOL_ADMIN_MODE"), "ADMIN_MODE")
    add_switch("--remote-admin", "with --admin, allow them over the network to the admin token")
    add_list("--cors-origin", "web origin to allow", "CORS_ORIGINS", dest="cors_origins", metavar="URL")
    add_list("--allowed-host", "Host name to accept", "ALLOWED_HOSTS", dest="allowed_hosts", metavar="NAME")
    add_flag("--log-format", "of the log, on standard error", "json", choices=["json", "text"])
    add_flag("--log-level", "the least that is logged", "INFO", choices=["DEBUG", "INFO", "WARNING", "ERROR"])
    return parser


def _read_variable(name: str) -> str:
    return os.environ.get(f"SOOTOOL_{name}", "").strip()


def _one_of(values: Collection[str]) -> Callable[[str], str]:
    """Unlike `choices`, a type also checks a default that came from a variable."""

    def read(text: str) -> str:
        for value in values:
            if value.lower() == text.lower():
                return value
        raise ArgumentTypeError(f"{text!r} is not one of {', '.join(values)}")

    return read


def _some_of(values: Collection[str]) -> Callable[[str], frozenset[str]]:
    return lambda text: frozenset(map(_one_of(values), split_list(text)))


def _integer(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return read


def _mode(text: str) -> int:
    if not re.fullmatch("(0o?)?[0-7]{3}", text):
        raise ArgumentTypeError(f"{text!r} is not a mode like 0660")
    return int(text, 8)


def _folder(text: str) -> Path:
    if not (text and (folder := expand_path(text).resolve()).is_dir()):
        raise ArgumentTypeError(f"{text!r} is not a folder")
    return folder
