"""Body size, and doses by weight."""

from typing import Annotated, Literal, NotRequired, TypeAlias, TypedDict, get_args

from flint import fmpq

from sootool.core.errors import DomainConstraintError
from sootool.core.trace import assume, step, warn
from sootool.numbers import exact, power, rounded, show, significant, sqrt
from sootool.runtime import tool
from sootool.schema import NON_NEGATIVE, POSITIVE, Assumes, Doc, Plain, Range, Size, Slips, Unit
from sootool.schema.physical import Kilograms, Metres
from sootool.tools.medical.common import SUPPORTS, Sex, class_of, warn_outside

Weight: TypeAlias = Annotated[Kilograms, Range(ge="0.2", le=700), Slips({"g": "0.001"}), Doc("Body weight", "체중")]
AdultWeight: TypeAlias = Annotated[Weight, Range(ge=20)]
Height: TypeAlias = Annotated[
    Plain, Unit("cm"), Range(ge=20, le=280), Slips({"m": "100", "mm": "0.1", "ft": "30.48"}), Doc("Height", "키")
]
AdultHeight: TypeAlias = Annotated[Height, Range(ge=120), Slips({"m": "100", "in": "2.54", "ft": "30.48"})]

Category: TypeAlias = Literal["underweight", "normal", "overweight", "obese_1", "obese_2", "obese_3"]
# Where each class after the first opens: for the World Health Organization, and the Korean Society for the Study of Obesity (2022).
BMI_LIMITS = {"who": "18.5 25 30 35 40", "ksso": "18.5 23 25 30 35"}


def _mass_index(metres: fmpq, kilograms: fmpq) -> fmpq:
    """It also catches a height and a weight that are each possible, but not together."""
    index = step("BMI before rounding", "반올림 전 체질량지수", kilograms / metres**2)
    check = Doc(
        "Are height and weight swapped, or in inches or pounds?", "키와 체중이 바뀌었거나 인치, 파운드 단위가 아닌가요?"
    )
    if not 3 <= index <= 260:
        raise DomainConstraintError(
            f"The BMI would be {significant(index, 4)} kg/m², and no patient's is outside 3 to 260. {check.en}",
            f"체질량지수가 {significant(index, 4)} kg/m²로 가능한 범위(3~260)를 벗어납니다. {check.ko}",
        )
    warn_outside("BMI", index, "10", "70", *check)
    return index


class MassIndex(TypedDict):
    bmi: Annotated[fmpq, Unit("kg/m²")]
    category: Category


@tool(
    en="Body mass index of an adult, with its class on the WHO scale or the Korean one (ksso)." + SUPPORTS.en,
    ko="성인의 체질량지수와 WHO 또는 대한비만학회(ksso) 기준 분류를 구한다." + SUPPORTS.ko,
    formula="bmi = weight / height²",
    example={"height_m": "1.75", "weight_kg": "70"},
    answer="bmi",
    not_included=[Doc("Percentiles for children; muscle mass and the waist", "소아청소년 백분위수, 근육량과 허리둘레")],
    see_also=["medical.bsa", "medical.ideal_body_weight"],
)
def bmi(
    height_m: Annotated[
        Metres,
        Range(ge="0.2", le="2.8"),
        Slips({"cm": "0.01", "mm": "0.001", "ft": "0.3048", "in": "0.0254"}),
        Doc("Height", "키"),
    ],
    weight_kg: Weight,
    standard: Annotated[
        Literal["who", "ksso"],
        Doc("Scale of the classes", "분류 기준"),
        Assumes(
            "The class is the WHO's; on the Korean scale (ksso) it is higher.",
            "WHO 기준으로 분류했습니다. 대한비만학회 기준(ksso)으로는 더 높은 단계입니다.",
            when=lambda call: call.result["category"] != _category(call.result["bmi"], "ksso"),
        ),
    ] = "who",
) -> MassIndex:
    assume("population", "The class is for an adult who is not pregnant.", "임신하지 않은 성인으로 보고 분류했습니다.")
    index = rounded(_mass_index(height_m, weight_kg), 2)
    if height_m < exact("1.3"):
        warn(
            "The height is under 1.3 m, and adult classes do not fit children.",
            "키가 1.3 m 미만입니다. 성인 분류는 소아에게 맞지 않습니다.",
        )
    return MassIndex(bmi=index, category=_category(index, standard))


def _category(index: fmpq, standard: str) -> Category:
    categories: tuple[Category, ...] = get_args(Category)
    return class_of(index, categories, BMI_LIMITS[standard])


@tool(
    en="Body surface area of an adult or a child, by Du Bois (1916) or Mosteller (1987)." + SUPPORTS.en,
    ko="성인과 소아의 체표면적을 Du Bois(1916) 또는 Mosteller(1987) 식으로 계산한다." + SUPPORTS.ko,
    formula="dubois: 0.007184 × height^0.725 × weight^0.425; mosteller: √(height × weight / 3600)",
    example={"height_cm": "175", "weight_kg": "70"},
    returns="bsa_m2",
    not_included=[Doc("Amputation; any cap on the area used for a dose", "절단, 용량 계산에 쓰는 체표면적 상한")],
    see_also=["medical.bmi"],
)
def bsa(
    height_cm: Height,
    weight_kg: Weight,
    method: Annotated[Literal["dubois", "mosteller"], Doc("Formula", "계산식")] = "dubois",
) -> Annotated[fmpq, Unit("m²")]:
    _mass_index(height_cm / 100, weight_kg)
    if method == "mosteller":
        return rounded(sqrt(height_cm * weight_kg / 3600), 4)
    area = exact("0.007184") * power(height_cm, exact("0.725")) * power(weight_kg, exact("0.425"))
    return rounded(area, 4)


