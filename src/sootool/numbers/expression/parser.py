"""The grammar. It yields a flat program in postfix order, so that a long sum needs no deep recursion.

sum      = product { ("+" | "-") product }
product  = signed { ("*" | "/" | "//" | "%") signed | power }
signed   = ("+" | "-") signed | power
power    = postfix [ "**" signed ]
postfix  = atom { "!" | "°" | "%" | superscript }
atom     = number | name | name "(" arguments ")" | "(" sum ")" | "√" atom

The worksheet extends this grammar in `sootool.worksheet.parser`.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, NoReturn, TypeAlias, get_args

from flint import fmpq, fmpz

from sootool.core.errors import DisallowedOperationError, InvalidInputError, SooToolError, quoted, suggestion
from sootool.core.limits import get_setting
from sootool.core.trace import warn
from sootool.numbers.expression.cursor import Cursor, check_complexity
from sootool.numbers.expression.functions import FUNCTIONS, function_name
from sootool.numbers.expression.tokens import Token, normalize_source, tokenize
from sootool.numbers.rounding import Mode

MAX_LENGTH = 10_000
_MOST_SHOWN = 10  # of the factors or percentages that a refusal respells

_STARTS_FACTOR = ("name", "(", "√")
_ENDS_PERCENTAGE = ("end", ")", "]", ",", "*", "/", "//", "**", "superscript")


class Literal(NamedTuple):
    value: fmpq


class Name(NamedTuple):
    name: str


class Apply(NamedTuple):
    """An operator (`+`, `neg`, `**`, ...) or a function, applied to the last `arity` values."""

    function: str
    arity: int
    mode: Mode | None = None  # of round


Program: TypeAlias = list[Literal | Name | Apply]


def parse(source: str) -> Program:
    check_complexity(len(source), get_setting("SOOTOOL_CALC_MAX_EXPR_LEN", MAX_LENGTH), "characters", "글자 수")
    source = normalize_source(source)
    parser = Parser(source, tokenize(source))
    parser.sum()
    parser.expect_end()
    program = parser.program
    check_complexity(len(program), get_setting("SOOTOOL_CALC_MAX_NODES", len(program)), "nodes", "노드 수")
    return program


def read_name(text: str, field: str) -> str:
    """The name of a variable, as an expression would spell it."""
    if text.isascii() and text.isidentifier():  # a call may name 100,000
        return text
    with suppress(SooToolError):
        match tokenize(normalize_source(text)):
            case [Token("name", name), _]:
                return name
    raise InvalidInputError(
        f"{quoted(text)} is not one name. Give a name such as x or rate_1.",
        f"{quoted(text)}은(는) 변수 이름이 아닙니다. x나 rate_1 같은 이름 하나를 넣으세요.",
        field=field,
    )


class Parser(Cursor):
    def __init__(self, source: str, tokens: list[Token]) -> None:
        super().__init__(source, tokens)
        self.program: Program = []

    def emit(self, item: Literal | Name | Apply, token: Token) -> None:
        """`token` is where the item was written."""
        self.program.append(item)

    def sum(self) -> None:
        first = self.index
        self.product()
        while operator := self.take("+", "-"):
            start = self.index
            if self.product():
                self.check_added_percentage(first, start)
            self.emit(Apply(operator.kind, 2), operator)

    def check_added_percentage(self, first: int, start: int) -> None:
        """100 + 10% may be 110 or 100.1. Only after 1 do the two agree."""
        if start == first + 2 and self.tokens[first].text == "1":
            return
        grown = {start - 1: "*(1"} if start == first + 2 else {first: "(", start - 1: ")*(1"}
        closing = {self.index: ")"}
        self.refuse_ambiguity(start, self.respell(grown | closing), self.respell({start: "("} | closing))

    def product(self) -> bool:
        """Says whether it was a bare percentage."""
        start, operator = self.index, "*"
        self.signed()
        is_percentage = self.last.kind == "%"
        while True:
            token = self.next
            if self.take("*", "/", "//", "%"):
                start, operator = self.index, token.kind
                self.signed()
            elif self.implies_product():
                if operator != "*":
                    self.refuse_ambiguous_product(start)
                self.power()
            else:
                return is_percentage
            self.emit(Apply(operator, 2), token)
            is_percentage = False

    def implies_product(self) -> bool:
        return self.next.kind in _STARTS_FACTOR and (self.last.kind in ("number", ")") or self.last.text == "π")

    def refuse_ambiguous_product(self, start: int) -> NoReturn:
        """A product with no sign follows the divisor or exponent that began at `start`."""
        joints = []
        while self.implies_product():
            joints.append(self.index)
            self.power()
        stars = dict.fromkeys(joints[:_MOST_SHOWN], "*")
        self.refuse_ambiguity(joints[0], self.respell({start: "(", **stars, self.index: ")"}), self.respell(stars))

    def signed(self) -> None:
        first, negative = self.next, False
        while sign := self.take("+", "-"):
            negative ^= sign.kind == "-"
        self.power()
        if negative:
            self.emit(Apply("neg", 1), first)

    def power(self) -> None:
        first = self.index
        self.atom()
        while self.postfix(first):
            pass
        if operator := self.take("**"):
            start = self.index
            self.descend()
            self.signed()
            self.emit(Apply("**", 2), operator)
            self.end_power(first, start)
            self.depth -= 1

    def end_power(self, first: int, exponent: int) -> None:
        if self.implies_product():
            self.refuse_ambiguous_product(exponent)

    def postfix(self, first: int) -> bool:
        """Reads a mark after the operand that began at `first`, and says whether there was one."""
        token = self.next
        if self.take("!"):
            if self.next.kind == "!":
                self.refuse_ambiguity(self.index, self.respell({first: "(", self.index: ")"}), "n*(n-2)*(n-4)*...")
            self.emit(Apply("factorial", 1), token)
        elif self.take("°"):
            self.emit(Apply("radians", 1), token)
        elif self.take("superscript"):
            self.emit(Literal(fmpq(fmpz(token.text.lstrip("+")))), token)
            self.emit(Apply("**", 2), token)
        elif token.kind == "%":
            return self.percentage(first)
        else:
            return False
        return True

    def percentage(self, first: int) -> bool:
        """Reads the next `%` if it is a percent sign, and leaves it if it is the remainder."""
        after, operand = self.peek(1), self.peek(2)
        if after.kind in ("+", "-"):
            is_signed_divisor = self.last.end < self.next.start and after.end == operand.start
            if not is_signed_divisor or self.peek(3).kind == "%":
                self.refuse_ambiguous_percentage(first)
        if after.kind not in _ENDS_PERCENTAGE:
            return False
        self.emit(Literal(fmpq(100)), self.next)
        self.emit(Apply("/", 2), self.advance())
        return True

    def refuse_ambiguous_percentage(self, first: int) -> NoReturn:
        """A sign follows the `%`. The first reading brackets the later percentages too, or they would be refused next."""
        mark = self.index
        brackets = {first: "(", mark + 1: ")"}
        for index in range(mark + 2, len(self.tokens) - 2):
            figure, percent, after = self.tokens[index : index + 3]
            is_percentage = percent.kind == "%" and after.kind in ("+", "-", *_ENDS_PERCENTAGE)
            if figure.kind in ("number", "name") and is_percentage and len(brackets) < 2 * _MOST_SHOWN:
                brackets |= {index: "(", index + 2: ")"}
        self.move_to(mark + 1)
        while self.take("+", "-"):
            pass
        self.atom()
        self.take("%")
        self.refuse_ambiguity(mark, self.respell(brackets), self.respell({mark: " ", mark + 1: "(", self.index: ")"}))

    def atom(self) -> None:
        token = self.next
        if token.kind == "number":
            self.number()
        elif token.kind == "name" and (self.peek().kind != "(" or token.text == "π"):
            self.emit(Name(token.text), self.advance())
        else:
            self.descend()
            self.nested()
            self.depth -= 1

    def nested(self) -> None:
        if self.next.kind == "name":
            self.call()
        elif self.take("("):
            self.sum()
            self.expect(")")
        elif root := self.take("√"):
            self.atom()
            self.emit(Apply("sqrt", 1), root)
        else:
            self.unexpected("a number, a name or '('", "숫자, 이름 또는 '('")

    def number(self) -> None:
        text = self.next.text.replace("_", "").replace(",", "").lower()
        if text.isdigit() and text[0] == "0" and text != "0":
            self.refuse(
                f"{quoted(text)} has a leading zero. Inside a call, a comma separates arguments and not thousands",
                f"{quoted(text)}은(는) 0으로 시작합니다. 함수 안의 쉼표는 천 단위가 아니라 인수를 구분합니다",
            )
        token = self.advance()
        for item in _compile_number(text):
            self.emit(item, token)

    def call(self) -> None:
        token, name = self.next, function_name(self.next.text)
        if name not in FUNCTIONS:
            hint = suggestion(name, FUNCTIONS)
            self.refuse(
                f"{quoted(token.text)} is not a function.{hint} For a product, write *",
                f"{quoted(token.text)}은(는) 함수가 아닙니다.{hint} 곱셈이면 *를 쓰세요",
                DisallowedOperationError,
            )
        self.move_to(self.index + 2)
        is_listed = FUNCTIONS[name].most is None and self.take("[")
        operation = self.arguments(name, self.sum, closing="]" if is_listed else ")")
        if is_listed:
            self.expect(")")
        _warn_of_spreadsheet(token.text, operation)
        self.emit(operation, token)

    def arguments(self, name: str, argument: Callable[[], object], closing: str = ")") -> Apply:
        """Those of one of `FUNCTIONS`, each read by `argument`, and the bracket after them."""
        function, arity, mode = FUNCTIONS[name], 0, None
        while self.next.kind != closing and not mode:
            if name == "round" and arity == 2:
                mode = self.rounding_mode()
            else:
                argument()
                arity += 1
            if not self.take(","):
                break
        if self.next.kind == closing and not function.takes(arity):
            self.refuse(*function.wrong_count(name, arity))
        self.expect(closing)
        return Apply(name, arity, mode)

    def rounding_mode(self) -> Mode:
        modes: tuple[Mode, ...] = get_args(Mode)
        written = self.next.text.strip("'\"").upper().replace("-", "_")
        if written not in modes:
            listing = ", ".join(modes)
            self.refuse(f"The rounding mode is one of {listing}", f"반올림 방식은 {listing} 중 하나입니다")
        self.advance()
        return modes[modes.index(written)]


def _compile_number(text: str) -> Program:
    if text[1:2] in ("x", "o", "b") or (text.isdigit() and len(text) < 100):
        return [Literal(fmpq(int(text, 0)))]
    figure, _, written_exponent = text.partition("e")
    whole, _, places = figure.partition(".")
    digits, exponent = fmpq(fmpz(whole + places)), fmpz(written_exponent.lstrip("+") or 0) - len(places)
    if abs(exponent) <= MAX_LENGTH:
        return [Literal(digits * fmpq(10) ** exponent if exponent else digits)]
    # The evaluator knows when a power is too large to write out.
    return [Literal(digits), Literal(fmpq(10)), Literal(fmpq(exponent)), Apply("**", 2), Apply("*", 2)]


def _warn_of_spreadsheet(written: str, operation: Apply) -> None:
    if written == "LOG" and operation.arity == 1:
        warn(
            "LOG was taken as the natural logarithm. A spreadsheet's LOG is log10.",
            "LOG를 자연로그로 계산했습니다. 스프레드시트의 LOG는 log10입니다.",
        )
    elif written == "ROUND" and not operation.mode:
        warn(
            "ROUND takes a tie to the even digit. A spreadsheet's ROUND is round(x, places, HALF_UP).",
            "ROUND는 정확히 중간인 값을 짝수 쪽으로 맞춥니다. 스프레드시트의 ROUND는 round(x, 자릿수, HALF_UP)입니다.",
        )
