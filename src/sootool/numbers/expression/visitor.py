"""The one way through a parsed expression, whatever its values are: numbers, functions on balls, or formulas."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache, reduce
from typing import Generic, TypeVar

from flint import fmpq

from sootool.core.context import checkpoint
from sootool.numbers.expression.parser import Apply, Literal, Name, Program, parse

T = TypeVar("T")

# Functions of a and b in terms of simpler ones, for a visitor that lacks them.
_DEFINITIONS = {
    ("//", 2): "floor(a / b)",
    ("%", 2): "a - b * floor(a / b)",
    ("mod", 2): "a % b",
    ("ceil", 1): "-floor(-a)",
    ("trunc", 1): "sign(a) * floor(abs(a))",
    ("min", 2): "(a + b - abs(a - b)) / 2",
    ("max", 2): "(a + b + abs(a - b)) / 2",
    ("sum", 2): "a + b",
    ("prod", 2): "a * b",
    ("pow", 2): "a^b",
    ("sqrt", 1): "a^(1/2)",
    ("cbrt", 1): "root(a, 3)",
    ("log", 1): "ln(a)",
    ("log", 2): "ln(a) / ln(b)",
    ("log10", 1): "ln(a) / ln(10)",
    ("log2", 1): "ln(a) / ln(2)",
    ("radians", 1): "a * deg",
    ("degrees", 1): "a / deg",
    ("tan", 1): "sin(a) / cos(a)",
    ("cot", 1): "cos(a) / sin(a)",
    ("sec", 1): "1 / cos(a)",
    ("csc", 1): "1 / sin(a)",
    ("sind", 1): "sin(a * deg)",
    ("cosd", 1): "cos(a * deg)",
    ("tand", 1): "tan(a * deg)",
    ("asin", 1): "2 * atan(a / (1 + sqrt(1 - a^2)))",
    ("acos", 1): "pi/2 - asin(a)",
    ("atan2", 2): "sign(2 * sign(a) + 1) * (pi/2 - 2 * atan(b / (hypot(a, b) + abs(a))))",
    ("sinh", 1): "(exp(a) - exp(-a)) / 2",
    ("cosh", 1): "(exp(a) + exp(-a)) / 2",
    ("tanh", 1): "sinh(a) / cosh(a)",
    ("asinh", 1): "ln(a + sqrt(a^2 + 1))",
    ("acosh", 1): "ln(a + sqrt(a - 1) * sqrt(a + 1))",
    ("atanh", 1): "(ln(1 + a) - ln(1 - a)) / 2",
    ("erfc", 1): "1 - erf(a)",
}
_ROUNDINGS = {
    "HALF_EVEN": "floor(a/2 + 1/4) + ceil(a/2 - 1/4)",
    "HALF_UP": "sign(a) * floor(abs(a) + 1/2)",
    "DOWN": "trunc(a)",
    "UP": "sign(a) * ceil(abs(a))",
    "FLOOR": "floor(a)",
    "CEIL": "ceil(a)",
}
_parsed = cache(parse)


class Visitor(ABC, Generic[T]):
    @abstractmethod
    def number(self, value: fmpq) -> T: ...

    @abstractmethod
    def unbound(self, name: str) -> T:
        """A constant, or a name that has no value."""

    @abstractmethod
    def apply(self, operation: Apply, operands: Sequence[T]) -> T: ...

    def walk(self, program: Program, names: Mapping[str, T]) -> T:
        stack: list[T] = []
        for item in program:
            if isinstance(item, Literal):
                stack.append(self.number(item.value))
            elif isinstance(item, Name):
                stack.append(names[item.name] if item.name in names else self.unbound(item.name))
            else:
                checkpoint()
                stack[-item.arity :] = [self.apply(item, stack[-item.arity :])]
        return stack[0]

    def formula(self, text: str, *operands: T) -> T:
        """A formula of our own in a and b."""
        return self.walk(_parsed(text), dict(zip("ab", operands, strict=False)))

    def by_definition(self, operation: Apply, operands: Sequence[T]) -> T | None:
        """The operation done through simpler ones; None if it has no such definition."""
        function, arity, mode = operation
        if text := _DEFINITIONS.get((function, arity)):
            return self.formula(text, *operands)
        match function:
            case "min" | "max" | "sum" | "prod":
                return reduce(lambda *pair: self.apply(Apply(function, 2), pair), operands)
            case "mean":
                return self.formula("a / b", self.apply(Apply("sum", arity), operands), self.number(fmpq(arity)))
            case "hypot":
                squares = [self.formula("a^2", operand) for operand in operands]
                return self.formula("sqrt(a)", self.apply(Apply("sum", arity), squares))
            case "round":
                scale = self.formula("10^a", operands[1]) if arity == 2 else self.number(fmpq(1))
                whole = self.formula(_ROUNDINGS[mode or "HALF_EVEN"], self.formula("a * b", operands[0], scale))
                return self.formula("a / b", whole, scale)
        return None
