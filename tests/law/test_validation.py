"""What validation finds, and what a diff shows."""

import pytest

from sootool.admin import versions
from sootool.law.document import text_hash, with_hashes
from sootool.sdk import sootool
from tests.entry_points import refusal
from tests.law.amending import INCOME, flat_tax, propose

WITHHOLDING = {"domain": "tax", "name": "kr_withholding"}
TABLE = "kr_withholding_table.csv"


def findings(text, policy=INCOME, **options):
    report = sootool.policy_validate(text, **policy, **options)
    return [(each["stage"], each["level"], each["path"], each["line"]) for each in report["findings"]]


def edited(old, new, start="2030-01-01"):
    assert old in flat_tax(0.4, start)
    return with_hashes(flat_tax(0.4, start).replace(old, new))


def test_every_packaged_policy_passes():
    errors = {}
    for key, year in versions.list_policy_years():
        for version in versions.list_readable(key, year):
            report = sootool.policy_validate(version.text, *key.split("/"))
            if report["status"] == "error":
                errors[version.file] = report["findings"]
    assert errors == {}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (flat_tax(0.4), []),
        ("- 1", [(1, "error", "", None)]),
        ("a: 1\nb: [\n", [(1, "error", "", 3)]),
        (edited("0.4", "!!python/name:os.getcwd"), [(1, "error", "", 9)]),
        ("a: &a [1, 1]\n" + "".join(f"k{n}: [*a, *a]\n" for n in range(5000)), [(1, "error", "", 1)]),
        ("a: " + "[" * 90_000, [(1, "error", "", 1)]),
        (edited('notice_no: "1"\n', ""), [(2, "error", "notice_no", None)]),
        (edited("2030-01-01", "2030-02-30"), [(2, "error", "effective_date", 2)]),
        (flat_tax(0.4, header="effective_to: 2029-12-31\n"), [(2, "error", "effective_to", 5)]),
        (flat_tax(0.4, header="format: 2\n"), [(2, "error", "format", 5)]),
        (edited("citations: [{law: 소득세법}]\n", ""), [(2, "warning", "citations", None)]),
        (edited("citations: [{law: 소득세법}]", "status: proposed"), [(2, "error", "citations", None)]),
        (edited("0.4", "high"), [(3, "error", "data.brackets.0.rate", 9)]),
        (edited("data:\n", "data:\n  allowance: 1\n"), [(3, "error", "data.allowance", 7)]),
        (edited("0.4", "40"), [(4, "error", "data.brackets.0.rate", 9)]),
        (edited("null", "100"), [(4, "error", "data.brackets", 7)]),
        (flat_tax(0.4, header="year: 2031\n"), [(4, "warning", "year", 5)]),
        (flat_tax(0.4, "2026-07-01"), [(4, "warning", "effective_date", 2)]),
        (flat_tax(0.96, "2027-01-01"), [(5, "warning", "data.brackets", 7)]),
        (flat_tax(0.045, "2026-01-01"), [(5, "warning", "data.brackets", 7)]),
        (flat_tax(0.4).replace("0.4", "0.3"), [(6, "error", "sha256", 1)]),
    ],
    ids=lambda value: "" if isinstance(value, str) else str(value),
)
def test_a_finding_names_its_stage_field_and_line(text, expected):
    assert findings(text) == expected


def test_the_threshold_comes_from_the_call_or_the_environment(monkeypatch):
    text = flat_tax(0.5, "2027-01-01")  # five points above the top rate of 2026
    monkeypatch.setenv("SOOTOOL_POLICY_DIFF_THRESHOLD", "0.04")
    assert findings(text) == [(5, "warning", "data.brackets", 7)]
    assert findings(text, sensitivity_threshold=0.05) == []


@pytest.mark.parametrize("first_line", ["", "---\n", "sha256:\n", 'sha256: "0"\n'])
def test_hashes_are_put_right_on_request(admin, first_line):
    text = first_line + flat_tax(0.4).partition("\n")[2]
    draft = sootool.policy_propose(**INCOME, year=2030, yaml_content=text, auto_fix_sha256=True)
    assert draft["validation"]["status"] == "ok"
    assert sootool.policy_activate(draft["draft_id"])["sha256"] == draft["validation"]["fixed_sha256"]


def test_a_name_that_no_tool_reads_is_pointed_out():
    (finding,) = sootool.policy_validate(flat_tax(0.4), "tax", "kr_incom")["findings"]
    assert (finding["level"], "tax/kr_income?" in finding["message"]) == ("info", True)


@pytest.mark.parametrize("name", ["..", "../tax", "a/b", "a\\b", "", "tax\n", "x" * 65])
def test_a_name_cannot_be_a_path(admin, name):
    assert refusal("sootool.policy_get", domain=name, name="kr_income", year=2026).code == "invalid_input"
    assert refusal("sootool.policy_rollback", domain="tax", name=name, year=2026).code == "invalid_input"
    assert refusal("sootool.policy_activate", draft_id=name).code == "invalid_input"
    assert (
        refusal("sootool.policy_validate", yaml_content="", domain="tax", tables={f"{name}.csv": ""}).code
        == "invalid_input"
    )


def test_oversized_text_is_refused(monkeypatch):
    text = flat_tax(0.4) + "#" * (1 << 20)
    assert refusal("sootool.policy_validate", yaml_content=text, domain="tax").code == "input_limit"
    monkeypatch.setenv("SOOTOOL_LIMIT_ARG_STRING_CHARS", "9999999")
    assert findings(text) == [(1, "error", "", None)]


