"""Running a parsed worksheet. Call it under `certified`."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import cache, partial
from typing import NamedTuple

from sootool.core import trace
from sootool.core.context import checkpoint
from sootool.core.errors import (
    DisallowedOperationError,
    ExpressionTooComplexError,
    InvalidExpressionError,
    SooToolError,
)
from sootool.numbers.expression import Apply, Literal, Name
from sootool.numbers.expression.functions import CONSTANTS as MATHEMATICAL_CONSTANTS
from sootool.numbers.expression.functions import Function
from sootool.numbers.expression.tokens import locate
from sootool.worksheet import advice, lists
from sootool.worksheet.arithmetic import as_boolean, attach, operate
from sootool.worksheet.budget import check_length, new_budget, pay_for, spend
from sootool.worksheet.calls import call_tool, find_tool, name_arguments
from sootool.worksheet.code import (
    Attach,
    Call,
    Choose,
    Code,
    Comprehension,
    Convert,
    Given,
    Instruction,
    Line,
    MakeList,
    MakeRecord,
    Select,
    Solve,
    Worksheet,
)
from sootool.worksheet.conversion import convert_to
from sootool.worksheet.functions import CONSTANTS, FUNCTIONS
from sootool.worksheet.lines import parse
from sootool.worksheet.solving import solve
from sootool.worksheet.values import Quantity, Value, answer_of

Scope = Mapping[str, Value]  # the names of a function's parameters, a `for` or a `solve`

_parsed_definition = cache(parse)


class Outcome(NamedTuple):
    result: Value  # that of the last line
    is_measured: bool  # whether a constant with an uncertainty was used


def run(
    worksheet: Worksheet,
    variables: Mapping[str, Value],
    today: date | None = None,
    observe: Callable[[Line, Value], object] | None = None,
) -> Outcome:
    """`observe` is shown each line with its value; a function's definition has None."""
    for warning in worksheet.warnings:
        trace.warn(*warning)
    interpreter = _Interpreter(worksheet.source, variables, today)
    with new_budget():
        for line in worksheet.lines:
            value = interpreter.run_line(line)
            if observe:
                observe(line, value)
    return Outcome(value, interpreter.is_measured)


