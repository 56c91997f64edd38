"""Sums, averages, spreads and ranks of a list."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import reduce
from itertools import accumulate

from flint import fmpq

from sootool.core.errors import DomainConstraintError
from sootool.numbers import ONE, ZERO, Real, ball, show, sqrt
from sootool.numbers.bulk import sum_in_pairs
from sootool.numbers.expression import Apply
from sootool.worksheet.arithmetic import check_linear, compute, operate
from sootool.worksheet.budget import pay_for
from sootool.worksheet.conversion import in_one_unit, join, pure_number
from sootool.worksheet.lists import as_list, item_by_item, pair_up
from sootool.worksheet.units import derive, is_temperature
from sootool.worksheet.values import Value, is_percentage, keep_percent


def add_up(items: Sequence[Value]) -> Value:
    figures, unit = in_one_unit(_count_tests(items))
    check_linear(unit)
    return keep_percent(join(_total(figures), unit), items)


def _count_tests(items: Sequence[Value]) -> list[Value]:
    """True counts as 1, so that a sum of tests is a count."""
    return [fmpq(int(item)) if isinstance(item, bool) else item for item in items]


def _total(figures: Sequence[Real]) -> Real:
    return pay_for(sum_in_pairs(figures or [ZERO]))


def multiply_out(items: Sequence[Value]) -> Value:
    return reduce(lambda a, b: operate(Apply("*", 2), [a, b]), items, ONE)


def dot(left: Value, right: Value) -> Value:
    return add_up([operate(Apply("*", 2), pair) for pair in pair_up(left, right)])


def running_totals(column: Value) -> list[Value]:
    return list(accumulate(as_list(column), lambda a, b: operate(Apply("+", 2), [a, b])))


def _require_at_least(count: int, items: Sequence[Value]) -> Sequence[Value]:
    if len(items) < count:
        raise DomainConstraintError(
            f"This needs at least {count} value(s), and the list has {len(items)}.",
            f"값이 {count}개 이상 필요한데 목록에는 {len(items)}개가 있습니다.",
        )
    return items


def fold(name: str) -> Callable[[Sequence[Value]], Value]:
    """A function of core.calc that takes any number of values, on values in one unit."""

    def folded(items: Sequence[Value]) -> Value:
        if all(isinstance(item, date) for item in _require_at_least(1, items)) and name in ("min", "max"):
            return min(items) if name == "min" else max(items)
        figures, unit = in_one_unit(items)
        return keep_percent(join(compute(Apply(name, len(figures)), *figures), unit), items)

    return folded


def mean(items: Sequence[Value]) -> Value:
    figures, unit = in_one_unit(_count_tests(_require_at_least(1, items)))
    return keep_percent(join(_total(figures) / len(figures), unit), items)


def stdev(items: Sequence[Value]) -> Value:
    figures, unit = in_one_unit(items)
    return join(sqrt(_variance(figures)), derive(unit.terms) if is_temperature(unit) else unit)


def variance(items: Sequence[Value]) -> Value:
    figures, unit = in_one_unit(items)
    return join(_variance(figures), derive(term._replace(power=2 * term.power) for term in unit.terms))


def _variance(figures: Sequence[Real]) -> Real:
    """The sample's."""
    count = len(_require_at_least(2, figures))
    squares = _total([pay_for(figure * figure) for figure in figures])
    total = _total(figures)
    return (squares - total * total / count) / (count - 1)


def sort(column: Value) -> list[Value]:
    items = as_list(column)
    if all(isinstance(item, date) for item in items) or all(type(item) is str for item in items):
        return sorted(items)
    figures, unit = in_one_unit(items)
    return [join(figure, unit) for figure in _sorted(figures)]


def _sorted(figures: list[Real]) -> list[Real]:
    """The kth smallest lies between the kth smallest of the lower ends and that of the upper ends."""
    if all(isinstance(figure, fmpq) for figure in figures):
        return sorted(figures)
    by_lower = sorted(figures, key=lambda figure: ball(figure).lower())
    by_upper = sorted(figures, key=lambda figure: ball(figure).upper())
    return [low if low is high else ball(low).union(ball(high)) for low, high in zip(by_lower, by_upper, strict=True)]


def median(items: Sequence[Value]) -> Value:
    return _quantile(items, fmpq(1, 2))


def percentile(column: Value, rank: Value) -> Value:
    return item_by_item(lambda ranks: _quantile(as_list(column), _read_rank(ranks[0])), [rank])


def _read_rank(rank: Value) -> fmpq:
    number = pure_number(rank)
    if not is_percentage(rank) and 0 < number < 1:
        one, other = show(number * 100), show(number)
        raise DomainConstraintError(
            f"This percentile can be read in two ways. Write {one}% or {other}%.",
            f"이 백분위는 두 가지로 읽힙니다. {one}% 또는 {other}%(으)로 쓰세요.",
        )
    share = number if is_percentage(rank) else number / 100
    if not (isinstance(share, fmpq) and 0 <= share <= 1):
        raise DomainConstraintError("Give a percentile from 0 to 100.", "백분위는 0부터 100까지입니다.")
    return share


def _quantile(items: Sequence[Value], share: fmpq) -> Value:
    """Interpolated between the two nearest values, as a spreadsheet's PERCENTILE is."""
    figures, unit = in_one_unit(_require_at_least(1, items))
    ordered, place = _sorted(figures), share * (len(figures) - 1)
    below, above = ordered[int(place.floor())], ordered[int(place.ceil())]
    between = below if below is above else below + (above - below) * (place - place.floor())
    return keep_percent(join(between, unit), items)
