"""What a worksheet reads, what it refuses and with what cure, and what its reply holds."""

import re
import subprocess
import sys
from decimal import Decimal

import pytest

from sootool import worksheet
from sootool.core.context import Caller
from sootool.core.errors import SooToolError
from sootool.numbers.certify import certified
from sootool.runtime import call
from sootool.sdk import core, finance, tax
from sootool.sdk import sootool as services
from tests.entry_points import ROOT, refusal

READINGS = {
    "2024-02-29 + 1 year, 2026-03-31 - 1 month, 2026년 3월 2일 + 2주": ["2025-02-28", "2026-02-28", "2026-03-16"],
    "d = max(2026-01-05, date(2026, 2, 1)); year(d), month(d), day(d)": ["2026", "2", "1"],
    "0 < 5 < 3, 0 < 2 <= 2, not 1 == 2, false or 1 km > 999 m, false and 1/0 > 1": [False, True, True, True, False],
    "xs = [1, -2, 3]; if(xs > 0, xs, 0), xs[xs > 0], max(xs, 0)": [["1", "0", "3"], ["1", "3"], ["1", "0", "3"]],
    "xs = [3, 1, 2]; sort(xs), cumsum(xs), xs[1:], xs[:-2]": [["1", "2", "3"], ["3", "4", "6"], ["1", "2"], ["3"]],
    "xs = [3, 1, 2]; dot(xs, xs), len(concat(0, xs)), variance(xs), prod(xs), sum([])": ["14", "4", "1", "6", "0"],
    "[a - b for a, b in zip(1..2, range(10, 0, -5))]": ["-9", "-3"],
    "percentile([1, 2, 3, 4, 5], [50, 95%])": ["3", "4.8"],
    "h = 5; s = 2; 10/h + 10/s + 2s": "11",
    "c = 2; 3 c": "6",
    "150% + 10%": "1.6",
    "9.8 m / s^2 * 2 s, 90 km / h to m/s, $3 / gal * 2 gal, 5 mg / kg * 70 kg": ["19.6", "25", "6", "350"],
    "4186 J / (kg * K) * 2 kg * 10 K to kJ": "83.72",
    "m = 2 kg; s = 5; 10 N / (m * s) to m/s^2": "1",
    "12e-6 / °C * 25 m * 40 °C to mm": "12",
    "4% + 25 bps, 25 bp of $1M, 4.5% - 4.25% to bps, 5% + 2 pp, 5 pct of 100": ["0.0425", "2500", "25", "0.07", "5"],
    "6.62607015e-34 J / (h) to Hz": "1",
    "$50/$200, 5 kg*$3/kg, 1/3 of 90": ["0.25", "15", "30"],
    "12 kB / 9600 bps to s": "10",
    "round(15 kW / 1450 rpm / (2*pi) to N*m, 3)": "98.786",
    "5 µIU/mL + 1 mIU/L, 3 IU + 5 mIU to IU, 10 mIU/L / 5 IU/L, 7 mIU / 70 kg": ["6", "3.005", "0.002", "0.1"],
    "homa_ir(90 mg/dL, 12 µIU/mL), 5000 IU / (1000 IU/mL) to mL, 100 IU/mL * 2 cm^3": ["2.67", "5", "200"],
    "(1/2) in != 3 cm": True,
    "5% per year * 6 months": "0.025",
    "round(2.5), round(2.5, 0, HALF_UP), round(1/3 to %, 1)": ["2", "3", "33.3"],
    "normal_cdf([0, 0])": ["0.5", "0.5"],
    "loan_schedule($1000, 6%, 3).schedule.interest": ["5.00", "3.34", "1.68"],
    "solve((x - 1.25)^2 = 0, x)": "1.25",
    "solve(if(x > 5, 2*x - 10, x - 5) = 0, x, 0.1, 7.3)": "5",
    "solve(tax.kr_income(x, year=2026).tax = 864만, x, 0, 10억)": "60000000",
}
CURES = {
    "price = $80; vat = 10%\nprice + vat": "80 USD * (1 + 10%) or 80 USD + 0.1 USD (line 2, column 7)",
    **{
        f"$100 + {rate}": "(1 + 6%)"
        for rate in ("max(5%, 6%)", "sum([2%, 4%])", "mean(5%, 7%)", "median(5%, 7%)", "abs(-6%)")
    },
    **{f"$100 + {rate}": "(1 + 6%)" for rate in ("max(6%, 0)", "round(5.9%, 2)")},
    **dict.fromkeys(["5 mIU + 3", "5 mIU > 3", "max(3, 2 kIU)"], "A pure number does not go with"),
    **{f"medical.dose_weight_based(70, 80 {unit})": f"x / 1 {unit}" for unit in ("IU", "mIU")},
    "17 % 5": "mod(a, b)",
    "7 % -1": "mod(a, b)",
    "[1,200, 3,400]": "[1200, 3400] or [1, 200, 3, 400]",
    "max(3,500만원,0)": "(3500만원,0) or (3, 500만원,0)",
    "1,5 * 2": "as in 1.5",
    "total = 100\n + 50": "continue the one above",
    "[-1000] + [300]*5": "does not repeat",
    "12/25/2026 - 10/11/2026": "2026-12-25",
    "09:30 + 2 h": "9h 30min",
    "500 J / h": "Planck",
    "100 / h": "Planck",
    "5 mg / 70 kg / day": "no blanks",
    "30 / 15% of 400": "a / (15% of b)",
    "100 lb / 2 in^2 to psi": "lbf",
    "100 N / g": "g0",
    "100 N*m * 1450 rpm * 2 * pi": "Leave out the 2*pi",
    "4186 J/(kg*K) * 40 °C": "(T to K)",
    "solve(x^2 - 2.001*x + 1.001 = 0, x, 0, 5)": "1, 1.001",
    "solve((x - 1.231) * (x - 1.232) * (x - 1.233) = 0, x, 0, 5)": "1.231, 1.232, 1.233",
    "3 m ^ 2": "(3 m)^2",
    "98.6 F to C": "°C or °F",
    "1 ton": "short_ton",
    "2 * 20 °C": "(T to K)",
    "90 - 30°": "Give it its unit",
    "sind(30°)": "bare number of degrees",
    "0.3 m * 1200 rpm": "(n to rad/s)",
    "100 to dB": "10*log10",
    "2 * 10 dBm": "logarithmic",
    "sqrt(2 m)": "(x / 1 m)",
    "$100 to KRW": "no rate is looked up",
    "2026-01-01 + 1.5 days": "whole days",
    "9999-12-31 + 1 day": "years 1 to 9999",
    "percentile([1, 2], 0.95)": "95% or 0.95%",
    "LOG(100)": "log10(x)",
    "ROUND(2.5, 0)": "HALF_UP",
    "3 ± 0.1": "stats.ci_mean",
    "3 + 4i": "complex",
    "A = [[1, 2], [3, 4]]; A * A": "geometry.matrix_multiply",
    "x^2 = 4": "solve(left = right, x)",
    "x = 2; x(1 + 2)": "x * (...)",
    "for i in range(3): i": "no loops",
    "f(x) = x": "End with the value",
    "f(x) = g(x); g(x) = f(x); f(1)": "no recursion",
    'black_scholes(100, 105, 0.5, 4%, 25%, "call") * 2': "price, delta",
    "area_circle(2 m)": "divide by the unit",
    'core.worksheet("1")': "directly",
    "solve((x - 2.21) * (x - 2.23) = 0, x)": "2.21, 2.23",
    "solve(floor(x) = 2.5, x, 0, 5)": "jump or a pole",
    "solve(tan(x) = 0, x, 1, 2)": "jump or a pole",
    "solve(x^2 = -1, x)": "not found to cross",
    "solve(x = 1 m, x, 0, 5)": "Give it its unit",
}
SALES = 'Region,Unit Price,sold\nA,"$1,200",2026-01-05\nB,$800,2026-02-01\nC,n/a,2026-03-01\nTotal,,\n'


