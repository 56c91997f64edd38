"""What one name of a unit means: its entry in the table, its prefix, and the names that mean more than one thing."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from flint import fmpq

from sootool.core.errors import InvalidInputError, quoted, suggestion
from sootool.numbers.units.spelling import PER_HUNDRED

TABLE = Path(__file__).with_name("table.json")  # written by scripts/unit_table.py

Remark: TypeAlias = tuple[str, str]  # English, Korean


def _by_spelling(remarks: Mapping[str, Remark]) -> dict[str, Remark]:
    return {spelling: remark for spellings, remark in remarks.items() for spelling in spellings.split()}


_AMBIGUOUS = {
    "ton mt": (
        "Write tonne (1000 kg), short_ton (2000 lb) or long_ton (2240 lb).",
        "tonne(1000 kg), short_ton(2000 lb), long_ton(2240 lb) 중에서 고르세요.",
    ),
    "ton_force force_ton": (
        "Write tf (metric), short_ton_force or long_ton_force.",
        "tf(미터법), short_ton_force, long_ton_force 중에서 고르세요.",
    ),
    "Cal Calorie Calories": ("The food Calorie is kcal; cal is 4.184 J.", "식품 열량은 kcal, 4.184 J은 cal로 쓰세요."),
    "psig barg kPag MPag": (
        "It is a gauge pressure. Drop the g, and add the atmosphere if an absolute one is wanted.",
        "게이지압입니다. g를 빼고, 절대압이 필요하면 대기압을 더하세요.",
    ),
    "SPL": (
        "A sound level of x dB is 20 µPa × 10^(x/20): use core.calc.",
        "음압 레벨 x dB은 20 µPa × 10^(x/20)입니다. core.calc로 계산하세요.",
    ),
    "barrel bbl": ("For the barrel of 42 US gallons write oil_barrel.", "42갤런 배럴은 oil_barrel로 쓰세요."),
    "리 마지기": ("It varies with period and region: use m or m².", "시대와 지역마다 다르니 m나 m²로 쓰세요."),
}
_US_MEASURES = {"gallon": "gal", "quart": "qt", "pint": "pt", "cup": "cp", "fluid_ounce": "floz"}
_ASSUMED = {
    f"{name} {symbol}": (
        f"{name} was taken as the US liquid measure. The British one is imperial_{name}.",
        f"{name}은(는) 미국 액량 단위로 계산했습니다. 영국식은 imperial_{name}입니다.",
    )
    for name, symbol in _US_MEASURES.items()
} | {
    "calorie cal": ("A calorie is 4.184 J. The food Calorie is kcal.", "cal은 4.184 J입니다. 식품 열량은 kcal입니다."),
    "gpm GPM": ("gpm was taken as US gallons a minute.", "gpm은 분당 미국 갤런으로 계산했습니다."),
    "bushel bu peck pk gill gi": (
        "The US bushel, peck or gill was taken. The British ones start with imperial_.",
        "bushel, peck, gill은 미국 단위로 계산했습니다. 영국식은 앞에 imperial_을 붙입니다.",
    ),
    "ounce oz": (
        "An ounce was taken as 1/16 lb. Precious metals are weighed in troy_ounce.",
        "온스는 1/16 lb로 계산했습니다. 귀금속에는 troy_ounce를 쓰세요.",
    ),
    "horsepower hp": (
        "A horsepower was taken as 550 ft·lbf/s. PS is metric_horsepower.",
        "마력은 550 ft·lbf/s로 계산했습니다. 미터 마력(PS)은 metric_horsepower입니다.",
    ),
    "year yr a": (
        "A year was taken as 365.25 days. For calendar dates use datetime.diff.",
        "1년은 365.25일로 계산했습니다. 달력 날짜에는 datetime.diff를 쓰세요.",
    ),
    "month": (
        "A month was taken as a twelfth of 365.25 days. For calendar dates use datetime.diff.",
        "1개월은 365.25일의 12분의 1로 계산했습니다. 달력 날짜에는 datetime.diff를 쓰세요.",
    ),
    "geun 근": (
        "A geun was taken as 600 g. For vegetables it is 375 or 400 g.",
        "1근은 600 g으로 계산했습니다. 채소는 375 g 또는 400 g입니다.",
    ),
    "dBu": (
        "dBu was taken as dB over 1 µW, not the audio level.",
        "dBu는 음향 레벨이 아닌 1 µW 기준 dB로 계산했습니다.",
    ),
    "gr": (
        "gr was taken as the grain, 64.8 mg. The gram is g.",
        "gr은 그레인(64.8 mg)으로 계산했습니다. 그램은 g입니다.",
    ),
    "hundredweight cwt": (
        "A cwt was taken as 100 lb. 112 lb is UK_cwt.",
        "cwt는 100 lb로 계산했습니다. 112 lb는 UK_cwt입니다.",
    ),
    "b": (
        "b was taken as the barn, an area. For data write bit or B.",
        "b는 넓이 단위 barn으로 계산했습니다. 데이터는 bit나 B로 쓰세요.",
    ),
    "mbps mbit mbits mB": (
        "m was taken as milli. Mega is M, as in Mbps and MB.",
        "m은 밀리로 계산했습니다. 메가는 Mbps, MB처럼 M으로 쓰세요.",
    ),
    "parsec pc": (
        "A parsec was taken as 1 au / tan 1″. The IAU's, 648000/π au, differs from the 11th digit.",
        "파섹은 1 au / tan 1″로 계산했습니다. IAU의 정의인 648000/π au와는 11번째 자리부터 다릅니다.",
    ),
    "MBtu MBTU": (
        "M was taken as a million. A thousand Btu is kBtu.",
        "M은 백만으로 계산했습니다. 1,000 Btu는 kBtu입니다.",
    ),
}
_REFUSED, _CAUTIONS = _by_spelling(_AMBIGUOUS), _by_spelling(_ASSUMED)

# By their prefixes, mcd would be a microday, PS a petasiemens, and kmph a thousand mph.
_OTHER_SPELLINGS = """
    mcd=millicandela PS=metric_horsepower kgs=kg kilos=kg megohm=Mohm kilohm=kohm psia=psi BPM=bpm MMBtu=MBtu MMBTU=MBtu
    kmph=kph cft=cubic_foot cin=cubic_inch cyd=cubic_yard
    Celsius=degC Fahrenheit=degF Kelvin=K 섭씨=degC 화씨=degF 헥타르=ha 옴=ohm 기압=atm 초=s 분=min 시간=h
    일=day 주=week 개월=month 달=month 월=month 년=year mo=month
    미터=m 센티미터=cm 센티=cm 밀리미터=mm 킬로미터=km 인치=in 피트=ft 야드=yd 마일=mi 해리=nmi
    밀리그램=mg 그램=g 킬로그램=kg 파운드=lb 온스=oz 톤=tonne 밀리리터=mL 리터=L 갤런=gal
