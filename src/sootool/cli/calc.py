"""`calc`: a worksheet from the command line, a file or a prompt."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sootool.cli.inputs import read_pairs, read_text_file
from sootool.cli.options import new_parser, parse
from sootool.cli.output import print_response
from sootool.core.errors import InvalidInputError, SooToolError
from sootool.core.i18n import say
from sootool.core.json import one_line
from sootool.runtime import Caller, call

Response = dict[str, Any]


def calc_command(argv: list[str]) -> int:
    parser = new_parser("calc", "Work out a worksheet, and show each line with its value.")
    parser.add_argument("text", nargs="*", metavar="TEXT", help="joined into one line; put -- before a leading -")
    parser.add_argument("-f", "--file", help="read the lines from a file; - is standard input")
    parser.add_argument("--data", metavar="NAME=FILE", action="append", default=[], help="a table; repeatable")
    parser.add_argument("--var", metavar="NAME=VALUE", action="append", default=[], help="a variable; repeatable")
    parser.add_argument("--precision", metavar="DIGITS", help="significant digits (default 20)")
    options = parse(parser, argv)
    if options.text and options.file:
        raise InvalidInputError("Give TEXT or --file, not both.", "TEXT와 --file 중 하나만 넣으세요.")
    arguments = {
        "variables": read_pairs(options.var, "--var") or None,
        "data": {name: {"file": file} for name, file in read_pairs(options.data, "--data").items()} or None,
        "precision": options.precision,
    }

    def calculate(text: str) -> Response:
        return call("core.worksheet", {"text": text, **arguments}, Caller(language=options.lang, detail="full"))

    if not (options.text or options.file) and sys.stdin.isatty():
        _run_prompt(calculate)
        return 0
    response = calculate(" ".join(options.text) or read_text_file(options.file or "-"))
    if options.format == "pretty":
        print("\n".join([*_steps(response), *_notes(response)]))
    else:
        print_response(response, options.format)
    return 0


def _run_prompt(calculate: Callable[[str], Response]) -> None:
    """Each entry is run with those before it. One that is refused is forgotten."""
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives `input` editing and a history)

    print(
        say(
            "One step a line, as in d = 5 km or d / 25 min to km/h. quit ends.",
            "한 줄에 한 단계씩 쓰세요(예: d = 5 km). quit으로 끝냅니다.",
        )
    )
    accepted: list[str] = []
    shown_notes: set[str] = set()
    shown_steps = 0
    with suppress(EOFError):
        while (entry := input("> ").strip()) not in ("quit", "exit"):
            if not entry or entry.startswith("#"):
                continue
            try:
                response = calculate("\n".join([*accepted, entry, "true"]))  # a sheet may not end in a definition
            except SooToolError as error:
                print(one_line(str(error)), file=sys.stderr)
                continue
            steps, notes = _steps(response)[:-1], _notes(response)
            print("\n".join([*steps[shown_steps:], *(note for note in notes if note not in shown_notes)]))
            shown_notes.update(notes)
            accepted.append(entry)
            shown_steps = len(steps)


def _steps(response: Response) -> list[str]:
    if "trace" not in response:  # it did not fit the size limit
        return [f"{one_line(response['result'])} {one_line(response.get('unit', ''))}".rstrip()]
    return [
        one_line(step["label"] if step["value"] is None else f"{step['label']}  →  {step['value']}")
        for step in response["trace"]["steps"]
    ]


def _notes(response: Response) -> list[str]:
    warnings = [say("Warning: ", "주의: ") + warning for warning in response.get("warnings", ())]
    assumptions = [say("Assumed: ", "가정: ") + sentence for sentence in response.get("assumptions", {}).values()]
    return [one_line(note) for note in (*warnings, *assumptions)]