@pytest.mark.parametrize(("text", "result"), READINGS.items())
def test_reads(text, result):
    assert core.worksheet(text)["result"] == result


@pytest.mark.parametrize(("text", "cure"), CURES.items())
def test_a_refusal_has_its_cure_and_its_place_in_both_languages(text, cure):
    error = refusal("core.worksheet", text=text)
    assert cure in str(error)
    assert error.details.keys() >= {"line", "column"}
    assert re.search("[가-힣].*행 [0-9]+열", str(refusal("core.worksheet", text=text, lang="ko")))


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("m = 2 kg; 3 m/s", "was read as a unit"),
        ("m = 2 kg; 5m", "the variable"),
        ("1 gal to L", "US liquid"),
        ("year = 2026; $60,000/year", "the variable year"),
        ("h = 2; 100 km / h", "the variable h"),
        ("500 mg/70 kg/day", "The whole of 70 kg/day"),
        ("25 bps", "basis points"),
        ("a = 30°; sin(a * pi / 180)", "If 180 is there to convert"),
        ("n = 1450 rpm; 2*pi*n * 100 N*m / 60 to kW", "If 60 is there to convert"),
        ("120 * 60 Hz / 4 to rpm", "If 120 is there to convert"),
        ("-log(0.001)", "log10"),
        ("sin([30, 45])", "radians"),
        ("round($2.665, 2)", "HALF_UP"),
        ("25 °C - 290 K", "a fall in temperature"),
        ("2 J/°C * 5 °C", "difference"),
        ("solve(((x - 2)^2 + 0.001) * (x - 4) = 0, x, 0, 5)", "can be missed"),
        ("300 K - 280 K to °C", "If it is a difference"),
        ("solve(x^3 = 2, x)", "-1e30 ~ 1e30"),
    ],
)
def test_warns(text, warning):
    [said] = core.worksheet(text)["warnings"]
    assert warning in said


