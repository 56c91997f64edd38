"""A tool's result as a worksheet's values, each with the unit that its field declares."""

import dataclasses
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import Any

from flint import arb, fmpq, fmpz

from sootool.core.errors import InvalidInputError
from sootool.core.limits import get_limit
from sootool.numbers.ledger import Ledger
from sootool.numbers.values import Measured
from sootool.runtime.execute import Calculation
from sootool.schema import ByMode, Unit
from sootool.schema.base import Shape
from sootool.schema.containers import ListShape, MappingShape, RecordShape
from sootool.schema.numeric import NumberShape
from sootool.worksheet.budget import pay_for_copy
from sootool.worksheet.units import read_unit
from sootool.worksheet.values import Quantity, ToolResult, Value

_NOTES = ("warning", "warnings")


def read_result(calculation: Calculation) -> ToolResult:
    tool = calculation.tool
    fields = {name: value for name, value in calculation.result.items() if name not in _NOTES}
    result = ToolResult(_read(fields, tool.result, calculation))
    answer = tool.options.answer or ("result" if len(result) != 1 else next(iter(result)))
    result.answer = answer if result.get(answer) is not None else None
    if result.answer and isinstance(result[answer], fmpq | arb):
        with suppress(InvalidInputError):  # as in units.convert, where another field names the answer's unit
            if stated := result.get("unit") or result.get("currency"):
                result[answer] = Quantity(result[answer], read_unit(stated))
    return result


def _read(value: Any, shape: Shape | None, calculation: Calculation) -> Value:
    if isinstance(value, bool | str | date) or value is None:
        return value
    if isinstance(value, list | tuple | Ledger):
        pay_for_copy(value)
        return [_read(item, shape.item if isinstance(shape, ListShape) else None, calculation) for item in value]
    if dataclasses.is_dataclass(value):
        value = vars(value)
    if isinstance(value, Mapping):
        pay_for_copy(value)
        return {str(key): _read(item, shape_of_field(shape, key), calculation) for key, item in value.items()}
    if isinstance(value, Decimal):
        value = _read_rounded(value, calculation.trace.digits)
    elif isinstance(value, int | fmpz):
        value = fmpq(value)
    if isinstance(shape, NumberShape) and (symbol := _unit_of(shape, calculation)):
        with suppress(InvalidInputError):  # a label such as mL/min/1.73 m² is no unit
            marker = shape.marker(Unit)
            unit = read_unit(symbol)
            return Quantity(value, unit._replace(is_difference=True) if marker and marker.difference else unit)
    return value


def shape_of_field(shape: Shape | None, key: str) -> Shape | None:
    if isinstance(shape, RecordShape) and key in shape.fields:
        return shape.fields[key].shape
    return shape.item if isinstance(shape, MappingShape) else None


def _read_rounded(value: Decimal, digits: int) -> fmpq | arb:
    """A figure with every digit filled was rounded, so it stands for all that round to it."""
    if len(value.as_tuple().digits) < digits and abs(value.adjusted()) < get_limit("EXPONENT"):
        return fmpq(*value.as_integer_ratio())
    return arb(f"{value} +/- 1e{value.adjusted() - digits + 1}")


def _unit_of(shape: NumberShape, calculation: Calculation) -> str | None:
    if modal := shape.marker(ByMode):
        default = calculation.tool.arguments.defaults.get(modal.argument)
        shape = shape.in_mode(calculation.given.get(modal.argument, default))
    if shape.kind.name == "money":
        return shape.unit or calculation.decoding.currency
    if shape.physical and shape.physical.group:  # it is in the unit that its group of arguments came in, if any
        has_units = any(isinstance(value, Measured) for value in calculation.given.values())
        return calculation.result.get("unit", shape.unit) if has_units else None
    return None if shape.unit == "1" else shape.unit
