"""What a call should give where the original is wrong, worked out without our code.

A function takes a call and returns the fields that it can vouch for. Where it can, it starts from the original's answer.
"""

import re
from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from decimal import ROUND_FLOOR, Decimal, localcontext
from functools import cache
from itertools import count, pairwise, takewhile
from math import floor, inf
from typing import Any

import holidays
import sympy
from iso4217 import Currency
from mpmath import fp, mp
from scipy import integrate, stats

from bench.comparing import Arguments, Call, Record, read, their_answer

mp.dps = 120
MINOR_UNITS = {currency.code: currency.exponent for currency in Currency}


def real(number: Any) -> Any:
    return list(map(real, number)) if isinstance(number, list) else mp.mpf(str(number))


def decimals(value: Any) -> Any:
    """mpmath's or SciPy's numbers, less the noise in their last digits."""
    if isinstance(value, dict):
        return {name: decimals(item) for name, item in value.items()}
    if isinstance(value, list):
        return list(map(decimals, value))
    return Decimal(mp.nstr(mp.mpf(value), 90))


# Law


def ten(amount: Decimal) -> Decimal:
    return amount // 10 * 10


def collected(tax: Decimal) -> Decimal:
    return ten(tax) if tax >= 1000 else Decimal(0)


def payslip(call: Call) -> Arguments:
    return _cut_payslip(call.theirs)


def _cut_payslip(slip: Record) -> Record:
    premiums = {name: ten(amount) for name, amount in slip.insurances.items() if name != "total"}
    tax = collected(slip.taxes.income_tax)
    taxes = {"income_tax": tax, "local_income_tax": ten(tax / 10)}
    premiums["total"], taxes["total"] = sum(premiums.values()), sum(taxes.values())
    net = slip.net + slip.insurances.total + slip.taxes.total - premiums["total"] - taxes["total"]
    return Record(slip | {"insurances": premiums, "taxes": taxes, "net": net})


def gross_from_net(call: Call) -> Arguments:
    """Our gross stands if the original's payslip, once cut, meets the target there and not a won lower."""
    terms = {name: value for name, value in call.arguments.items() if name != "net_monthly"}
    gross, target = call.ours.gross, call.given.net_monthly
    slip, lower = (their_answer("payroll.kr_salary", terms | {"monthly_salary": pay}) for pay in (gross, gross - 1))
    slip = _cut_payslip(read(slip))
    if gross > call.theirs.gross or slip.net < target or (lower and _cut_payslip(read(lower)).net >= target):
        return {}
    residual = slip.net - target
    return {"gross": gross, "salary": slip, "achieved_net": slip.net, "residual": residual, "exact": not residual}


def bonus_tax(call: Call) -> Arguments:
    base, combined = ten(call.theirs.base_monthly_tax), ten(call.theirs.combined_monthly_tax)
    months = 1 if call.theirs.method == "simple" else call.theirs.payment_period_months
    return {
        "base_monthly_tax": base,
        "base_annual_tax": 12 * base,
        "combined_monthly_tax": combined,
        "combined_annual_tax": 12 * combined,
        "bonus_tax": collected((combined - base) * months),
    }


def unrounded_hours(call: Call) -> Arguments:
    with localcontext(prec=40, rounding=ROUND_FLOOR):  # down, since the amounts are rounded up
        hours = call.theirs.weekly_basis_hours * 365 / 84
    is_derived = call.given.monthly_standard_hours is None and call.theirs.weekly_basis_hours != 48
    return call.again(monthly_standard_hours=hours) if is_derived else {}


def capped_pension(call: Call) -> Arguments:
    theirs, total = call.theirs, call.ours.total_pension_annual
    if total // 12 != theirs.pension_cap_monthly or total > theirs.total_pension_annual:
        return {}
    supplement = min(theirs.dependent_pension_annual, total)
    return {
        "pension_capped": True,
        "total_pension_annual": total,
        "dependent_pension_annual": supplement,
        "adjusted_pension_annual": total - supplement,
        "monthly_pension": ten(total / 12),
    }


def limited_credits(call: Call) -> Arguments:
    theirs = call.theirs
    withheld = 20_000_000 if theirs.financial_comparison.applied == "aggregated" else theirs.financial_income_total
    room = theirs.computed_tax - floor(theirs.computed_tax * withheld / theirs.comprehensive_income)
    credits = theirs.total_tax_credits - max(0, theirs.child_tax_credit + theirs.standard_tax_credit - room)
    tax = max(0, theirs.computed_tax - credits)
    return {
        "total_tax_credits": credits,
        "decided_tax": tax,
        "local_income_tax": tax // 10,
        "total_tax": tax + tax // 10,
    }


