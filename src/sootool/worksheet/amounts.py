"""Parsing a number with what goes round it: a currency, a multiplier, a percent sign or a unit."""

import re
from collections.abc import Set
from typing import NoReturn

from flint import fmpq

from sootool.core.errors import InvalidInputError, SooToolError
from sootool.numbers.expression import Apply, Literal, Name
from sootool.numbers.expression.parser import Parser
from sootool.numbers.expression.tokens import Token, locate
from sootool.numbers.parse import read_number
from sootool.worksheet import advice
from sootool.worksheet.arithmetic import COMPARISONS
from sootool.worksheet.code import Attach, Code, Convert, Instruction
from sootool.worksheet.notation import (
    BASIC_UNITS,
    CONSTANT_NAMES,
    EVERYDAY_UNITS,
    FRACTION_OF_UNIT,
    MONEY_MULTIPLIERS,
    MULTIPLIERS,
    PER_UNITS,
    UNIT_WORDS,
    find_unit,
)
from sootool.worksheet.units import BASIS_POINTS, Unit, read_unit

_FIGURES = ("number", "korean")
_DIVISIONS = ("/", "//")
CONVERSIONS = ("to", "as", "->", "→")  # and `in`, where it is not the inch
_ENDS_CONVERSION = ("end", ",", "]", "}", "for", "if", "else", "and", "or", *CONVERSIONS, *COMPARISONS)


