"""What Python callers can pass and JSON cannot."""

from collections import deque
from datetime import date, datetime
from decimal import Decimal
from enum import Enum, IntEnum
from fractions import Fraction
from itertools import count

import numpy as np
import pandas as pd
import pytest

from sootool import sdk
from sootool.core import errors
from sootool.runtime import call
from sootool.sdk import core
from tests.entry_points import refusal


@pytest.mark.parametrize(
    "operands",
    [range(4), iter([1, 5]), {"a": 6}.values(), deque([2, 4]), np.array([1.5, 4.5]), pd.Series([1, 5], index=[7, 8])],
    ids=type,
)
def test_any_ordered_collection_is_a_list(operands):
    assert Decimal(core.add(operands)["result"]) == 6


def test_what_has_no_order_or_no_end_is_refused():
    with pytest.raises(errors.InvalidArgumentsError):
        sdk.finance.npv("5%", {-100, 60, 70})
    with pytest.raises(errors.InputLimitError):
        core.add(count())


def test_rows_past_the_limit_of_a_list_are_all_read(monkeypatch):
    monkeypatch.setenv("SOOTOOL_LIMIT_ARG_LIST_ITEMS", "5")
    assert core.table("accounting.vat_add", rows=({"net": net} for net in range(9)))["count_ok"] == 9


def test_numpy_scalars_are_read():
    assert core.sub(np.float32(1.5), np.int8(1))["result"] == "0.5"


@pytest.mark.parametrize("base", [float, Decimal, Fraction, int, str])
def test_a_subclass_reaches_a_worker(base):
    class Own(base):
        pass

    assert call("core.sub", {"a": Own(3), "b": 1}, place="worker")["result"] == "2"


@pytest.mark.parametrize("base", [date, datetime])
def test_a_subclass_of_date_reaches_a_worker(base):
    class Own(base):
        pass

    def receipt(kind, place):
        arguments = {"taxable_income": 1, "year": 2026, "as_of": kind(2026, 3, 1)}
        return call("tax.kr_income", arguments, place=place)["_meta"]["integrity"]

    assert receipt(Own, "worker") == receipt(date, "anywhere")


def test_an_enum_member_stands_for_its_value():
    formula = Enum("Formula", {"SUM": "1+1"}, type=str).SUM
    assert core.calc(formula)["trace"]["inputs"]["expression"] == "1+1"
    verdict = sdk.sootool.verify_receipt("core.sub", {"a": 1, "b": 1}, {"tool": IntEnum("Size", "ONE").ONE})
    assert verdict["mismatches"][0] == "tool"


def test_a_missing_date_and_a_long_fraction_are_no_internal_error():
    assert refusal("tax.kr_income", taxable_income=1, year=2026, as_of=pd.NaT).field == "as_of"
    long = Fraction(10**5000, 3)
    assert core.calc(long, precision=2)["result"] == "3.3E+4999"
    assert core.pipeline([{"id": "a", "tool": "core.sub", "args": {"a": long, "b": long}}])["status"] == "ok"


def test_a_resumed_step_keeps_its_date():
    args = {"taxable_income": 1, "year": 2026, "as_of": datetime(2026, 3, 1)}
    run = core.pipeline([{"id": "a", "tool": "tax.kr_income", "args": args}])
    assert core.pipeline_resume(run["pipeline_id"], "a")["status"] == run["status"] == "ok"


def test_tools_and_namespaces_have_public_types():
    assert isinstance(core.sub, sdk.Tool)
    assert isinstance(core, sdk.Namespace)
    assert "sub" in core.__all__
