"""`call`, `batch`, `pipeline` and `skill-guide`."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import Any

from sootool.cli.inputs import add_tool_arguments, parse_json, read_text_file, read_tool_arguments
from sootool.cli.options import new_parser, parse
from sootool.cli.output import print_json, print_response
from sootool.core.errors import AdminRequiredError
from sootool.runtime import Caller, call
from sootool.runtime.declaration import Tool
from sootool.runtime.dispatch import COMMON
from sootool.runtime.registry import load
from sootool.runtime.reply import with_fields
from sootool.schema.base import DecodeState

_FAILED = ("partial", "all_failed", "failed", "error")

Json = dict[str, Any]


def run_tool(name: str, arguments: Json, options: Namespace, present: Callable[[Json], Json] | None = None) -> int:
    """Call a tool and print its response, or what `present` makes of it. The status is 1 if the response reports a failure."""
    arguments, fields = _without_fields(load(name), arguments)
    response = call(name, arguments, Caller(language=options.lang, admin=getattr(options, "admin", None)))
    if response.get("error") == AdminRequiredError.code:
        raise AdminRequiredError(response["message"])
    refused = response.keys() >= {"error", "message"}
    reply = with_fields(response, fields) if fields and not refused else response
    print_response(present(reply) if present else reply, options.format)
    return int(refused or response.get("status") in _FAILED or response.get("valid") is False)


def _without_fields(tool: Tool, arguments: Json) -> tuple[Json, Sequence[str] | None]:
    """A response that may report a failure is trimmed only after we have seen it whole."""
    if "fields" not in arguments or "fields" in tool.own or tool.computes or tool.options.forwards:
        return arguments, None
    rest = dict(arguments)
    return rest, DecodeState().decode(COMMON, {"fields": rest.pop("fields")}).fields


def call_command(argv: list[str]) -> int:
    parser = new_parser("call", "Call one tool.")
    parser.add_argument("tool", metavar="TOOL")
    add_tool_arguments(parser)
    options = parse(parser, argv)
    return run_tool(options.tool, read_tool_arguments(options), options)


def batch_command(argv: list[str]) -> int:
    return _run_file("batch", "items", argv)


def pipeline_command(argv: list[str]) -> int:
    return _run_file("pipeline", "steps", argv)


def _run_file(command: str, key: str, argv: list[str]) -> int:
    parser = new_parser(command, f"Run core.{command} on a JSON list of {key}.")
    parser.add_argument(
        "-f", "--file", required=True, help="the list, or the tool's whole arguments; - is standard input"
    )
    add_tool_arguments(parser)
    options = parse(parser, argv)
    content = parse_json(read_text_file(options.file), options.file)
    arguments = content if isinstance(content, dict) else {key: content}
    return run_tool(f"core.{command}", arguments | read_tool_arguments(options), options)


def skill_guide_command(argv: list[str]) -> int:
    parser = new_parser("skill-guide", "Print the guide for models, as JSON.")
    parser.add_argument("--section", default="all", help="triggers, examples, anti_patterns or playbooks")
    options = parse(parser, argv)
    print_json(call("sootool.skill_guide", {"section": options.section}, Caller(options.lang)))
    return 0
