"""Capital gains tax under its name in this namespace."""

from typing import Literal

from sootool.runtime import spread, tool
from sootool.tools.tax.capital_gains import GAINS_EXAMPLE, GAINS_FORMULA, CapitalGainsTax, capital_gains_tax
from sootool.tools.tax.capital_gains_law import CAPITAL_GAINS, Sale


class TransferTax(CapitalGainsTax):
    domain: Literal["realestate"]
    module: Literal["realestate.kr_transfer_tax"]


@tool(
    en="Korean transfer tax on selling real estate: tax.capital_gains_kr under another name. Without the optional "
    "arguments, an only house counts as lived in throughout, and any other house is taxed as land_building.",
    ko="부동산 양도소득세를 계산한다. tax.capital_gains_kr과 같은 도구이다. "
    "선택 인수가 없으면 1주택은 보유 기간 내내 거주한 것으로, 그 밖의 주택은 land_building으로 과세한다.",
    formula=GAINS_FORMULA,
    example=GAINS_EXAMPLE,
    answer="tax",
    policies=[CAPITAL_GAINS],
    see_also=["tax.capital_gains_kr"],
)
@spread("sale")
def kr_transfer_tax(sale: Sale) -> TransferTax:
    return {**capital_gains_tax(sale), "domain": "realestate", "module": "realestate.kr_transfer_tax"}
