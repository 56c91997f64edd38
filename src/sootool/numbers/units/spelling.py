"""The grammar of a unit."""

import re
import unicodedata
from typing import NamedTuple

from sootool.core.errors import InvalidInputError, quoted
from sootool.numbers.parse import PLAIN_FORMS

LONGEST = 200
HIGHEST_POWER = 12

_QUANTITY = re.compile(
    r"((?:[-+0-9.,_/\s일이삼사오육칠팔구십백천만억조]|(?<=[0-9.])[eE](?=[-+]?[0-9]))++)(.+)", re.DOTALL
)
_LOOSE_PREFIX = re.compile(r"^([kMuµμnp]) (?=[^\W\d²³]+$)")  # 4.7k Ω; but 5k m² is not in km², and m Ω is a product
_TOKEN = re.compile(r"\^\s*(?:[-+]?[0-9]+|\(\s*[-+]?[0-9]+\s*\))|[*/()^]|[^\s*/()^]+")
# Done before NFKC, which would make the first an o, and Planck's constant an hour.
_LOOKALIKES = str.maketrans({"º": "°", "˚": "°", "ℎ": "planck_constant"})
_REWRITES = [
    (r"−", "-"),
    (r"μ_", "mu_"),
    (r"\*\*", "^"),
    (r"[·⋅∙×]|(?<=[A-Za-z])(?:-(?=[A-Za-z°])|(?=°))", " "),
    (r"(?<=[A-Za-z])\.(?=[A-Za-z])", " "),
    (r"\b(mm|cm|in) (?=Hg\b|H2O\b)", r"\1"),
    (r"^per\b", "1/"),
    (r"[∕⁄]|\bper\b", "/"),
    (r"(?:°|\bdeg(?:rees?)?)\s*(?:(C)(?:elsius)?|(F)(?:ahrenheit)?|(K)(?:elvin)?|(R)(?:ankine)?)\b", r"deg\1\2\3\4"),
    (r"\bdeg(?:rees?)?\s+(?=celsius|fahrenheit|kelvin|rankine)", ""),
    (r"\bfl(?:uid)?\.?[ _](?:oz|ounces?)\b", "floz"),
    (r"\b(astronomical|electron|imperial|light|long|metric|nautical|oil|short|troy|UK|US)\s+(?=\w)", r"\1_"),
    (r"\s+force\b", "_force"),
    (r"\b(?:square\s+|sq\.?\s+|sq(?=(?:k?m|ft|in)\b)|제곱|평방)(\w+)", r"\1^2"),
    (r"\b(?:cubic\s+|cu\s+|세제곱|입방)(\w+)", r"\1^3"),
    (r"\s+squared\b", "^2"),
    (r"\s+cubed\b", "^3"),
    (r"\b(?:mpg|MPG)\b", "(mi/gal)"),
    (r"/\s*(100|1000)\s+(?=[^\W\d])", r"/\1"),
    (r"/(c?m\^?[23]|ft\^?2|k?g|k?mol|lb)(K|\s?deg[CF])$", r"/(\1 \2)"),  # W/m2K, J/kg°C
    (r"^W/mK$", "W/(m K)"),
]
PER_HUNDRED = re.compile(r"(1000?)([^\W\d]+)")  # the 100km of L/100km
_POUND, _ARM = r"(?P<weight>lb|pound|oz|ounce)s?", r"(?P<arm>ft|foot|feet|in|inch)"
_TORQUES = (rf"{_POUND}[-·⋅.* ]{_ARM}", rf"{_ARM}[-·⋅.* ]{_POUND}")


class Term(NamedTuple):
    spelling: str
    power: int


def split_quantity(text: str) -> tuple[str, str]:
    """The figure and the unit of "175 cm"; the unit is empty if the text does not hold both."""
    match = _QUANTITY.fullmatch(text.translate(PLAIN_FORMS).strip())
    if not match:
        return text, ""
    figure, unit = match[1].rstrip(), _LOOSE_PREFIX.sub(r"\1", match[2])
    if not figure.endswith("/"):
        return figure, unit
    figure = figure[:-1].rstrip()  # 72/min, or 72 1/min
    return figure.removesuffix(" 1"), f"1/{unit}"