def three_houses(call: Call) -> Arguments:
    theirs, prior = call.theirs, call.given.prior_year_total_tax
    if (call.given.year, theirs.rate_table) != (2027, "three_plus"):
        return {}
    rows, rate = list(theirs.breakdown), Decimal("0.013")
    place, row = next((place, row) for place, row in enumerate(rows) if row.bracket.lower == 600_000_000)
    rows[place] = {"bracket": {"rate": rate}, "tax_in_bracket": row.taxable_in_bracket * rate}
    base = theirs.base_tax + rows[place]["tax_in_bracket"] - row.tax_in_bracket
    due = base - theirs.property_tax_credit
    relief = min(due, max(0, theirs.property_tax_levied + due - prior * 3 / 2)) if prior else 0
    tax = due - relief
    taxes = {"comprehensive_tax": tax, "rural_tax": tax / 5, "total_tax": tax * 6 / 5}
    return {"breakdown": rows, "base_tax": base, "burden_cap_reduction": relief, **taxes}


# Money and plans


def rounded(amount: Decimal, given: Record, places: int | None = None) -> Decimal:
    mode = "ROUND_" + given.rounding.upper().replace("CEIL", "CEILING")
    return Decimal(amount).quantize(Decimal(10) ** -(given.decimals if places is None else places), mode)


def depreciation(call: Call) -> Arguments:
    given, book, rows = call.given, call.given.cost, []
    units = given.get("period_units") or [1] * given.life_years
    total = given.get("total_units") or given.life_years
    for period, used in enumerate(units, 1):
        remainder = book - given.salvage
        if "rate" in given:
            charge = rounded(book * given.rate, given)
        elif sum(units[:period]) >= total:
            charge = remainder
        else:
            charge = rounded((given.cost - given.salvage) * used / total, given)
        charge = min(charge, remainder)
        rows.append({"book_value_start": book, "depreciation": charge, "book_value_end": (book := book - charge)})
    return {"schedule": rows}


def loan_schedule(call: Call) -> Arguments:
    given, balance, rows = call.given, call.given.principal, []
    for month in range(1, given.months + 1):
        interest = rounded(balance * given.annual_rate / 12, given)
        level = call.theirs.monthly_payment
        part = rounded(given.principal / given.months, given) if level is None else level - interest
        part = balance if month == given.months else min(part, balance)
        balance -= part
        rows.append({"payment": part + interest, "principal": part, "interest": interest, "balance": balance})
    return {"schedule": rows}


def irr(call: Call) -> Arguments:
    growth = sympy.Poly([sympy.Rational(str(flow)) for flow in call.given.cashflows], sympy.Dummy()).sqf_part()
    terms, roots = [mp.mpf(each.p) / each.q for each in growth.all_coeffs()], []
    for ends, _ in growth.intervals(inf=0, eps=1e-3):
        low, high = (mp.mpf(end.p) / end.q for end in ends)
        root = (
            low if low == high else mp.findroot(lambda x: mp.polyval(terms, x), (low, high), "anderson", verify=False)
        )
        roots += [decimals(root) - 1] if root else []
    on_its_side = [root for root in roots if (root >= 0) == (call.given.guess >= 0)]
    nearest = min(on_its_side or roots, key=lambda root: abs(root - call.given.guess), default=None)
    return {"irr": nearest, "converged": bool(roots)}


def bond_yield(call: Call) -> Arguments:
    given, periods = call.given, call.given.years * call.given.freq
    growth, coupon = 1 + call.ours.ytm / given.freq, given.face * given.coupon_rate / given.freq
    price = sum(coupon / growth**k for k in range(1, periods + 1)) + given.face / growth**periods
    return {"ytm": call.ours.ytm, "converged": True} if growth > 0 and abs(price / given.price - 1) < 1e-15 else {}


def black_scholes(call: Call) -> Arguments:
    given, sign = call.given, 1 if call.given.option_type.lower() == "call" else -1
    spot, time, rate, paid, sigma = real(
        [given.spot, given.time_to_expiry, given.rate, given.dividend_yield, given.sigma]
    )
    asset, cash, spread = spot * mp.exp(-paid * time), real(given.strike) * mp.exp(-rate * time), sigma * mp.sqrt(time)
    d1 = mp.log(asset / cash) / spread + spread / 2
    held, owed = sign * asset * mp.ncdf(sign * d1), sign * cash * mp.ncdf(sign * (d1 - spread))
    vega = asset * mp.npdf(d1) * mp.sqrt(time)
    theta = paid * held - rate * owed - vega * sigma / (2 * time)
    greeks = {"delta": held / spot, "gamma": vega / (spot**2 * sigma * time), "vega": vega, "rho": time * owed}
    return decimals({"price": held - owed, "theta": theta, **greeks})


