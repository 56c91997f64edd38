"""The kinds of difference from the original that docs/migrating.md lists, each with a test of what it can explain."""

import json
import re
from collections.abc import Callable
from datetime import date
from decimal import Decimal
from fnmatch import fnmatchcase
from functools import cache
from itertools import combinations, pairwise
from math import pi
from typing import NamedTuple

from bench import recalculating as redo
from bench import verifying
from bench.comparing import MISSING, Arguments, Call, Difference, Record, agree, gap, unequal
from bench.recalculating import collected, ten

Test = Callable[[Difference], object]


class Kind(NamedTuple):
    why: str
    tools: str  # patterns, between spaces
    fields: str
    when: Test

    def explains(self, found: Difference) -> bool:
        if not (_matches(found.call.tool, self.tools) and _matches(found.field, self.fields)):
            return False
        if found.field == "refusal" != self.fields:
            return False
        try:
            return bool(self.when(found))
        except Exception:  # a test that cannot be carried out explains nothing
            return False


def _matches(name: str, patterns: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns.split())


def explanation(found: Difference) -> str | None:
    return next((kind.why for kind in KINDS if kind.explains(found)), None)


def close(gap: float = 0, share: float = 0) -> Test:
    return lambda found: found.gap <= gap or found.share <= share


def equals(recalculate: Callable[[Call], Arguments], within: float = 0, share: float = 1e-80) -> Test:
    """Our value is the recalculated one."""
    recalculate = cache(recalculate)

    def test(found: Difference) -> bool:
        expected = found.within(recalculate(found.call))
        if agree(expected, found.ours):
            return True
        return all(gap(a, b) <= max(within, Decimal(share) * abs(b)) for _, a, b in unequal(expected, found.ours))

    return test


def printed_to(digits: int) -> Test:
    """Theirs is ours at so many significant digits, give or take the last bits of a float."""
    return lambda found: found.gap <= Decimal("0.502").scaleb(found.ours.adjusted() + 1 - digits) and found.ours


def cut(most: int) -> Test:
    """Ours is a multiple of 10 won, and at most so much lower, or the won higher that an inexact ratio loses."""
    return lambda found: found.ours % 10 == 0 and -1 <= found.theirs - found.ours <= most


def a_few_won(most: int) -> Test:
    return lambda found: found.theirs and found.gap <= most


def refused(why: str, tools: str, when: Callable[[Record], object]) -> Kind:
    return Kind(why, tools, "refusal", lambda found: when(found.call.given))


def is_text(found: Difference) -> bool:
    return all(isinstance(each, str | list) and each != MISSING for each in (found.theirs, found.ours))


def is_count(found: Difference) -> bool:
    return type(found.ours) is int and found.ours >= 0


def days(start: object, end: object) -> int:
    return (date.fromisoformat(str(end)) - date.fromisoformat(str(start))).days


def listed(response: Record) -> set[tuple]:
    return {(each.domain, each.name, each.year, each.source) for each in response.policies}


def warns_of_a_leap(found: Difference) -> bool:
    """Every finding is ours alone, and is of a rate that moved over fivefold."""
    theirs, ours = found.within(found.call.theirs, up=1), found.within(found.call.ours, up=1)
    moves = [sorted(map(Decimal, re.search(r"([\d.]+) → ([\d.]+)", each.message).groups())) for each in ours.findings]
    return (theirs.status, ours.status) == ("ok", "warning") and moves and all(high > 5 * low for low, high in moves)


def inner_call_is_ours_alone(found: Difference) -> bool:
    """The original stumbled on an inner call's spelling or year, and the difference is that we went on."""
    stumbled = any(
        kind in str(found.call.theirs) for kind in ("UnsupportedPolicyError", "FloatInputError", "TypeError")
    )
    if found.field.startswith("count_"):
        return stumbled and found.ours == sum(item.status == found.field[6:] for item in found.call.ours.results)
    if found.theirs in ("skipped", "DependencyFailed"):  # the step was reached here, and may fail by itself
        return stumbled
    return stumbled and found.ours in ("ok", "all_ok", "partial", MISSING) and found.theirs not in ("ok", "all_ok")