class _Interpreter:
    def __init__(self, source: str, variables: Mapping[str, Value], today: date | None) -> None:
        self.source, self.variables, self.given_today = source, variables, today
        self.assigned: dict[str, Value] = {}
        self.functions: dict[str, Line] = {}
        self.built_in = FUNCTIONS | {"today": Function(self.today, 0, 0)}
        self.running: list[str] = []  # the functions that have been entered and not left
        self.constants: dict[str, Value] = {}
        self.is_measured = False
        self.notes: dict[str, str] = {}  # for the trace: the constants used, and the names of tools' arguments

    def run_line(self, line: Line) -> Value:
        if line.name and line.parameters is not None:
            self.functions[line.name] = line
            return None
        noted = len(self.notes)
        value = self.evaluate(line.code, {})
        for label, text in list(self.notes.items())[noted:]:
            trace.step(label, label, text)
        if line.name:
            self.assigned[line.name] = value
        return value

    def evaluate(self, code: Code, scope: Scope) -> Value:
        stack: list[Value] = []
        for instruction, position in code:
            try:
                stack.append(self.execute(instruction, stack, scope))
            except SooToolError as error:
                raise locate(error, self.source, position) from None
            except RecursionError:
                too_deep = ExpressionTooComplexError(
                    "Functions or lists are nested too deeply. Flatten them.",
                    "함수나 목록의 중첩이 너무 깊습니다. 중첩을 줄이세요.",
                )
                raise locate(too_deep, self.source, position) from None
        return stack.pop()

    def execute(self, instruction: Instruction, stack: list[Value], scope: Scope) -> Value:
        """Takes the instruction's operands from the stack, and returns its value."""
        match instruction:
            case Literal(value) | Given(value):
                return value
            case Name(name):
                return self.look_up(name, scope)
            case Apply(_, arity):
                return lists.item_by_item(partial(operate, instruction), _pop(stack, arity))
            case Attach(unit):
                return lists.item_by_item(lambda items: attach(items[0], unit), [stack.pop()])
            case Convert(unit):
                return lists.item_by_item(lambda items: pay_for(convert_to(items[0], unit)), [stack.pop()])
            case MakeList(length):
                spend(length)
                return _pop(stack, length)
            case MakeRecord(keys):
                spend(len(keys))
                return dict(zip(keys, _pop(stack, len(keys)), strict=True))
            case Select(is_slice):
                spend()
                return lists.take_slice(*_pop(stack, 3)) if is_slice else lists.select(*_pop(stack, 2))
            case Call(_, arity):
                return self.call(instruction, _pop(stack, arity))
            case Choose():
                return self.choose(instruction, answer_of(stack.pop()), scope)
            case Comprehension():
                return self.for_each(instruction, scope)
            case Solve():
                return self.solve(instruction, scope)

    def look_up(self, name: str, scope: Scope) -> Value:
        for names in (scope, self.assigned, self.variables, self.constants):
            if name in names:
                return names[name]
        if name in MATHEMATICAL_CONSTANTS:
            return MATHEMATICAL_CONSTANTS[name]()
        if name in CONSTANTS:
            return self.constants.setdefault(name, self.physical_constant(name))
        raise advice.undefined(
            name, [*scope, *self.assigned, *self.variables, *(each for each in CONSTANTS if "_" in name)]
        )

    def physical_constant(self, name: str) -> Value:
        definition, uncertainty = CONSTANTS[name]
        with trace.quietly():
            value = run(_parsed_definition(definition), {}).result
        self.is_measured |= bool(uncertainty)
        stated = f"{definition} ± {uncertainty}" if uncertainty else definition
        self.notes[f"{name} (CODATA 2022)"] = stated
        return value

    def choose(self, choice: Choose, test: Value, scope: Scope) -> Value:
        """A list of tests picks item by item, so it needs both branches."""
        spend()
        if type(test) is not list:
            return self.evaluate(choice.then if as_boolean(test) else choice.otherwise, scope)
        branches = [self.evaluate(branch, scope) for branch in choice]
        return lists.item_by_item(
            lambda row: row[1] if as_boolean(row[0]) else row[2], [lists.as_list(test), *branches]
        )

    def for_each(self, each: Comprehension, scope: Scope) -> list[Value]:
        values: list[Value] = []
        for item in lists.as_list(self.evaluate(each.items, scope)):
            checkpoint()
            parts = [item] if len(each.names) == 1 else lists.as_list(item)
            inner = {**scope, **_bind("for", each.names, parts)}
            if each.test and not as_boolean(answer_of(self.evaluate(each.test, inner))):
                continue
            value = self.evaluate(each.body, inner)
            if each.is_outer:
                values += value
                check_length(len(values))
            else:
                values.append(value)
        return values

    def solve(self, equation: Solve, scope: Scope) -> Value:
        def sides(value: Value) -> tuple[Value, Value]:
            inner = {**scope, equation.unknown: value}
            return self.evaluate(equation.left, inner), self.evaluate(equation.right, inner)

        bounds = self.evaluate(equation.bounds, scope) if equation.bounds else None
        known = (*scope.values(), *self.assigned.values(), *self.variables.values())
        return solve(equation.unknown, sides, bounds, [each.unit for each in known if type(each) is Quantity])

    def call(self, call: Call, values: list[Value]) -> Value:
        spend()
        name, count = call.name, call.arity - len(call.keywords)
        if name not in self.functions and name not in self.built_in:
            if name in self.assigned or name in self.variables:
                raise DisallowedOperationError(
                    f"{name} is a value, not a function. For a product, write {name} * (...).",
                    f"{name}은(는) 함수가 아니라 값입니다. 곱셈이면 {name} * (...)로 쓰세요.",
                )
            keywords = dict(zip(call.keywords, values[count:], strict=True))
            tool = find_tool(name)
            arguments = name_arguments(tool, values[:count], keywords)
            self.notes[f"{tool.name}({', '.join(arguments)})"] = f"v{tool.version}"
            return call_tool(tool, arguments, self.today)
        if call.keywords:
            raise InvalidExpressionError(
                f"{name} takes its arguments in order, with no names.", f"{name}의 인수는 이름 없이 순서대로 넣으세요."
            )
        if name in self.functions:
            return self.call_defined(name, values)
        function = self.built_in[name]
        if not function.takes(count):
            raise InvalidExpressionError(*function.wrong_count(name, count))
        return function.compute(*values)

    def call_defined(self, name: str, values: list[Value]) -> Value:
        if name in self.running:
            raise DisallowedOperationError(
                f"{name} calls itself, and there is no recursion. Write it with sum, prod or cumsum over a range.",
                f"{name}이(가) 자신을 호출합니다. 재귀는 지원하지 않으니 범위에 대한 sum, prod, cumsum으로 쓰세요.",
            )
        function = self.functions[name]
        self.running.append(name)
        try:
            return self.evaluate(function.code, _bind(name, function.parameters or (), values))
        finally:
            self.running.pop()

    def today(self) -> Value:
        return self.given_today or trace.today("today")


def _pop(stack: list[Value], count: int) -> list[Value]:
    start = len(stack) - count
    values = stack[start:]
    del stack[start:]
    return values


def _bind(owner: str, names: Sequence[str], values: Sequence[Value]) -> Scope:
    if len(names) != len(values):
        raise InvalidExpressionError(
            f"{owner} takes {len(names)} value(s), not {len(values)}.",
            f"{owner}에는 값이 {len(names)}개 필요한데 {len(values)}개입니다.",
        )
    return dict(zip(names, values, strict=True))