@pytest.mark.parametrize(
    "text",
    [
        "a = 30°; a / 360°, asin(sin(a)) * 180 / pi",
        "n = 60 rpm; n * 60 s",
        "round($2.675, 2), round($2.665, 2, HALF_EVEN), log(8, 2), sin(1)",
        "solve(20 + 15*t - 4.9*t^2 = 0, t, 0, 10)",
    ],
)
def test_what_is_plain_has_no_warning(text):
    assert "warnings" not in core.worksheet(text)


def test_the_reply_has_each_name_and_each_line_as_it_was_understood():
    reply = core.worksheet("d=250 m;xs=1..30 # a list\nt = 2d/(5 m/s)\nt to min")
    assert reply["values"] == {
        "d": "250",
        "xs": {"first": ["1", "2", "3"], "last": ["28", "29", "30"], "length": 30},
        "t": "100",
    }
    assert (reply["units"], reply["unit"], reply["exact"]) == ({"d": "m", "t": "s"}, "min", False)
    assert reply["trace"]["steps"][2] == {"label": "t = 2 * d / (5 m/s)", "value": "100 s"}


def test_a_measured_constant_is_not_exact():
    assert core.worksheet("c")["exact"]
    assert not core.worksheet("masses[0]", {"masses": ["2 * m_e"]})["exact"]
    reply = core.worksheet("m_e")
    assert not reply["exact"]
    assert "± 0.0000000028e-31" in reply["trace"]["steps"][0]["value"]


def test_constants_agree_with_scipy():
    from scipy.constants import physical_constants

    names = {"hbar": "reduced Planck constant", "R": "molar gas constant", "sigma_SB": "Stefan-Boltzmann constant"}
    names |= {"G": "Newtonian constant of gravitation", "eps0": "vacuum electric permittivity", "m_e": "electron mass"}
    names |= {
        "mu0": "vacuum mag. permeability",
        "m_p": "proton mass",
        "m_n": "neutron mass",
        "N_A": "Avogadro constant",
    }
    names |= {"k_B": "Boltzmann constant", "q_e": "elementary charge"}
    for ours, theirs in names.items():
        assert float(core.worksheet(ours)["result"]) == pytest.approx(physical_constants[theirs][0], rel=1e-14, abs=0)


