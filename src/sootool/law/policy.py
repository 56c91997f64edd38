"""Choosing the version of a policy that a call reads. The clock plays no part."""

from datetime import date, timedelta
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from sootool.core.errors import PolicyNotEnactedError, PolicyNotInEffectError, SooToolError, UnsupportedPolicyError
from sootool.core.trace import current_trace
from sootool.law import store
from sootool.law.changes import watched_law
from sootool.law.document import Version

Law = TypeVar("Law")


class Choice(NamedTuple):
    version: Version
    others: tuple[Version, ...] = ()  # if no date was given, the versions that a date could have chosen


class Policy(Generic[Law]):
    """A named body of law, such as `tax/kr_income`, with the dataclass that its figures must fit."""

    def __init__(self, key: str, layout: type[Law]) -> None:
        self.key = key
        self.layout: Any = layout

    def of(self, year: int) -> Law:
        """The figures of `year`, under the call's `as_of` and `include_proposed`. The receipt names what is read."""
        version, others = self._choose(year)
        law: Law = watched_law(version, others, self.layout) if others else version.law(self.layout)
        return law

    def on(self, day: date) -> Law:
        """The figures in force on a day, whatever the call's `as_of` is."""
        trace = current_trace()
        choice = choose(self.key, day.year, day, trace.include_proposed)
        trace.policies[self.key, choice.version.document.effective_date] = choice
        law: Law = choice.version.law(self.layout)
        return law

    def latest(self) -> Law:
        """The figures of the last year that has enacted law, for a tool that takes no year."""
        years = store.years(self.key)
        statuses = {year: [each.document.status for each in store.versions(self.key, year)] for year in years}
        return self.of(max((year for year in years if "enacted" in statuses[year]), default=years[-1]))

    def version(self, year: int) -> Version:
        return self._choose(year).version

    def _choose(self, year: int) -> Choice:
        trace = current_trace()
        choice: Choice | None = trace.policies.get((self.key, year))
        if choice is None:
            choice = trace.policies[self.key, year] = choose(self.key, year, trace.as_of, trace.include_proposed)
        return choice


def choose(key: str, year: int, as_of: date | None, include_proposed: bool) -> Choice:
    candidates = store.versions(key, year)
    if choice := _among(tuple(candidates), as_of, include_proposed):
        return choice
    raise _refusal(key, year, as_of, candidates)


@lru_cache(maxsize=1024)
def _among(candidates: tuple[Version, ...], as_of: date | None, include_proposed: bool) -> Choice | None:
    usable = [each for each in candidates if include_proposed or each.document.status != "proposed"]
    fitting = [version for version in usable if _fits(version, as_of)]
    if not fitting:
        return None
    version = fitting[-1]  # the latest to start
    if as_of:
        return Choice(version)
    return Choice(version, tuple(other for other in usable if other is not version and _can_be_chosen(other, usable)))


def _can_be_chosen(version: Version, usable: list[Version]) -> bool:
    """Whether some date picks it. A later version, such as a bill that starts on the same day, may hide it wholly."""
    later = [each.document for each in usable[usable.index(version) + 1 :]]
    ends = [each.effective_to for each in later if each.effective_to and each.effective_to < date.max]
    days = [version.document.effective_date, *(end + timedelta(days=1) for end in ends)]
    return any(version.document.holds(day) and not any(each.holds(day) for each in later) for day in days)


def _fits(version: Version, as_of: date | None) -> bool:
    return version.document.holds(as_of) if as_of else version.document.status != "superseded"


def period_text(version: Version) -> str:
    return f"{version.period['effective_from']} ~ {version.period['effective_to'] or ''}".strip()


def _refusal(key: str, year: int, as_of: date | None, candidates: list[Version]) -> SooToolError:
    domain, name = key.split("/")
    if not candidates:
        supported = store.years(key)
        listing = ", ".join(map(str, supported)) or "-"
        error: SooToolError = UnsupportedPolicyError(
            f"{key} has no law for {year}. The years that it has: {listing}.",
            f"{key}에는 {year}년 법령이 없습니다. 지원 연도: {listing}.",
            supported_years=supported,
        )
    elif proposed := [version for version in candidates if _fits(version, as_of)]:
        en = f"{key} for {year} is only proposed. Set include_proposed to use it."
        ko = f"{key}의 {year}년 규정은 아직 확정되지 않았습니다. 쓰려면 include_proposed를 켜세요."
        if figures := proposed[-1].document.not_yet_law:
            en += f" Not yet law: {'; '.join(figure.en for figure in figures)}."
            ko += f" 아직 확정되지 않은 수치: {'; '.join(figure.ko for figure in figures)}."
        error = PolicyNotEnactedError(en, ko)
    else:
        periods = ", ".join(map(period_text, candidates))
        error = PolicyNotInEffectError(
            f"No {year} version of {key} is in force on {as_of or 'its own'}. Give an as_of within: {periods}.",
            f"{key}의 {year}년 규정 중 기준일({as_of or '미지정'})에 시행 중인 것이 없습니다. as_of 가능 기간: {periods}.",
            as_of=as_of and as_of.isoformat(),
            periods=[dict(version.period) for version in candidates],
        )
    error.details = {"domain": domain, "key": name, "year": year} | error.details
    return error