def respelt(call: Call, old: str, new: str) -> Record:
    """The original's answer once the arguments are spelt as it needs."""
    return call.again(**json.loads(json.dumps(call.arguments).replace(old, new)))


def outline_meets_itself(given: Record) -> bool:
    def side(edge: tuple, point: list) -> Decimal:
        (x, y), (to_x, to_y) = edge
        return (to_x - x) * (point[1] - y) - (to_y - y) * (point[0] - x)

    def meet(one: tuple, other: tuple) -> bool:
        straddle = all(side(a, b[0]) * side(a, b[1]) <= 0 for a, b in ((one, other), (other, one)))
        return straddle and min(one) <= max(other) and min(other) <= max(one)

    edges = [(start, end) for start, end in pairwise([*given.vertices, given.vertices[0]]) if start != end]
    apart = ((i, j) for i, j in combinations(range(len(edges)), 2) if 1 < j - i < len(edges) - 1)
    return len(edges) < 3 or any(meet(edges[i], edges[j]) for i, j in apart)


def no_such_body(given: Record) -> bool:
    height = given.get("height_m") or given.height_cm / 100
    return not (0.2 <= height <= 2.8 and 0.2 <= given.weight_kg <= 700 and 3 <= given.weight_kg / height**2 <= 260)


def no_such_heartbeat(given: Record) -> bool:
    qt, rr = (each * (1000 if given.unit == "s" else 1) for each in (given.qt, given.rr))
    return not (150 <= qt <= 1000 and 200 <= rr <= 4000)


def off_the_hardness_table(given: Record) -> bool:
    scales = given.from_scale.upper(), given.to_scale.upper()
    low, high = HARDNESS_RANGES[scales]
    return not low <= given.value <= high


HARDNESS_RANGES = {
    ("HRC", "HV"): (20, 68),
    ("HRC", "HB"): (20, 65),
    ("HV", "HRC"): (238, 940),
    ("HV", "HB"): (108, 832),
    ("HB", "HRC"): (226, 739),
    ("HB", "HV"): (103, 739),
}
PAYSLIPS = "payroll.kr_salary payroll.hourly_to_monthly_net"
GAINS = "tax.capital_gains_kr realestate.kr_transfer_tax"
HOUSE_TAXES = "realestate.kr_acquisition_tax realestate.kr_property_tax realestate.kr_local_property"
COMPOSED = "core.batch core.pipeline*"

# fmt: off
PLATFORM = [
    Kind("The policy files are our own", "*",
         "*sha256 *sha256_before *policy_version.notice_no *policy_version.source_url", is_text),
    Kind("The policy files are our own", "*", "*policy_version.version", lambda d: d.ours is None),
    Kind("A US tax year ends on 31 December", "tax_us.*", "*effective_to",
         lambda d: (d.theirs, d.ours) == (None, f"{d.call.given.year}-12-31")),
    Kind("Text is worded anew", "*",
         "notes ineligible_reasons tax_base_kind summary lines message *error.message findings.message", is_text),
    Kind("Text is worded anew", "sootool.policy_validate", "findings findings.path findings.stage",
         lambda d: d.call.theirs.status == d.call.ours.status == "error"),
    Kind("A figure that moves over fivefold draws a warning", "sootool.policy_*", "*status *findings", warns_of_a_leap),
    Kind("The guide is written anew", "sootool.skill_guide", "*", is_text),
    Kind("An inner failure is named by its kind", COMPOSED, "*error.type",
         lambda d: d.ours.endswith("Error") and d.theirs in ("KeyError", "TypeError", "ValueError")),
    Kind("Inner calls are read like direct ones", COMPOSED, "*status *.error *.error.type count_*", inner_call_is_ours_alone),
    Kind("Inner calls are read like direct ones", COMPOSED, "*.result.*",
         lambda d: "'false'" in str(d.call.given) and equals(lambda call: respelt(call, '"false"', "false"), within=2)(d)),
    Kind("A scenario's args are read", "core.compare", "scenarios.*", equals(lambda call: respelt(call, '"args"', '"arguments"'))),
    Kind("A scenario's args are read", "core.compare", "refusal", lambda d: not respelt(d.call, '"args"', '"arguments"')),
    Kind("Cheap items run in turn", "core.batch", "parallelism", lambda d: 1 <= d.ours <= d.call.given.max_workers),
    Kind("Counts of iterations differ", "*", "iterations evaluations", is_count),
    Kind("Receipts hash what was meant", "*", "*recomputed.*_hash *recomputed.sootool_version", is_text),
    Kind("Each write has a random id and a time", "sootool.policy_*", "*audit_id", lambda d: d.ours.startswith("aud-")),
    Kind("Each write has a random id and a time", "sootool.policy_propose", "expires_at", close(3600)),
    Kind("There are more years of law", "sootool.policy_list", "policies count",
         lambda d: listed(d.call.theirs) < listed(d.call.ours) and d.call.ours["count"] == len(d.call.ours.policies)),
    Kind("There are more years of law", "sootool.policy_propose", "diff",
         lambda d: d.theirs is None and d.ours.vs_year == d.call.given.year - 1),
    Kind("The log takes its source from the file", "sootool.policy_history", "entries.source_url entries.notice_no",
         lambda d: d.theirs == "" and is_text(d)),
    Kind("A rollback validates nothing", "sootool.policy_history", "entries.validation",
         lambda d: d.ours is None and d.within(d.call.ours, up=1).action == "rollback"),
    Kind("A nested payslip has no trace", "payroll.kr_gross_from_net", "salary.trace", lambda d: d.ours == MISSING),
]