def at_solution(call: Call) -> Arguments:
    """The original's own tool, at our solution."""
    solutions = call.ours.solution, int(call.ours.solution)
    tried = (call.arguments["arguments"] | {call.given.variable: each} for each in solutions)
    return {"at_solution": read(next(filter(None, (their_answer(call.given.tool, each) for each in tried))))}


def exchanged(call: Call) -> Arguments:
    given = call.given
    amount = given.amount * (given.rate if "rate" in given else given.rate1 * given.rate2)
    return {"amount": rounded(amount, given, MINOR_UNITS[given.to_ccy.upper()])}


def tasks_in_our_order(call: Call) -> Arguments:
    place = [task.id for task in call.ours.task_details].index
    tasks = sorted(call.theirs.task_details, key=lambda task: place(task.id))
    return {"task_details": tasks, "critical_path": sorted(call.theirs.critical_path, key=place)}


def earned_schedule(call: Call) -> Arguments:
    earned, now, planned = call.given.earned_value, call.given.actual_time, call.given.planned_duration
    points = [(0, 0), *((point.time, point.cumulative_pv) for point in call.given.pv_timeline)]
    (start, low), (end, high) = next(pair for pair in pairwise(points) if pair[1][1] >= earned)
    es = earned and start + (end - start) * (earned - low) / (high - low)
    to_go = (planned - es) / (planned - now) if planned != now else None
    return {"es": es, "spi_t": es / now, "tspi_t": to_go, "ieac_t": planned * now / es if es else None}


# Dates


