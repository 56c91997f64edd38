"""A receipt vouches for the figures beside it, and outlives additions and amendments."""

import asyncio
import json
from copy import deepcopy
from dataclasses import dataclass
from hashlib import sha256

import pytest
from msgspec.structs import replace

from sootool import manifest, releases
from sootool.cli import main
from sootool.core.context import use_context
from sootool.core.json import canonical_json
from sootool.law import Policy, folders, store
from sootool.law.document import with_hashes
from sootool.runtime import call, paths
from sootool.runtime.declaration import Tool
from sootool.runtime.registry import DECLARED, load
from sootool.schema import Rate
from sootool.sdk import sootool
from tests.entry_points import mcp_client
from tests.law.amending import INCOME, enact, flat_tax
from tests.releases.test_releases import CALLS

ARGUMENTS = {"taxable_income": "50000000", "year": 2026}
LOAN = {"principal": "1000000", "annual_rate": "0.05", "months": 24}
TABLE = {"tool": "accounting.vat_extract", "csv": "name,gross\nKim,11000\nLee,oops\nPark,2200"}
RELEASED = {each["id"]: each for each in CALLS["0.3.0"]["tax.kr_income"] if "receipt" in each}


def verify(tool, arguments, receipt):
    return sootool.verify_receipt(tool, arguments, receipt)


def verify_released(name, **changes):
    recorded = RELEASED[f"tax.kr_income:{name}"]
    return verify(recorded["tool"], recorded["arguments"], recorded["receipt"] | changes)


def test_the_command_names_a_forged_figure(tmp_path, capsys):
    def run(response):
        (tmp_path / "saved.json").write_text(json.dumps(response))
        words = ["--tool", "tax.kr_income", "--arguments", json.dumps(ARGUMENTS), "--format", "json"]
        status = main(["receipt", "verify", *words, "--receipt", str(tmp_path / "saved.json")])
        return status, json.loads(capsys.readouterr().out)

    response = call("tax.kr_income", ARGUMENTS)
    assert run(response)[0] == 0
    status, verdict = run(response | {"tax": "1240000"})
    assert (status, verdict["mismatches"]) == (1, ["figures"])
    assert verdict["differences"] == [{"field": "tax", "stated": "1240000", "actual": "6240000"}]
    status, verdict = run(response["_meta"]["integrity"])
    assert (status, verdict["figures_checked"]) == (0, 0)
    assert "No figures" in verdict["notes"][0]


@pytest.mark.parametrize(
    ("tool", "arguments", "path", "named"),
    [
        ("tax.kr_income", ARGUMENTS, "breakdown.1.bracket.rate", None),
        ("tax.kr_income", ARGUMENTS, "trace.output", None),
        ("tax.kr_income", ARGUMENTS, "trace.steps.0.value", None),
        ("tax.kr_income", ARGUMENTS, "trace.inputs.taxable_income", None),
        ("tax.kr_income", ARGUMENTS, "policy_version.status", None),
        ("tax.kr_income", ARGUMENTS, "refund", None),
        ("tax.kr_income", ARGUMENTS, "warnings.refund", "warnings"),
        ("core.table", TABLE, "errors.0.row", None),
        ("tax.kr_income", ARGUMENTS, "policy_status", None),
        ("finance.loan_schedule", LOAN, "schedule.23.interest", None),
        ("core.explain", {"tool": "tax.kr_income", "arguments": ARGUMENTS}, "result.tax", None),
        ("core.table", TABLE, "rows.2.0", "rows.2.name"),
        ("core.table", TABLE, "rows.0.2", "rows.0.net"),
    ],
)
def test_a_figure_is_checked_wherever_it_is(tool, arguments, path, named):
    response = call(tool, arguments | {"lang": "ko"})
    assert verify(tool, arguments, response)["valid"]
    verdict = verify(tool, arguments, paths.replaced(response, path, "7"))
    assert [each["field"] for each in verdict["differences"]] == [named or path]
    assert not verdict["valid"]


@pytest.mark.parametrize("detail", ["full", "brief"])
def test_a_figure_cannot_be_removed_or_retyped(detail):
    response = call("tax.kr_income", ARGUMENTS | {"detail": detail})
    without = {name: value for name, value in response.items() if name != "tax"}
    additions = [{"tax": 6240000}, {"tax": "06240000"}, {"refund": None}, {"cut": {"tax": 3}}, {"law": ["a bill"]}]
    for forged in (without, *(response | added for added in additions)):
        assert verify("tax.kr_income", ARGUMENTS, forged)["mismatches"] == ["figures"]


