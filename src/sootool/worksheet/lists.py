"""Lists and records: going item by item, picking from them, and making them."""

from collections.abc import Callable, Mapping, Sequence

from flint import arb, fmpq

from sootool.core.errors import DomainConstraintError, InvalidInputError, quoted, suggestion
from sootool.numbers import Undecided
from sootool.worksheet.budget import check_length, spend
from sootool.worksheet.conversion import pure_number
from sootool.worksheet.values import Cell, ToolResult, Value, answer_of, wrong_kind

_CONTAINERS = frozenset((list, ToolResult))


def item_by_item(function: Callable[[Sequence[Value]], Value], operands: Sequence[Value]) -> Value:
    """The function of single values, or of each position in lists of one length."""
    if _CONTAINERS.isdisjoint(map(type, operands)):
        return function(operands)
    operands = [answer_of(operand) for operand in operands]
    lists = [operand for operand in operands if type(operand) is list]
    if not lists:
        return function(operands)
    length = common_length(lists)
    if any(type(item) is list for each in lists for item in each):
        raise DomainConstraintError(
            "There is no arithmetic on matrices. Use geometry.matrix_multiply, matrix_inverse or matrix_solve.",
            "행렬 연산은 지원하지 않습니다. geometry.matrix_multiply, matrix_inverse, matrix_solve를 쓰세요.",
        )
    columns = [operand if type(operand) is list else [operand] * length for operand in operands]
    return [function([answer_of(item) for item in row]) for row in zip(*columns, strict=True)]


def common_length(lists: Sequence[list[Value]]) -> int:
    if len(lengths := sorted({len(each) for each in lists})) > 1:
        raise DomainConstraintError(
            f"Lists go item by item, but these have {lengths[0]} and {lengths[-1]} items. To join them, write concat(a, b).",
            f"목록은 항목별로 계산하는데 길이가 {lengths[0]}와(과) {lengths[-1]}입니다. 이어 붙이려면 concat(a, b)로 쓰세요.",
        )
    return lengths[0]


def as_list(value: Value) -> list[Value]:
    if type(items := answer_of(value)) is not list:
        raise wrong_kind(items, "a list such as [1, 2] or 1..5", "[1, 2]나 1..5 같은 목록")
    spend(len(items))
    return items


def as_integer(value: Value) -> int:
    number = pure_number(value)
    if isinstance(number, arb) and number.contains_integer():
        raise Undecided
    if isinstance(number, arb) or number.q != 1 or number.height_bits() > 62:
        raise DomainConstraintError(
            "This needs a whole number of at most 18 digits. Use floor or round.",
            "18자리 이하의 정수가 필요합니다. floor나 round를 쓰세요.",
        )
    return int(number.p)


def select(value: Value, key: Value) -> Value:
    """An item, a field, a field of every item, or the items where a list of tests is true."""
    if isinstance(key, str):
        return _field(value, key)
    if type(items := answer_of(value)) is not list:
        raise wrong_kind(items, "a list", "목록")
    if type(key) is list and all(isinstance(test, bool) for test in as_list(key)):
        common_length([items, key])
        return [item for item, test in zip(items, key, strict=True) if test]
    if not -len(items) <= (index := as_integer(key)) < len(items):
        raise DomainConstraintError(
            f"A list of {len(items)} has no item {index}. The first is [0] and the last [-1].",
            f"항목이 {len(items)}개인 목록에 [{index}]은(는) 없습니다. 첫 항목은 [0], 마지막은 [-1]입니다.",
        )
    return items[index]


def _field(value: Value, name: str) -> Value:
    if type(value) is list:
        return [_field(item, name) for item in as_list(value)]
    if not isinstance(value, Mapping):
        raise wrong_kind(value, f"a record with the field {quoted(name)}", f"{quoted(name)} 필드가 있는 레코드")
    try:
        return value[name]
    except KeyError:
        hint, fields = suggestion(name, value), ", ".join(list(value)[:40])
        raise InvalidInputError(
            f"There is no field {quoted(name)}.{hint} There are: {fields}.",
            f"{quoted(name)} 필드는 없습니다.{hint} 있는 필드: {fields}.",
        ) from None


def take_slice(value: Value, start: Value, stop: Value) -> list[Value]:
    first, last = (None if bound is None else as_integer(bound) for bound in (start, stop))
    return as_list(value)[first:last]


def count_up(*bounds: Value) -> list[Value]:
    """Python's range."""
    ends = [as_integer(bound) for bound in bounds]
    if ends[2:] == [0]:
        raise DomainConstraintError("The step must not be 0.", "간격은 0일 수 없습니다.")
    numbers = range(*ends)
    check_length(len(numbers))
    spend(len(numbers))
    return [fmpq(number) for number in numbers]


def count_through(first: Value, last: Value) -> list[Value]:
    """first..last. From 1 to 0 is empty, as the sum of no terms is; anything more backward is likely a slip."""
    start, end = as_integer(first), as_integer(last)
    if end < start - 1:
        raise DomainConstraintError(
            f"a..b counts up. To count down, write range({start}, {end - 1}, -1).",
            f"a..b는 커지는 순서입니다. 거꾸로 세려면 range({start}, {end - 1}, -1)로 쓰세요.",
        )
    return count_up(first, fmpq(end + 1))


def concat(*parts: Value) -> list[Value]:
    lists = [as_list(part) if type(answer_of(part)) is list else [part] for part in parts]
    check_length(sum(map(len, lists)))
    return [item for each in lists for item in each]


def pair_up(*parts: Value) -> list[Value]:
    lists = [as_list(part) for part in parts]
    common_length(lists)
    return [list(row) for row in zip(*lists, strict=True)]


def present(column: Value) -> list[Value]:
    return [item for item in as_list(column) if item is not None and not (type(item) is Cell and not item)]
