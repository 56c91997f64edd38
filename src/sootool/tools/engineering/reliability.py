"""The chance that a part or a system still works."""

from collections.abc import Sequence
from operator import mul
from typing import Annotated, TypeAlias, TypedDict

from sootool.core.trace import step
from sootool.numbers import Real, ball, exp, power
from sootool.numbers.bulk import combine_in_pairs
from sootool.runtime import tool
from sootool.schema import NON_NEGATIVE, POSITIVE, Doc, Plain, Rational, Size, Unit
from sootool.schema.physical import Ratio, Share, StatedUnit, stated_unit

# Bare figures may all be in years or in cycles instead.
Hours: TypeAlias = Annotated[Rational, Unit("h", group="time")]
MissionTime: TypeAlias = Annotated[
    Hours, NON_NEGATIVE, Doc("Time in service, in the same time unit", "사용 시간(같은 시간 단위)")
]
Components: TypeAlias = Annotated[Sequence[Share], Size(1), Doc("Reliability of each part", "부품별 신뢰도")]


class Survival(TypedDict):
    reliability: Annotated[Real, Unit("1")]
    unreliability: Annotated[Real, Unit("1")]


class ConstantHazard(Survival, StatedUnit):
    mtbf: Hours


def _survival(hazard: Real) -> Survival:
    step("Cumulative hazard", "누적 고장률", hazard)
    return Survival(reliability=exp(-hazard), unreliability=-ball(-hazard).expm1())


@tool(
    en="Reliability over a time at a constant failure rate, and the MTBF. For wear-out use engineering.weibull_reliability.",
    ko="고장률이 일정할 때의 신뢰도와 평균 고장 간격(MTBF)을 계산한다. 마모 고장은 engineering.weibull_reliability를 쓴다.",
    formula="R = e^(-λt); mtbf = 1 / λ",
    example={"failure_rate": "0.0001", "time": "1000"},
    see_also=["engineering.weibull_reliability"],
)
def exponential_reliability(
    failure_rate: Annotated[
        Plain, Unit("1/h", group="time"), POSITIVE, Doc("Failures per unit of time, λ", "단위 시간당 고장률 λ")
    ],
    time: MissionTime,
) -> ConstantHazard:
    return ConstantHazard(**_survival(failure_rate * time), mtbf=1 / failure_rate, **stated_unit(time))


@tool(
    en="Reliability at a time under a two-parameter Weibull life distribution.",
    ko="2모수 와이블 수명 분포에서 특정 시점의 신뢰도를 계산한다.",
    formula="R = exp(-(t / η)^β)",
    example={"shape": "2", "scale": "5000", "time": "1000"},
    see_also=["engineering.exponential_reliability"],
)
def weibull_reliability(
    shape: Annotated[Ratio, POSITIVE, Doc("Shape β", "형상 모수 β")],
    scale: Annotated[Hours, POSITIVE, Doc("Characteristic life η", "척도 모수 η")],
    time: MissionTime,
) -> Survival:
    return _survival(power(time / scale, shape))


@tool(
    en="Reliability of a series system, which needs every one of its independent parts.",
    ko="독립인 부품이 모두 작동해야 하는 직렬 시스템의 신뢰도를 계산한다.",
    formula="R = Π Ri",
    example={"component_reliabilities": ["0.99", "0.95", "0.9"]},
    returns="reliability",
    see_also=["engineering.parallel_reliability"],
    engine="decimal",
)
def series_reliability(component_reliabilities: Components) -> Annotated[Real, Unit("1")]:
    return combine_in_pairs(mul, component_reliabilities)


@tool(
    en="Reliability of a parallel system, which works while any one of its independent parts does.",
    ko="독립인 부품 중 하나만 작동해도 되는 병렬 시스템의 신뢰도를 계산한다.",
    formula="R = 1 - Π (1 - Ri)",
    example={"component_reliabilities": ["0.9", "0.9"]},
    returns="reliability",
    see_also=["engineering.series_reliability"],
    engine="decimal",
)
def parallel_reliability(component_reliabilities: Components) -> Annotated[Real, Unit("1")]:
    return 1 - combine_in_pairs(mul, [1 - each for each in component_reliabilities])
