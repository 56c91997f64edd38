"""From exact values back to plain JSON: as they are printed, and as they are hashed."""

import dataclasses
from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from numbers import Rational
from typing import Any

from flint import arb, fmpq, fmpz

from sootool.numbers.decimal_lists import DecimalList, DecimalMatrix
from sootool.numbers.format import canonical, show, without_trailing_zeros
from sootool.numbers.ledger import Ledger
from sootool.schema.number_lists import NumberList
from sootool.schema.numeric import parse_value

_SAFE_INTEGER = 1 << 53
_AS_THEY_ARE = frozenset((str, int, bool, type(None)))


def to_json(value: Any, digits: int | None = None) -> Any:
    """Numbers become strings, except `int`s; dates become ISO text; records become objects."""
    kind = type(value)
    if kind is fmpq:
        return show(value, digits)
    if kind is dict:
        return {
            f"{key}": show(item, digits) if type(item) is fmpq else item if type(item) is str else to_json(item, digits)
            for key, item in value.items()
        }
    if kind in _AS_THEY_ARE:
        return value
    if kind is NumberList or kind is DecimalList:
        return list(value.texts)
    if kind is DecimalMatrix:
        return list(map(list, value.rows))
    if isinstance(value, fmpq | arb):
        return show(value, digits)
    if isinstance(value, Mapping):
        return to_json(dict(value), digits)
    if isinstance(value, list | tuple):
        return [show(item, digits) if type(item) is fmpq else to_json(item, digits) for item in value]
    if kind is Ledger:
        return value.printed() if value.is_regular else to_json(list(value), digits)
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Decimal | fmpz):
        return str(value)
    if isinstance(value, str):
        return str.__str__(value)
    if dataclasses.is_dataclass(value):
        return {name.removesuffix("_"): to_json(item, digits) for name, item in vars(value).items()}
    raise TypeError(f"a {kind.__name__} cannot be part of a result")


def as_given(value: Any) -> Any:
    """Undecoded input made fit to print and to hash: a number that JSON cannot hold exactly becomes text."""
    if isinstance(value, Mapping):
        return {key: as_given(item) for key, item in value.items()}
    if isinstance(value, list | tuple | DecimalList | DecimalMatrix):
        return [as_given(item) for item in value]
    if isinstance(value, bool) or (type(value) is int and abs(value) <= _SAFE_INTEGER):
        return value
    if isinstance(value, float | Decimal | Rational):
        return canonical(parse_value(value).value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return dataclasses.replace(value, **as_given(vars(value)))
    return value


def to_canonical(value: Any) -> Any:
    """Every number as its one canonical string, and a record less the fields that are at their default."""
    if type(value) is int and -_SAFE_INTEGER < value < _SAFE_INTEGER:
        return f"{value}"
    if isinstance(value, str | bool) or value is None:
        return value
    if isinstance(value, fmpq):
        return canonical(value)
    if type(value) is NumberList or type(value) is DecimalList:
        return without_trailing_zeros(value.texts)
    if type(value) is DecimalMatrix:
        return list(map(without_trailing_zeros, value.rows))
    if isinstance(value, int | fmpz):
        return fmpz(value).str()
    if isinstance(value, Mapping):
        return {str(key): to_canonical(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [to_canonical(item) for item in value]
    if dataclasses.is_dataclass(value):
        pairs = ((field, getattr(value, field.name)) for field in dataclasses.fields(value))
        return {field.name.removesuffix("_"): to_canonical(item) for field, item in pairs if item != field.default}
    return to_json(value)
