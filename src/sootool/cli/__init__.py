"""The `sootool` command. Each subcommand's module is imported only when it runs."""

import atexit
import gc
import io
import json
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from sootool.core.errors import (
    AdminRequiredError,
    InternalError,
    InvalidInputError,
    SooToolError,
    internal_error,
    quoted,
    suggestion,
)

# subcommand: (module, what it does). The module has a function `<subcommand>_command(argv) -> exit status`.
COMMANDS = {
    "serve": ("serve", "run the MCP server (the default)"),
    "call": ("calls", "call one tool"),
    "calc": ("calc", "work out a worksheet: lines with units, money, dates and tools"),
    "batch": ("calls", "run a JSON list of calls"),
    "pipeline": ("calls", "run a JSON list of steps that use each other's results"),
    "receipt": ("receipts", "verify a receipt"),
    "table": ("tables", "run a tool on every row of a spreadsheet"),
    "grid": ("tables", "run a tool on every combination of some values"),
    "audit": ("audit", "verify an audit bundle, or write its report"),
    "tools": ("tools", "list, search or describe tools"),
    "skill-guide": ("calls", "print the guide for models"),
    "policy": ("policies", "read, check and amend the law that the tools use"),
    "pack": ("packs", "build, verify and install signed packs of policies"),
    "install": ("install", "register this installation with an MCP client"),
    "version": ("version", "print versions"),
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    # Imports leave no garbage, yet searching it during start-up and at exit takes a tenth of a short run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    _prepare_streams()
    try:
        status = _run(words)
        sys.stdout.flush()
    except SooToolError as error:
        return _refuse(error)
    except BrokenPipeError:  # as after `| head`; without this Python complains once more at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    except OSError as error:  # such as a full disk behind standard output
        return _refuse(SooToolError(f"The system refused: {error}.", f"운영체제 오류입니다: {error}."))
    except Exception as error:
        return _refuse(internal_error(error))
    return status


def _prepare_streams() -> None:
    """A service manager or a scheduler may start us with a standard stream closed."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _run(words: list[str]) -> int:
    if words == ["--version"]:
        words = ["version"]
    command = words.pop(0) if words and not words[0].startswith("-") else "serve"
    if command not in COMMANDS:
        hint, known = suggestion(command, COMMANDS), ", ".join(COMMANDS)
        raise InvalidInputError(
            f"{quoted(command)} is not a command.{hint} The commands are: {known}.",
            f"{quoted(command)} 명령은 없습니다.{hint} 명령 목록: {known}.",
        )
    module = import_module(f"{__name__}.{COMMANDS[command][0]}")
    status: int = getattr(module, f"{command.replace('-', '_')}_command")(words)
    return status


def _refuse(error: SooToolError) -> int:
    print(json.dumps({"error": error.to_payload()}, ensure_ascii=False, indent=2), file=sys.stderr)
    statuses = {InvalidInputError: 2, AdminRequiredError: 3, InternalError: 70}
    return next((status for kind, status in statuses.items() if isinstance(error, kind)), 1)