class BodyWeights(TypedDict):
    ideal_kg: Annotated[fmpq, Unit("kg")]
    adjusted_kg: NotRequired[Annotated[fmpq, Unit("kg")]]


@tool(
    en="Ideal body weight of an adult of 152.4 cm (5 ft) or more, by Devine (Drug Intell Clin Pharm 1974;8:650). "
    "With the actual weight, also the adjusted weight used in obesity." + SUPPORTS.en,
    ko="키 152.4 cm 이상인 성인의 이상 체중을 Devine 식(Drug Intell Clin Pharm 1974;8:650)으로 계산한다. "
    "실제 체중을 넣으면 비만 환자에게 쓰는 보정 체중도 구한다." + SUPPORTS.ko,
    formula="ideal = (50 if male, 45.5 if female) + 2.3 × (inches - 60); adjusted = ideal + 0.4 × (weight - ideal)",
    example={"sex": "male", "height_cm": "177.8", "weight_kg": "100"},
    not_included=[
        Doc("A target for dieting, or the standard weight by BMI", "감량 목표, 체질량지수로 구하는 표준 체중")
    ],
    see_also=["medical.bmi", "medical.creatinine_clearance"],
    since="0.4.0",
)
def ideal_body_weight(sex: Sex, height_cm: AdultHeight, weight_kg: AdultWeight | None = None) -> BodyWeights:
    assume("age", "The patient is an adult.", "성인으로 보았습니다.")
    ideal = ideal_weight(sex, height_cm)
    weights = BodyWeights(ideal_kg=rounded(ideal, 1))
    if weight_kg is not None:
        if weight_kg < ideal:
            warn(
                "The weight is below the ideal, and the adjusted weight is meant only for those above it.",
                "실제 체중이 이상 체중보다 적습니다. 보정 체중은 이상 체중을 넘을 때만 씁니다.",
            )
        weights["adjusted_kg"] = rounded(adjusted_weight(ideal, actual=weight_kg), 1)
    return weights


def ideal_weight(sex: Sex, height_cm: fmpq) -> fmpq:
    inches_over = step("Inches above 5 ft", "5피트를 넘는 키(인치)", height_cm / exact("2.54") - 60)
    if inches_over < 0:
        warn("Under 152.4 cm the ideal weight is extrapolated.", "키 152.4 cm 미만의 이상 체중은 외삽한 값입니다.")
    at_five_feet = exact("45.5" if sex == "female" else "50")
    return step("Ideal weight [kg]", "이상 체중 [kg]", at_five_feet + exact("2.3") * inches_over)


def adjusted_weight(ideal: fmpq, actual: fmpq) -> fmpq:
    return step("Adjusted weight [kg]", "보정 체중 [kg]", ideal + exact("0.4") * (actual - ideal))


class Dose(TypedDict):
    dose: Annotated[fmpq, Doc("In unit", "unit 단위")]
    unit: str
    capped: bool
    uncapped_dose: Annotated[fmpq, Doc("In unit", "unit 단위")]


def _written_out(dose: fmpq) -> fmpq:
    """As it prints with no exponent and no trailing zero, either of which can be misread tenfold."""
    return fmpq(exact(show(dose)))


@tool(
    en="Dose for a patient of any age from a dose per kilogram, held to a maximum if one is given. It knows no drug's limits."
    + SUPPORTS.en,
    ko="체중 1 kg당 용량으로 소아와 성인의 투여량을 계산하고 최대 용량이 있으면 그 값으로 제한한다. 약물별 한도는 알지 못한다."
    + SUPPORTS.ko,
    formula="dose = min(weight_kg × dose_per_kg, max_dose)",
    example={"weight_kg": "20", "dose_per_kg": "15", "max_dose": "1000"},
    answer="dose",
    not_included=[
        Doc(
            "A drug's limits and intervals; changes for age, obesity, or kidney or liver function",
            "약물별 한도와 투여 간격, 나이·비만·신기능·간기능에 따른 조정",
        )
    ],
)
def dose_weight_based(
    weight_kg: Annotated[Weight, POSITIVE],
    dose_per_kg: Annotated[
        Plain, NON_NEGATIVE, Doc("Dose per kg, as a bare number in unit", "1 kg당 용량(unit 단위의 숫자)")
    ],
    max_dose: Annotated[
        Plain | None,
        POSITIVE,
        Doc("Largest dose, as a bare number in unit", "최대 용량(unit 단위의 숫자)"),
        Assumes("No maximum dose applies.", "최대 용량 제한이 없다고 보았습니다."),
    ] = None,
    unit: Annotated[
        str,
        Size(most=100),
        Doc("Label of the dose; it converts nothing", "용량의 단위 표시(환산하지 않음)"),
        Assumes("The doses are in mg.", "용량의 단위를 mg으로 보았습니다."),
    ] = "mg",
) -> Dose:
    warn_outside("weight_kg", weight_kg, "0.3", "250", "Check that it is in kg.", "kg 단위가 맞는지 확인하세요.")
    uncapped = weight_kg * dose_per_kg
    dose = min(uncapped, max_dose or uncapped)
    return Dose(dose=_written_out(dose), unit=unit, capped=dose < uncapped, uncapped_dose=_written_out(uncapped))
