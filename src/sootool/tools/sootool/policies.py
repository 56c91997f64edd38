"""Looking at the law that the tools use, and checking a change to it."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import groupby
from typing import Annotated, Any, Literal, NotRequired, TypeAlias, TypedDict

from flint import fmpq

from sootool.admin import drafts, impact, packs, versions
from sootool.admin.diff import Change, compare_versions
from sootool.admin.names import Domain, DraftId, Name, Tables
from sootool.admin.outcomes import Outcome, refuse, refuse_invalid
from sootool.admin.validation import Report, Validation
from sootool.core.context import current_context
from sootool.core.errors import InvalidInputError, PolicyNotEnactedError, SooToolError
from sootool.core.i18n import say
from sootool.core.trace import warn
from sootool.law import Version, audit_log, store
from sootool.law.policy import choose, period_text
from sootool.runtime import service_tool
from sootool.runtime.brief import LONGEST_LIST
from sootool.schema import NON_NEGATIVE, Doc, Kind, Size, Year
from sootool.schema.serialize import as_given, to_json

MOST_CHANGES = 1_000

AsOf: TypeAlias = Annotated[date | None, Doc("Date that picks the version", "버전을 고르는 기준일")]
IncludeProposed: TypeAlias = Annotated[bool, Doc("Allow bills not yet law", "미확정 개정안 허용")]
Content: TypeAlias = Annotated[str, Doc("The policy file's text", "정책 파일(YAML)의 내용")]
FixHashes: TypeAlias = Annotated[bool, Doc("Put wrong hashes right", "틀린 해시를 바로잡기")]
Threshold: TypeAlias = Annotated[
    fmpq | None,
    Kind("number", percent=True, json_type="number"),
    NON_NEGATIVE,
    Doc("Warn if a bracket's rate moves by more (default 0.5)", "구간 세율이 이보다 크게 바뀌면 경고(기본 0.5)"),
]

INCOME_TAX: Mapping[str, Any] = {"domain": "tax", "name": "kr_income"}
FLAT_TAX = (
    'effective_date: "2031-01-01"\nnotice_no: "example"\nsource_url: "https://example.org"\n'
    'citations: [{law: "소득세법"}]\ndata:\n  brackets: [{upper: null, rate: 0.2}]\n'
)


class Listed(TypedDict):
    domain: str
    name: str
    year: int
    source: str
    sha256: str
    effective_date: str
    effective_to: str | None
    status: str
    version: str | None
    is_active: bool
    is_override: bool
    path: str


class Listing(TypedDict):
    count: int
    policies: list[Listed]
    years: NotRequired[dict[str, str]]


@service_tool(
    en="List the versions of the law that the tools can read, packaged or overridden, with periods and status. "
    "The whole list is long: filter it, or set detail=brief for only each policy's years and the overrides.",
    ko="도구가 읽는 정책 버전(내장, 재정의)을 시행 기간, 상태와 함께 나열한다. "
    "전체 목록은 길다. 조건으로 거르거나, detail=brief로 정책별 연도와 재정의만 받는다.",
    example={**INCOME_TAX, "year": 2026},
    followed_by=["sootool.policy_get"],
)
def policy_list(
    domain: Domain | None = None,
    name: Name | None = None,
    year: Year | None = None,
    source: Annotated[Literal["package", "override"] | None, Doc("Only this source", "이 출처만")] = None,
) -> Listing:
    found: list[Version] = []
    for key, its_year in versions.list_policy_years():
        its_domain, its_name = key.split("/")
        if domain in (None, its_domain) and name in (None, its_name) and year in (None, its_year):
            found += [version for version in store.versions(key, its_year) if source in (None, version.source)]
    overrides = [version for version in found if version.source == "override"]
    for version in overrides:
        if not impact.readers(version.key):
            warn(
                f"No tool reads {version.file}. Check its domain and name.",
                f"{version.file}을(를) 읽는 도구가 없습니다. 도메인과 이름을 확인하세요.",
            )
    if current_context().detail == "brief" and len(found) > LONGEST_LIST:
        return Listing(count=len(found), policies=list(map(_listed, overrides)), years=_years_by_policy(found))
    return Listing(count=len(found), policies=list(map(_listed, found)))


def _years_by_policy(found: Sequence[Version]) -> dict[str, str]:
    years: dict[str, list[str]] = {}
    for (key, year), of_year in groupby(found, lambda version: (version.key, version.year)):
        is_proposed = all(version.document.status == "proposed" for version in of_year)
        years.setdefault(key, []).append(f"{year} (proposed)" if is_proposed else str(year))
    return {key: ", ".join(each) for key, each in years.items()}


def _listed(version: Version) -> Listed:
    domain, name = version.key.split("/")
    return Listed(
        domain=domain,
        name=name,
        year=version.year,
        source=version.source,
        sha256=version.document.sha256,
        effective_date=version.period["effective_from"],
        effective_to=version.period["effective_to"],
        status=version.document.status,
        version=version.document.version,
        is_active=True,
        is_override=version.source == "override",
        path=version.file,
    )


class Figures(TypedDict):
    domain: str
    name: str
    year: int
    source: str
    data: dict[str, Any]
    policy_version: dict[str, Any]


@service_tool(
    en="Show a policy's figures for a year (rates, brackets, limits), with its period and citations.",
    ko="한 해의 정책 수치(세율, 구간, 한도)를 시행 기간, 근거 법령과 함께 보여 준다.",
    example={**INCOME_TAX, "year": 2026},
    see_also=["sootool.policy_export"],
)
def policy_get(
    domain: Domain, name: Name, year: Year, as_of: AsOf = None, include_proposed: IncludeProposed = False
) -> Figures:
    version = _choose_version(f"{domain}/{name}", year, as_of, include_proposed)
    data = as_given(version.document.data)
    return Figures(
        domain=domain, name=name, year=year, source=version.source, data=data, policy_version=version.summary()
    )


def _choose_version(key: str, year: int, as_of: date | None, include_proposed: bool) -> Version:
    version, others = choose(key, year, as_of, include_proposed)
    if others:
        warn(
            f"{key} has several versions in {year}. This is that of {period_text(version)}.",
            f"{key}의 {year}년 버전이 여럿입니다. {period_text(version)} 버전을 썼습니다.",
        )
    return version


class History(TypedDict):
    domain: str
    name: str
    count: int
    entries: list[dict[str, Any]]


@service_tool(
    en="Show the audit log of a policy: each activation, import and rollback, oldest first.",
    ko="정책의 감사 로그(활성화, 가져오기, 롤백)를 오래된 순으로 보여 준다.",
    example=INCOME_TAX,
    see_also=["sootool.policy_diff"],
)
def policy_history(domain: Domain, name: Name) -> History:
    entries = list(audit_log.entries(f"{domain}/{name}"))
    return History(domain=domain, name=name, count=len(entries), entries=entries)


class Difference(Outcome, total=False):
    vs_year: int
    current_year: int
    changes: list[Change]
    summary: str
    effects: list[impact.Effect]


@service_tool(
    en="Compare a policy's figures between two years, or a draft with the law in force. "
    "For a draft, the tools' examples and your calls are run before and after.",
    ko="두 연도의 정책 수치를 비교하거나 초안을 현행 정책과 비교한다. 초안이면 도구 예시와 지정한 호출의 전후 결과도 보여 준다.",
    example={**INCOME_TAX, "year_from": 2022, "year_to": 2023},
)
def policy_diff(
    domain: Domain,
    name: Name,
    year_from: Annotated[Year | None, Doc("Earlier year", "비교 기준 연도")] = None,
    year_to: Annotated[Year | None, Doc("Later year", "비교 대상 연도")] = None,
    draft_id: DraftId | None = None,
    calls: Annotated[
        Sequence[impact.Call],
        Size(0, 100),
        Doc("Calls to run without and with the draft", "초안 적용 전후로 실행할 호출"),
    ] = (),
) -> Difference:
    key = f"{domain}/{name}"
    if draft_id and not (year_from or year_to):
        return _compare_draft(key, drafts.find(draft_id), calls)
    if year_from and year_to and not (draft_id or calls):
        return describe_difference(_law_or_bill(key, year_from), _law_or_bill(key, year_to))
    en = "Give either year_from and year_to, or draft_id and any calls."
    return refuse(Difference, "invalid_input", en, "year_from과 year_to, 또는 draft_id(와 calls) 중 한쪽만 넣으세요.")


def _law_or_bill(key: str, year: int) -> Version:
    try:
        return _choose_version(key, year, None, False)
    except PolicyNotEnactedError:
        warn(f"{key} for {year} is only proposed.", f"{key}의 {year}년 규정은 아직 확정되지 않았습니다.")
        return _choose_version(key, year, None, True)


def _compare_draft(key: str, draft: drafts.Draft, calls: Sequence[impact.Call]) -> Difference:
    if draft.key != key:
        raise InvalidInputError(
            f"That draft is of {draft.key}, not {key}.",
            f"{key}이(가) 아니라 {draft.key}의 초안입니다.",
            field="draft_id",
        )
    try:
        new = versions.read_as_override(key, draft.year, draft.yaml_content, draft.tables)
        found = describe_difference(versions.amended_by(new), new)
    except SooToolError:
        check = Validation(draft.yaml_content, draft.domain, draft.name, draft.year, draft.tables)
        if check.valid_version:  # so the fault is in the version that it amends
            raise
        return refuse_invalid(Difference, check.report)
    found["effects"] = to_json(as_given(impact.measure_effects(new, [*impact.example_calls(new), *calls])))
    return found


def describe_difference(old: Version | None, new: Version) -> Difference:
    changes, vs_year = compare_versions(old, new), (old or new).year
    if len(changes) > MOST_CHANGES:
        warn(f"Only the first {MOST_CHANGES:,} changes are listed.", f"처음 {MOST_CHANGES:,}건의 변경만 나열했습니다.")
    summary = say(f"{len(changes)} change(s) vs {vs_year}", f"{vs_year}년 대비 변경 {len(changes)}건")
    return Difference(vs_year=vs_year, current_year=new.year, changes=changes[:MOST_CHANGES], summary=summary)


@service_tool(
    en="Check a policy file without storing it: header, layout, scales, suspicious changes and hashes, each with its line.",
    ko="정책 파일을 저장하지 않고 검사한다. 헤더, 구조, 세율 구간, 의심스러운 변동, 해시 문제를 행 번호와 함께 알려 준다.",
    example={"yaml_content": FLAT_TAX, **INCOME_TAX, "auto_fix_sha256": True},
    followed_by=["sootool.policy_propose"],
)
def policy_validate(
    yaml_content: Content,
    domain: Domain,
    name: Name | None = None,
    sensitivity_threshold: Threshold = None,
    auto_fix_sha256: FixHashes = False,
    tables: Tables | None = None,
) -> Report:
    return Validation(yaml_content, domain, name, None, tables, sensitivity_threshold, auto_fix_sha256).report


class Exported(TypedDict):
    bundle: dict[str, Any]


@service_tool(
    en="Export a policy's file and tables as a bundle, signed if asked, to edit or to import elsewhere.",
    ko="정책 파일과 표를 번들로 내보낸다. 서명할 수 있고, 고쳐 쓰거나 다른 곳에서 가져올 때 쓴다.",
    example={**INCOME_TAX, "year": 2026},
    see_also=["sootool.policy_get"],
)
def policy_export(
    domain: Domain,
    name: Name,
    year: Year,
    include_signature: Annotated[bool, Doc("Sign with the operator's key", "운영자의 키로 서명")] = False,
    as_of: AsOf = None,
    include_proposed: IncludeProposed = False,
) -> Exported:
    version = _choose_version(f"{domain}/{name}", year, as_of, include_proposed)
    return Exported(bundle=packs.export_bundle(version, include_signature))
