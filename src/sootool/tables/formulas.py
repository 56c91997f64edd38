"""Formulas over a table's headers, in the worksheet's language: `=기본급+식대`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from sootool.core.errors import SooToolError
from sootool.tables.input_table import header_key, key
from sootool.tables.mapping import find_column

WORKSHEET = "core.worksheet"


class RowFormula(NamedTuple):
    text: str
    variables: dict[str, int]  # name -> column


def read_formula(text: str, headers: list[str], source: str, known: Iterable[str] = ()) -> RowFormula:
    """Each name that the formula reads must be a header, one of the `known` variables, or a constant."""
    from sootool.worksheet import parse
    from sootool.worksheet.notation import CONSTANT_NAMES

    known = set(known)
    try:
        names = parse(text, {*known, *(re.sub(r"\W+", "_", header).strip("_") for header in headers)}).free_names
    except SooToolError as error:
        error.field = source
        raise
    variables = {}
    for name in names:
        alike = [header for header in headers if re.sub(r"\W", "", header_key(header)) == key(name)]
        if alike or not (name in known or name in CONSTANT_NAMES):
            is_one = len(alike) == 1 and name not in headers
            variables[name] = find_column(alike[0] if is_one else name, headers, source)
    return RowFormula(text, variables)
