"""docs/reference: an index and a page a namespace, in each language, from manifest entries."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from sootool.catalog.describe import choices
from sootool.catalog.schemas import unit_of
from sootool.catalog.summary import nested_fields, signature, summary, type_name
from sootool.core.context import Language, set_language
from sootool.core.i18n import say
from sootool.core.json import compact_json
from sootool.manifest import Entry, Node

GENERATED = "<!-- Generated from the tools' declarations by `python -m scripts.generate`. -->"
BOUNDS = {"ge": "≥", "gt": ">", "le": "≤", "lt": "<"}


def reference_pages(namespaces: Mapping[str, Sequence[Entry]]) -> dict[str, str]:
    pages = {}
    for language in ("en", "ko"):
        set_language(language)
        pages[f"{language}/README.md"] = _page(say("Tool reference", "도구 목록"), _index(namespaces, language))
        for namespace, entries in namespaces.items():
            blocks = [block for entry in entries for block in _tool(entry, language)]
            pages[f"{language}/{namespace}.md"] = _page(namespace, blocks)
    set_language(None)
    return pages


def _page(title: str, blocks: Iterable[str]) -> str:
    return "\n\n".join([f"# {title}", GENERATED, *blocks]) + "\n"


def _index(namespaces: Mapping[str, Sequence[Entry]], language: Language) -> Iterator[str]:
    yield say(
        "Every tool also takes `trace_level`, `fields`, `lang` and `detail`. A `str` that holds a number is read exactly. "
        "In a path, `*` stands for any index or key. [한국어](../ko/README.md)",
        "모든 도구는 `trace_level`, `fields`, `lang`, `detail`도 받습니다. `str`에 담은 숫자는 정확한 값으로 읽습니다. "
        "경로의 `*`는 임의의 순번이나 키입니다. [English](../en/README.md)",
    )
    yield " · ".join(f"[{namespace}](#{namespace})" for namespace in namespaces)
    for namespace, entries in namespaces.items():
        yield f"## {namespace}"
        rows = [[_link(entry["name"]), _text(summary(entry, language))] for entry in entries]
        yield _table(say("Tool | What it gives", "도구 | 설명"), rows)


def _tool(entry: Entry, language: Language) -> Iterator[str]:
    yield f"## {entry['name']}"
    yield _text(entry["description"][language])
    yield "```text\n" + "\n".join(filter(None, [signature(entry), entry["formula"][language]])) + "\n```"
    rows = [
        [f"`{path}`", f"`{type_name(node | {'nullable': False})}`", _meaning(node, language)]
        for path, node in nested_fields(entry["arguments"])
    ]
    if rows:
        yield _table(say("Argument | Type | Meaning", "인수 | 형식 | 뜻"), rows)
    results = [_with_notes(f"`{path}`", [unit_of(node)]) for path, node in nested_fields(entry["result"])]
    facts = {
        say("Returns", "결과"): results,
        say("Not included", "제외 항목"): [_text(provision[language]) for provision in entry["not_included"]],
        say("Example", "예시"): [f"`{json.dumps(entry['example'], ensure_ascii=False)}`"],
        say("Law", "법령"): [f"[{key}](../../law.md#years-and-periods)" for key in entry["policies"]],
        say("See also", "비슷한 도구"): list(map(_link, entry["see_also"])),
        say("Often followed by", "이어 쓰는 도구"): list(map(_link, entry["followed_by"])),
    }
    yield "\n".join(f"- {label}: {', '.join(items)}" for label, items in facts.items() if items)


def _meaning(node: Node, language: Language) -> str:
    notes = [f"`{compact_json(choice)}`" for choice in choices(node)]
    notes += [f"{BOUNDS[side]} {end}" for side, end in node.get("range", {}).items()]
    return _with_notes(_text(node["description"][language]), [*notes, unit_of(node)])


def _with_notes(text: str, notes: Iterable[str | None]) -> str:
    listed = ", ".join(filter(None, notes))
    return f"{text} ({listed})" if listed else text


def _link(name: str) -> str:
    return f"[`{name}`]({name.partition('.')[0]}.md#{name.replace('.', '').lower()})"


def _text(text: str) -> str:
    """Plain text that Markdown will not take for markup."""
    return re.sub(r"[*<$~`\\]", r"\\\g<0>", text)


def _table(header: str, rows: Iterable[Sequence[str]]) -> str:
    lines = [" | ".join(cell.replace("|", r"\|") for cell in row) for row in rows]
    return "\n".join(f"| {line} |" for line in [header, re.sub(r"[^|]+", " --- ", header).strip(), *lines])
