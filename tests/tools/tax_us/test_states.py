"""Every state and year, a cent either side of every threshold; and operators' own figures."""

import json
import subprocess
import sys
from fractions import Fraction as F
from math import ceil
from pathlib import Path
from tempfile import mkdtemp

import pytest

from sootool.core.errors import SooToolError
from sootool.law import store
from sootool.law.document import with_hashes
from sootool.runtime import call
from sootool.tools.tax_us.state_law import STATES
from tests.entry_points import refusal
from tests.tools.tax.law import answers, by_quick_deduction
from tests.tools.tax.test_overrides import damaged
from tests.tools.tax_us.figures import (
    BY_LETTER,
    NEW_YORK_RECAPTURE,
    STATUSES,
    UNTAXED_STATES,
    around,
    state_deduction,
    state_schedules,
)

VERSIONS = [(state, year) for state, policy in STATES.items() for year in store.years(policy.key)]
state_tax = answers("tax_us.state_tax", decimals=12)
both_years = pytest.mark.parametrize("year", [2025, 2026])


def as_printed(brackets, income):
    """Tax and rate as a form has them: a base amount, plus a rate on the excess."""
    start = base = rate = 0
    for over, printed_base, next_rate in brackets:
        if income <= over:
            break
        base = base + rate * (over - start) if printed_base is None else printed_base
        start, rate = over, next_rate
    return base + rate * (income - start), rate


def test_every_state_has_both_years():
    assert len(STATES) == 51
    assert set(VERSIONS) == {(state, year) for state in STATES for year in (2025, 2026)}


@pytest.mark.parametrize(("state", "year"), VERSIONS)
def test_each_bracket_edge(state, year):
    filer = {"state": state, "year": year}
    response = call("tax_us.state_tax", filer | {"taxable_income": 1, "filing_status": "single"})
    assert response["_meta"]["integrity"]["policy_source"] == f"tax_us/state_tax_{state.lower()}/{year}"
    assert response["has_income_tax"] == bool(state_schedules(state, year)) == (state not in UNTAXED_STATES)
    for status, brackets in state_schedules(state, year).items():
        for income in around(1, *(over for over, _, _ in brackets[1:])):
            tax, rate = as_printed(brackets, income)
            found = state_tax(**filer, taxable_income=income, filing_status=status)
            if state == "NY":
                found.tax = found.recapture.schedule_tax
            if state == "CA" and income > 1_000_000:
                tax, rate = tax + F(income - 1_000_000, 100), rate + F("0.01")
            assert (found.tax, found.marginal_rate) == (tax, rate)


@both_years
def test_california_surcharge_starts_over_a_million(year):
    for income in around(1_000_000):
        found = state_tax(state="CA", year=year, taxable_income=income, filing_status="single")
        assert found.surcharge.amount == max(income - 1_000_000, 0) / 100


@pytest.mark.parametrize(("state", "year"), VERSIONS)
def test_a_deduction_is_given_up_to_its_limit_or_refused(state, year):
    for status in STATUSES:
        filer = {"state": state, "year": year, "filing_status": status, "apply_standard_deduction": True}
        amount, limit = state_deduction(state, year, status)
        if amount is None:
            assert refusal("tax_us.state_tax", **filer, taxable_income=1).field == "apply_standard_deduction"
            continue
        assert state_tax(**filer, taxable_income=limit or 1).standard_deduction == amount
        if limit:
            past = refusal("tax_us.state_tax", **filer, taxable_income=1, state_agi=limit + F("0.01"))
            assert past.field == "apply_standard_deduction"


def deduction(state, year, status, agi):
    filer = {"state": state, "year": year, "filing_status": status, "apply_standard_deduction": True}
    return state_tax(**filer, taxable_income=agi).standard_deduction


