"""An operator's figures either fit the formulas or are refused."""

import json
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from tempfile import mkdtemp

import pytest

from sootool import manifest
from sootool.core.errors import SooToolError
from sootool.law import store
from sootool.law.document import with_hashes
from sootool.law.folders import PACKAGE
from sootool.law.yaml import read_yaml
from sootool.runtime import call
from sootool.sdk import payroll, realestate, tax

HOLDING = "realestate/kr_comprehensive"
LOCAL_RATE = ("tax/kr_surtax", "local_income_tax_rate")
READERS = {
    entry["policies"][0]: entry
    for entry in manifest.all_entries()
    if entry["name"].startswith(("tax.", "realestate.")) and entry["policies"]
}


def packaged(key):
    return read_yaml((PACKAGE / f"{key}_2026.yaml").read_text("utf-8"))


@pytest.fixture
def override(tmp_path, monkeypatch):
    tables_of = cache(lambda key: packaged(key).get("tables", {}))

    def write(key, data, year=2026, status="enacted"):
        folder = Path(mkdtemp(dir=tmp_path))
        monkeypatch.setenv("SOOTOOL_POLICY_DIR", str(folder))
        header = {
            "effective_date": f"{year}-06-01",
            "notice_no": "1",
            "source_url": "https://example.org",
            "status": status,
        }
        document = header | {"tables": tables_of(key), "data": data}
        path = folder / f"{key}_{year}.yaml"
        path.parent.mkdir()
        path.write_text(
            with_hashes("".join(f"{name}: {json.dumps(value, default=str)}\n" for name, value in document.items()))
        )

    return write


def damaged(data):
    """Copies of the data with one part left out, or one figure set to 0. Of many like parts, the first few stand for all."""
    if isinstance(data, dict):
        for key in list(data)[:12]:
            yield {name: value for name, value in data.items() if name != key}
            yield from (data | {key: part} for part in damaged(data[key]))
    elif isinstance(data, list):
        yield []
        yield from ([part, *data[1:]] for part in damaged(data[0]))
    else:
        yield 0


@pytest.mark.parametrize("key", sorted(READERS.keys() - {"tax/kr_withholding"}))
def test_damaged_figures_never_crash_a_formula(override, key):
    codes = set()
    for data in damaged(packaged(key)["data"]):
        override(key, data)
        try:
            assert call(READERS[key]["name"], READERS[key]["example"])["policy_source"] == "override"
        except SooToolError as error:
            codes.add(error.code)
    assert codes == {"policy_format"}


def test_a_missing_choice_is_named(override):
    data = packaged("tax/kr_gift")["data"]
    del data["allowances"]["other"]
    override("tax/kr_gift", data)
    with pytest.raises(SooToolError, match="allowances: Add the missing keys: other"):
        tax.kr_gift(1, "spouse", 2026)


@pytest.mark.parametrize(("status", "expected"), [("enacted", "110"), ("proposed", "100")])
def test_a_surtax_follows_the_latest_enacted_year(override, status, expected):
    override("tax/kr_surtax", packaged("tax/kr_surtax")["data"] | {"local_income_tax_rate": "0.11"}, 2030, status)
    assert tax.kr_local_income_tax(1000)["local_income_tax"] == expected


def test_an_ordinance_moves_the_standard_rates(override):
    data = packaged("realestate/kr_local_property")["data"]
    data["regions"]["busan"] = {"acquisition": "1.5", "property": "0.5", "levies_urban_area": False}
    override("realestate/kr_local_property", data)
    bought = realestate.kr_local_property("busan", "acquisition", "5억", 2026)
    assert (bought["base_tax"], bought["surcharges"]["local_edu"]) == ("7500000", "750000")
    # On a base of 220M the special scale gives 260,000, and half the standard one 185,000.
    held = realestate.kr_local_property("busan", "property", "5억", 2026, is_one_house=True)
    assert (held["special_rate_applied"], held["base_tax"], held["surcharges"]["urban_area"]) == (False, "185000", "0")


def test_a_lower_holding_deduction_lowers_the_threshold_too(override):
    data = packaged("realestate/kr_comprehensive")["data"]
    data["owners"]["person"]["deduction"] = 600_000_000
    override("realestate/kr_comprehensive", data)
    assert realestate.kr_comprehensive("7억", 2026, 2)["taxable_base"] == "60000000"


def test_severance_pay_follows_the_latest_enacted_year(override):
    key = "payroll/kr_severance_entitlement"
    override(key, packaged(key)["data"] | {"days_paid_a_year": 45}, 2030)
    assert payroll.kr_severance_amount("2030-01-01", "2031-01-01", 9_200_000)["severance_pay"] == "4500000"


def figure(version, path):
    return reduce(getitem, path.split("."), read_yaml(version.text)["data"])


@pytest.mark.parametrize(
    ("key", "path", "source", "source_path"),
    [
        ("tax/kr_capital_gains", "brackets", "tax/kr_income", "brackets"),
        ("tax/kr_gift", "brackets", "tax/kr_inheritance", "brackets"),
        (HOLDING, "property_tax_credit.standard_brackets", "realestate/kr_property_tax", "standard_brackets"),
        (HOLDING, "property_tax_credit.fair_market_ratio", "realestate/kr_property_tax", "fair_market_ratio"),
        ("tax/kr_capital_gains", "local_income_tax_rate", *LOCAL_RATE),
        ("tax/kr_comprehensive_income", "local_income_tax_rate", *LOCAL_RATE),
        ("tax/kr_withholding", "collection.local_tax_rate", *LOCAL_RATE),
        ("tax/kr_pension_income", "collection", "tax/kr_withholding", "collection"),
        ("payroll/kr_severance", "collection", "tax/kr_withholding", "collection"),
    ],
)
def test_a_packaged_copy_equals_its_source_in_the_nearest_year(key, path, source, source_path):
    for year in store.years(key):
        nearest = min(store.years(source), key=lambda other: abs(other - year))
        if path.endswith("fair_market_ratio") and nearest != year:
            continue  # the ratios are set a year at a time
        for version in store.versions(key, year):
            assert figure(version, path) == figure(store.versions(source, nearest)[-1], source_path)
