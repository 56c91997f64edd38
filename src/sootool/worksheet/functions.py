"""The functions and constants that a worksheet has beyond those of an expression."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from flint import fmpq

from sootool.numbers.expression.functions import Function
from sootool.worksheet import dates, lists, summaries
from sootool.worksheet.arithmetic import as_boolean
from sootool.worksheet.budget import pay_for
from sootool.worksheet.values import Value, answer_of


def _of_many(summarise: Callable[[Sequence[Value]], Value]) -> Function:
    """It takes one list, or several values; several lists go item by item, as in max(0, profits)."""

    def compute(*arguments: Value) -> Value:
        if len(arguments) == 1 and type(answer_of(arguments[0])) is list:
            return summarise([answer_of(item) for item in lists.as_list(arguments[0])])
        return lists.item_by_item(summarise, arguments)

    return Function(compute, 1, None)


def _of_each(compute: Callable[..., Value], least: int = 1, most: int = 1) -> Function:
    def each(*arguments: Value) -> Value:
        return lists.item_by_item(lambda items: pay_for(compute(*items)), arguments)

    return Function(each, least, most)


def _enumerate(items: Value, start: Value = fmpq(0)) -> Value:
    first = lists.as_integer(start)
    return [[fmpq(index), item] for index, item in enumerate(lists.as_list(items), first)]


_SUMMARIES: dict[str, Callable[[Sequence[Value]], Value]] = {
    "sum": summaries.add_up,
    "prod": summaries.multiply_out,
    "mean": summaries.mean,
    "median": summaries.median,
    "stdev": summaries.stdev,
    "variance": summaries.variance,
    "all": lambda tests: all(map(as_boolean, tests)),
    "any": lambda tests: any(map(as_boolean, tests)),
    **{name: summaries.fold(name) for name in ("min", "max", "hypot", "gcd", "lcm")},
}
_WHOLE_LISTS: dict[str, tuple[Callable[..., Value], int, int | None]] = {
    "len": (lambda items: fmpq(len(lists.as_list(items))), 1, 1),
    "sort": (summaries.sort, 1, 1),
    "cumsum": (summaries.running_totals, 1, 1),
    "percentile": (summaries.percentile, 2, 2),
    "dot": (summaries.dot, 2, 2),
    "present": (lists.present, 1, 1),
    "concat": (lists.concat, 1, None),
    "zip": (lists.pair_up, 2, None),
    "enumerate": (_enumerate, 1, 2),
    "range": (lists.count_up, 1, 3),
    "..": (lists.count_through, 2, 2),
}
FUNCTIONS = {
    **{name: _of_many(summarise) for name, summarise in _SUMMARIES.items()},
    **{name: Function(*entry) for name, entry in _WHOLE_LISTS.items()},
    "date": _of_each(dates.make_date, 1, 3),
    "weekday": _of_each(dates.weekday),
    "year": _of_each(lambda day: fmpq(dates.as_date(day).year)),
    "month": _of_each(lambda day: fmpq(dates.as_date(day).month)),
    "day": _of_each(lambda day: fmpq(dates.as_date(day).day)),
}
ALIASES = {"average": "mean", "sorted": "sort", "product": "prod", "arcsin": "asin", "arccos": "acos", "arctan": "atan"}


class Constant(NamedTuple):
    definition: str  # in the worksheet's own language
    uncertainty: str = ""  # the standard uncertainty of one that is measured, in the same unit


# CODATA 2022.
CONSTANTS = {
    "c": Constant("299792458 m/s"),
    "h": Constant("6.62607015e-34 J*s"),
    "hbar": Constant("h / (2*pi)"),
    "k_B": Constant("1.380649e-23 J/K"),
    "N_A": Constant("6.02214076e23 / 1 mol"),
    "R": Constant("8.31446261815324 J/(mol*K)"),
    "g0": Constant("9.80665 m/s^2"),
    "q_e": Constant("1.602176634e-19 C"),
    "sigma_SB": Constant("2 * pi^5 * k_B^4 / (15 * h^3 * c^2) to W/(m^2*K^4)"),
    "G": Constant("6.67430e-11 m^3/(kg*s^2)", "0.00015e-11"),
    "eps0": Constant("8.8541878188e-12 F/m", "0.0000000014e-12"),
    "mu0": Constant("1.25663706127e-6 N/A^2", "0.00000000020e-6"),
    "m_e": Constant("9.1093837139e-31 kg", "0.0000000028e-31"),
    "m_p": Constant("1.67262192595e-27 kg", "0.00000000052e-27"),
    "m_n": Constant("1.67492750056e-27 kg", "0.00000000085e-27"),
}
