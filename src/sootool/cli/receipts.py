"""`receipt verify`."""

from sootool.cli.calls import run_tool
from sootool.cli.inputs import parse_object, read_json_file
from sootool.cli.options import new_parser, parse


def receipt_command(argv: list[str]) -> int:
    parser = new_parser("receipt", "Replay a call, and hold its receipt and its figures against the replay.")
    parser.add_argument("action", choices=["verify"])
    parser.add_argument("--tool", required=True)
    parser.add_argument("--arguments", metavar="OBJECT", required=True)
    parser.add_argument("--receipt", metavar="FILE", required=True, help="the whole response, or its receipt alone")
    parser.add_argument("--public-key", metavar="B64")
    parser.add_argument("--require-signature", action="store_true")
    options = parse(parser, argv)
    arguments = {
        "tool": options.tool,
        "arguments": parse_object(options.arguments, "--arguments"),
        "receipt": read_json_file(options.receipt),
        "public_key_b64": options.public_key,
        "require_signature": options.require_signature,
    }
    return run_tool("sootool.verify_receipt", arguments, options)
