"""Time zones, from the `tzdata` package, so that every machine gives the same answer."""

import re
from bisect import bisect
from contextlib import suppress
from datetime import datetime, time, timedelta, timezone, tzinfo
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, TypedDict

import tzdata

from sootool.core.errors import DomainConstraintError, InvalidInputError, quoted, suggestion
from sootool.core.trace import step, warn
from sootool.numbers.dates import outside_calendar
from sootool.runtime import tool
from sootool.schema import Check, Doc
from sootool.schema.scalars import read_date

_FOLDER = Path(tzdata.__file__).parent
_MOMENT = re.compile(
    r"(.{8,20})[T ]([01]?\d|2[0-3])(:[0-5]\d(?::[0-5]\d(?:\.\d{1,6})?)?) ?(Z|[-+](?:[01]\d|2[0-3])(?::?[0-5]\d){0,2}|)",
    re.ASCII,
)
_OFFSET = re.compile(r"(?:UTC|GMT)? ?([-+]) ?(1[0-4]|0?[0-9])(?:(?::|(?<=[0-9]{2}))([0-5][0-9]))?", re.IGNORECASE)


@cache
def _names() -> dict[str, str]:
    return {name.lower(): name for name in (_FOLDER / "zones").read_text("utf-8").split()}


@cache
def _zone(name: str) -> tzinfo:
    from zoneinfo import ZoneInfo

    with (_FOLDER / "zoneinfo" / name).open("rb") as file:
        return ZoneInfo.from_file(file, name)


def zone_named(name: str) -> tzinfo:
    if known := _names().get(name.strip().lower().replace(" ", "_")):
        return _zone(known)
    if offset := _OFFSET.fullmatch(name.strip().replace("−", "-")):
        distance = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(-distance if offset[1] == "-" else distance)
    # The names with a sign are never suggested: Etc/GMT+9 is nine hours behind UTC.
    hint = suggestion(name.title(), [each for each in _names().values() if "GMT" not in each], 3)
    raise InvalidInputError(
        f"{quoted(name)} is not a time zone. Give an IANA name, such as Asia/Seoul, or an offset, such as UTC+5:30.{hint}",
        f"{quoted(name)}은(는) 없는 시간대입니다. Asia/Seoul 같은 IANA 이름이나 UTC+5:30 같은 오프셋을 넣으세요.{hint}",
    )


def _warn_of_misleading(zone: tzinfo) -> None:
    if str(zone) in ("EST", "MST"):
        warn(
            f"{zone} has no daylight saving. For a city's clocks give its zone, such as America/New_York.",
            f"{zone}에는 서머타임이 없습니다. 도시의 시각은 America/New_York 같은 시간대로 구하세요.",
        )
    if re.fullmatch("Etc/GMT[-+][1-9].?", str(zone)):
        warn(
            f"The sign of {zone} is reversed: Etc/GMT-9 is UTC+9.",
            f"{zone}은(는) 부호가 반대입니다. Etc/GMT-9가 UTC+9입니다.",
        )


def _read_moment(text: str) -> datetime:
    if match := _MOMENT.fullmatch(text.strip().upper()):
        with suppress(ValueError):
            return datetime.combine(read_date(match[1]), time.fromisoformat(match[2].zfill(2) + match[3] + match[4]))
    raise InvalidInputError(
        f"{quoted(text)} is not a date with a time. Write it as 2026-01-15T09:00:00.",
        f"{quoted(text)}은(는) 날짜와 시각으로 읽을 수 없습니다. 2026-01-15T09:00:00처럼 쓰세요.",
    )


def _clock_change(local: datetime, zone: tzinfo) -> int:
    """The seconds by which clocks jumped over a local time: positive if they skipped it, negative if they repeated it."""
    before, after = (zone.utcoffset(local.replace(fold=fold)) or timedelta() for fold in (0, 1))
    return (after - before) // timedelta(seconds=1)


def _skipped(local: datetime, zone: tzinfo, seconds: int) -> DomainConstraintError:
    inside = bisect(range(seconds), False, key=lambda back: not _clock_change(local - timedelta(0, back), zone))
    start = local.replace(microsecond=0) - timedelta(0, inside - 1)
    end = start + timedelta(0, seconds)
    return DomainConstraintError(
        f"Clocks in {zone} went from {start} straight to {end}. Give a time outside that gap, or add an offset.",
        f"{zone}의 시계는 {start}에서 곧바로 {end}(으)로 넘어갔습니다. 그 밖의 시각을 넣거나 UTC 오프셋을 붙이세요.",
        field="iso_datetime",
    )


class Converted(TypedDict):
    iso_datetime: str
    ambiguous: bool


@tool(
    en="Convert a date and time from one time zone to another, with daylight saving. "
    "A local time that the clocks skipped is refused; one that they repeated is marked ambiguous.",
    ko="날짜와 시각을 서머타임을 반영해 다른 시간대로 바꾼다. 시계가 건너뛴 시각은 거부하고, "
    "두 번 있는 시각은 ambiguous로 알린다.",
    formula=Doc(
        "time there = time here − offset here + offset there", "변환 시각 = 원래 시각 − 원래 오프셋 + 대상 오프셋"
    ),
    example={"iso_datetime": "2026-01-15T09:00:00", "from_tz": "Asia/Seoul", "to_tz": "America/New_York"},
    answer="iso_datetime",
)
def tz_convert(
    iso_datetime: Annotated[
        str,
        Check(_read_moment),
        Doc("Date and time; Z or an offset overrides from_tz", "날짜와 시각. Z나 오프셋은 from_tz보다 우선"),
    ],
    from_tz: Annotated[str, Check(zone_named), Doc("Its IANA zone, or UTC+9", "원래 시간대(IANA 이름, UTC+9)")],
    to_tz: Annotated[str, Check(zone_named), Doc("Zone or offset wanted", "바꿀 시간대나 오프셋")],
    fold: Annotated[Literal[0, 1], Doc("Of a repeated time, 0 is the earlier", "두 번 있는 시각: 0은 앞, 1은 뒤")] = 0,
) -> Converted:
    moment, zone, change = _read_moment(iso_datetime), zone_named(from_tz), 0
    _warn_of_misleading(zone_named(to_tz))
    if moment.tzinfo is None:
        _warn_of_misleading(zone)
        if (change := _clock_change(moment, zone)) > 0:
            raise _skipped(moment, zone, change)
        moment = moment.replace(tzinfo=zone, fold=fold)
    step("Version of tzdata", "tzdata 버전", tzdata.__version__)
    step("Instant", "원래 시각", moment.isoformat())
    try:
        return Converted(iso_datetime=moment.astimezone(zone_named(to_tz)).isoformat(), ambiguous=change < 0)
    except OverflowError:
        raise outside_calendar() from None
