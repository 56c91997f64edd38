"""Ohm's law, power, and networks of like parts."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias, TypedDict

from flint import fmpq

from sootool.core.errors import DomainConstraintError
from sootool.numbers import Real, sqrt
from sootool.numbers.bulk import sum_in_pairs
from sootool.runtime import tool
from sootool.schema import NON_NEGATIVE, POSITIVE, Doc, Size, Unit
from sootool.schema.checks import give_exactly, nonzero
from sootool.schema.physical import Amperes, Farads, Henries, Ohms, Volts, Watts

Voltage: TypeAlias = Annotated[Volts | None, Doc("Voltage across the part", "전압")]
Current: TypeAlias = Annotated[Amperes | None, Doc("Current through it", "전류")]
Resistance: TypeAlias = Annotated[Ohms | None, Doc("Resistance", "저항")]
Resistors: TypeAlias = Annotated[Sequence[Annotated[Ohms, POSITIVE]], Size(1), Doc("Resistances", "저항값 목록")]
Topology: TypeAlias = Annotated[Literal["series", "parallel"], Doc("How the parts are joined", "연결 방식(직렬, 병렬)")]
SourceVoltage: TypeAlias = Annotated[Volts, Doc("Thévenin voltage", "테브난 전압")]
SourceResistance: TypeAlias = Annotated[Ohms, POSITIVE, Doc("Thévenin resistance", "테브난 저항")]


def combined(parts: Sequence[fmpq], adding: bool) -> Real:
    """The sum of the parts, or else the reciprocal of the sum of their reciprocals."""
    return sum_in_pairs(parts) if adding else 1 / sum_in_pairs([1 / part for part in parts])


def _resistance(voltage: fmpq, current: fmpq, field: str = "current") -> fmpq:
    nonzero(**{field: current})
    if voltage * current < 0:
        raise DomainConstraintError(
            "The voltage and the current have opposite signs, which makes the resistance negative. Check their signs.",
            "전압과 전류의 부호가 달라 저항이 음수가 됩니다. 부호를 확인하세요.",
        )
    return voltage / current


class OhmsLaw(TypedDict):
    voltage: Volts
    current: Amperes
    resistance: Ohms


@tool(
    en="Ohm's law: give two of voltage, current and resistance, and get the third. For watts use engineering.electrical_power.",
    ko="옴의 법칙: 전압, 전류, 저항 중 둘을 넣으면 나머지를 구한다. 전력은 engineering.electrical_power를 쓴다.",
    formula="V = I × R",
    example={"voltage": "12", "resistance": "4.7e3"},
    see_also=["engineering.electrical_power"],
)
def electrical_ohm(
    voltage: Voltage = None, current: Current = None, resistance: Annotated[Resistance, POSITIVE] = None
) -> OhmsLaw:
    match voltage, current, resistance:
        case None, fmpq(), fmpq():
            voltage = current * resistance
        case fmpq(), None, fmpq():
            current = voltage / resistance
        case fmpq(), fmpq(), None:
            resistance = _resistance(voltage, current)
        case _:
            raise give_exactly(2, "voltage", "current", "resistance")
    return OhmsLaw(voltage=voltage, current=current, resistance=resistance)


class PowerLaw(TypedDict):
    power: Watts
    voltage: Annotated[Real, Unit("V")]
    current: Annotated[Real, Unit("A")]
    resistance: Ohms


@tool(
    en="Power in a resistive load: give two of power, voltage, current and resistance, and get all four. "
    "For three-phase AC use engineering.three_phase_power.",
    ko="저항 부하의 전력, 전압, 전류, 저항 중 둘을 넣으면 넷을 모두 구한다. 3상 교류는 engineering.three_phase_power를 쓴다.",
    formula="P = V × I; V = I × R",
    example={"power": "2200", "voltage": "220"},
    see_also=["engineering.electrical_ohm", "engineering.three_phase_power"],
)
def electrical_power(
    power: Annotated[Watts | None, NON_NEGATIVE, Doc("Power dissipated", "소비 전력")] = None,
    voltage: Voltage = None,
    current: Current = None,
    resistance: Annotated[Resistance, NON_NEGATIVE] = None,
) -> PowerLaw:
    match power, voltage, current, resistance:
        case fmpq(), None, None, fmpq():
            nonzero(resistance=resistance)
            return PowerLaw(
                power=power, voltage=sqrt(power * resistance), current=sqrt(power / resistance), resistance=resistance
            )
        case fmpq(), fmpq(), None, None:
            nonzero(power=power, voltage=voltage)
            current, resistance = power / voltage, voltage**2 / power
        case fmpq(), None, fmpq(), None:
            nonzero(current=current)
            voltage, resistance = power / current, power / current**2
        case None, fmpq(), fmpq(), None:
            resistance = _resistance(voltage, current)
        case None, fmpq(), None, fmpq():
            nonzero(resistance=resistance)
            current = voltage / resistance
        case None, None, fmpq(), fmpq():
            voltage = current * resistance
        case _:
            raise give_exactly(2, "power", "voltage", "current", "resistance")
    return PowerLaw(power=voltage * current, voltage=voltage, current=current, resistance=resistance)


@tool(
    en="Total resistance of resistors in series.",
    ko="직렬로 연결한 저항의 합성 저항을 계산한다.",
    formula="total = Σ R",
    example={"resistors": ["100", "220", "470"]},
    returns="total",
    see_also=["engineering.resistor_parallel"],
    engine="decimal",
)
def resistor_series(resistors: Resistors) -> Annotated[Real, Unit("Ω")]:
    return combined(resistors, adding=True)


@tool(
    en="Total resistance of resistors in parallel.",
    ko="병렬로 연결한 저항의 합성 저항을 계산한다.",
    formula="total = 1 / Σ (1 / R)",
    example={"resistors": ["100", "220", "470"]},
    returns="total",
    see_also=["engineering.resistor_series"],
    engine="decimal",
)
def resistor_parallel(resistors: Resistors) -> Annotated[Real, Unit("Ω")]:
    return combined(resistors, adding=False)


@tool(
    en="Total capacitance of capacitors in series or in parallel.",
    ko="직렬 또는 병렬로 연결한 커패시터의 합성 정전용량을 계산한다.",
    formula="parallel: Σ C; series: 1 / Σ (1 / C)",
    example={"capacitors": ["1e-6", "2.2e-6"], "topology": "series"},
    returns="total",
    see_also=["engineering.inductor_combine"],
    engine="decimal",
)
def capacitor_combine(
    capacitors: Annotated[Sequence[Annotated[Farads, POSITIVE]], Size(1), Doc("Capacitances", "정전용량 목록")],
    topology: Topology,
) -> Annotated[Real, Unit("F")]:
    return combined(capacitors, adding=topology == "parallel")


@tool(
    en="Total inductance of inductors in series or in parallel, with no mutual coupling.",
    ko="직렬 또는 병렬로 연결한 인덕터의 합성 인덕턴스를 계산한다. 상호 인덕턴스는 없다고 본다.",
    formula="series: Σ L; parallel: 1 / Σ (1 / L)",
    example={"inductors": ["0.01", "0.022"], "topology": "parallel"},
    returns="total",
    see_also=["engineering.capacitor_combine"],
    engine="decimal",
)
def inductor_combine(
    inductors: Annotated[Sequence[Annotated[Henries, POSITIVE]], Size(1), Doc("Inductances", "인덕턴스 목록")],
    topology: Topology,
) -> Annotated[Real, Unit("H")]:
    return combined(inductors, adding=topology == "series")


class Thevenin(TypedDict):
    v_th: Volts
    r_th: Ohms


@tool(
    en="Thévenin equivalent of a linear source, from its open-circuit voltage and short-circuit current.",
    ko="개방 전압과 단락 전류로 선형 전원의 테브난 등가 회로를 구한다.",
    formula="v_th = Voc; r_th = Voc / Isc",
    example={"open_circuit_voltage": "12", "short_circuit_current": "3"},
    see_also=["engineering.norton_equivalent"],
    followed_by=["engineering.norton_equivalent", "engineering.max_power_transfer"],
)
def thevenin_equivalent(
    open_circuit_voltage: Annotated[Volts, Doc("Voltage with no load", "개방 전압")],
    short_circuit_current: Annotated[Amperes, Doc("Current into a short; not 0", "단락 전류(0 제외)")],
) -> Thevenin:
    r_th = _resistance(open_circuit_voltage, short_circuit_current, "short_circuit_current")
    return Thevenin(v_th=open_circuit_voltage, r_th=r_th)


class Norton(TypedDict):
    i_n: Amperes
    r_n: Ohms


@tool(
    en="Norton equivalent of a Thévenin source: a current source with a resistance in parallel.",
    ko="테브난 등가 회로를 전류원과 병렬 저항으로 된 노턴 등가 회로로 바꾼다.",
    formula="i_n = v_th / r_th; r_n = r_th",
    example={"v_th": "12", "r_th": "4"},
    see_also=["engineering.thevenin_equivalent"],
)
def norton_equivalent(v_th: SourceVoltage, r_th: SourceResistance) -> Norton:
    return Norton(i_n=v_th / r_th, r_n=r_th)


class MatchedLoad(TypedDict):
    optimal_load: Ohms
    max_power: Watts


@tool(
    en="The load that draws the most power from a Thévenin source, and that power.",
    ko="테브난 전원에서 전력을 가장 많이 받는 부하 저항과 그때의 전력을 계산한다.",
    formula="optimal_load = r_th; max_power = v_th² / (4 r_th)",
    example={"v_th": "12", "r_th": "4"},
    see_also=["engineering.thevenin_equivalent"],
)
def max_power_transfer(v_th: SourceVoltage, r_th: SourceResistance) -> MatchedLoad:
    return MatchedLoad(optimal_load=r_th, max_power=v_th**2 / (4 * r_th))