def test_variables_are_read_like_a_right_side():
    variables = {"w": "3.5 kg", "r": "6%/12", "xs": [1, "2만"], "grade": "G", "day": "2026-01-05", "blank": ""}
    reply = core.worksheet('w to g, r, sum(xs), grade == "G", day + 1 day', variables)
    assert reply["result"] == ["3500", "0.005", "20001", True, "2026-01-06"]
    assert "blank is empty" in str(refusal("core.worksheet", text="blank + 1", variables=variables))


def test_a_sheet_is_parsed_once_and_run_for_each_row():
    sheet = worksheet.parse("total = 기본급 + 식대; total * 2t", ["기본급", "식대", "t", "unused"])
    assert sheet.free_names == ["기본급", "식대", "t"]
    row = {name: worksheet.read_value(cell, name) for name, cell in {"기본급": "300만", "식대": 20, "t": "1"}.items()}
    assert certified(lambda: str(worksheet.print_value(worksheet.run(sheet, row).result)), 20) == "6000040"


def test_the_receipt_ignores_blanks_and_comments_but_not_meaning():
    def receipt(text, **others):
        return core.worksheet(text, **others)["_meta"]["integrity"]["input_hash"]

    assert receipt("x=2;x*3") == receipt("x = 2  # two\n\nx * 3")
    assert receipt("t = 2; 2t") != receipt("t = 2; 2 t")
    assert receipt("3/4 in") != receipt("3 / 4 in")
    assert receipt("len(t)", data={"t": "a\n1"}) != receipt("len(t)", data={"t": "a\n2"})


def test_inner_law_is_cited_once_and_the_day_is_kept_for_a_replay():
    arguments = {"text": "sum(tax.kr_income(x * 1000만, year=2026).tax for x in 1..3), today(), age(1990-05-17).years"}
    reply, direct = call("core.worksheet", arguments), tax.kr_income("0", year=2026)
    receipt = reply["_meta"]["integrity"]
    assert receipt["policies"] == direct["_meta"]["integrity"]["policies"]
    assert reply["policy_citations"] == direct["policy_citations"]
    assert receipt["assumed"] == {"today": reply["result"][1]}
    assert services.verify_receipt("core.worksheet", arguments, receipt)["valid"]
    assert call("core.worksheet", arguments | {"today": "2000-05-17"})["result"][1:] == ["2000-05-17", "10"]


def test_inner_assumptions_come_out():
    direct = tax.kr_gift(gift_amount=10**9, relationship="spouse", year=2026)
    assert core.worksheet('kr_gift(10억, relationship="spouse", year=2026)')["assumptions"] == direct["assumptions"]


def test_a_withheld_tool_is_not_found_even_in_a_worker():
    with pytest.raises(SooToolError, match="not a function or a tool"):
        call("core.worksheet", {"text": "irr([-1, 2])"}, Caller(withheld=frozenset({"finance.irr"})), place="worker")


def test_a_table_is_read_as_core_table_reads_it():
    data = {"sales": SALES, "stock": [{"kg": "2.5 kg"}, {"kg": "500 g"}]}
    reply = core.worksheet('sum(sales[:2].unit_price), sales[1].sold - sales[0]["sold"], sum(stock.kg)', data=data)
    assert (reply["result"], reply["unit"]) == (["2000", "27", "3"], ["USD", "days", "kg"])
    assert "totals were left out" in reply["warnings"][0]
    assert "row 4, 'Unit Price': 'n/a'" in str(refusal("core.worksheet", text="sum(sales.unit_price)", data=data))