"""
_SYNONYMS = dict(pair.split("=") for pair in _OTHER_SPELLINGS.split())
# Before one of these, a small letter is seldom a prefix: mhp is a metric horsepower, and mtoe a million toe.
_SELDOM_DIVIDED = ("ft", "in", "yd", "mi", "mph", "lb", "oz", "gal", "pt", "qt", "hp", "psi", "Btu", "BTU", "toe")
_OFTEN_PREFIXED = "m g s L N Pa J W Wh V A Ah F H Hz B Ω ohm cal eV mol bar"
_PREFIXED_SYMBOLS = [prefix + unit for prefix in "kMGmµunpc" for unit in _OFTEN_PREFIXED.split()]


class NamedUnit(NamedTuple):
    name: str  # the long name, with its prefix
    base: str  # without it
    size: fmpq
    roots: Mapping[str, int]  # the powers of meter, gram, second, ..., and of pi, radian and bit
    caution: Remark | None


class _Table(NamedTuple):
    """Sizes are fractions written as text. A unit with no exact size in SI has None."""

    prefixes: dict[str, tuple[str, str]]  # a spelling, with the long name and the size
    names: dict[str, str]  # a unit's spelling, with its long name
    units: dict[str, tuple[str | None, dict[str, int]]]  # a long name, with the size and the roots


@cache
def _table() -> _Table:
    table = json.loads(TABLE.read_bytes())
    prefixes, units = table["prefixes"].items(), table["units"].items()
    return _Table(
        prefixes={spelling: (name, size) for name, (spellings, size) in prefixes for spelling in spellings},
        names={spelling: name for name, (spellings, _, _) in units for spelling in spellings},
        units={name: (size, roots) for name, (_, size, roots) in units},
    )


@lru_cache(maxsize=1024)
def look_up_name(spelling: str) -> NamedUnit:
    if several := PER_HUNDRED.fullmatch(spelling):
        one = look_up_name(several[2])
        return one._replace(name=f"({several[1]} {one.name})", size=one.size * int(several[1]))
    _refuse_ambiguous(spelling, spelling)
    prefix, base, stem = _split_prefix(_SYNONYMS.get(spelling, spelling))
    _refuse_ambiguous(spelling, stem)
    size, roots = _table().units[base]
    if size is None:
        raise InvalidInputError(
            f"{quoted(spelling)} ({base}) has no exact size in SI units. Use an SI unit.",
            f"{quoted(spelling)}({base})은(는) SI 단위로 정확히 환산할 수 없습니다. SI 단위를 쓰세요.",
        )
    caution = None if prefix and base == "calorie" else _CAUTIONS.get(spelling) or _CAUTIONS.get(stem)
    if prefix not in ("", "kilo", "mega", "giga", "micro") and stem in _SELDOM_DIVIDED:
        caution = (
            f"{spelling} was taken as {prefix}{base}. If it stands for something else, write that in full.",
            f"{spelling}은(는) {prefix}{base}(으)로 계산했습니다. 다른 단위의 약어라면 이름을 풀어 쓰세요.",
        )
    scale = fmpq(_table().prefixes[prefix][1]) if prefix else 1
    return NamedUnit(prefix + base, base, fmpq(size) * scale, roots, caution)


def is_defined(spelling: str) -> bool:
    return spelling in _table().names


def _split_prefix(spelling: str) -> tuple[str, str, str]:
    """The prefix and the unit by their long names, and the unit as it was spelt: kgals is kilo, gallon and gal."""
    prefixes, names, _ = _table()
    singular = spelling.removesuffix("s")
    if spelling in names:
        return "", names[spelling], spelling
    if len(singular) > 1 and singular in names:  # before any prefix, or amps would be atto-mps
        return "", names[singular], singular
    for form, shortest in ((spelling, 1), (singular, 2)):
        for written, (prefix, _) in prefixes.items():
            if form.startswith(written) and (stem := form.removeprefix(written)) in names and len(stem) >= shortest:
                return prefix, names[stem], stem
    known = sorted({*names, *_PREFIXED_SYMBOLS})
    if len(spelling) < 5:  # a symbol that differs by a letter is another unit altogether, so only its case is corrected
        known = [name for name in known if name.lower() == spelling.lower()]
    hint = suggestion(spelling, known)
    raise InvalidInputError(
        f"{quoted(spelling)} is not a known unit; letter case matters.{hint}",
        f"{quoted(spelling)}은(는) 알 수 없는 단위입니다(대소문자 구분).{hint}",
    )


def _refuse_ambiguous(spelling: str, stem: str) -> None:
    if stem in _REFUSED:
        en, ko = _REFUSED[stem]
        raise InvalidInputError(
            f"{quoted(spelling)} can be read in more than one way. {en}",
            f"{quoted(spelling)}은(는) 뜻이 여러 가지입니다. {ko}",
        )
