"""The tools that find, explain and run the others. They are all that the lean profile lists."""

from collections.abc import Mapping
from math import inf
from typing import Annotated, Any, TypeAlias

from sootool import manifest
from sootool.catalog import guide
from sootool.catalog import search as ranking
from sootool.catalog.describe import Description, describe_tool
from sootool.catalog.profiles import LEAN, reachable_tools, read_namespace
from sootool.core.context import current_context
from sootool.core.errors import InvalidInputError
from sootool.core.i18n import current_language, primary_tag
from sootool.runtime import composite_tool, service_tool
from sootool.schema import Alias, Doc, Range

Name: TypeAlias = Annotated[str, Doc("Tool name", "도구 이름")]


@service_tool(
    en="Find the tool for a calculation: tax, payroll, finance, statistics, dates, units, engineering, arithmetic.",
    ko="세금, 급여, 금융, 통계, 날짜, 단위, 공학, 산술 계산에 맞는 도구를 찾는다.",
    example={"query": "split VAT out of a gross price", "limit": 3},
)
def search(
    query: Annotated[str, Doc("The question, in English or Korean", "한국어나 영어 질문")],
    limit: Annotated[int, Range(ge=1, le=ranking.MOST_HITS), Doc("Most results", "최대 결과 수")] = 10,
    namespace: Annotated[str | None, Doc("Only this one, such as tax", "이 분야만(예: tax)")] = None,
) -> ranking.Found:
    namespace = read_namespace(namespace, "namespace")
    if current_context().detail == "full":
        return ranking.search(query, reachable_tools(), current_language(), limit, namespace)
    return ranking.shorten(
        ranking.search(query, reachable_tools(), current_language(), min(limit, ranking.BRIEF_HITS), namespace)
    )


@service_tool(
    en="A tool's arguments, units, result fields and years, with an example.",
    ko="도구의 인수, 단위, 결과 필드, 지원 연도와 예시를 알려 준다.",
    example={"name": "tax.kr_income"},
)
def describe(name: Name) -> Description:
    return describe_tool(_entry(name), current_language())


@composite_tool(
    en="Run a read-only tool and return its response. Send decimals as strings.",
    ko="읽기 전용 도구를 실행해 그 응답을 돌려준다. 소수는 문자열로 보낸다.",
    example={"name": "accounting.vat_extract", "arguments": {"gross": "55000"}},
    has_receipt=False,
    forwards=True,
    redirects=True,
    # The inner call has the limits of its own tool.
    seconds=inf,
    unlimited_arguments=["arguments"],
)
def call(
    name: Name,
    arguments: Annotated[Mapping[str, Any] | None, Alias("args"), Doc("Its arguments", "도구의 인수")] = None,
) -> dict[str, Any]:
    if (name := _entry(name)["name"]) == "sootool.call":
        raise InvalidInputError("Name the tool to run, not this one.", "실행할 도구의 이름을 넣으세요.", field="name")
    return {"name": name, "arguments": arguments or {}}


@service_tool(
    en="Guide for models: when to use which tool, examples, common mistakes and playbooks.",
    ko="언제 어떤 도구를 쓰는지, 예시, 흔한 실수, 작업 절차를 안내한다.",
    example={"section": "triggers"},
)
def skill_guide(
    section: Annotated[guide.Section, Doc("Part to return", "반환할 부분")] = "all",
    lang: Annotated[str | None, Doc("ko or en", "ko 또는 en")] = None,
) -> guide.Guide:
    asked = primary_tag(lang or "")
    return guide.guide(section, "ko" if asked == "ko" else "en" if asked == "en" else current_language())


def _entry(name: str) -> manifest.Entry:
    """A tool that the caller is served in either profile."""
    offer, entry = reachable_tools(), manifest.look_up(name.strip())
    return entry if entry and entry["name"] in set(LEAN) - offer.withheld else offer.find(name.strip())