def age(call: Call) -> Arguments:
    born, today = (date.fromisoformat(str(call.given[name])) for name in ("birth_date", "reference_date"))

    def completed(months: int) -> date:
        years, month = divmod(born.month - 1 + months, 12)
        day = date(born.year + years, month + 1, 1) + timedelta(born.day - 1)
        return day if day.day == born.day else day.replace(day=1)

    *_, months = takewhile(lambda months: completed(months) <= today, count())
    return {"years": months // 12, "months": months % 12, "days": (today - completed(months)).days}


def business_days(call: Call) -> Arguments:
    given, calendar = call.given, holidays.country_holidays(call.given.country.upper())
    if "end" in given:
        return {"count": calendar.get_working_days_count(given.start, given.end)}
    calendar.update(given.extra_holidays or [])
    return {"end_date": str(calendar.get_nth_working_day(given.start_date, given.days))}


# Formulas


@cache
def formula(text: str, library: Any = mp) -> Any:
    """A generated expression as a function of its variables, with Python's rules and mpmath's numbers."""
    text = re.sub(r"^([^/]+)//([^/]+)$", r"floor((\1) / (\2))", text)  # mpmath has no //
    code = compile(re.sub(r"(?<![\w.])[\d.][\d._]*(e[-+]?\d+)?(?![\w.])", r"mpf('\g<0>')", text.strip()), "", "eval")
    names = {name: getattr(library, name) for name in code.co_names if hasattr(library, name)}
    names |= {"round": lambda x, places=0: real(round(decimals(x), int(places))), "tau": 2 * library.pi}
    return lambda **variables: eval(code, names | variables)


@mp.workdps(1000)
def calc(call: Call) -> Arguments:
    variables = {name: real(value) for name, value in (call.given.variables or {}).items()}
    value = mp.chop(formula(call.arguments["expression"])(**variables), real("1e-800"))
    is_rounded = len(call.ours.result.as_tuple().digits) == call.given.precision
    return {"result": Decimal(mp.nstr(value, call.given.precision if is_rounded else 900))}


def fixed_formula(call: Call) -> Arguments:
    given = call.given
    if "n" in given:
        h = real(given.b - given.a) / given.n
        weights = {i: 1 if i in (0, given.n) else 2 + 2 * (i % 2) for i in range(given.n + 1)}
        start, scale = real(given.a), h / 3
    else:
        start, h = real(given.x), real(given.h)
        weights, scale = ({-1: -1, 1: 1}, 1 / (2 * h)) if "central" in call.tool else (_FIVE_POINTS, 1 / (12 * h))
    f = formula(call.arguments["expression"])
    total = mp.fsum(weight * f(**{given.variable: start + i * h}) for i, weight in weights.items())
    return decimals({"result": mp.chop(scale * total, 1e-100)})


_FIVE_POINTS = {-2: 1, -1: -8, 1: 8, 2: -1}


def integral(call: Call) -> Arguments:
    """In floats and in short pieces, shortest around the numbers in the expression, where a peak may hide."""
    text, a, b = call.arguments["expression"], float(call.given.a), float(call.given.b)
    near = [float(c) + sign / 10**k for c in re.findall(r"\d+\.\d+", text) for k in range(7) for sign in (-1, 1)]
    f, ends = formula(text, fp), sorted({*fp.linspace(a, b, 1001), *(x for x in near if a < x < b)})
    options = {"epsabs": 0, "epsrel": 1e-11, "limit": 200, "full_output": True}
    pieces = (integrate.quad(lambda x: f(**{call.given.variable: x}), *piece, **options)[0] for piece in pairwise(ends))
    return decimals({"result": fp.fsum(pieces)})


def matrix(call: Call) -> Arguments:
    if "b" in call.given:
        return decimals({"x": list(mp.lu_solve(real(call.given.A), real(call.given.b)).apply(_chopped))})
    square = mp.matrix(real(call.given.M))
    return decimals({"result": mp.det(square) if "determinant" in call.tool else (square**-1).apply(_chopped).tolist()})


def _chopped(number: Any) -> Any:
    return mp.chop(number, 1e-90)


def settling_time(call: Call) -> Arguments:
    if (zeta := real(call.given.damping_ratio)) < 1:
        return {}
    a, b = zeta - mp.sqrt(zeta**2 - 1), zeta + mp.sqrt(zeta**2 - 1)

    def error(x: Any) -> Any:
        return (1 + x) * mp.exp(-x) if a == b else (b * mp.exp(-a * x) - a * mp.exp(-b * x)) / (b - a)

    settled = mp.findroot(lambda x: error(x) - real("0.02"), (3 / a, 7 / a), "anderson")
    return decimals({"settling_time": settled / real(call.given.natural_freq)})


def reliability(call: Call) -> Arguments:
    given = Record({name: real(value) for name, value in call.given.items()})
    hazard = (given.time / given.scale) ** given.shape if "shape" in given else given.failure_rate * given.time
    return decimals({"reliability": mp.exp(-hazard), "unreliability": -mp.expm1(-hazard)})


def molar_mass(call: Call) -> Arguments:
    """Each part from the original by itself, with the newer weights of argon and fluorine."""
    atoms, mass = Counter[str](), 0
    for times, part in re.findall(r"(\d*)([^.]+)", call.given.formula.strip()):
        alone = call.again(formula=f"({part}){times}")
        atoms, mass = atoms + Counter(alone.composition), mass + alone.molar_mass
    return {"composition": atoms, "molar_mass": mass + atoms["Ar"] * Decimal("0.002") - atoms["F"] * Decimal("1e-9")}


# Statistics


def _log_gamma_density(x: Any, shape: Any, scale: Any = 1) -> Any:
    return (shape - 1) * mp.log(x / scale) - x / scale - mp.loggamma(shape) - mp.log(scale)


@cache
def _log_beta(a: Any, b: Any) -> Any:
    return mp.loggamma(a) + mp.loggamma(b) - mp.loggamma(a + b)


def _log_beta_density(x: Any, a: Any, b: Any) -> Any:
    return (a - 1) * mp.log(x) + (b - 1) * mp.log(1 - x) - _log_beta(a, b)


def _area_below(x: Any, log_density: Callable[[Any], Any], mean: Any, deviation: Any, span: tuple) -> Any:
    """mpmath's series give up on large parameters, so the density is integrated from x away from its peak."""
    step = min(deviation, 1 / abs(mp.diff(log_density, x))) * (1 if x > mean else -1)
    ends, height = {min(max(span[0], x + step * n), span[1]) for n in (0, 1, 4, 16, 64, 256)}, log_density(x)
    with mp.workdps(45):
        tail = mp.quad(lambda t: mp.exp(log_density(t) - height), sorted(ends)) * mp.exp(height)
    return 1 - tail if x > mean else tail


def _lower_gamma(x: Any, shape: Any, scale: Any) -> Any:
    if shape < 1000:
        return mp.gammainc(shape, 0, x / scale, regularized=True)
    return _area_below(x / scale, lambda t: _log_gamma_density(t, shape), shape, mp.sqrt(shape), (0, inf))


def _upper_gamma(x: Any, shape: Any) -> Any:
    if shape < 1000:
        return mp.gammainc(shape, x, inf, regularized=True)
    return _area_below(-x, lambda t: _log_gamma_density(-t, shape), -shape, mp.sqrt(shape), (-inf, 0))


def _lower_beta(x: Any, a: Any, b: Any) -> Any:
    if max(a, b) < 1000:
        return mp.betainc(a, b, 0, x, regularized=True)
    return _area_below(x, lambda t: _log_beta_density(t, a, b), a / (a + b), mp.sqrt(a * b / (a + b) ** 3), (0, 1))


DISTRIBUTIONS = {
    "normal_pdf": lambda g: mp.npdf(g.x, g.mu, g.sigma),
    "normal_cdf": lambda g: mp.ncdf(g.x, g.mu, g.sigma),
    "lognormal_pdf": lambda g: mp.npdf(mp.log(g.x), g.mu, g.sigma) / g.x,
    "lognormal_cdf": lambda g: mp.ncdf(mp.log(g.x), g.mu, g.sigma),
    "exponential_pdf": lambda g: g.rate * mp.exp(-g.rate * g.x),
    "gamma_pdf": lambda g: mp.exp(_log_gamma_density(g.x, g.shape, g.scale)),
    "gamma_cdf": lambda g: _lower_gamma(g.x, g.shape, g.scale),
    "chi_square_pdf": lambda g: mp.exp(_log_gamma_density(g.x, g.df / 2, 2)),
    "chi_square_cdf": lambda g: _lower_gamma(g.x, g.df / 2, 2),
    "beta_pdf": lambda g: mp.exp(_log_beta_density(g.x, g.alpha, g.beta)),
    "beta_cdf": lambda g: _lower_beta(g.x, g.alpha, g.beta),
    "f_pdf": lambda g: (
        mp.exp(_log_beta_density(g.x / (g.x + g.dfd / g.dfn), g.dfn / 2, g.dfd / 2))
        * (g.dfd / g.dfn / (g.x + g.dfd / g.dfn) ** 2)
    ),
    "f_cdf": lambda g: _lower_beta(g.x / (g.x + g.dfd / g.dfn), g.dfn / 2, g.dfd / 2),
    "binomial_pmf": lambda g: mp.exp(_log_beta_density(g.p, g.k + 1, g.n - g.k + 1)) / (g.n + 1),
    "binomial_cdf": lambda g: _lower_beta(1 - g.p, g.n - g.k, g.k + 1),
    "poisson_pmf": lambda g: mp.exp(_log_gamma_density(g.lam, g.k + 1)),
    "poisson_cdf": lambda g: _upper_gamma(g.lam, g.k + 1),
}


def distribution(call: Call) -> Arguments:
    """A quantile stands if q lies between the cdf just below it and just above."""
    name, given = call.tool.removeprefix("probability."), {key: real(value) for key, value in call.given.items()}
    if "q" not in given:
        return decimals({"result": DISTRIBUTIONS[name](Record(given))})
    cdf, ours = DISTRIBUTIONS[name.replace("ppf", "cdf")], real(call.ours.result)
    below, above = (cdf(Record(given, x=ours + sign * abs(ours) / 10**19)) for sign in (-1, 1))
    return {"result": call.ours.result} if below <= given["q"] <= above else {}


def pooled_interval(call: Call) -> Arguments:
    low, high = stats.ttest_ind(*(list(map(float, call.given[name])) for name in "ab")).confidence_interval()
    return decimals({"ci_95": {"lower": low, "upper": high}}) if call.given.equal_var else {}


def exact_differences(call: Call) -> Arguments:
    return call.again(a=[a - b for a, b in zip(call.given.a, call.given.b, strict=True)], b=None)


def regression(call: Call) -> Arguments:
    skip, y = int(call.given.add_intercept), mp.matrix(real(call.given.y))
    design = mp.matrix([[1] * skip + row for row in real(call.given.X)])
    inverse, freedom = (design.T * design) ** -1, design.rows - design.cols
    beta = (inverse * design.T * y).apply(_chopped)
    residuals = (y - design * beta).apply(lambda each: mp.chop(each, 1e-60))
    unexplained = mp.fdot(residuals, residuals)
    spread = mp.fsum((each - skip * mp.fsum(y) / design.rows) ** 2 for each in y)
    shares = [unexplained and 1 / (1 + each**2 / (unexplained * inverse[i, i])) for i, each in enumerate(beta)]
    p_values = [mp.betainc(freedom / 2, 0.5, 0, share, regularized=True) for share in shares]
    fit = {"coefficients": list(beta)[skip:], "intercept": skip * beta[0], "residuals": list(residuals)}
    result = decimals(fit | {"p_values": p_values[skip:]})
    undefined = [not (unexplained or each) for each in fit["coefficients"]]
    result["p_values"] = [None if lacks else p for p, lacks in zip(result["p_values"], undefined, strict=True)]
    return result | {"r_squared": decimals(1 - unexplained / spread) if _chopped(spread) else None}
