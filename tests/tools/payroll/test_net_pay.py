from sootool.sdk import payroll
from tests.doors import refusal


def test_the_largest_target_is_met_and_a_larger_one_is_refused():
    gross = int(payroll.kr_gross_from_net(10**30, 2026)["gross"])
    assert int(payroll.kr_salary(gross - 1, 2026)["net"]) < 10**30 <= int(payroll.kr_salary(gross, 2026)["net"])
    assert refusal("payroll.kr_gross_from_net", net_monthly=10**30 + 1, year=2026).field == "net_monthly"
