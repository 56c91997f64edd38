"""Finding a tool, and reading about it."""

import json
import re
import subprocess
import sys

import pytest

from sootool import manifest
from sootool.catalog.keywords import keywords
from sootool.catalog.profiles import ToolSet
from sootool.catalog.summary import summary
from sootool.sdk import sootool
from tests.catalog.questions import share_found
from tests.entry_points import refusal, run_command

ENTRIES = ToolSet().entries()


def first(query):
    return sootool.search(query, 1)["results"][0]["name"]


def test_every_tool_is_first_for_its_name():
    names = [entry["name"] for entry in ENTRIES]
    assert [first(name) for name in names] == [first(name.upper().replace(".", "_")) for name in names] == names


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_tool_is_first_for_its_summary(language):
    found = {entry["name"]: first(summary(entry, language)) for entry in ENTRIES}
    assert {name: other for name, other in found.items() if other != name} == {}


@pytest.mark.parametrize(
    ("query", "tool"),
    [
        ("split VAT out of a gross price", "accounting.vat_extract"),
        ("종부세가 얼마인가요", "realestate.kr_comprehensive"),  # an abbreviation with a particle
        ("4대보험", "payroll.kr_salary"),
        ("주휴수당얼마받나요", "payroll.kr_weekly_holiday_pay"),  # no blanks
        ("종합소득세과세기간이언제", "datetime.tax_period_kr"),  # not 세기 and 간이
        ("동전20번에앞면8번이하확률", "probability.binomial_cdf"),  # 이하 is no form of 하다
        ("최대 공약수", "crypto.gcd"),  # a blank too many
        ("breakeven", "accounting.break_even"),
        ("연봉 5,000만원 실수령액", "payroll.kr_salary"),
        ("amortizaton of a morgage", "finance.loan_schedule"),  # slips
        ("즁여세", "tax.kr_gift"),
        ("98.6°F", "units.temperature"),  # notation
        ("(1.5 + 2) * 3 / 7", "core.calc"),
        ("100/7", "core.div"),
        ("∫ x^2 dx from 0 to 3", "math.integrate"),
        ("days from March 3 to July 19", "datetime.diff"),
        ("60x30x40", "geometry.volume_cuboid"),
        ("2x+3y=13, 4x+y=16", "geometry.matrix_solve"),
        ("12V 220Ω", "engineering.electrical_ohm"),
        ("ＢＭＩ", "medical.bmi"),
    ],
)
def test_ways_of_asking(query, tool):
    assert first(query) == tool


@pytest.mark.parametrize("language", ["en", "ko"])
def test_everyday_questions(language):
    assert share_found(language, within=1) >= 0.90
    assert share_found(language, within=5) >= 0.98


def test_only_the_start_of_a_long_question_is_read():
    assert first("양도세" * 333 + " mortgage" * 5000) in ("tax.capital_gains_kr", "realestate.kr_transfer_tax")


def test_hits_are_ordered_limited_and_ready_to_call():
    hits = sootool.search("tax", 50, "realestate", lang="ko")["results"]
    assert hits == sorted(hits, key=lambda hit: (-hit["score"], hit["name"]))
    assert all(hit["name"].startswith("realestate.") and not hit["summary"].isascii() for hit in hits)
    assert len(hits) > 3 and len(sootool.search("tax")["results"]) == 10
    assert sootool.search("core.sub")["results"][0]["signature"] == "core.sub(a: str, b: str, precision=50)"
    assert sootool.search("zzzz, qqqq")["results"] == sootool.search(",")["results"] == []


@pytest.mark.parametrize(("field", "value"), [("query", " "), ("limit", 0), ("limit", 51), ("namespace", "taxes")])
def test_refusals(field, value):
    assert refusal("sootool.search", **{"query": "tax", field: value}).field == field


def test_the_command_prints_names_and_summaries():
    done = run_command("tools", "list", "--search", "부가세 포함", "--domain", "Accounting", "--limit", 1)
    assert done.stdout == f"accounting.vat_extract\t{summary(manifest.find('accounting.vat_extract'), 'en')}\n"
    assert run_command("tools", "list", "--search", "").returncode == 2


def test_finding_imports_no_tool_and_searching_no_arithmetic():
    source = (
        "import sys; from sootool.cli import main\n"
        "main(['tools', 'list']); main(['tools', 'list', '--search', 'tax']); assert 'flint' not in sys.modules\n"
        "main(['tools', 'describe', 'tax.kr_gift'])\n"
        "print([name for name in sys.modules if name.startswith('sootool.tools.')])"
    )
    assert subprocess.check_output([sys.executable, "-c", source]).splitlines()[-1] == b"[]"


def test_a_description_is_enough_to_make_the_call():
    described = sootool.describe("tax_kr_gift")
    parameters = {parameter["name"]: parameter for parameter in described["parameters"]}
    assert parameters["gift_amount"]["unit"] == "KRW" and "spouse" in parameters["relationship"]["enum"]
    assert "tax.kr_inheritance" in described["see_also"]
    for year in described["years"]:
        response = sootool.call(described["name"], described["example"] | {"year": year, "include_proposed": True})
        assert {"tax", "breakdown"} <= {field["name"] for field in described["result_fields"]} & response.keys()
    assert json.loads(run_command("tools", "describe", "tax.kr_gift").stdout) == described


def test_a_description_shows_the_keys_of_an_inner_object_and_is_the_callers_own():
    described = sootool.describe("accounting.balance")
    assert [key["name"] for key in described["parameters"][0]["keys"]] == ["account", "debit", "credit"]
    described["example"].clear()
    assert sootool.describe("accounting.balance")["example"]


@pytest.mark.parametrize("namespace", manifest.namespaces())
def test_every_tool_has_keywords_in_both_languages(namespace):
    for name, fields in keywords(namespace).items():
        assert re.search("[가-힣]", fields["names"]) and re.search("[a-z]{3}", fields["names"]), name


def test_a_family_shares_its_keywords():
    found = keywords("probability")
    assert "Erlang" in found["probability.gamma_ppf"]["words"] and "quantile" in found["probability.gamma_ppf"]["names"]
    assert "quantile" not in found["probability.gamma_cdf"]["names"]
