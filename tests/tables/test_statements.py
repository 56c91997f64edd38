"""A payroll ledger under its own headers: the results, the assumptions, and the pages that are handed out."""

import csv
import html
import re
from pathlib import Path

from sootool.cli import main
from sootool.sdk import core, payroll
from tests.entry_points import refusal
from tests.tables.common import VAT, column

MONTH = {"pay_month": "2026-12", "pay_date": "2026-12-24"}
LEDGER = """사번,성명,부서,구분,입사일,지급,,,연장근로시간,조합비,비고
,,,,,기본급(원),직책수당,근속수당,,,
001,<b>김하나</b>,영업,근로자,2026-12-14,2800000,200000,50000,10,15000,면담 예정
002,이도윤,개발,프리랜서,,2000000,,,,,
003,박민지,개발,근로자,,미정,,,,,
"""


def pages(name):
    """The text of each page."""
    articles = re.findall("<article>(.*?)</article>", Path(name).read_text("utf-8"), re.DOTALL)
    return [" ".join(html.unescape(re.sub("<[^>]*>", " ", article)).split()) for article in articles]


def joiner():
    allowances = {"직책수당": 200_000, "근속수당": 50_000}
    facts = {"hire_date": "2026-12-14", "overtime_hours": 10, "other_deductions": 15_000}
    return payroll.kr_payslip(**MONTH, base_pay=2_800_000, fixed_allowances=allowances, **facts)


def test_declared_headers_feed_their_arguments_and_name_results():
    table = core.table("payroll.kr_payslip", csv=LEDGER, arguments=MONTH, totals=["실지급액"], group_by=["소득구분"])
    assert column(table, "net") == [joiner()["net"], "1934000", None]
    assert table["mapping"]["fixed_allowances.근속수당"] == "근속수당"
    assert table["groups"][1] == {"key": {"income_kind": "business"}, "count": 1, "totals": {"net": "1934000"}}
    assert "name" not in table["columns"]


def test_a_named_column_wins_and_two_for_one_amount_are_refused():
    arguments = {"tool": "payroll.kr_payslip", "csv": "기본급,월급\n3000000,3200000", "arguments": MONTH}
    assert "would both feed base_pay" in str(refusal("core.table", **arguments))
    assert column(core.table(**arguments, columns={"base_pay": "월급"}), "gross") == ["3200000"]


def test_files_for_people_have_korean_headers_and_the_receipt_does_not_change():
    arguments = {"tool": "payroll.kr_payslip", "csv": LEDGER, "arguments": MONTH, "fields": ["income_kind", "net"]}
    core.table_save(**arguments, output="t.csv", lang="ko")
    with Path("t.csv").open(encoding="utf-8-sig") as file:
        header, first, *_ = csv.reader(file)
    assert (header[-3:], first[-3:]) == (["소득구분", "실지급액", "오류"], ["근로소득(A01)", joiner()["net"], ""])
    korean, english = (core.table(**arguments, lang=lang)["_meta"]["integrity"] for lang in ("ko", "en"))
    assert korean["result_hash"] == english["result_hash"]


def test_a_payslip_has_what_the_law_requires_and_no_notes():
    core.table_save("payroll.kr_payslip", csv=LEDGER, arguments=MONTH, statements="t.html", bundle="t.zip", lang="ko")
    (first, second), slip = pages("t.html"), joiner()
    for required in (
        "임금명세서 성명 <b>김하나</b> 사번 001",
        "지급일 2026-12-24 부서 영업",
        "기본급 2,800,000원 × 18일 ÷ 31일 0 1,625,807",
        "직책수당 200,000원",
        f"임금 총액 0 {int(slip['gross']):,}",
        "연장근로시간 10",
        f"조합비 15,000 공제합계 {int(slip['total_deductions']):,} 실지급액 {int(slip['net']):,}원",
    ):
        assert required in first
    assert "면담" not in first and second.startswith("사업소득")
    assert "명세서가 없는 행: 5" in Path("t.html").read_text("utf-8")
    assert main(["audit", "verify", "t.zip"]) == 0


def test_a_settlement_and_any_other_tool_have_a_page():
    text = "성명,총급여,기납부세액\n김하나,52000000,0"
    table = core.table_save("payroll.kr_year_end_return", csv=text, arguments={"year": 2026}, statements="a.html")
    owed = -int(column(table, "total_refund")[0])
    assert pages("a.html")[0].startswith("Year-end settlement for 2026 성명 김하나")
    assert f"To be paid {owed:,} won" in pages("a.html")[0]
    core.table_save(VAT, csv="invoice,gross\nA-1,11000", statements="b.html")
    assert "invoice A-1 Result Net 10,000 Vat 1,000" in pages("b.html")[0]


def test_an_assumption_names_the_rows_whose_amount_it_gives():
    def assumed(wages):
        rows = [{"amount": wage} for wage in wages]
        shared = {"kind": "day_labour", "year": 2026, "days": 5}
        return core.table("tax.kr_withholding", rows, arguments=shared)["assumptions"]["paid_daily"]

    sentences = [assumed([wage]) for wage in (160_000, 200_000)]
    assert sentences[0] != sentences[1]
    assert assumed([160_000] * 30) == sentences[0]
    assert assumed([160_000, 200_000, 160_000]) == f"Row 1, 3: {sentences[0]} Row 2: {sentences[1]}"
    assert "more rows, with their own figures" in assumed(range(200_000, 330_000, 5000))


def test_only_a_salaried_worker_has_days_employed():
    table = core.table("payroll.kr_payslip", csv=LEDGER, arguments=MONTH)
    assert column(table, "days_employed")[:2] == [18, None]
    labourer = payroll.kr_payslip(**MONTH, role="day_labourer", daily_wage=250_050, days_worked=10)
    assert labourer["days_employed"] is None
    assert "would be 29,700 won" in labourer["assumptions"]["paid_daily"]