def test_verifying_over_mcp():
    async def verdicts():
        async with mcp_client() as client:
            response = (await client.call_tool("tax.kr_income", ARGUMENTS)).structured_content
            asked = {"tool": "tax.kr_income", "arguments": ARGUMENTS}
            return [
                (await client.call_tool("sootool.verify_receipt", asked | {"receipt": saved})).structured_content
                for saved in (response, response | {"tax": "1240000"})
            ]

    honest, forged = asyncio.run(verdicts())
    assert (honest["valid"], forged["valid"], forged["differences"][0]["field"]) == (True, False, "tax")


def test_a_receipt_cannot_assume_the_date_of_its_law():
    payslip = {"monthly_salary": "9000000", "year": 2026}
    january = call("payroll.kr_salary", payslip | {"as_of": "2026-01-15"})
    january["_meta"]["integrity"]["assumed"] = {"as_of": "2026-01-15"}
    assert "input_hash" in verify("payroll.kr_salary", payslip, january)["mismatches"]


def test_an_override_cannot_be_hidden_by_claiming_an_earlier_release(monkeypatch):
    monkeypatch.setenv("SOOTOOL_ADMIN_MODE", "1")
    enact("0.1", "2026-01-01")
    receipt = call("tax.kr_income", ARGUMENTS | {"detail": "brief"})["_meta"]["integrity"]
    version = releases.release("0.3.0").tools["tax.kr_income"]["version"]
    forged = receipt | {"sootool_version": "0.3.0", "tool_version": version, "policies": []}
    assert "result_hash" in verify("tax.kr_income", ARGUMENTS, forged)["mismatches"]


def test_a_reply_cut_by_fields_is_checked_as_far_as_it_goes():
    arguments = ARGUMENTS | {"fields": ["tax", "breakdown[-1].bracket.rate"]}
    reply = call("tax.kr_income", arguments)
    verdict = verify("tax.kr_income", arguments, reply)
    assert (verdict["valid"], verdict["figures_checked"]) == (True, 2)
    assert not verify("tax.kr_income", ARGUMENTS, reply | {"breakdown[-1].bracket.rate": "0"})["valid"]


@pytest.mark.parametrize(
    ("tool", "arguments", "path"),
    [
        ("tax.kr_income", ARGUMENTS, "tax"),
        ("finance.loan_schedule", LOAN, "schedule.3.interest"),
        ("core.explain", {"tool": "tax.kr_income", "arguments": ARGUMENTS}, "result.tax"),
        ("core.table", TABLE | {"csv": "gross" + "\n11\n22" * 7}, "rows.3.1"),
    ],
)
def test_a_brief_reply_is_checked_as_far_as_it_goes(tool, arguments, path):
    reply = call(tool, arguments | {"detail": "brief"})
    assert verify(tool, arguments, reply)["valid"]
    assert verify(tool, arguments, paths.replaced(reply, path, "7"))["mismatches"] == ["figures"]


@pytest.mark.parametrize("replaced", [False, True])
def test_a_receipt_outlives_its_override(monkeypatch, replaced):
    monkeypatch.setenv("SOOTOOL_ADMIN_MODE", "1")
    enact("0.1", "2026-01-01")
    response = call("tax.kr_income", ARGUMENTS)
    if replaced:
        enact("0.2", "2026-01-01")
    else:
        sootool.policy_rollback(**INCOME, year=2026)
    verdict = verify("tax.kr_income", ARGUMENTS, response)
    assert (verdict["valid"], verdict["warnings"]) == (True, ["policy_amended"])
    assert verdict["today"]["tax"] == ("10000000" if replaced else "6240000")

    monkeypatch.setenv("SOOTOOL_POLICY_DIR", "elsewhere")
    verdict = verify("tax.kr_income", ARGUMENTS, response)
    assert (verdict["valid"], verdict["warnings"]) == (False, ["policy_not_found"])


def test_a_receipt_cannot_choose_its_law():
    """The figures of January, offered for a call that takes the law of November."""
    payslip = {"monthly_salary": "9000000", "year": 2026}
    honest, january = (call("payroll.kr_salary", payslip | more) for more in ({}, {"as_of": "2026-01-15"}))
    january["_meta"]["integrity"]["input_hash"] = honest["_meta"]["integrity"]["input_hash"]
    assert {"result_hash", "policies", "figures"} <= set(verify("payroll.kr_salary", payslip, january)["mismatches"])


def test_a_released_receipt_cannot_name_another_years_text():
    receipt = deepcopy(RELEASED["tax.kr_income:example"]["receipt"])
    other = releases.release("0.3.0").policies["tax/kr_income_2021.yaml"]
    policies = [receipt["policies"][0] | {"sha256": other}]
    assert "policies" in verify_released("example", policies=policies, policy_sha256=other)["mismatches"]