def test_a_table_must_be_there_and_fit_the_tools():
    bundle = sootool.policy_export(**WITHHOLDING, year=2026)["bundle"]
    text, table = bundle["yaml_content"], bundle["tables"][TABLE]

    def errors(text, **options):
        return [(stage, path) for stage, level, path, _ in findings(text, WITHHOLDING, **options) if level == "error"]

    longer, narrow = table + "\n", "from_k,below_k\n0,99999\n"
    assert errors(text) == []
    assert errors(text, tables={TABLE: longer}) == [(6, f"tables.{TABLE}")]
    assert errors(with_hashes(text, {TABLE: longer})) == [(6, f"tables.{TABLE}")]
    assert errors(text, tables={"other.csv": table}) == [(6, "tables")]
    assert errors(text, tables={TABLE: table + "x"}, auto_fix_sha256=True) == [(3, f"tables.{TABLE}")]
    assert {stage for stage, _ in errors(text, tables={TABLE: narrow}, auto_fix_sha256=True)} == {3}


def test_each_of_two_identical_tables_gets_its_hash():
    text = with_hashes("tables:\n  a.csv: ''\n  b.csv: ''\n", {"a.csv": "1,2\n", "b.csv": "1,2\n"})
    assert text.count(text_hash("1,2\n")) == 2


def test_a_diff_of_years_covers_all_of_the_data():
    changes = sootool.policy_diff("payroll", "kr_4insurance", 2025, 2026)["changes"]
    assert {
        "type": "field_change",
        "field": "pension.rate",
        "old": "0.045",
        "new": "0.0475",
        "delta": "0.0025",
    } in changes
    assert sootool.policy_get(**INCOME, year=2026)["data"]["brackets"][5] == {"upper": 500_000_000, "rate": "0.4"}
    assert sootool.policy_diff(**INCOME, year_from=2026)["error"] == "invalid_input"


def test_a_diff_of_a_draft_shows_its_effect_and_changes_nothing(admin):
    calls = [
        {"tool": "tax.kr_income", "args": {"taxable_income": 100, "year": 2026, "as_of": day}}
        for day in ("2026-06-30", "2026-07-01", "2025-01-01")
    ]
    calls.append({"tool": "core.batch", "args": {"items": [{"id": "a", **calls[1]}]}})
    diff = sootool.policy_diff(**INCOME, draft_id=propose(0.3, "2026-07-01")["draft_id"], calls=calls)
    assert diff["changes"][-1] == {
        "type": "rate_changed",
        "field": "brackets",
        "bracket": "upper=None",
        "old_rate": "0.45",
        "new_rate": "0.3",
        "delta": "-0.15",
        "pct_change": "-33.33",
    }
    *examples, before_it, from_it, refused, batch = diff["effects"]
    assert any(each["tool"] == "tax.kr_income" and each["changes"] for each in examples)
    assert diff["changes"][5]["old_rate"] == "0.4"
    assert before_it["changes"] == []
    assert from_it["changes"][0] == {"type": "field_change", "field": "tax", "old": "6", "new": "30", "delta": "24"}
    assert refused["error_before"]["code"] == refused["error_after"]["code"] == "policy_not_in_effect"
    assert ("results.0.result.tax", "30") in [(each["field"], each["new"]) for each in batch["changes"]]
    assert not admin.exists()


def test_a_diff_of_a_bad_draft_says_what_is_wrong(admin):
    draft = sootool.policy_propose(**INCOME, year=2030, yaml_content="[")
    assert sootool.policy_diff(**INCOME, draft_id=draft["draft_id"])["error"] == "validation_failed"
    assert refusal("sootool.policy_diff", domain="tax", name="kr_gift", draft_id=draft["draft_id"]).field == "draft_id"


def test_a_bill_that_would_replace_the_law_is_warned_of():
    def warnings(start):
        bill = flat_tax(0.1, start, "status: proposed\n")
        return sootool.policy_validate(bill, "tax", "kr_income").get("warnings", [])

    assert "replaces the enacted version" in warnings("2026-01-01")[0]
    assert warnings("2026-07-01") == []


@pytest.mark.parametrize(
    ("old", "new", "paths"),
    [
        ("14000000", "15000000", []),
        ("14000000", "1400000", ["data.brackets.0.upper"]),
        ("1000000000", "10000000000", ["data.brackets.6.upper"]),
        ("0.06", "0", ["data.brackets"]),
        ("14000000\n      rate: 0.06", "15000000\n      rate: 0.6", ["data.brackets.0.rate"]),
    ],
)
def test_a_slipped_digit_is_warned_of_wherever_it_is_in_a_scale(old, new, paths):
    text = sootool.policy_export(**INCOME, year=2026)["bundle"]["yaml_content"]
    assert old in text
    assert [path for _, _, path, _ in findings(with_hashes(text.replace(old, new)))] == paths


@pytest.mark.parametrize(("threshold", "paths"), [("0.05", ["data.brackets.0.rate"]), ("0.1", [])])
def test_the_threshold_holds_for_a_bracket_whose_upper_moved_too(threshold, paths):
    text = sootool.policy_export(**INCOME, year=2026)["bundle"]["yaml_content"]
    text = with_hashes(text.replace("14000000\n      rate: 0.06", "15000000\n      rate: 0.12"))
    assert [path for _, _, path, _ in findings(text, sensitivity_threshold=threshold)] == paths


def test_a_law_and_a_bill_of_the_same_day_are_each_amended_alone(admin):
    vat = {"domain": "tax", "name": "kr_simplified_vat", "year": 2027}
    law, bill = (sootool.policy_export(**vat, include_proposed=each)["bundle"] for each in (False, True))
    for bundle in (law, bill):
        assert "warnings" not in sootool.policy_import(bundle)
    listed = sootool.policy_list(**vat)["policies"]
    assert [(each["status"], each["source"]) for each in listed] == [("enacted", "override"), ("proposed", "override")]