@both_years
@pytest.mark.parametrize(
    ("status", "most", "start", "width", "less", "floor"),
    [
        ("single", 3000, 25_500, 500, 25, 2500),
        ("married_joint", 8500, 25_500, 500, 175, 5000),
        ("married_separate", 4250, 12_750, 250, 88, 2500),
        ("head_of_household", 5200, 25_500, 500, 135, 2500),
    ],
)
def test_alabama_deduction_falls_in_steps(year, status, most, start, width, less, floor):
    for agi in around(*range(start, start + 22 * width, width)):
        assert deduction("AL", year, status, agi) == max(most - less * (max(agi - start, 0) // width), floor)


@pytest.mark.parametrize(
    ("year", "starts"), [(2025, (19_550, 28_210, 13_390, 19_550)), (2026, (20_120, 29_040, 13_780, 20_120))]
)
def test_wisconsin_deduction_slides_and_a_head_of_household_gets_no_less_than_single(year, starts):
    start_of = dict(zip(STATUSES[:4], starts, strict=True))
    rate_of = dict(zip(STATUSES[:4], ("0.12", "0.19778", "0.19778", "0.22515"), strict=True))

    def sliding(status, agi):
        most, _ = state_deduction("WI", year, status)
        return max(most - F(rate_of[status]) * max(agi - start_of[status], 0), 0)

    for status, start in start_of.items():
        for agi in around(start, 50_000, 100_000, 200_000):
            least = sliding("single", agi) if status == "head_of_household" else 0
            assert deduction("WI", year, status, agi) == max(sliding(status, agi), least)


@pytest.mark.parametrize(("status", "size"), list(zip(STATUSES, (2, 4, 2, 3, 4), strict=True)))
def test_south_carolina_deduction_falls_by_tens(status, size):
    most, start, width = 7500 * size, 20_000 * size, 27_500 * size
    for agi in around(start, start + 110, start + width, 2 * width + start):
        assert deduction("SC", 2026, status, agi) == most - most * min(1, max(agi - start, 0) / width) // 10 * 10


@pytest.mark.parametrize(("year", "top", "most"), [(2025, "0.039", 320), (2026, "0.037", 300)])
def test_arkansas_changes_scale_over_94700(year, top, most):
    for income in around(*range(94_700, 98_100, 100)):
        high = by_quick_deduction([(4700, "0.02"), (None, top)], income) - max(
            0, most - 10 * ceil((income - 94_700) / 100)
        )
        expected = high if income > 94_700 else as_printed(state_schedules("AR", year)["single"], income)[0]
        assert state_tax(state="AR", year=year, filing_status="single", taxable_income=income).tax == expected


@pytest.mark.parametrize(("year", "letters"), NEW_YORK_RECAPTURE)
def test_new_york_recapture_at_each_threshold(year, letters):
    def ratio(excess):
        return F(int(min(max(excess, 0), 50_000) / F(5) + F(1, 2)), 10_000)

    status, (first_rate, steps) = BY_LETTER[letters[0]], NEW_YORK_RECAPTURE[year, letters]
    filer, brackets = {"state": "NY", "year": year, "filing_status": status}, state_schedules("NY", year)[status]
    starts = [over for over, _, _ in steps]
    for agi in around(107_650, F("107652.5"), 157_650, 25_000_000, *starts, *(over + 50_000 for over in starts)):
        for income in (agi, agi - 20_000):
            tax, _ = as_printed(brackets, income)
            if agi > 25_000_000:
                tax = income * F("0.109")
            elif income > starts[0]:
                over, base, benefit = max(step for step in steps if income > step[0])
                tax += base + benefit * ratio(agi - over)
            else:
                tax += (income * F(first_rate) - tax) * ratio(agi - 107_650)
            assert state_tax(**filer, taxable_income=income, state_agi=agi).tax == tax
    assert refusal("tax_us.state_tax", **filer, taxable_income=2, state_agi=1).field == "state_agi"


def test_a_cold_call_opens_one_policy_file():
    script = (
        "import sys; from sootool.sdk import tax_us\n"
        "sys.addaudithook(lambda event, args: event == 'open' and str(args[0]).endswith('.yaml') and print(args[0]))\n"
        "tax_us.state_tax(1, 'OH', 'single', 2026)"
    )
    [opened] = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert opened.endswith("state_tax_oh_2026.yaml")


IN_A_STATE = {"taxable_income": 120_000, "filing_status": "head_of_household", "apply_standard_deduction": True}
READERS = {
    "federal_income": {"taxable_income": 1, "filing_status": "single", "use_tax_table": True},
    "capital_gains": {"gain": 300_000, "filing_status": "single", "apply_niit": True},
    "form_1040": {"filing_status": "single", "wages": 20_000, "net_profit": 900, "children_under_17": 3, "age": 70},
    "fica": {"mode": "self_employed", "net_profit": 300_000, "filing_status": "single"},
    **{f"state_tax_{state}": IN_A_STATE | {"state": state} for state in ("al", "ar", "ca", "ny", "wi")},
}


@pytest.mark.parametrize("name", READERS)
def test_damaged_figures_never_crash_a_formula(name, tmp_path, monkeypatch):
    codes = set()
    for data in damaged(store.versions(f"tax_us/{name}", 2025)[0].document.data):
        monkeypatch.setenv("SOOTOOL_POLICY_DIR", str(folder := Path(mkdtemp(dir=tmp_path))))
        (folder / "tax_us").mkdir()
        header = 'effective_date: "2025-01-01"\nnotice_no: "1"\nsource_url: "https://example.org"\n'
        (folder / f"tax_us/{name}_2025.yaml").write_text(
            with_hashes(f"{header}data: {json.dumps(data, default=str)}\n")
        )
        try:
            tool = "tax_us.state_tax" if name.startswith("state") else f"tax_us.{name}"
            assert call(tool, READERS[name] | {"year": 2025})["policy_source"] == "override"
        except SooToolError as error:
            codes.add(error.code)
    assert codes - {"domain_constraint"} == {"policy_format"}