LAW = [
    Kind("Deductions are cut to 10 won", PAYSLIPS, "*", equals(redo.payslip)),
    Kind("Deductions are cut to 10 won", "payroll.kr_gross_from_net", "*", equals(redo.gross_from_net)),
    Kind("Deductions are cut to 10 won", "payroll.kr_bonus_tax", "*", equals(redo.bonus_tax)),
    Kind("Deductions are cut to 10 won", "tax.kr_withholding_simple", "withheld_tax",
         lambda d: d.ours == collected(d.theirs)),
    Kind("Deductions are cut to 10 won", "payroll.kr_health_income_premium", "income_premium.health_premium", cut(9)),
    Kind("Deductions are cut to 10 won", "payroll.kr_health_income_premium", "income_premium.long_term_care_premium", cut(11)),
    Kind("Deductions are cut to 10 won", "payroll.kr_health_income_premium", "income_premium.total", cut(20)),
    Kind("Local taxes are cut to 10 won", HOUSE_TAXES, "acquisition_tax base_tax property_tax surcharges.*", cut(11)),
    Kind("Local taxes are cut to 10 won", HOUSE_TAXES, "total_tax", cut(30)),
    Kind("Local taxes are cut to 10 won", HOUSE_TAXES, "*multi_house_surcharge", lambda d: d.gap < 10 and d.ours == ten(d.ours)),
    Kind("Lines are whole won", HOUSE_TAXES, "taxable_base breakdown.*_in_bracket", lambda d: 0 < d.theirs - d.ours < 1),
    Kind("Lines are whole won", GAINS, "taxable_* *_deduction tax_base *tax", a_few_won(2)),
    Kind("Lines are whole won", "payroll.kr_year_end_tax_settlement", "*_deduction taxable_income *_tax *_credit refund", a_few_won(2)),
    Kind("Lines are whole won", "payroll.kr_severance_pay", "converted_*", a_few_won(2)),
    Kind("Lines are whole won", "payroll.kr_severance_pay", "tax", lambda d: d.theirs and d.gap <= (9 + d.call.ours.service_years) / 6),
    Kind("Lines are whole won", "realestate.kr_comprehensive", "*tax *_base *_credit *_levied *_reduction *_in_bracket", a_few_won(3)),
    Kind("The minimum tax is rounded as asked", "tax.kr_corporate", "minimum_tax* tax",
         lambda d: d.gap <= Decimal(10) ** -d.call.given.decimals),
    Kind("Shares are kept exact", "tax.kr_inheritance", "generation_skip_surcharge tax filing_credit tax_after_*",
         lambda d: d.call.given.skipped_generation_amount and d.gap == Decimal(10) ** -d.call.given.decimals),
    Kind("Shares are kept exact", "payroll.kr_national_pension_benefit", "*_annual *_monthly", lambda d: d.ours - d.theirs == 1),
    Kind("Shares are kept exact", "payroll.kr_national_pension_benefit", "monthly_pension",
         lambda d: d.ours - d.theirs == 10 and d.ours * 12 == d.call.ours.total_pension_annual),
    Kind("A very small base bears no tax", "tax.kr_gift tax.kr_inheritance", "*tax* *_rate *_credit *_surcharge",
         lambda d: d.call.theirs.taxable_base < 500_000 and d.ours == 0 and d.field != "taxable_base"),
    Kind("A very small base bears no tax", "realestate.kr_acquisition_tax realestate.kr_local_property", "*_tax surcharges.*",
         lambda d: d.call.given.price <= 500_000 and d.ours == 0 and d.call.given.get("mode") != "property"),
    Kind("Credits do not offset tax on financial income", "tax.kr_comprehensive_income_tax", "*", equals(redo.limited_credits)),
    Kind("Three houses pay 1.3% in 2027", "realestate.kr_comprehensive", "*.rate", equals(redo.three_houses)),
    Kind("Three houses pay 1.3% in 2027", "realestate.kr_comprehensive", "*tax *_bracket *_reduction", equals(redo.three_houses, 3)),
    Kind("The pension cap covers the supplement", "payroll.kr_national_pension_benefit", "*", equals(redo.capped_pension)),
    Kind("Monthly hours are not rounded", "payroll.kr_minimum_wage_check", "*", equals(redo.unrounded_hours)),
    Kind("A cap is judged before rounding", "realestate.kr_dsr", "within_cap",
         lambda d: d.ours == (d.call.given.annual_debt_payment <= d.call.given.annual_income * d.call.theirs.cap)),
    Kind("A cap is judged before rounding", "realestate.kr_dti", "within_cap",
         lambda d: d.ours == (d.call.given.monthly_debt_payment <= d.call.given.monthly_income * d.call.theirs.cap)),
]

