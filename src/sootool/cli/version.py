"""`version`."""

import platform
from importlib.metadata import version

from sootool import __version__
from sootool.catalog.profiles import ToolSet
from sootool.cli.options import new_parser, parse
from sootool.cli.output import print_json


def version_command(argv: list[str]) -> int:
    options = parse(new_parser("version", "Print versions."), argv)
    mcp, python, tools = version("mcp"), platform.python_version(), len(ToolSet().entries())
    if options.format == "pretty":
        print(f"sootool {__version__} (mcp {mcp}, python {python}, {tools} tools)")
    else:
        print_json({"sootool": __version__, "mcp": mcp, "python": python, "tools": tools})
    return 0
