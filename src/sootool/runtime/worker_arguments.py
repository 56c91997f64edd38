"""Arguments fit to send to a worker, which cannot import the caller's own classes."""

from collections.abc import Mapping
from datetime import date, datetime
from decimal import Decimal
from fractions import Fraction
from numbers import Rational
from typing import Any

_SCALARS = frozenset((str, int, float, bool, type(None)))


def with_builtin_types(value: Any) -> Any:
    if type(value) is list and _SCALARS.issuperset(map(type, value)):
        return value
    if isinstance(value, list | tuple):
        return [item if type(item) in _SCALARS else with_builtin_types(item) for item in value]
    if isinstance(value, Mapping):
        return {str.__str__(key): with_builtin_types(item) for key, item in value.items()}
    if isinstance(value, datetime):
        return datetime.combine(value.date(), value.time())
    if isinstance(value, date):
        return date(value.year, value.month, value.day)
    if isinstance(value, Rational) and not isinstance(value, int):
        return Fraction(int(value.numerator), int(value.denominator))
    if isinstance(value, str):
        return str.__str__(value)
    return next((kind(value) for kind in (bool, int, float, Decimal) if isinstance(value, kind)), value)