MONEY = [
    Kind("The book value ends on salvage", "accounting.depreciation_*", "*", equals(redo.depreciation)),
    Kind("Shares are kept exact", "accounting.dupont_*", "roe",
         lambda d: d.ours == round(d.call.given.net_income / d.call.given.total_equity, d.call.given.decimals)),
    Kind("Margins need revenue", "accounting.income_statement", "*_margin", lambda d: d.ours is None and not d.call.given.revenue),
    Kind("A loan's rows add up", "finance.loan_schedule", "*", equals(redo.loan_schedule)),
    Kind("Rates of return are proven", "finance.irr", "*", equals(redo.irr)),
    Kind("Rates of return are proven", "finance.bond_ytm", "*", equals(redo.bond_yield)),
    Kind("Minor units follow ISO 4217", "units.fx_*", "*", equals(redo.exchanged)),
    Kind("Tasks come in a fixed order", "pm.critical_path", "*", equals(redo.tasks_in_our_order)),
    Kind("The plan starts from (0, 0)", "pm.earned_schedule", "*", equals(redo.earned_schedule)),
    Kind("Forecasts need earned value", "pm.evm", "eac etc_ vac", lambda d: d.ours is None and not d.call.given.ev),
    Kind("The random generator is another", "pm.monte_carlo_schedule", "p?0 mean stdev", verifying.is_a_likely_schedule),
]

DATES = [
    Kind("A month without the birth day ends on the 1st", "datetime.age", "*", equals(redo.age)),
    Kind("Each country has its own weekend", "datetime.*_business_days", "*", equals(redo.business_days)),
    Kind("Negative weeks are cut toward zero", "datetime.diff", "value",
         lambda d: d.call.given.unit == "weeks" and d.ours == int(days(d.call.given.start, d.call.given.end) / 7)),
    Kind("The lunar calendar follows the moon", "datetime.*lunar*", "*", verifying.month_starts_on_a_new_moon),
    Kind("The lunar calendar follows the moon", "datetime.lunar_to_solar", "refusal", verifying.month_has_29_days),
    Kind("Solar terms follow the sun", "datetime.solar_terms", "terms.date", verifying.sun_passes_the_term_that_day),
    Kind("Pregnancy is counted past 42 weeks", "medical.pregnancy_weeks", "weeks days",
         lambda d: (d.call.ours.weeks, d.call.ours.days) == divmod(days(d.call.given.lmp_date, d.call.given.reference_date), 7)),
]

