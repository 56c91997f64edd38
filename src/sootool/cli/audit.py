"""`audit verify` and `audit report`."""

import sys
from contextlib import closing

from sootool.cli.options import new_parser, parse
from sootool.cli.output import print_response
from sootool.cli.terminal import escape_controls, show_progress
from sootool.core.context import Caller, use_context
from sootool.tables.audit.report import REPORT_ROWS, render_report
from sootool.tables.audit.verify import verify_bundle
from sootool.tables.files import Destination, open_input


def audit_command(argv: list[str]) -> int:
    parser = new_parser(
        "audit", "Check an audit bundle and replay it under its own policies; `report` also writes a page."
    )
    parser.add_argument("action", choices=["verify", "report"])
    parser.add_argument("bundle", metavar="BUNDLE.zip")
    parser.add_argument("--public-key", metavar="B64", help="the key that must have signed it")
    parser.add_argument("--require-signature", action="store_true", help="fail unless --public-key signed it")
    parser.add_argument("-o", "--output", metavar="FILE.html", help="where the report goes; by default standard output")
    parser.add_argument("--overwrite", action="store_true", help="replace an existing report")
    parser.add_argument("--rows", type=int, default=REPORT_ROWS, help="most rows that the report lists")
    options = parse(parser, argv)
    reports = options.action == "report"
    with (
        open_input(options.bundle, "bundle") as stream,
        show_progress() as progress,
        use_context(caller=Caller(progress=progress)),
    ):
        shown_rows = max(options.rows, 0) if reports else 0
        found = verify_bundle(stream, options.public_key, options.require_signature, shown_rows)
    if reports and found.contents:
        page = render_report(found).encode()
        if options.output in (None, "-"):
            sys.stdout.buffer.write(page)
        else:
            with closing(Destination(options.output, "output", [".html", ".htm"], options.overwrite, None)) as file:
                file.stream.write(page)
                file.publish()
    if options.format == "pretty" or reports:
        lines = map(escape_controls, [*found.problems, *found.notes, found.verdict()])
        print("\n".join(lines), file=sys.stderr if reports else sys.stdout)
    else:
        print_response(found.as_json(), options.format)
    return int(bool(found.problems))