def test_a_file_obeys_the_callers_folders_and_directory(tmp_path, monkeypatch):
    (tmp_path / "open").mkdir()
    for name in ("open/a.csv", "b.csv"):
        (tmp_path / name).write_text("x\n1\n2\n")

    def total(file, folders):
        return call("core.worksheet", {"text": "sum(t.x)", "data": {"t": {"file": file}}}, Caller(folders=folders))

    assert total("a.csv", (tmp_path.resolve() / "open",))["result"] == "3"
    for folders in ((tmp_path.resolve() / "open",), ()):
        with pytest.raises(SooToolError, match="--allow-dir"):
            total(str(tmp_path / "b.csv"), folders)
    monkeypatch.chdir(tmp_path)
    assert total("b.csv", None)["result"] == "3"


@pytest.mark.parametrize(
    ("limit", "within", "past"),
    [
        ("LINES", "1;" * 20, "1;" * 21),
        ("ITEMS", "1..20", "concat(1..20, 0)"),
        ("OPERATIONS", "1" + "+1" * 20, "1" + "+1" * 21),
        ("OPERATIONS", "10^1000 > 0", "10^20000 > 0"),
        ("TOOL_CALLS", "normal_cdf(1..20)", "normal_cdf(1..21)"),
        ("TOOL_CALLS", "normal_cdf(0)", "solve(normal_cdf(x) = 0.9, x)"),
    ],
)
def test_a_limit_is_met_and_then_passed(monkeypatch, limit, within, past):
    monkeypatch.setenv(f"SOOTOOL_LIMIT_WORKSHEET_{limit}", "20")
    core.worksheet(within)
    assert refusal("core.worksheet", text=past).details["limit"] == 20


def test_what_doubles_on_every_line_is_stopped():
    assert refusal("core.worksheet", text="a = 1\n" + "a = [a, a]\n" * 60).code == "expression_too_complex"


def test_calc_says_when_the_worksheet_takes_what_it_refuses():
    assert "core.worksheet takes" in str(refusal("core.calc", expression="5 km to mi"))
    assert "core.worksheet takes" in str(refusal("core.calc", expression="2026-12-25 - 2026-10-11"))
    assert "core.worksheet" not in str(refusal("core.calc", expression="100 + 10%"))


@pytest.mark.parametrize(
    ("written", "plain"), [("6%/12", "0.005"), ("0.06 / 12", "0.005"), ("2*3%", "0.06"), ("-6%/12", "-0.005")]
)
def test_an_argument_may_be_a_product_or_a_quotient(written, plain):
    assert finance.fv("1000", written, "3*12")["fv"] == finance.fv("1000", plain, 36)["fv"]


@pytest.mark.parametrize("written", ["1-3", "1+2", "2026/12/25", "2*3*4", "2*-3", "1/0", "5/2%", "$2*$3", "2*"])
def test_an_argument_is_no_other_expression(written):
    assert refusal("core.add", operands=[written]).code == "invalid_number"


def test_the_prompt_keeps_good_lines_and_forgets_bad_ones(monkeypatch, capsys):
    from sootool.cli.calc import calc_command

    entries = iter(["d = 5 km", "d = d + 1 s", "half(x) = x/2", "half(d) to m", "quit"])
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda _: next(entries))
    assert calc_command([]) == 0
    shown, complaints = capsys.readouterr()
    assert shown.splitlines()[1:] == ["d = 5 km  →  5 km", "half(x) = x / 2", "half(d) to m  →  2500 m"]
    assert "measure different things" in complaints


def test_damaged_text_is_read_rightly_or_refused():
    done = subprocess.run(
        [sys.executable, "-m", "tests.fuzzing_worksheets", "60"], cwd=ROOT, capture_output=True, errors="replace"
    )
    assert done.returncode == 0, f"{done.stdout}\n{done.stderr[-3000:]}"


def test_reactive_power_has_its_unit():
    reply = core.worksheet("200 kW * tan(acos(0.8)) to kVAR")
    assert (Decimal(reply["result"]), reply["unit"]) == (150, "kVAR")