SCIENCE = [
    Kind("The constants of the SI are exact", "engineering.stefan_boltzmann science.ideal_gas science.faraday_* science.nernst",
         "*", close(share=4e-11)),
    Kind("The constants of the SI are exact", "science.nernst", "e", lambda d: d.gap <= abs(d.ours - d.call.given.e0) / (5 * 10**10)),
    Kind("Colebrook's equation is solved in full", "engineering.moody_friction_factor", "friction_factor", close(share=2e-11)),
    Kind("Decibels use the reference", "engineering.db_convert", "result",
         equals(lambda call: {"result": call.theirs.result * call.given.reference})),
    Kind("Hardness follows ASTM E140", "engineering.hardness_convert", "value", verifying.is_near_the_hardness_table),
    Kind("Settling without oscillation is solved", "engineering.second_order_response", "*", equals(redo.settling_time)),
    Kind("Formulas and weights are read anew", "science.molar_mass", "*", equals(redo.molar_mass)),
    Kind("Sex alone does not raise the class", "medical.cha2ds2_vasc", "risk_level",
         lambda d: d.call.given.female and d.ours == ["low", "moderate"][d.call.theirs.score - 1]),
    Kind("A dose is not rounded", "medical.dose_weight_based", "dose",
         lambda d: d.ours == min(d.call.given.weight_kg * d.call.given.dose_per_kg, d.call.given.max_dose or Decimal("inf"))),
    Kind("A hertz is a revolution a second", "units.convert", "magnitude",
         lambda d: "Hz" in d.call.given.from_unit + d.call.given.to_unit and abs(1 / (1 - float(d.share)) - 2 * pi) < 1e-12),
    Kind("Factors of units are exact", "units.pressure_convert", "magnitude", close(share=5e-13)),
]

MATHEMATICS = [
    Kind("0.2.0 prints 6, 10 or 12 digits", "stats.*", "t df *_stat d hedges_g *_squared alpha confidence", printed_to(6)),
    Kind("0.2.0 prints 6, 10 or 12 digits", "stats.* probability.*", "*", printed_to(10)),
    Kind("0.2.0 prints 6, 10 or 12 digits", "math.*", "*", printed_to(12)),
    Kind("0.2.0 prints 6, 10 or 12 digits", "finance.black_scholes", "*", printed_to(12)),
    Kind("0.2.0 prints 6, 10 or 12 digits", "medical.framingham_cvd_10y", "risk", printed_to(10)),
    Kind("0.2.0 prints 6, 10 or 12 digits", "medical.framingham_cvd_10y", "risk_pct", printed_to(8)),
    Kind("0.2.0 rounds at every step", "engineering.ac_impedance", "imag magnitude phase_deg", close(1e-25)),
    Kind("0.2.0 rounds at every step", "*", "*", close(share=1e-27)),
    Kind("0.2.0 rounds at every step", "engineering.*_reliability", "*reliability", equals(redo.reliability)),
    Kind("0.2.0 rounds at every step", "pm.evm geometry.haversine", "*", lambda d: not d.ours and d.gap < 1e-40),
    Kind("0.2.0 rounds at every step", "finance.black_scholes", "*", equals(redo.black_scholes)),
    Kind("Expressions are exact, with Python's remainder", "core.calc", "*", equals(redo.calc)),
    Kind("The search goes on past the tolerance", "core.solve_for", "solution achieved residual converged",
         lambda d: verifying.solves_no_worse(d.call)),
    Kind("The search goes on past the tolerance", "core.solve_for", "at_solution.*", equals(redo.at_solution, share=1e-27)),
    Kind("The search goes on past the tolerance", "core.solve_for", "bracket.*",
         lambda d: d.call.given.lower <= d.ours <= d.call.given.upper),
    Kind("Floats end at 1e-308", "stats.*", "*p_value", lambda d: d.theirs < 1e-300 and 0 < d.ours < 1e-300),
    Kind("Floats lose digits", "geometry.matrix_determinant geometry.matrix_inverse geometry.matrix_solve", "*", equals(redo.matrix)),
    Kind("Floats lose digits", "math.diff_* math.integrate_simpson", "*", equals(redo.fixed_formula)),
    Kind("Floats lose digits", "math.fft", "bins.magnitude bins.phase_rad", verifying.is_the_same_bin),
    Kind("Floats lose digits", "math.ifft", "samples*", lambda d: d.gap <= max(each.magnitude for each in d.call.given.bins) / 10**14),
    Kind("Floats lose digits", "probability.*", "*", equals(redo.distribution)),
    Kind("Floats lose digits", "stats.regression_linear", "*", equals(redo.regression)),
    Kind("Floats lose digits", "stats.anova_oneway", "tukey_hsd.p_value", close(1e-9)),
    Kind("Floats lose digits", "stats.*", "t *_stat d hedges_g *_squared *mean_diff", lambda d: not d.ours and d.gap < 1e-13),
    Kind("The integral is proven", "math.integrate_gauss_legendre", "*", equals(redo.integral, share=1e-8)),
    Kind("Roots are exact and in order", "math.polynomial_roots", "roots.*", lambda d: verifying.roots_multiply_back(d.call)),
    Kind("Constant data give one point", "stats.ci_mean", "lower upper", lambda d: {d.ours} == set(d.call.given["values"])),
    Kind("The interval pools the variance", "stats.ttest_two_sample", "*", equals(redo.pooled_interval, share=1e-9)),
    Kind("p is 1 when all values are equal", "stats.mann_whitney_u", "p_value",
         lambda d: d.ours == 1 and len({*d.call.given.a, *d.call.given.b}) == 1),
    Kind("Equal differences tie", "stats.wilcoxon", "*", equals(redo.exact_differences, share=1e-9)),
    Kind("The random generator is another", "stats.bootstrap_ci", "ci_*", verifying.is_a_likely_bootstrap_end),
    Kind("Solutions are complete and in order", "symbolic.solve", "solutions symbolic", lambda d: verifying.solutions_hold(d.call)),
    Kind("The variable is real", "symbolic.diff", "derivative numeric", verifying.is_the_real_derivative),
]

