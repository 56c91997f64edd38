"""An integral's limits, and integrating out to an infinite one."""

from contextlib import suppress
from decimal import Decimal

from flint import arb, fmpq

from sootool.core.errors import (
    InvalidInputError,
    InvalidNumberError,
    PrecisionLossError,
    SooToolError,
)
from sootool.core.i18n import say
from sootool.core.trace import step
from sootool.numbers import ONE, ZERO, ball, exact
from sootool.numbers.expression import Apply, Literal, Name, Program, check_range, evaluate, parse, read_name
from sootool.tools.math.formulas import Estimate, limits_out_of_order
from sootool.tools.math.quadrature import Quadrature
from sootool.tools.math.ties import Settling


def is_infinite(limit: str) -> bool:
    return limit.strip().lower().lstrip("+-− ") in ("inf", "infinity", "oo", "∞")


def integrate_to_infinity(expression: str, a: str, b: str, variable: str) -> Estimate:
    """The whole line is cut at 0, so that two divergent halves cannot cancel."""
    program, name, ties = parse(expression), read_name(variable, "variable"), Settling()
    finite = [read_limit(text, field) for field, text in (("a", a), ("b", b)) if not is_infinite(text)]
    start: Program = finite[0] if finite else [Literal(ZERO)]
    # From a to b is from the start to b, less from the start to a.
    tails = [(weight, _side_of(text)) for weight, text in ((-1, a), (1, b)) if is_infinite(text)]
    if not finite and _side_of(a) == _side_of(b):
        raise limits_out_of_order()
    pieces = [(weight * side, _Tail(program, name, start, side)) for weight, side in tails]
    step(
        "Method", "계산 방법", say("x = start ± (1/t − 1), then quadrature", "x = 시작점 ± (1/t − 1)로 치환한 뒤 구적")
    )

    def attempt() -> Decimal:
        value = size = arb(0)
        for weight, tail in pieces:
            part, part_size = tail.enclose(lambda: (ZERO, ONE))
            value, size = value + weight * part, size.max(part_size)
        check_range(value)
        return ties.rounded(value, size)

    return ties.with_bound(Estimate(result=ties.run(attempt)))


def _side_of(infinite_limit: str) -> int:
    return -1 if infinite_limit.strip().startswith(("-", "−")) else 1


class _Tail(Quadrature):
    """From a start out to infinity on one side, as an integral over 0 < t ≤ 1."""

    def __init__(self, program: Program, variable: str, start: Program, side: int) -> None:
        t, one = Name(variable), Literal(ONE)
        self.x: Program = [*start, one, t, Apply("/", 2), one, Apply("-", 2), Apply("+" if side > 0 else "-", 2)]
        integrand: Program = []
        for item in program:
            integrand += self.x if isinstance(item, Name) and item.name == variable else [item]
        super().__init__([*integrand, t, Literal(fmpq(2)), Apply("**", 2), Apply("/", 2)], variable)

    def not_enclosed(self) -> PrecisionLossError:
        where = self.place()
        return PrecisionLossError(
            f"The integral cannot be enclosed near {where}. It may diverge, or converge only by oscillating. "
            "Write a decay as exp(-x), and not as a division by exp(x).",
            f"{where} 부근에서 적분값을 확정할 수 없습니다. 발산하거나 진동하며 수렴하는 적분일 수 있습니다. "
            "감쇠는 exp(x)로 나누지 말고 exp(-x)로 쓰세요.",
        )

    def place(self) -> str:
        if self.near < 1e-9:
            return f"|{self.variable}| = ∞"
        x = ball(evaluate(self.x, {self.variable: self.near.mid()}))
        return f"{self.variable} = {x.mid().str(6, radius=False)}"


def read_limit(text: str, field: str) -> Program:
    if is_infinite(text) or text.strip().lower() == "nan":
        raise InvalidInputError(
            "This limit must be a finite number. Only math.integrate takes inf.",
            "유한한 숫자여야 합니다. inf는 math.integrate만 받습니다.",
            field=field,
        )
    if "(" not in text:  # here brackets group, and never mean a negative amount
        with suppress(InvalidNumberError):
            return [Literal(exact(text))]
    try:
        program = parse(text)
        check_range(evaluate(program, {}))
    except SooToolError as error:
        error.field = field
        raise
    return program