def as_torque(text: str) -> str | None:
    """lb-ft as lbf*ft, since the pound of a torque is a force; None for any other unit."""
    for pattern in _TORQUES:
        if match := re.fullmatch(pattern, text.strip()):
            return f"{'lbf' if match['weight'] in ('lb', 'pound') else 'ozf'}*{match['arm']}"
    return None


def parse_terms(text: str) -> list[Term]:
    """The names in a unit, each with its power: J/(kg·K) is J, kg to the -1 and K to the -1."""
    if len(text) > LONGEST:
        raise _malformed(text, f"It may have at most {LONGEST} characters.", f"{LONGEST}자 이하여야 합니다.")
    tokens = _TOKEN.findall(_normalize(text))[::-1]
    found = _parse_product(tokens, text)
    if tokens or any(power > 0 and PER_HUNDRED.fullmatch(spelling) for spelling, power in found):
        raise _malformed(text)
    return found


def _normalize(text: str) -> str:
    text = unicodedata.normalize("NFKC", re.sub("[⁺⁻]?[⁰¹²³⁴-⁹]+", r"^\g<0>", text.translate(_LOOKALIKES)))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return text


def _parse_product(tokens: list[str], text: str) -> list[Term]:
    found, dividing = _parse_factor(tokens, text), False
    while tokens and tokens[-1] != ")":
        if signed := tokens[-1] in ("*", "/"):
            dividing = tokens.pop() == "/"
        elif dividing and not tokens[-1].startswith("^"):
            raise _malformed(
                text,
                "It is not clear where the divisor ends: put it in brackets, as in W/(m·K).",
                "분모의 범위가 분명하지 않습니다. W/(m·K)처럼 괄호로 묶으세요.",
            )
        found += [
            Term(spelling, -power if dividing else power) for spelling, power in _parse_factor(tokens, text, signed)
        ]
    return found


def _parse_factor(tokens: list[str], text: str, follows_sign: bool = True) -> list[Term]:
    """A 1 is a factor in 1/s, but not in 5 ft 1."""
    token = tokens.pop() if tokens else ")"
    if token == "(":
        found = _parse_product(tokens, text)
        if not tokens:
            raise _malformed(text)
        tokens.pop()
    elif token == "dimensionless" or (token == "1" and follows_sign):
        found = []
    elif token[0].isdigit() and not (follows_sign and PER_HUNDRED.fullmatch(token)):
        raise _malformed(
            text,
            "It holds a figure. Give one figure in one unit: 69 in, not 5 ft 9 in.",
            "단위 안에 숫자가 있습니다. 1시간 30분은 90분처럼 숫자 하나와 단위 하나로 쓰세요.",
        )
    elif token[0] in "*/)^+-.":
        raise _malformed(text)
    else:
        found = [Term(token, 1)]
    if not (tokens and tokens[-1].startswith("^") and tokens[-1] != "^"):
        return found
    exponent = int(re.sub(r"[\s^()]", "", tokens.pop()))
    if abs(exponent) > HIGHEST_POWER or any(abs(power) > 1 for _, power in found):
        raise _malformed(
            text,
            f"Use whole powers up to ±{HIGHEST_POWER}, and no power of a power.",
            f"지수는 ±{HIGHEST_POWER} 이내의 정수여야 하며 겹쳐 쓸 수 없습니다.",
        )
    return [Term(spelling, power * exponent) for spelling, power in found]


def _malformed(
    text: str,
    en: str = "Join names with *, /, whole powers and brackets, as in kg*m/s^2, with no other numbers.",
    ko: str = "kg*m/s^2처럼 단위 이름을 *, /, 정수 지수, 괄호로만 연결하세요.",
) -> InvalidInputError:
    return InvalidInputError(f"{quoted(text)} is not a unit. {en}", f"{quoted(text)}은(는) 단위가 아닙니다. {ko}")
