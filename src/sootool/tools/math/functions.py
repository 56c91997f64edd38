"""An expression in one variable as a function on some other kind of value, with its constant parts worked out once."""

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, TypeAlias, TypeVar

from flint import fmpq

from sootool.core.errors import DomainConstraintError
from sootool.numbers import ONE, Real
from sootool.numbers.expression import Apply, Program, Visitor, apply_operation, look_up_constant

T = TypeVar("T")

Operations: TypeAlias = Mapping[str, Callable[..., Any]]
Slot: TypeAlias = int  # where a value that depends on the variable will be

RING: Operations = {"+": operator.add, "-": operator.sub, "neg": operator.neg, "*": operator.mul}


class Compiled(Visitor[Real | Slot], Generic[T]):
    """`lift` makes a constant a T. Of the `operations`, `**` takes a constant `exponent`, and the rest take only Ts."""

    def __init__(self, program: Program, variable: str, lift: Callable[[Real], T], operations: Operations) -> None:
        self.variable, self.lift, self.operations = variable, lift, operations
        self.slots: list[T | None] = [None]
        self.steps: list[tuple[Slot, Callable[..., T], list[Slot]]] = []
        self.answer = self.slot_of(self.walk(program, {variable: 0}))

    def __call__(self, x: T) -> T:
        slots: list[Any] = self.slots
        slots[0] = x
        for slot, operation, operands in self.steps:
            slots[slot] = operation(*[slots[operand] for operand in operands])
        answer: T = slots[self.answer]
        return answer

    def number(self, value: fmpq) -> Real:
        return value

    def unbound(self, name: str) -> Real:
        return look_up_constant(name, [self.variable])

    def apply(self, operation: Apply, operands: Sequence[Real | Slot]) -> Real | Slot:
        constants = [operand for operand in operands if not isinstance(operand, Slot)]
        if len(constants) == len(operands):
            return apply_operation(operation, constants)
        function, last = operation.function, operands[-1]
        if function == "**":
            if isinstance(last, Slot):
                return self.formula("exp(b * ln(a))", *operands)
            return self.step(partial(self.operations["**"], exponent=last), operands[:1])
        if function in ("root", "round") and len(operands) == 2:
            if isinstance(last, Slot):
                raise self.not_along_interval(function)
            apply_operation(operation, [ONE, last])  # refuses a degree or a count of places that is not whole
        if function == "root":
            odd = self.formula("a % 2", last) == 1
            return self.formula("sign(a) * abs(a)^(1/b)" if odd else "a^(1/b)", *operands)
        if function in self.operations and (function not in ("min", "max") or len(operands) == 2):
            return self.step(self.operations[function], operands)
        if (defined := self.by_definition(operation, operands)) is None:
            raise self.not_along_interval(function)
        return defined

    def not_along_interval(self, function: str) -> DomainConstraintError:
        return DomainConstraintError(
            f"{function} needs a whole number, which {self.variable} is not along an interval. For x! write gamma(x + 1).",
            f"{function}에는 정수가 필요해 {self.variable}의 구간 위에서 계산할 수 없습니다. x!은 gamma(x + 1)로 쓰세요.",
            field="expression",
        )

    def step(self, operation: Callable[..., T], operands: Sequence[Real | Slot]) -> Slot:
        sources = [self.slot_of(operand) for operand in operands]
        self.steps.append((len(self.slots), operation, sources))
        self.slots.append(None)
        return len(self.slots) - 1

    def slot_of(self, value: Real | Slot) -> Slot:
        if isinstance(value, Slot):
            return value
        self.slots.append(self.lift(value))
        return len(self.slots) - 1
