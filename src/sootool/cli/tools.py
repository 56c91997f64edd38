"""`tools list` and `tools describe`."""

from collections.abc import Mapping, Sequence

from sootool import manifest
from sootool.catalog.profiles import ToolSet, read_namespace
from sootool.catalog.search import MOST_HITS, list_hits, rank_tools
from sootool.catalog.summary import summary
from sootool.cli.options import new_parser, parse
from sootool.cli.output import print_json
from sootool.core.i18n import current_language


def tools_command(argv: list[str]) -> int:
    parser = new_parser("tools", "List or search the tools, or describe one.")
    parser.add_argument("action", choices=["list", "describe"])
    parser.add_argument("tool", metavar="TOOL", nargs="?")
    parser.add_argument("--domain", metavar="NS", help="list only this namespace")
    parser.add_argument("--search", metavar="QUERY", help="list the tools that fit a question, best first")
    parser.add_argument("--limit", metavar="N", type=int, default=10, help="most results of a search")
    options = parse(parser, argv)
    if (options.action == "describe") != bool(options.tool):
        parser.error("describe takes a TOOL, and list takes none")
    if not 1 <= options.limit <= MOST_HITS:
        parser.error(f"--limit is from 1 to {MOST_HITS}")
    language = current_language()
    if options.tool:
        from sootool.catalog.describe import describe_tool  # it needs the runtime, which a list does not

        print_json(describe_tool(manifest.find(options.tool), language))
        return 0
    namespace = read_namespace(options.domain, "--domain")
    if options.search is None:
        entries = ToolSet(namespaces=frozenset([namespace] if namespace else [])).entries()
        rows = [
            {"name": each["name"], "version": each["version"], "summary": summary(each, language)} for each in entries
        ]
        _print_rows(rows, ["name", "version", "summary"], options.format)
    else:
        hits = list_hits(rank_tools(options.search, ToolSet(), namespace), language, options.limit)
        _print_rows(hits, ["name", "summary"], options.format)
    return 0


def _print_rows(rows: Sequence[Mapping[str, object]], columns: list[str], form: str) -> None:
    if form == "pretty":
        for row in rows:
            print(*(row[column] for column in columns), sep="\t")
    else:
        print_json(rows)
