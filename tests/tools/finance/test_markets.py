"""Bonds, day counts and options against QuantLib, and risk figures against scipy, on seeded random inputs."""

import random
from datetime import date, timedelta

import mpmath
import numpy as np
import pytest
import QuantLib as ql
from scipy import stats

from sootool.numbers.dates import days_360
from sootool.sdk import finance
from tests.entry_points import refusal

seeds = pytest.mark.parametrize("seed", range(40))
THIRTY = {"30/360": ql.Thirty360.BondBasis, "30E/360": ql.Thirty360.European, "30/360 US": ql.Thirty360.USA}


def close(value, tolerance=1e-10):
    return pytest.approx(value, rel=tolerance, abs=tolerance)


def random_day(rng):
    """Half of them near the end of a month, where the conventions differ."""
    first = date(rng.randint(2000, 2030), rng.randint(1, 12), 1)
    return first - timedelta(rng.randint(1, rng.choice([3, 31])))


def quantlib_bond(coupon_rate, freq, settlement, maturity, day_count):
    end = ql.Date.from_date(maturity)
    start, tenor = end - ql.Period(maturity.year - settlement.year + 2, ql.Years), ql.Period(12 // freq, ql.Months)
    schedule = ql.Schedule(
        start,
        end,
        tenor,
        ql.NullCalendar(),
        ql.Unadjusted,
        ql.Unadjusted,
        ql.DateGeneration.Backward,
        ql.Date.isEndOfMonth(end),
    )
    counter = {
        "ACT/ACT": ql.ActualActual(ql.ActualActual.ISMA),
        "30/360": ql.Thirty360(THIRTY["30/360 US"]),
        "30E/360": ql.Thirty360(THIRTY["30E/360"]),
    }[day_count]
    return ql.FixedRateBond(0, 100, schedule, [coupon_rate], counter), counter


@pytest.mark.parametrize("rule", THIRTY)
def test_thirty_day_counts(rule):
    rng, counter = random.Random(1), ql.Thirty360(THIRTY[rule])
    for _ in range(3000):
        start, end = sorted([random_day(rng), random_day(rng)])
        assert days_360(start, end, rule) == counter.dayCount(ql.Date.from_date(start), ql.Date.from_date(end))


@seeds
@pytest.mark.parametrize("day_count", ["ACT/ACT", "30/360", "30E/360"])
def test_bonds_between_coupon_dates(seed, day_count):
    rng = random.Random(seed)
    settlement, later = sorted([random_day(rng), random_day(rng)])
    maturity = date(later.year + 4, later.month, later.day)
    if day_count != "ACT/ACT":  # QuantLib's 30-day coupons vary in size when they fall at a month's end
        maturity = maturity.replace(day=min(maturity.day, 27))
    coupon_rate, ytm, freq = (
        rng.randint(0, 1200) / 10_000,
        rng.randint(-100, 1500) / 10_000,
        rng.choice([1, 2, 3, 4, 6, 12]),
    )
    bond, counter = quantlib_bond(coupon_rate, freq, settlement, maturity, day_count)
    terms = {"freq": freq, "settlement": settlement, "maturity": maturity, "day_count": day_count}
    ours, day = finance.bond_price(100, coupon_rate, ytm, **terms), ql.Date.from_date(settlement)
    assert float(ours["accrued_interest"]) == close(bond.accruedAmount(day))
    assert float(ours["price"]) == close(bond.cleanPrice(ytm, counter, ql.Compounded, freq, day))
    price = round(float(ours["price"]), 2)
    theirs = bond.bondYield(ql.BondPrice(price, ql.BondPrice.Clean), counter, ql.Compounded, freq, day, 1e-13)
    assert float(finance.bond_ytm(price, 100, coupon_rate, **terms)["ytm"]) == close(theirs)


@seeds
def test_duration_and_convexity(seed):
    rng = random.Random(seed)
    coupon_rate, ytm = rng.randint(0, 1200) / 10_000, rng.randint(-100, 1500) / 10_000
    years, freq, today = rng.randint(1, 50), rng.choice([1, 2, 4, 12]), date(2026, 1, 15)
    bond, counter = quantlib_bond(coupon_rate, freq, today, today.replace(year=2026 + years), "30/360")
    rate, day = ql.InterestRate(ytm, counter, ql.Compounded, freq), ql.Date.from_date(today)
    ours = finance.bond_duration(100, coupon_rate, years, ytm, freq)
    assert float(ours["macaulay"]) == close(ql.BondFunctions.duration(bond, rate, ql.Duration.Macaulay, day))
    assert float(ours["modified"]) == close(ql.BondFunctions.duration(bond, rate, ql.Duration.Modified, day))
    assert float(ours["convexity"]) == close(ql.BondFunctions.convexity(bond, rate, day))
    assert float(ours["price"]) == close(ql.BondFunctions.cleanPrice(bond, rate, day))


def test_round_yields_are_exact():
    assert finance.bond_ytm(100, 100, "0.05", 30)["ytm"] == "0.05"
    assert finance.bond_ytm(150, 100, "0.05", 10)["ytm"] == "0"
    assert finance.bond_ytm(100, 100, 0, settlement="2026-02-03", maturity="2030-06-15")["ytm"] == "0"


@pytest.mark.parametrize("maturity", ["2026-08-31", "2031-08-31"])
def test_a_period_that_counts_as_more_than_whole(maturity):
    terms = {"settlement": "2026-08-30", "maturity": maturity, "day_count": "30E/360"}  # 182 days of 180
    price = finance.bond_price(100, "0.05", "0.04", precision=40, **terms)["price"]
    assert float(finance.bond_ytm(price, 100, "0.05", **terms)["ytm"]) == close(0.04, 1e-15)


def test_a_price_that_no_yield_moves_is_refused():
    dates = {"settlement": "2026-07-30", "maturity": "2026-07-31"}
    assert refusal("finance.bond_ytm", price=100, face=100, coupon_rate="0.05", **dates).field == "price"


@seeds
def test_options(seed):
    rng = random.Random(seed)
    strike, time, sigma = rng.randint(70, 140), rng.randint(25, 300) / 100, rng.randint(15, 90) / 100
    rate, dividend, kind = rng.randint(-20, 90) / 1000, rng.randint(-10, 50) / 1000, rng.choice(["call", "put"])
    side = ql.Option.Call if kind == "call" else ql.Option.Put
    forward, discount = 100 * np.exp((rate - dividend) * time), np.exp(-rate * time)
    black = ql.BlackCalculator(ql.PlainVanillaPayoff(side, strike), forward, sigma * time**0.5, discount)
    expected = {
        "price": black.value(),
        "delta": black.delta(100),
        "gamma": black.gamma(100),
        "vega": black.vega(time),
        "theta": black.theta(100, time),
        "rho": black.rho(time),
    }
    ours = finance.black_scholes(100, strike, time, rate, sigma, kind, dividend)
    assert {name: float(ours[name]) for name in expected} == close(expected)
    price = round(black.value(), 6)
    deviation = ql.blackFormulaImpliedStdDev(side, strike, forward, price, discount, 0, 0.3, 1e-13)
    implied = finance.implied_volatility(price, 100, strike, time, rate, kind, dividend)["implied_volatility"]
    assert float(implied) == close(deviation / time**0.5, 1e-8)


def test_a_far_tail_keeps_its_digits_both_ways():
    with mpmath.workdps(80):
        sigma = mpmath.mpf("0.01")
        d1 = mpmath.log(mpmath.mpf(1) / 3) / sigma + sigma / 2
        expected = mpmath.nstr(100 * mpmath.ncdf(d1) - 300 * mpmath.ncdf(d1 - sigma), 20, strip_zeros=False)
    price = finance.black_scholes(100, 300, 1, 0, "0.01", "call")["price"]
    assert price.lower() == expected
    assert finance.implied_volatility(price, 100, 300, 1, 0, "call")["implied_volatility"] == "0.010000000000000000000"


@pytest.mark.parametrize(
    ("price", "strike", "rate", "bounds"), [(20, 80, 0, "20 and 100"), (0, 100, "0.03", "0 and 97.04")]
)
def test_a_price_on_its_bound_is_refused_with_both(price, strike, rate, bounds):
    terms = {"spot": 100, "time_to_expiry": 1, "rate": rate, "dividend_yield": rate, "option_type": "call"}
    assert bounds in str(refusal("finance.implied_volatility", price=price, strike=strike, **terms))


@pytest.mark.parametrize("seed", range(10))
def test_risk_figures(seed):
    rng = random.Random(seed)
    returns = [-0.05, *(round(rng.gauss(0.001, 0.02), 5) for _ in range(rng.randint(2, 200)))]
    confidence, series = rng.choice([0.3, 0.9, 0.975, 0.99]), np.array(returns)
    quantile, normal = np.quantile(series, 1 - confidence), stats.norm(series.mean(), series.std(ddof=1))
    historical, parametric = finance.var_historical(returns, confidence), finance.var_parametric(returns, confidence)
    assert float(historical["var"]) == close(-quantile, 1e-8)
    assert float(historical["cvar"]) == close(-series[series <= quantile + 1e-12].mean(), 1e-8)
    assert float(parametric["var"]) == close(-normal.ppf(1 - confidence), 1e-8)
    assert float(parametric["cvar"]) == close(-normal.expect(ub=normal.ppf(1 - confidence), conditional=True), 1e-7)
    excess = series - 0.0002
    sharpe, sortino = excess.mean() / series.std(ddof=1), excess.mean() / np.sqrt((np.minimum(excess, 0) ** 2).mean())
    assert float(finance.sharpe_ratio(returns, "0.0002", 252)["annualized"]) == close(sharpe * 252**0.5, 1e-8)
    assert float(finance.sortino_ratio(returns, "0.0002")["sortino"]) == close(sortino, 1e-8)


def test_ties_in_value_at_risk_round_to_even():
    assert finance.var_parametric(["0.000000015"] * 3)["var"] == "-0.00000002"
    assert finance.var_parametric(["0", "0.00000005"], "0.5")["var"] == "-0.00000002"
