"""The tokens that a worksheet has beyond those of an expression, and where a unit ends."""

import re
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile

from sootool.core.errors import InvalidInputError
from sootool.numbers.expression.functions import CONSTANTS as MATHEMATICAL_CONSTANTS
from sootool.numbers.expression.tokens import GROUPED, Notation, Token
from sootool.worksheet.functions import CONSTANTS
from sootool.worksheet.units import Unit, read_unit

_KOREAN_TERM = r"FIGURE\ ?[십백천만억조]+"
NOTATION = Notation(
    rf"""(?P<comment>\#[^\n]*)
        |(?P<break>[\n;])
        |(?P<date>[0-9]{{4}}(?:-[0-9]{{2}}-[0-9]{{2}}(?![0-9])|년\ ?[0-9]{{1,2}}월\ ?[0-9]{{1,2}}일))
        |(?P<slashed_date>(?:(?:19|20)[0-9]{{2}}/[01]?[0-9]/[0-3]?[0-9]|[0-3]?[0-9]/[0-3]?[0-9]/(?:19|20)[0-9]{{2}})(?![0-9.]))
        |(?P<korean>{_KOREAN_TERM}(?:\ ?{_KOREAN_TERM})*(?:\ ?FIGURE(?=\ ?원)|FIGURE)?)
        |(?<=[$₩€£¥]){GROUPED}
        |[0-9]+(?=\.\.)
        |(?P<currency>US\$|[$₩€£¥])
        |(?P<unit>°[CFKR]\b|[℃℉‰\u3380-\u33ff])
        |(?P<extra_symbol><=|>=|==|!=|->|\+/-|\.\.|\.(?![0-9])|[<>=≤≥≠→:{{}}±@&|])""",
    separators="\n",
)
KEYWORDS = frozenset(("to", "as", "of", "in", "if", "else", "for", "and", "or", "not", "true", "false"))
# These stay units inside a unit, even where a variable has the same name.
BASIC_UNITS = frozenset(("m", "s", "h", "g", "kg", "L", "K", "mol", "min"))
CONSTANT_NAMES = frozenset((*CONSTANTS, *MATHEMATICAL_CONSTANTS))
MULTIPLIERS = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12, "k": 10**3}
MONEY_MULTIPLIERS = MULTIPLIERS | {"K": 10**3, "M": 10**6, "B": 10**9, "bn": 10**9}
# These measures are given in fractions, so 3/4 in is not 3 / (4 in).
FRACTION_OF_UNIT = re.compile(
    r"([0-9]{1,2})/(2|3|4|8|16|32|64) (in|inch|inches|(?:cup|mile|acre|pound|gallon|teaspoon|tablespoon)s?|tsp|tbsp|lb|oz|gal|mi)\b"
)
# These may follow a bare number and a slash: 72/min.
PER_UNITS = re.compile(r"s|sec|min|h|hr|yr|second|minute|hour|day|week|month|year|mol|K|°[CF]|초|분|시간|일|주|월|년")
# These stay in a unit after a slash with blanks round it. In 5 N / g or 5 m / t, a variable is more likely missing.
EVERYDAY_UNITS = re.compile(
    rf"{PER_UNITS.pattern}|[kcm]?m|[kmµμ]g|mcg|[mdµμ]?L|ml|[km]mol|kWh?|MWh|ft|mi|mile|lb|gal|liter|litre|rev|rad|평|개월"
)
# Beside one of these, bps is bits a second and not basis points.
DATA_UNITS = re.compile(r"[kKMGT]i?B|(?:[kMG]|kilo|mega|giga)?(?:bit|byte)s?|[kMG]bps|baud")
UNIT_WORDS = ("name", "unit", "currency", "°", "in")  # the kinds of token that may be a unit's name