@pytest.fixture
def amend_package(monkeypatch, tmp_path):
    """Rewrites each packaged version of the income tax."""

    def forget():
        for cached in (store.packaged_names, store.packaged_versions, store.version_from):
            cached.cache_clear()

    def amend(change):
        (tmp_path / "tax").mkdir()
        for file in folders.PACKAGE.glob("tax/kr_income_*.yaml"):
            (tmp_path / "tax" / file.name).write_text(with_hashes(change(file.read_text("utf-8"))), "utf-8")
        monkeypatch.setattr(store, "PACKAGE", tmp_path)
        forget()

    yield amend
    forget()


@pytest.mark.parametrize("name", ["example", "explain", "compare", "table"])
def test_a_released_receipt_outlives_an_amendment(amend_package, name):
    amend_package(lambda text: text.replace("0.06", "0.05"))
    verdict = verify_released(name)
    assert verdict["valid"]
    assert "policy_amended" in verdict["warnings"]
    assert "6100000" in verdict["today"].values()


def test_a_released_tool_keeps_its_positions_for_worksheets():
    with use_context(pinned_policies=store.PinnedLaw((), "0.3.0")):
        assert load("medical.bmi").positional[:2] == ["height_m", "weight_kg"]


def rewrite_tool(monkeypatch, change, version):
    old = load("tax.kr_income")
    new = Tool(old.function, replace(old.options, version=version))
    new.own, new.result, new.function = old.own, old.result, lambda **given: change(old.function(**given))
    monkeypatch.setitem(DECLARED, old.name, new)
    monkeypatch.setitem(manifest.find(old.name), "version", version)


@pytest.mark.parametrize("name", ["example", "explain", "compare", "table"])
def test_a_released_receipt_outlives_additions(monkeypatch, name):
    def with_additions(result):
        Policy("tax/kr_gift", load("tax.kr_gift").policies[0].layout).of(2026)
        return result | {"new": 1, "breakdown": [line | {"share": 1} for line in result["breakdown"]]}

    rewrite_tool(monkeypatch, with_additions, "9.0.0")
    assert verify_released(name)["valid"]
    assert verify_released(name, result_hash="0" * 64)["mismatches"] == ["result_hash"]


def test_a_corrected_figure_is_said_to_be_so(monkeypatch):
    rewrite_tool(monkeypatch, lambda result: result | {"tax": result["tax"] + 1}, "9.0.0")
    verdict = verify_released("example")
    assert (verdict["valid"], verdict["today"]["tax"]) == (False, "6240001")
    assert "figure_corrected" in verdict["warnings"]


@pytest.mark.parametrize(
    ("net", "vat", "result", "today"), [("100", "10", "110", None), ("19.49", "2", "21.49", "1.95")]
)
def test_a_released_receipt_for_dollars_holds_unless_cents_change_its_figures(net, vat, result, today):
    hashes = {"input_hash": {"net": net}, "result_hash": {"gross": result, "vat": vat}}
    receipt = {name: sha256(canonical_json(value)).hexdigest() for name, value in hashes.items()}
    version = releases.release("0.3.0").tools["accounting.vat_add"]["version"]
    receipt |= {"tool": "accounting.vat_add", "tool_version": version, "sootool_version": "0.3.0", "policies": []}
    verdict = verify("accounting.vat_add", {"net": f"${net}"}, receipt)
    assert (verdict["valid"], verdict.get("today", {}).get("vat")) == (today is None, today)


def test_a_table_that_was_cut_to_size_is_checked_as_far_as_it_goes(monkeypatch):
    arguments = TABLE | {"csv": "gross" + "\n1100" * 300}
    with monkeypatch.context() as patch:
        patch.setenv("SOOTOOL_MAX_PAYLOAD_KB", "6")
        reply = call("core.table", arguments)
    assert reply["truncated"] and verify("core.table", arguments, reply)["valid"]


def test_an_override_takes_a_newer_figure_from_the_package(amend_package):
    @dataclass(frozen=True)
    class WithLevy:
        brackets: object
        levy: Rate

    amend_package(lambda text: text.replace("\ndata:\n", "\ndata:\n  levy: 0.25\n"))
    (folder := folders.override_folder() / "tax").mkdir(parents=True)
    (folder / "kr_income_2030.yaml").write_text(flat_tax("0.1"), "utf-8")
    (version,) = store.versions("tax/kr_income", 2030)
    assert version.law(WithLevy).levy * 4 == 1
    assert version.borrowed == ["levy"]
