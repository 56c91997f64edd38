"""Bundles: verifying them, finding what was altered, and their report."""

import json
import os
import random
from base64 import b64encode
from datetime import date
from hashlib import sha256
from html.parser import HTMLParser
from pathlib import Path
from zipfile import ZipFile

import pytest

from sootool.cli import main
from sootool.law.document import with_hashes
from sootool.law.folders import PACKAGE
from sootool.sdk import core
from tests.entry_points import run_command
from tests.tables.common import PAYROLL, SAMPLES, VAT, mutated

SAMPLE_KEY = "A6EHv/POEL4dcN0Y50vAmWfk1jCbpQ1fHdyGZBJVMbg="  # of the private key whose bytes count from 0 to 31
INCOME = {"tool": "tax.kr_income", "arguments": {"year": 2026}, "totals": ["tax"]}
BASES = "name,taxable_income\na,10000000\nb,20000000\nc,30000000\nd,40000000\n"


@pytest.fixture
def verify(capsys):
    def verify(bundle="run.zip", *flags):
        status = main(["audit", "verify", str(bundle), "--format", "json", *flags])
        found = json.loads(capsys.readouterr().out)
        assert status == (not found["valid"]) == bool(found["problems"])
        return found

    return verify


def members(bundle="run.zip"):
    with ZipFile(bundle) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def pack(files):
    with ZipFile("run.zip", "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)


def alter(part, change, rehash=True):
    """Change the member whose name holds `part`. A careful forger puts the manifest's hash right too."""
    files = members()
    name = next(name for name in files if part in name)
    before, files[name] = files[name], change(files[name].decode()).encode()
    assert files[name] != before
    if rehash:
        hashes = (sha256(content).hexdigest().encode() for content in (before, files[name]))
        files["manifest.json"] = files["manifest.json"].replace(*hashes)
    pack(files)


def lines_in_order(*order):
    return lambda text: "".join(text.splitlines(keepends=True)[index] for index in order)


def override_income_tax(monkeypatch):
    folder = Path("store/tax").resolve()
    folder.mkdir(parents=True, mode=0o700)
    folder.parent.chmod(0o700)
    text = (PACKAGE / "tax/kr_income_2026.yaml").read_text("utf-8")
    (folder / "kr_income_2026.yaml").write_text(with_hashes(text.replace("rate: 0.06", "rate: 0.07")), "utf-8")
    monkeypatch.setenv("SOOTOOL_POLICY_DIR", str(folder.parent))


def test_the_payroll_verifies_and_the_same_run_gives_the_same_bundle():
    for name in ("run.zip", "again.zip"):
        core.table_save(**PAYROLL, file=SAMPLES / "staff.xlsx", bundle=name)
    assert Path("run.zip").read_bytes() == Path("again.zip").read_bytes()
    assert members()["input/staff.xlsx"] == (SAMPLES / "staff.xlsx").read_bytes()
    done = run_command("audit", "verify", "run.zip")
    assert (done.returncode, "all 500 rows" in done.stdout) == (0, True)
    assert sorted(os.listdir()) == ["again.zip", "run.zip"]  # noqa: PTH208


def test_a_bundle_of_format_1_still_verifies(verify):
    found = verify(SAMPLES / "format-1.zip", "--public-key", SAMPLE_KEY)
    assert (found["valid"], found["rows"], found["signature"]) == (True, 4, "trusted")


def test_a_bundle_of_the_last_release_verifies_though_its_failed_row_now_has_law(verify):
    assert core.table("tax.kr_income", [{"taxable_income": 1, "year": 2027}])["count_ok"] == 1
    found = verify(SAMPLES / "income-0.3.0.zip")
    assert (found["problems"], found["rows"]) == ([], 2)


@pytest.mark.parametrize(
    "run",
    [
        {"tool": VAT, "rows": [{"gross": 1.1, "tags": [0.5]}, {"gross": "x"}, {"gross": 10**30}], "lang": "ko"},
        {"tool": VAT, "csv": "gross;x\n1,234;1", "decimal": ",", "arguments": {"rate": 0.1}},
        {
            "tool": "finance.npv",
            "arguments": {"cashflows": [-9, 10]},
            "axes": {"rate": {"from": 0, "to": 1, "step": 0.5}},
        },
        {"tool": "tax.kr_income", "csv": "year,taxable_income\n2026,1\n1999,1", "fields": ["tax", "policy_status"]},
        {"tool": VAT, "rows": []},
    ],
)
def test_every_kind_of_run_verifies(run, verify):
    core.table_save(**run, bundle="run.zip")
    assert verify()["problems"] == []


def test_a_bundle_keeps_a_number_from_a_decimal_comma(verify):
    run = {"tool": VAT, "rows": [{"gross": 1.125}, {"gross": "2,5"}, {"gross": "3,5"}], "totals": ["gross"]}
    assert core.table_save(**run, bundle="run.zip")["totals"] == core.table(**run)["totals"] == {"gross": "7.125"}
    assert verify()["valid"]


def test_a_run_that_assumed_today_is_replayed_on_that_day(verify):
    core.table_save("medical.pregnancy_weeks", [{"lmp_date": date.today()}], bundle="run.zip")
    assert verify()["valid"]
    alter("manifest", lambda text: text.replace(date.today().isoformat(), "2999-01-01"), rehash=False)
    assert not verify()["valid"]


@pytest.mark.parametrize("in_workers", [False, True])
def test_a_replay_uses_the_bundles_own_policies(in_workers, verify, monkeypatch):
    if in_workers:
        monkeypatch.setattr("sootool.tables.parallel._WORTH_WORKERS_SECONDS", -1)
    text = BASES + "e,1000000\n" * 60
    packaged = core.table_save(**INCOME, csv=text, bundle="run.zip")
    override_income_tax(monkeypatch)
    assert core.table_save(**INCOME, csv=text, bundle="override.zip")["totals"] != packaged["totals"]
    found = verify()
    assert (found["valid"], found["policies_installed"]) == (True, False)
    assert verify("override.zip")["policies_installed"]
    monkeypatch.delenv("SOOTOOL_POLICY_DIR")
    assert verify("override.zip")["valid"]


@pytest.mark.parametrize(
    ("part", "change", "first"),
    [
        ("results", lambda text: text.replace('"tax":"600000"', '"tax":"600001"'), "Row 2, tax: the bundle has 600001"),
        (
            "results",
            lambda text: text.replace('"row":2,', '"row":2,"error":{"row":2,"column":null,"code":"x","message":"x"},'),
            "Row 2 of the results must have a result or an error",
        ),
        ("results", lines_in_order(0, 2, 3), "Row 3 of the input is not in the results"),
        ("results", lines_in_order(0, 1, 2, 3, 3), "Row 5 of the results is not in the input"),
        ("results", lines_in_order(1, 0, 2, 3), "of the results is out of order"),
        ("input", lambda text: text.replace("b,2", "b,7"), "Row 3, taxable_income: the bundle has 20000000"),
        ("input", lines_in_order(0, 1, 3, 4), "Row 3 of the results is not in the input"),
        ("input", lambda text: text + "e,5\n", "Row 6 of the input is not in the results"),
        ("input", lines_in_order(0, 2, 1, 3, 4), "Row 3 of the results is row 2 of the input"),
        ("totals", lambda text: text.replace('"tax": "', '"tax": "1'), "totals.json, totals.tax"),
        (
            "request",
            lambda text: text.replace('"year": 2026', '"year": 2026, "decimals": 9, "rounding": "no"'),
            "rounding",
        ),
        ("kr_income", lambda text: text.replace("0.06", "0.05"), "kr_income_2026.yaml does not match its sha256"),
        ("kr_income", lambda text: with_hashes(text.replace("0.06", "0.05")), "Row 2, tax"),
    ],
)
def test_an_alteration_is_named_even_with_its_hash_put_right(part, change, first, verify):
    core.table_save(**INCOME, csv=BASES, bundle="run.zip")
    alter(part, change)
    assert first in verify()["problems"][0]


def test_an_altered_added_or_missing_file_is_named(verify):
    core.table_save(**INCOME, csv=BASES, bundle="run.zip")
    files = members()
    alter("results", lambda text: text.replace('"600000"', '"1"', 1), rehash=False)
    assert [problem[:13] for problem in verify()["problems"]] == ["results.jsonl", "Row 2, tax: t"]
    pack(files | {"../outside.txt": b"x"})
    assert "'../outside.txt' was added" in verify()["problems"][0]
    pack({name: content for name, content in files.items() if name != "totals.json"})
    assert "lacks 'totals.json'" in verify()["problems"][0]
    pack(files | {"manifest.json": files["manifest.json"].replace(b'"format_version": 1', b'"format_version": 2')})
    assert "later sootool" in verify()["problems"][0]
    assert "not a sound zip" in verify(SAMPLES / "staff.csv")["problems"][0]


def test_signatures(verify, monkeypatch):
    core.table_save(**INCOME, csv=BASES, bundle="unsigned.zip")
    assert not verify("unsigned.zip", "--public-key", SAMPLE_KEY)["valid"]
    Path("key").write_bytes(b64encode(bytes(range(32))))
    monkeypatch.setenv("SOOTOOL_RECEIPT_KEY_FILE", "key")
    core.table_save(**INCOME, csv=BASES, bundle="run.zip")
    assert verify()["signature"] == "not_checked"
    assert not verify("run.zip", "--require-signature")["valid"]
    assert verify("run.zip", "--require-signature", "--public-key", SAMPLE_KEY)["valid"]
    assert verify("run.zip", "--public-key", b64encode(bytes(range(1, 33))).decode())["signature"] == "invalid"
    alter("input", lambda text: text + "\n")
    assert (verify()["signature"], verify()["valid"]) == ("invalid", False)
    Path("key").write_text("no key")
    assert "not signed" in core.table_save(**INCOME, csv=BASES, bundle="spoilt.zip")["warnings"][-1]


def test_a_damaged_bundle_fails_cleanly(rounds=150):
    dice, files = random.Random(8), members(SAMPLES / "format-1.zip")
    for _ in range(rounds):
        name = dice.choice(sorted(files))
        pack(files | {name: (content := mutated(files[name], dice))})
        status = main(["audit", "report", "run.zip"])
        assert status == 1 or content == files[name] or json.loads(content) == json.loads(files[name])


class Page(HTMLParser):
    def __init__(self, *flags, status=0):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        assert main(["audit", "report", "run.zip", "-o", "run.html", "--overwrite", *flags]) == status
        self.feed(Path("run.html").read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += f" {data}"


def test_the_report_has_totals_failures_steps_and_law_and_text_stays_text():
    text = "<img src=x>,taxable_income\n<script>alert(1)</script>,50000000\n</svg><iframe>,20000000\nc,<u>\n"
    core.table_save(**INCOME, csv=text, group_by=["<img src=x>"], bundle="run.zip")
    page = Page()
    assert not {"script", "img", "iframe", "u", "link"} & set(page.tags) and page.tags.count("rect") == 2
    for words in ("Verified", "<script>alert(1)</script>", "7,980,000", "'<u>' is not a number", "제55조", "Row 2 ·"):
        assert words in page.text
    assert all(link.startswith(("#", "https://www.law.go.kr")) for link in page.links)
    assert "숫자가 아닙니다" in Page("--lang", "ko").text
    alter("totals", lambda text: text.replace("7980000", "1"))
    assert "FAILED" in Page(status=1).text


def test_the_chart_suits_a_grid():
    grid = {"tool": "finance.npv", "arguments": {"cashflows": [-1000, 300, 400, 500]}, "bundle": "run.zip"}
    core.table_save(**grid, axes={"rate": ["4%", "bad", "12%"]})
    assert Page().tags.count("circle") == 2
    core.table_save(**grid, axes={"rate": ["4%", "12%"], "cashflows.0": [-1000, -900]}, overwrite=True)
    assert "rate \\ cashflows.0 -1,000 -900 4% 102.78 202.78" in Page().text


def test_a_chart_places_a_percentage_by_its_value_and_keeps_an_exponent():
    core.table_save(
        "finance.pv", arguments={"future_value": 100, "periods": 1}, axes={"rate": ["4%", "0.08"]}, bundle="run.zip"
    )
    assert "4% 0.08" in " ".join(Page().text.split("Results at a glance")[2].split("Failures")[0].split())
    tiny = {"arguments": {"expression": "x/3e9"}, "axes": {"variables.x": [1, 20_000]}}
    core.table_save("core.calc", **tiny, bundle="run.zip", statements="pages.html", overwrite=True)
    for text in (Page().text, Path("pages.html").read_text("utf-8")):
        assert "3.3333…E-10" in text and "0.000006666…" in text


def test_the_report_has_the_warnings_and_assumptions_of_the_whole_run():
    weights = {"csv": "a\n5 kg\n300 g\n", "arguments": {"text": "a * 2"}, "totals": ["result"]}
    core.table_save("core.worksheet", **weights, bundle="run.zip")
    assert "several units (g, kg)" in Page().text
    ledger = {"csv": "base_pay\n3000000\n", "arguments": {"pay_month": "2026-12"}}
    table = core.table_save("payroll.kr_payslip", **ledger, bundle="run.zip", overwrite=True)
    assert table["assumptions"]["birth_date"] in Page().text