_MOST_TOKENS = 40
_PER_DEGREE = re.compile(r"/([^/()*·⋅]+)[*·⋅](K|°[CF]|deg[CF])$")  # J/kg·K is always per kelvin
_POWER = re.compile(r"(?:\^|\*\*)(?:[-+]?[0-9]+(?![0-9.])|\([-+]?[0-9]+\))|[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+")


def find_unit(
    source: str, tokens: Sequence[Token], first: int, variables: Container[str], allows_blanks: bool
) -> tuple[Unit, int] | None:
    """The longest unit that begins at the token numbered `first`, and the number of the token after it."""
    start = tokens[first].start
    for end in reversed(list(_possible_ends(source, tokens, first, variables, allows_blanks))):
        with suppress(InvalidInputError):
            text = re.sub(" ?/ ?", "/", " ".join(source[start : tokens[end - 1].end].split()))
            text = _PER_DEGREE.sub(r"/(\1*\2)", f"1{text}" if text[0] == "/" else text)
            return read_unit(text), end
    return None


def _possible_ends(
    source: str, tokens: Sequence[Token], first: int, variables: Container[str], allows_blanks: bool
) -> Iterator[int]:
    """A unit runs on through operators that have no blanks round them, and through further words: kg m/s^2, sq ft."""
    index, depth = first, 0
    while index < min(first + _MOST_TOKENS, len(tokens) - 1):
        token, after = tokens[index], tokens[index + 1]
        is_joined = index == first or depth > 0 or tokens[index - 1].end == token.start
        if token.kind in UNIT_WORDS:
            if not _is_unit_word(tokens, index, variables, is_first=index == first):
                return
        elif token.kind in ("*", "/", "-"):
            is_tight = is_joined and (depth or token.end == after.start)
            if not (is_tight or (allows_blanks and _divides_by_unit(tokens, index, variables))):
                return
        elif token.kind == "(" and tokens[index - 1].kind in ("*", "/"):
            depth += 1
        elif token.kind == ")" and depth:
            depth -= 1
        elif is_joined and (power := _POWER.match(source, token.start)):
            while tokens[index + 1].start < power.end():
                index += 1
        else:
            return
        index += 1
        if not depth and token.kind not in ("*", "/", "-"):
            yield index


def _divides_by_unit(tokens: Sequence[Token], slash: int, variables: Container[str]) -> bool:
    """Whether what follows can only be a unit: 9.8 m / s^2, 4186 J / (kg * K). An energy over h may be a frequency."""
    before, sign, after = tokens[slash - 1 : slash + 2]
    if sign.kind != "/" or (after.text == "h" and (before.text == "J" or before.text.endswith("eV"))):
        return False
    divisor = [after]
    if after.kind == "(":
        inside = takewhile(lambda token: token.kind != ")", tokens[slash + 2 : slash + _MOST_TOKENS])
        divisor = [token for token in inside if token.kind in UNIT_WORDS]
        if len(divisor) < 2:  # (h) is how the constant is asked for
            return False
    return all(EVERYDAY_UNITS.fullmatch(word.text) and word.text not in variables for word in divisor)


def _is_unit_word(tokens: Sequence[Token], index: int, variables: Container[str], is_first: bool) -> bool:
    before, word, after = tokens[index - 1 : index + 2]
    if word.kind == "name" and after.kind in ("(", "[", ".") and word.end == after.start:
        return False
    if word.kind == "currency" and after.kind in ("number", "korean") and not is_first:  # $50/$200
        return False
    if word.text in CONSTANT_NAMES and word.text not in (*BASIC_UNITS, "deg"):
        return False
    if is_first:
        return True
    is_second_in_bracket = before.kind in UNIT_WORDS and tokens[index - 2].kind == "("
    if before.kind in ("*", "/", "(") or before.text == "per" or is_second_in_bracket:
        return word.text in BASIC_UNITS or word.text not in variables
    if before.end < word.start and "in" in (before.kind, word.kind):  # 5 ft in cm is a conversion
        return before.text in ("sq", "square", "cu", "cubic")
    return word.text not in variables
