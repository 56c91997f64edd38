"""Any unit to any other of its kind."""

import re
from typing import Annotated, TypeAlias, TypedDict

from sootool.core.trace import current_trace, step, warn
from sootool.numbers import Real, exact, significant, units
from sootool.runtime import tool
from sootool.schema import Check, Doc, Plain

KNOWN_DIGITS = 45  # of the few units, such as the parsec, that are defined through a rounded figure
_PRODUCT_AFTER_SLASH = re.compile(r"/[^/()]*(?<!\*)\*(?!\*)")

AnyUnit: TypeAlias = Annotated[str, Check(units.measure)]


class Converted(TypedDict):
    magnitude: Real
    unit: str


@tool(
    en="Convert a value between any two units of one dimension, exactly: SI, US, imperial and Korean (평, 근, 돈). "
    "Symbols are case-sensitive; degC alone is a temperature, delta_degC a difference. For money use units.fx_convert.",
    ko="같은 차원의 두 단위 사이를 정확히 환산한다: SI, 야드파운드법, 평·근·돈. "
    "기호는 대소문자를 구분하며 degC는 온도, delta_degC는 온도차다. 통화는 units.fx_convert를 쓴다.",
    formula="magnitude × size(from_unit) / size(to_unit)",
    example={"magnitude": "32", "from_unit": "평", "to_unit": "m^2"},
    answer="magnitude",
    see_also=["units.temperature", "units.data_size_convert", "units.fx_convert"],
)
def convert(
    magnitude: Annotated[Plain, Doc("Value in from_unit", "from_unit 단위의 값")],
    from_unit: Annotated[AnyUnit, Doc("Such as km/h, lb, J/(kg*K) or 평", "원래 단위(예: km/h, lb, J/(kg*K), 평)")],
    to_unit: Annotated[AnyUnit, Doc("Unit wanted", "바꿀 단위")],
) -> Converted:
    source, target = units.measure(from_unit), units.measure(to_unit)
    step("Units as read", "인식한 단위", f"{source.name} → {target.name}")
    value = units.convert(magnitude, source, target)
    current_trace().warnings += units.cautions(source, target)
    for unit in (source, target):
        if _PRODUCT_AFTER_SLASH.search(unit.text):
            warn(
                f"{unit.text} was read as {unit.name}. To divide by a product, put it in brackets.",
                f"{unit.text}을(를) {unit.name}(으)로 읽었습니다. 곱으로 나누려면 괄호로 묶으세요.",
            )
    if units.is_approximate(source, target):
        if current_trace().digits > KNOWN_DIGITS:
            warn(
                f"Only {KNOWN_DIGITS} digits of this unit are known.", f"이 단위는 {KNOWN_DIGITS}자리까지만 정확합니다."
            )
        value = exact(str(significant(value, min(current_trace().digits, KNOWN_DIGITS))))
    return Converted(magnitude=value, unit=target.name)
