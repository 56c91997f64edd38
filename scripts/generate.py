"""Write the files that follow from the source: policy hashes, the manifest, the SDK's types and the reference pages.

python -m scripts.generate
"""

import json
import pkgutil
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

import sootool.tools
from scripts import stubs
from scripts.law_page import law_page
from scripts.reference import reference_pages
from sootool.law.document import with_hashes
from sootool.manifest import Entry
from sootool.runtime.declaration import Tool
from sootool.runtime.registry import DECLARED
from sootool.schema.containers import public_name

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "sootool"


def declared_tools() -> list[Tool]:
    for module in pkgutil.walk_packages(sootool.tools.__path__, "sootool.tools."):
        import_module(module.name)
    return [DECLARED[name] for name in sorted(DECLARED)]


def build_entry(tool: Tool) -> Entry:
    options = tool.options
    formula = options.formula
    return {
        "name": tool.name,
        "module": tool.module,
        "version": tool.version,
        "since": options.since,
        "description": tool.description._asdict(),
        "formula": {"en": formula, "ko": formula} if isinstance(formula, str) else formula._asdict(),
        "example": tool.example,
        "engine": tool.engine,
        "cost": "heavy" if options.warm_up or tool.engine == "composite" else "light",
        "read_only": tool.read_only,
        "destructive": options.writes == "destroys",
        "idempotent": tool.read_only or options.idempotent,
        "has_receipt": options.has_receipt,
        "trace_level": options.trace_level,
        "policies": [policy.key for policy in tool.policies],
        "see_also": list(options.see_also),
        "followed_by": list(options.followed_by),
        "not_included": [provision._asdict() for provision in options.not_included],
        "positional": [public_name(name) for name in tool.positional],
        "arguments": tool.arguments.describe(),
        "result": tool.result.describe(),
    }


def with_fresh_hashes(path: Path) -> str:
    return with_hashes(
        path.read_text("utf-8"), {table.name: table.read_text("utf-8") for table in path.parent.glob("*.csv")}
    )


def generated_files() -> Iterator[tuple[Path, str]]:
    policies = sorted(PACKAGE.glob("policies/*/*.yaml"))
    for path in policies:
        yield path, with_fresh_hashes(path)
    tools = declared_tools()
    yield ROOT / "docs" / "law.md", law_page(policies, tools)
    namespaces: dict[str, list[Entry]] = {}
    for tool in tools:
        namespaces.setdefault(tool.name.partition(".")[0], []).append(build_entry(tool))
    for namespace, entries in namespaces.items():
        lines = ",\n".join(json.dumps(each, ensure_ascii=False, separators=(",", ":")) for each in entries)
        yield PACKAGE / "manifest" / f"{namespace}.json", f"[\n{lines}\n]\n"
        yield PACKAGE / "sdk" / f"{namespace}.pyi", stubs.namespace_stub(entries)
    yield PACKAGE / "sdk" / "__init__.pyi", stubs.package_stub(namespaces)
    for name, page in reference_pages(namespaces).items():
        yield ROOT / "docs" / "reference" / name, page


def main() -> None:
    for path, text in generated_files():
        if not path.exists() or path.read_text("utf-8") != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8", newline="\n")
            print(path.relative_to(ROOT))


if __name__ == "__main__":
    main()
