"""Tables as people keep them: totals among the rows, units beside the cells, headers on two rows."""

import csv
import io
import random
import re
import zipfile
from datetime import datetime, timedelta
from decimal import Decimal

import pytest
import xlsxwriter

from sootool.sdk import core
from tests.entry_points import refusal
from tests.tables.common import SAMPLES, VAT, column, from_bytes, places, workbook

ADD = "accounting.vat_add"
DOSE = "medical.dose_weight_based"


def ledger(dice):
    """The rows of a ledger in a random layout, the numbers of those that are no data, and the true total."""
    spell = dice.choice(["{}".format, "{:,}".format, "{:,}원".format, " {:,} ".format, "{:,}.00".format])
    step = dice.choice([1, 10, 1000])
    groups = [[dice.randint(101, 9999) * step for _ in range(dice.randint(2, 6))] for _ in range(dice.randint(1, 4))]
    amounts = [amount for group in groups for amount in group]
    rows = dice.choice([[], [["매출 장부"]], [["Sales", "", "2026"], []]])
    rows += dice.choice(
        [
            [["team", "item", "net", "tax"]],
            [["team", "item", "net", "tax"], ["", "", "(원)", "(원)"]],
            [["team", "item", "amounts", ""], ["", "", "net", "tax"]],
        ]
    )
    summaries = set()

    def summary(labels, amount):
        rows.append([*labels, spell(amount), spell(amount // 10)])
        summaries.add(len(rows))

    subtotal, subtotal_place = (
        dice.choice([("", ""), ("소계", ""), ("부서계", ""), ("", "Subtotal")]),
        dice.randrange(3),
    )
    total, total_place = dice.choice([("", ""), ("Total", ""), ("전체", ""), ("합계", "-")]), dice.randrange(3)
    if total_place == 0:
        summary(total, sum(amounts))
    for team, group in zip("ABCD", groups, strict=False):
        if subtotal_place == 0:
            summary(subtotal, sum(group))
        rows += [[team, dice.choice(["paper", "Total", "ink"]), spell(each), spell(each // 10)] for each in group]
        if subtotal_place == 1:
            summary(subtotal, sum(group))
    if total_place == 1:
        summary(total, sum(amounts))
        if dice.random() < 0.3:
            summary(dice.choice([("평균", ""), ("", "")]), round(sum(amounts) / len(amounts)))
    return rows, summaries, sum(amounts)


def test_the_total_is_the_true_one_or_a_warning_names_the_row(rounds=120):
    dice, true = random.Random(23), 0
    for _ in range(rounds):
        rows, summaries, total = ledger(dice)
        csv.writer(text := io.StringIO(), delimiter=dice.choice(",\t")).writerows(rows)
        table = core.table(ADD, csv=text.getvalue(), totals=["net"], fields=["vat"])
        if Decimal(table["totals"]["net"]) == total:
            true += 1
        else:
            doubts = next((warning for warning in table["warnings"] if "look like totals" in warning), "")
            assert summaries & set(map(int, re.findall("[0-9]+", doubts))), text.getvalue()
    assert true > rounds * 0.9


def test_no_row_of_a_plain_table_is_left_out(rounds=80):
    """Round pay and empty cells make many sums by chance."""
    dice = random.Random(23)
    for _ in range(rounds):
        pay = [dice.choice([-1, 1, 1, 1, 2, 3, 5]) * 500_000 for _ in range(dice.randint(2, 12))]
        lines = [f"p{index},{amount},{dice.choice(['', 100_000, 200_000])}" for index, amount in enumerate(pay)]
        table = core.table(ADD, csv="\n".join(["name,net,meal", *lines]), fields=["vat"])
        assert table["count_ok"] == len(pay), lines


@pytest.mark.parametrize(
    "text",
    [
        "id,team,net\n1,a,1250\n2,a,1250\n3,a,1250\n4,,1250",
        "team,net\na,1250\nb,1250\nc,1250\n,1250",
        "id,team,net\nE1,a,2150000\nE2,a,2150000\nE3,,4300000\nE4,b,3000000",
        "id,team,net\n1,a,2150000\n2,a,2150000\n3,,4300000\n4,b,3000000",
    ],
)
def test_a_row_with_an_empty_cell_is_data_though_it_equals_a_sum_or_a_mean(text):
    assert core.table(ADD, csv=text)["count_ok"] == 4


def test_a_total_is_found_at_either_end_of_a_long_table():
    lines = [f"p{number},{number}" for number in range(1, 301)]
    for text in (["all,45150", *lines], [*lines, "all,45150"]):
        table = core.table("core.sub", csv="\n".join(["name,a", *text]), arguments={"b": 0}, totals=["a"])
        assert (table["totals"], table["count_error"]) == ({"a": "45150"}, 1)


@pytest.mark.parametrize(
    ("head", "header"),
    [
        ("id,Weight [lb],dose_per_kg", "Weight [lb]"),
        ("id,weight in pounds,dose_per_kg", "weight in pounds"),
        ("id,weight,dose_per_kg\n,lb,", "weight"),
        ("id,weight_kg,dose_per_kg\nunit,(lb),mg/kg", "weight_kg"),
        ("id,dose_per_kg,Weight (lb),\n,,before,after", "after"),
    ],
)
def test_a_unit_beside_the_cells_is_theirs(head, header):
    cells = "P1,10,1,55\nP2,10,1,20 kg" if header == "after" else "P1,55,10\nP2,20 kg,10"
    table = core.table(DOSE, csv=f"{head}\n{cells}", columns={"weight_kg": header}, fields=["dose"])
    assert column(table, "dose") == ["249.4758035", "200"]


@pytest.mark.parametrize("header", ["Weight (stones?)", "Weight (cm)", "WEIGHT_LB"])
def test_a_unit_that_cannot_be_applied_draws_a_warning(header):
    table = core.table(DOSE, csv=f"{header},dose_per_kg\n55,10", columns={"weight_kg": header}, fields=["dose"])
    assert column(table, "dose") == ["550"] and "were read in kg" in table["warnings"][0]


def test_a_row_of_dashes_under_the_header_is_no_row_of_zeros():
    assert column(core.table(VAT, csv="id,gross\n,-\nA,11\nB,-"), "net") == ["10", "0"]


def test_a_first_row_with_a_bad_cell_is_no_row_of_units():
    for cell in ("n/a", "미정", "TBD"):
        assert places(core.table(VAT, csv=f"id,gross\nA,{cell}\nB,11")) == [(2, "gross")]
    assert column(core.table(VAT, csv="id,gross\nA,(11만원)\nB,11"), "net") == ["-100000", "10"]


def formatted(header, cells, **arguments):
    book = workbook(data=[[header], *([value] for value, _ in cells)])
    for cell, (_, code) in zip(book["data"]["A"][1:], cells, strict=True):
        cell.number_format = code
    book.save("t.xlsx")
    return core.table(file="t.xlsx", **arguments)


def test_a_formats_unit_counts_where_the_argument_has_one():
    cells = [(48, '0" lb"'), (48, "0\\ \\k\\g"), (48, "0")]
    table = formatted("weight_kg", cells, tool=DOSE, arguments={"dose_per_kg": 10})
    assert column(table, "dose") == ["217.7243376", "480", "480"]
    cells = [(350, '_-* #,##0"만원"_-;\\-* #,##0"만원"_-'), (3, '0"개"'), (2, '0"K"')]
    table = formatted("net", cells, tool=ADD, totals=["net"])
    assert table["totals"] == {"net": "3500005"} and "(K)" in table["warnings"][0]


def test_hours_past_24_and_dates_with_a_time():
    cells = [(timedelta(hours=10, minutes=20), "[h]:mm"), (timedelta(hours=26), "[h]:mm")]
    shared = {"year": 2026, "ordinary_wage": 12000, "employee_count": 10}
    table = formatted("overtime_hours", cells, tool="payroll.kr_overtime_pay", arguments=shared)
    assert column(table, "overtime_hours") == ["10:20:00", "26:00:00"]
    assert column(table, "total_pay") == ["186000", "468000"]
    cells = [(datetime(2026, 11, 2, 9, 30), "yyyy-mm-dd")]
    table = formatted("start", cells, tool="datetime.diff", arguments={"end": "2026-12-31", "unit": "days"})
    assert column(table, "value") == ["59"]


def test_francs_are_not_taken_for_won_or_added_to_crowns_in_silence():
    table = core.table("tax.kr_income", csv="taxable_income\nCHF 50000", arguments={"year": 2026})
    assert places(table) == [(2, "taxable_income")]
    assert "mix currencies (CHF SEK)" in core.table("core.sub", csv="a,b\nCHF 5,1 SEK")["warnings"][0]


def test_formulas_hidden_rows_and_errors_in_a_workbook():
    with xlsxwriter.Workbook("t.xlsx") as book:
        sheet = book.add_worksheet()
        for row, cells in enumerate([["id", "net", "growth"], ["A", 430], ["B", 270], ["C"], ["D"], ["E"]]):
            sheet.write_row(row, 0, cells)
        sheet.write_formula("C2", "=1/0", None, "#DIV/0!")
        sheet.write_formula("B4", "=SUBTOTAL(9,B2:B3)", None, 700)
        sheet.write_formula("B5", "=B2*2", None, 860)
        sheet.write_formula("B6", "=B2*3")  # stored as 0
        sheet.set_row(2, options={"hidden": True})
    table = core.table(ADD, file="t.xlsx", totals=["net"])
    assert (table["totals"], table["errors"]) == ({"net": "1560"}, [])
    for start in ("Rows of totals were left out: 4", "Row 3: Hidden", "Row 6: A formula has 0"):
        assert any(warning.startswith(start) for warning in table["warnings"])


def test_parts_named_with_backslashes_and_strict_workbooks_are_read():
    usual, strict = b"schemas.openxmlformats.org/spreadsheetml/2006/main", b"purl.oclc.org/ooxml/spreadsheetml/main"
    with zipfile.ZipFile(SAMPLES / "cells.xlsx") as source, zipfile.ZipFile(copy := io.BytesIO(), "w") as target:
        for name in source.namelist():
            target.writestr(name.replace("/", "\\"), source.read(name).replace(usual, strict))
    assert from_bytes(copy.getvalue())["rows"] == core.table(VAT, file=SAMPLES / "cells.xlsx")["rows"]


def test_two_rows_of_a_header_are_joined():
    book = workbook(data=[["id", "Sales", None, "Returns", None], [None, "gross", "n", "sum", "n"], ["A", 11, 1, 5, 2]])
    for span in ("A1:A2", "B1:C1", "D1:E1"):
        book["data"].merge_cells(span)
    book.save("t.xlsx")
    table = core.table(VAT, file="t.xlsx")
    assert table["columns"][:5] == ["id", "gross", "Sales n", "sum", "Returns n"]
    assert table["count_ok"] == 1 and "taken for the header" not in str(table["warnings"])


def test_a_repeated_header_fails_only_a_run_that_uses_it():
    text = "memo,gross,memo\na,11,b"
    assert core.table(VAT, csv=text)["columns"][:3] == ["memo", "gross", "memo (column 3)"]
    assert "repeated" in str(refusal("core.table", tool=VAT, csv=text, group_by=["memo"]))


@pytest.mark.parametrize(
    ("rows", "total"),
    [
        ("A,kim,100/A,lee,100/A,park,100/,choi,300/B,han,50", "650"),
        ("a,x,1250000/b,y,1300000/c,,2550000/d,z,1", "5100001"),
        ("a,x,100/b,y,200/Total Wine,,50/d,z,40", "390"),
        ("a,x,100/Total Care,y,100/c,z,40", "240"),
        ("a,x,100/b,월 합계,200/c,z,40", "340"),
        ("a,x,120/b,y,250/영업부 계,2명,370/c,z,10/개발부 계,1명,10", "380"),
        ("a,x,120/b,y,250/Total sales,2,370/Total due,,407", "370"),
    ],
)
def test_a_sum_by_chance_or_a_trade_name_is_data_and_a_subtotal_is_not(rows, total):
    table = core.table(ADD, csv="name,memo,net\n" + rows.replace("/", "\n"), totals=["net"])
    assert table["totals"] == {"net": total}


def test_a_remark_in_brackets_beside_a_name_is_no_unit():
    table = core.table(ADD, csv="name,net\nKim,(pending)\nLee,300")
    assert [error["row"] for error in table["errors"]] == [2]


@pytest.mark.parametrize(
    ("header", "mapping", "dose", "warning"),
    [
        ("Weight (lb) at intake", "Weight (lb) at intake", "45.359237", "was read in lb"),
        ("Weight/lb", "Weight/lb", "100", "'lb' was not taken"),
        ("WeightLb", "WeightLb", "100", "'Lb' was not taken"),
        ("weight_lb", "=weight_lb*1", "100", "as bare numbers, not in lb"),
    ],
)
def test_a_unit_anywhere_in_a_header_is_applied_or_named(header, mapping, dose, warning):
    table = core.table(
        DOSE,
        csv=f"{header}\n100",
        columns={"weight_kg": mapping},
        arguments={"dose_per_kg": 1},
        fields=["dose"],
    )
    assert table["rows"][0][1] == dose and warning in str(table["warnings"])


@pytest.mark.parametrize("text", ["net\n$19.99\n5.25", "net (USD)\n19.99\n5.25", "net\n(€)\n19.99\n5.25"])
def test_a_column_in_dollars_or_euros_keeps_its_cents_in_every_row(text):
    columns = {"net": text.partition("\n")[0]}
    assert column(core.table(ADD, csv=text, columns=columns), "vat") == ["2.00", "0.52"]
    assert column(core.table(ADD, csv=text, columns=columns, arguments={"decimals": 0}), "vat") == ["2", "1"]


@pytest.mark.parametrize(
    ("code", "vat"),
    [
        ('"$"#,##0.00', "0.52"),
        ('_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', "0.52"),
        ("#,##0.00\\ [$€-407]", "0.52"),
        ("[$£-809]#,##0.00", "0.52"),
        ("[$₩-412]#,##0", "1"),
    ],
)
def test_a_currency_in_a_cells_format_decides_the_cents(code, vat):
    book = workbook(data=[["net"], [5.25]])
    book["data"]["A2"].number_format = code
    book.save("t.xlsx")
    assert column(core.table(ADD, file="t.xlsx"), "vat") == [vat]


def test_what_shapes_a_reply_may_stand_among_the_arguments():
    table = core.table(ADD, csv="net\n100", arguments={"detail": "brief", "lang": "en", "trace_level": "none"})
    assert column(table, "vat") == ["10"]


@pytest.mark.parametrize("header", ["Creatinine (µmol/L)", "Creatinine [in µmol/L]", "크레아티닌 (단위: µmol/L)"])
def test_a_declared_header_may_carry_its_unit_but_no_other_remark(header):
    table = core.table("medical.egfr", csv=f"Creatinine (urine),{header},age,sex\n120,88.42,50,male")
    assert table["mapping"]["creatinine_mg_dl"] == header
    assert column(table, "egfr") == ["91.7"]  # CKD-EPI 2021 at 1 mg/dL