class AmountParser(Parser):
    def __init__(
        self, source: str, tokens: list[Token], variables: Set[str], functions: Set[str], counts_bits: bool
    ) -> None:
        super().__init__(source, tokens)
        self.variables, self.functions = variables, functions
        self.counts_bits = counts_bits  # whether the worksheet has a unit of data
        self.code: Code = []
        self.names: list[str] = []  # those that it reads
        self.warnings: list[tuple[str, str]] = []
        self.spellings: dict[int, tuple[str, int]] = {}  # by a token's number: a text for the tokens up to another
        self.unit_end = -1

    def emit(self, item: Instruction, token: Token) -> None:
        if type(item) is Name:
            self.names.append(item.name)
        self.code.append((item, token.start))

    def refuse_with(self, error: SooToolError) -> NoReturn:
        raise locate(error, self.source, self.next.start) from None

    def check_added_percentage(self, first: int, start: int) -> None:
        """The value of the other side decides, so the check waits until the line is run."""

    def percentage(self, first: int) -> bool:
        after = self.peek()
        is_signed = after.kind in ("+", "-") and self.next.end < after.start and after.end == self.peek(2).start
        is_operand = after.kind in ("number", "name", "(") and after.text != "per"
        if is_operand or (is_signed and self.last.end < self.next.start):
            self.refuse(*advice.REMAINDER)
        if after.text == "of" and self.operator_before(first).kind in (*_DIVISIONS, "**"):
            self.refuse(*advice.SHARE_AS_DIVISOR)
        self.emit(Apply("percent", 1), self.advance())
        self.rate()
        return True

    def implies_product(self) -> bool:
        return self.index != self.unit_end and super().implies_product()

    def atom(self) -> None:
        if self.next.kind == "currency":
            self.money()
        elif self.next.kind in _FIGURES:
            self.amount()
        else:
            super().atom()

    def amount(self) -> None:
        before = self.operator_before(self.index)
        is_divisor = before.kind in _DIVISIONS
        if before.kind == "**":  # the unit, if there is one, belongs to the whole power
            self.figure(MULTIPLIERS)
        elif not is_divisor and self.is_fraction_of_unit():
            self.fraction()
            self.quantity(is_divisor)
        else:
            self.figure(MULTIPLIERS)
            if is_divisor or not self.rate():
                self.quantity(is_divisor)

    def operator_before(self, operand: int) -> Token:
        before = self.tokens[operand - 1]
        return self.tokens[operand - 2] if before.kind in ("+", "-") else before

    def is_fraction_of_unit(self) -> bool:
        match = FRACTION_OF_UNIT.match(self.source, self.next.start)
        return bool(match and int(match[1]) < int(match[2]) and match[3] not in self.variables)

    def fraction(self) -> None:
        self.spellings[self.index] = f"({self.next.text}/{self.peek(2).text})", self.index + 3
        self.number()
        slash = self.advance()
        self.number()
        self.emit(Apply("/", 2), slash)

    def end_power(self, first: int, exponent: int) -> None:
        """In 10^3 m, the unit belongs to the whole power."""
        if self.tokens[first].kind == "number" and exponent == first + 2 and self.last.kind == "number":
            self.quantity(is_divisor=self.operator_before(first).kind in _DIVISIONS)
        super().end_power(first, exponent)

    def postfix(self, first: int) -> bool:
        if self.index == self.unit_end and self.next.kind in ("**", "superscript"):
            self.refuse(*advice.POWER_OF_QUANTITY)
        return super().postfix(first)

    def figure(self, multipliers: dict[str, int]) -> None:
        if self.next.kind == "korean":
            try:
                self.emit(Literal(fmpq(read_number(self.next.text).value)), self.advance())
            except InvalidInputError as error:
                self.refuse_with(error)
        elif self.next.kind == "number":
            if self.peek().kind == ":" and re.fullmatch("0[0-9]", self.next.text):
                self.refuse(*advice.COLON)
            self.number()
        else:
            self.unexpected("a number", "숫자")
        word = self.next
        if word.kind == "name" and word.text in multipliers:
            is_short = len(word.text) <= 2
            if word.text in self.variables and multipliers is MULTIPLIERS:
                return
            if is_short and self.last.end < word.start:
                self.refuse(*advice.loose_multiplier(self.last.text, word.text))
            self.emit(Literal(fmpq(multipliers[word.text])), self.advance())
            self.emit(Apply("*", 2), word)
            self.spellings[self.index - 1] = f"× {multipliers[word.text]}", self.index

    def money(self) -> None:
        """$1,200, $2.5M or $25/h."""
        is_divisor = self.operator_before(self.index).kind in _DIVISIONS
        mark = self.advance()
        self.figure(MONEY_MULTIPLIERS)
        self.emit(Attach(read_unit(mark.text)), mark)
        is_tight = self.last.end == self.next.start
        if self.next.text == "per" or (self.next.kind == "/" and (is_tight or self.is_rate(is_divisor))):
            self.unit(allows_blanks=not is_divisor)
        self.check_divisor()

    def is_rate(self, is_divisor: bool) -> bool:
        word = self.peek().text
        return not is_divisor and word not in self.variables and bool(EVERYDAY_UNITS.fullmatch(word))

    def rate(self) -> bool:
        """The unit of 72/min or 5% per year."""
        slash, word = self.next, self.peek()
        if slash.text not in ("/", "per") or word.text in self.variables or not PER_UNITS.fullmatch(word.text):
            return False
        if word.text == "h" and slash.kind == "/":
            self.refuse(*advice.HOUR_OR_PLANCK)
        return bool(self.unit(allows_blanks=True))

    def quantity(self, is_divisor: bool) -> None:
        """The unit after a number, if any, and the rest of 5 ft 9 in. In 5 mg / 70 kg / day, the day is not the 70's."""
        before, figure, word = self.tokens[self.index - 2], self.last, self.next
        if word.kind not in (*UNIT_WORDS, "number"):
            return
        if self.last.end == word.start and word.text in self.variables:
            if word.text in BASIC_UNITS:
                self.warnings.append(advice.read_as_variable(self.last.text, word.text))
            return
        if word.text == "1" and self.peek().kind == "/" and self.peek(2).kind == "name":  # 0.05 1/s
            self.advance()
            if not self.unit():
                self.unexpected("a unit", "단위")
        elif not (unit := self.unit(allows_blanks=not is_divisor)):
            return
        elif is_divisor and "/" in unit.text and before.end == figure.start:
            self.warnings.append(advice.unit_of_divisor(f"{figure.text} {unit.text}"))
        while self.next.kind == "number" and self.peek().kind in ("name", "in"):
            start = self.next
            self.number()
            if not self.unit():
                self.unexpected("a unit", "단위")
            self.emit(Apply("+", 2), start)
        self.check_divisor()

    def unit_after_bracket(self) -> None:
        """[1, 2] m and (1/2) in. A variable or a constant there is a factor."""
        word = self.next
        if word.kind not in ("name", "unit", "in") or word.text in self.variables:
            return
        if word.text == "h":
            self.refuse(*advice.HOUR_OR_PLANCK)
        if word.text not in CONSTANT_NAMES and not (word.kind == "in" and self.peek().kind not in _ENDS_CONVERSION):
            self.unit()

    def unit(self, allows_blanks: bool = False) -> Unit | None:
        first = self.index
        if self.next.kind not in (*UNIT_WORDS, "/"):
            return None
        if not (found := find_unit(self.source, self.tokens, first, self.variables, allows_blanks)):
            return None
        unit, end = found
        self.spellings[first] = unit.text.removeprefix("1") if self.next.kind == "/" else unit.text, end
        for word in self.tokens[first:end]:
            if word.text in self.variables:
                self.warnings.append(advice.read_as_unit(word.text, unit.text))
        if re.search(r"/[^/()]*(?<!\*)\*(?!\*)", unit.text):
            self.warnings.append(advice.product_after_divisor(unit.text))
        self.emit(Attach(self.meaning_of(unit)), self.next)
        self.move_to(end)
        self.unit_end = end
        return unit

    def meaning_of(self, unit: Unit) -> Unit:
        if unit.text == "bp" or (unit.text == "bps" and not self.counts_bits):
            self.warnings.append(advice.read_as_basis_points(unit.text))
            return BASIS_POINTS
        return unit

    def check_divisor(self) -> None:
        """The name that an amount is divided by may have been meant as the rest of its unit."""
        if self.next.kind != "/":
            return
        name = self.peek().text
        if name in self.variables:
            if EVERYDAY_UNITS.fullmatch(name):
                self.warnings.append(advice.divided_by_variable(name))
        elif name == "h" and not self.last.text.endswith("eV"):
            self.refuse(*advice.HOUR_OR_PLANCK)

    def conversion(self) -> None:
        """`to` and the unit after it, in which every name is a unit."""
        token, first, depth = self.advance(), self.index, 0
        while self.next.kind not in _ENDS_CONVERSION and (depth or self.next.kind != ")"):
            depth += (self.next.kind == "(") - (self.next.kind == ")")
            self.advance()
        if self.index == first:
            self.unexpected("a unit", "단위")
        end = self.index
        try:
            unit = read_unit(" ".join(self.source[self.tokens[first].start : self.last.end].split()))
        except InvalidInputError as error:
            self.move_to(first)
            self.refuse_with(error)
        self.spellings[first] = unit.text, end
        self.emit(Convert(self.meaning_of(unit)), token)
