"""Calling a tool from a line: exact values go in and come out, with their units."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import cache
from typing import Any

from flint import arb, ctx, fmpq

from sootool import manifest
from sootool.core.context import current_context, require_worker
from sootool.core.errors import (
    DisallowedOperationError,
    InvalidArgumentsError,
    InvalidNumberError,
    SooToolError,
    UnknownToolError,
    quoted,
    suggestion,
)
from sootool.core.i18n import say
from sootool.core.limits import get_limit
from sootool.core.trace import current_trace
from sootool.numbers import Undecided, ball
from sootool.numbers.expression.functions import FUNCTIONS as NUMBER_FUNCTIONS
from sootool.numbers.format import canonical
from sootool.runtime.assumptions import collect_assumptions
from sootool.runtime.declaration import Tool
from sootool.runtime.dispatch import check_read_only
from sootool.runtime.execute import execute
from sootool.runtime.registry import load
from sootool.runtime.response import collect_warnings
from sootool.schema.containers import public_name
from sootool.schema.input_limits import SMALL_INPUT, check_size
from sootool.schema.numeric import NumberShape
from sootool.schema.scalars import TextShape
from sootool.worksheet import advice
from sootool.worksheet.budget import count_tool_call, pay_for_copy
from sootool.worksheet.conversion import pure_number
from sootool.worksheet.functions import FUNCTIONS
from sootool.worksheet.lists import item_by_item
from sootool.worksheet.results import read_result, shape_of_field
from sootool.worksheet.units import dimensions, is_angle, physical
from sootool.worksheet.values import Cell, Percent, Quantity, Value, answer_of, is_percentage, wrong_kind


def find_tool(name: str) -> Tool:
    """By its full name, or by the part after the dot where only one tool has it."""
    names = [name] if manifest.look_up(name) else _by_short_name().get(name, [])
    names = [each for each in names if each not in current_context().caller.withheld]
    if len(names) > 1:
        raise UnknownToolError(f"Write {' or '.join(names)}.", f"{', '.join(names)} 중 하나로 쓰세요.")
    if not names:
        known = [each for group in _by_short_name().values() for each in group]
        hint = suggestion(name, known if "." in name else [*NUMBER_FUNCTIONS, *FUNCTIONS, *_by_short_name()], most=3)
        if cure := advice.FOR_FUNCTIONS.get(name.lower()):
            hint = f" {say(*cure)}."
        raise DisallowedOperationError(
            f"{quoted(name)} is not a function or a tool.{hint}", f"{quoted(name)}은(는) 함수나 도구가 아닙니다.{hint}"
        )
    tool = load(names[0])
    check_read_only(tool)
    if not tool.computes or tool.name == "core.worksheet":
        raise DisallowedOperationError(
            f"A line calls only tools that calculate by themselves. Call {tool.name} directly.",
            f"워크시트에서는 직접 계산하는 도구만 호출할 수 있습니다. {tool.name}은(는) 따로 호출하세요.",
        )
    return tool


@cache
def _by_short_name() -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for entry in manifest.all_entries():
        names.setdefault(entry["name"].partition(".")[2], []).append(entry["name"])
    return names


def name_arguments(tool: Tool, values: Sequence[Value], keywords: Mapping[str, Value]) -> dict[str, Value]:
    names = [public_name(name) for name in tool.positional]
    arguments = dict(zip(names, values, strict=False))
    if len(values) > len(names) or arguments.keys() & keywords:
        form = f"{tool.name}({', '.join(names)})"
        raise InvalidArgumentsError(f"Give each argument once: {form}.", f"각 인수를 한 번씩 넣으세요: {form}.")
    return {**arguments, **keywords}


def call_tool(tool: Tool, arguments: dict[str, Value], today: Callable[[], date]) -> Value:
    """A list in place of one number calls the tool for each item."""
    fields = {public_name(name): field.shape for name, field in tool.arguments.fields.items()}
    single = [name for name in arguments if isinstance(fields.get(name), NumberShape)]
    try:
        return item_by_item(
            lambda items: _call_once(tool, arguments | dict(zip(single, items, strict=True)), today),
            [arguments[name] for name in single],
        )
    except SooToolError as error:
        form = f"{tool.name}({', '.join(list(arguments)[:20])})"
        details = {key: value for key, value in error.details.items() if key not in ("line", "column")}
        hint = f" {say(*advice.BARE_ARGUMENT)}" if isinstance(error, InvalidNumberError) else ""
        raise type(error)(f"{form}: {error}{hint}", **details) from None


def _call_once(tool: Tool, arguments: dict[str, Value], today: Callable[[], date]) -> Value:
    """Tools take rationals. Where an argument is irrational, the tool is run just below it and just above."""
    below = _ArgumentWriter(side=-1)
    result = _run(tool, below.write(arguments), today)
    if below.irrationals:
        return _union(result, _run(tool, _ArgumentWriter(side=1).write(arguments), today))
    return result


def _run(tool: Tool, arguments: dict[str, Any], today: Callable[[], date]) -> Value:
    """The worksheet already runs where it can be stopped, so the tool runs beside it, or the whole worksheet moves."""
    count_tool_call()
    if check_size(arguments) > SMALL_INPUT or tool.options.warm_up:
        require_worker()
    for name, value in arguments.items():
        if isinstance(value, fmpq) and isinstance(shape_of_field(tool.arguments, name), TextShape):
            arguments[name] = canonical(value)  # such as the limits of an integral
    if "precision" in tool.arguments.fields:
        arguments = {"precision": min(ctx.prec * 3 // 10, get_limit("CALC_PRECISION")), **arguments}
    calculation = execute(tool, arguments, lambda calculation: calculation)
    if dates := calculation.trace.filled_dates:  # the receipt keeps one day for the whole worksheet
        calculation = execute(tool, arguments | dict.fromkeys(dates, today()), lambda calculation: calculation)
    trace = current_trace()
    trace.policies |= calculation.trace.policies
    trace.prose |= tool.prose
    trace.warnings += [warning for warning in collect_warnings(calculation) if warning not in trace.warnings]
    trace.assumptions += collect_assumptions(calculation).items()
    return read_result(calculation)


class _ArgumentWriter:
    """Writes values as a caller would send them."""

    def __init__(self, side: int) -> None:
        self.side, self.irrationals = side, 0

    def write(self, value: Value) -> Any:
        if type(value) is fmpq:
            return value
        match value := answer_of(value):
            case Percent():
                return f"{value.p * 100}%/{value.q}"
            case Quantity() if is_percentage(value):
                return self.write(Percent(self.write(pure_number(value))))
            case Quantity(figure, unit) if dimensions(unit) or is_angle(unit) or physical(unit).level:
                return f"{canonical(self.write(figure))} {unit.text}"
            case Quantity():
                return self.write(pure_number(value))
            case arb():
                return self.bound(value)
            case list():
                pay_for_copy(value)
                return [self.write(item) for item in value]
            case Mapping():
                pay_for_copy(value)
                return {key: self.write(item) for key, item in value.items()}
            case Cell() if not value:
                raise wrong_kind(value, "a value", "값")
        return value

    def bound(self, value: arb) -> fmpq:
        """A rational on one side of the ball.

        Each is moved by a different amount, so that the errors of two arguments do not hide each other.
        """
        self.irrationals += 1
        if not arb(10) ** -get_limit("EXPONENT") < value.abs_upper() < arb(10) ** get_limit("EXPONENT"):
            raise Undecided
        weight = 1 + self.irrationals**2 % 1009
        return value.mid().fmpq() + self.side * weight * value.rad().fmpq()


def _union(one: Value, other: Value) -> Value:
    """A result that holds both. What is not a number must agree, or more digits are needed."""
    if type(one) is Quantity and type(other) is Quantity:
        return Quantity(_union(one.magnitude, other.magnitude), one.unit)
    if isinstance(one, fmpq | arb) and isinstance(other, fmpq | arb):
        return one if isinstance(one, fmpq) and one == other else ball(one).union(ball(other))
    if type(one) is list and type(other) is list and len(one) == len(other):
        return [_union(*pair) for pair in zip(one, other, strict=True)]
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        one.update({key: _union(item, other[key]) for key, item in one.items()})
    elif one != other:
        raise Undecided
    return one