CONTRADICTORY, IMPOSSIBLE, IGNORED = "The arguments contradict each other", "No such state exists", "0.2.0 ignores an argument"
REFUSALS = [
    refused(CONTRADICTORY, "tax.kr_inheritance", lambda g: g.pre_gift_added > g.gross_estate),
    refused(CONTRADICTORY, "tax.kr_simplified_vat", lambda g: g.card_sales_amount > g.supply_value),
    refused(CONTRADICTORY, "tax_us.*", lambda g: int(g.as_of[:4]) > g.year),
    refused(CONTRADICTORY, "tax_us.capital_gains", lambda g: g.apply_niit and g.magi < g.gain + (g.ordinary_taxable_income or 0)),
    Kind(CONTRADICTORY, "tax_us.state_tax", "refusal",
         lambda d: d.call.theirs.state == "NY" and d.call.given.state_agi < d.call.theirs.taxable_income_after_deduction),
    refused(CONTRADICTORY, "realestate.kr_comprehensive", lambda g: g.resident_house_price > g.total_published_price),
    refused(CONTRADICTORY, "payroll.kr_education_deduction", lambda g: any(g.expenses.get(k) and not n for k, n in g.counts.items())),
    refused(CONTRADICTORY, "accounting.ratios", lambda g: g.inventory > g.current_assets),
    refused(CONTRADICTORY, "pm.evm", lambda g: max(g.ev, g.pv) > g.bac),
    refused(CONTRADICTORY, "pm.pert", lambda g: not g.optimistic <= g.most_likely <= g.pessimistic),
    refused(CONTRADICTORY, "pm.earned_schedule", lambda g: g.earned_value > g.pv_timeline[-1].cumulative_pv),
    refused(CONTRADICTORY, "probability.bayes", lambda g: not 0 <= g.marginal - g.prior * g.likelihood <= 1 - g.prior),
    refused(CONTRADICTORY, "stats.descriptive", lambda g: g.ddof >= len(g["values"])),
    refused(CONTRADICTORY, "symbolic.solve", lambda g: g.var not in re.findall(r"\w+", g.equation) or g.var in g.variables),
    refused(CONTRADICTORY, "units.fx_convert", lambda g: g.from_ccy.upper() == g.to_ccy.upper() and g.rate != 1),
    refused(IMPOSSIBLE, COMPOSED, lambda g: any(value <= 0 for name, value in g.items() if name.endswith("timeout_s"))),
    refused(IGNORED, "realestate.kr_ltv", lambda g: g.is_first_time_buyer and g.house_count > 1),
    refused(IGNORED, "payroll.kr_health_income_premium", lambda g: not 1 <= g.start_month <= g.end_month <= 12),
    refused(IGNORED, "finance.option_payoff", lambda g: g.option_type != "barrier" and (g.barrier or g.barrier_type)),
    refused(IGNORED, "engineering.db_convert", lambda g: g.reference != 1 and ("np" in g.mode or "dbm" in g.mode)),
    Kind(IMPOSSIBLE, PAYSLIPS, "refusal", lambda d: redo.payslip(d.call)["net"] < 0),
    refused(IMPOSSIBLE, "payroll.kr_overtime_pay", lambda g: g.employee_count >= 5 and g.weekly_contract_hours > 40),
    Kind(IMPOSSIBLE, "payroll.kr_national_pension_benefit", "refusal", lambda d: d.call.theirs.contribution_months > 600),
    Kind(IMPOSSIBLE, "engineering.elastic_modulus_relate", "refusal", lambda d: not -1 < d.call.theirs.poisson < 0.5),
    Kind(IMPOSSIBLE, "engineering.thevenin_equivalent", "refusal", lambda d: d.call.theirs.r_th < 0),
    refused(IMPOSSIBLE, "engineering.sn_fatigue_life", lambda g: g.stress_amplitude > g.fatigue_strength_coeff),
    refused(IMPOSSIBLE, "science.bragg science.snell_law",
            lambda g: abs(g.get("theta1") or g.angle) > (90 if g.unit == "deg" else pi / 2)),
    refused(IMPOSSIBLE, "engineering.ac_impedance", lambda g: not (g.resistance or g.inductance or g.capacitance)),
    refused(IMPOSSIBLE, "engineering.mech_strain", lambda g: g.delta_length <= -g.original_length),
    refused(IMPOSSIBLE, "units.convert", lambda g: g.magnitude < {"degC": -273.15, "degF": -459.67, "K": 0}[g.from_unit]),
    refused(IMPOSSIBLE, "engineering.moody_friction_factor", lambda g: 2 * g.roughness >= g.diameter),
    refused(IMPOSSIBLE, "medical.framingham_cvd_10y",
            lambda g: not (50 <= g.total_chol <= 1000 and 5 <= g.hdl <= 200 and g.hdl < g.total_chol and 60 <= g.sbp <= 300)),
    Kind(IMPOSSIBLE, "medical.qtc_*", "refusal", lambda d: d.call.theirs.qtc <= 0),
    refused(IMPOSSIBLE, "medical.bmi medical.bsa", no_such_body),
    refused(IMPOSSIBLE, "medical.qtc_*", no_such_heartbeat),
    refused(IMPOSSIBLE, "medical.pregnancy_weeks", lambda g: days(g.lmp_date, g.reference_date or date.today()) > 315),
    refused("Bits convert only to bits", "units.convert",
            lambda g: sum(bool(re.search(r"bit|byte|^[kMGT]i?B$", unit)) for unit in (g.from_unit, g.to_unit)) == 1),
    refused("The outline meets itself", "geometry.area_polygon", outline_meets_itself),
    refused("Hardness follows ASTM E140", "engineering.hardness_convert", off_the_hardness_table),
    refused("A currency needs a minor unit", "units.fx_*", lambda g: redo.MINOR_UNITS.get(g.to_ccy.upper()) is None),
    Kind("The density is infinite", "probability.*_pdf", "refusal", lambda d: d.call.theirs.result == "inf"),
]
# fmt: on

KINDS = [*PLATFORM, *LAW, *MONEY, *DATES, *SCIENCE, *MATHEMATICS, *REFUSALS]
