"""The payslip, which is the call made most."""

import json

from bench.harness import Product, StdioServer, measure, timed

PAYSLIP = "payroll.kr_salary", {"monthly_salary": "3000000", "year": 2026}
STAFF = [
    {"id": str(index), "tool": PAYSLIP[0], "args": PAYSLIP[1] | {"monthly_salary": str(2_200_000 + 17_001 * index)}}
    for index in range(500)
]


def kilobytes(product: Product, arguments: dict[str, object]) -> float:
    with StdioServer(product) as server:
        reply = server.call(PAYSLIP[0], PAYSLIP[1] | arguments)
    return len(json.dumps(reply, ensure_ascii=False, separators=(",", ":")).encode()) / 1000


@measure("Cold CLI call: payslip", rounds=9)
def cold_payslip(product: Product) -> float:
    return product.cold_call(*PAYSLIP)


@measure("Payslip through the SDK", rounds=9)
def sdk_payslip(product: Product) -> float:
    return product.sdk_call(*PAYSLIP)


# What any payslip of ours must do. Left out: finding the tool, reading and weighing the arguments, the clock, the
# language, and putting the trace, the citations and the receipt together.
FLOOR = """
import statistics, time
from hashlib import sha256
from flint import fmpq
from sootool.runtime.encoding import canonical_json, size_of
from sootool.runtime.receipts import figures
from sootool.sdk import payroll
from sootool.shapes.plain import hashed, printed
from sootool.tools.payroll.payslip import kr_salary
from sootool.working import Working, working

given, times = {"monthly_salary": fmpq(3_000_000), "year": 2026}, []
response = payroll.kr_salary(**given)
while sum(times) < 0.5:
    start = time.perf_counter()
    working.set(notes := Working())
    result = printed(kr_salary(**given))
    printed([value for _, _, value in notes.steps])
    sha256(canonical_json(hashed(given))), sha256(canonical_json(figures(result, frozenset())))
    size_of(response)
    times.append(time.perf_counter() - start)
print(statistics.median(times))
"""


@measure("Payslip through the SDK, our floor: only the law, printing, hashing and the size check", rounds=9)
def payslip_floor(product: Product) -> float:
    return product.script(FLOOR) if product.is_ours else product.sdk_call(*PAYSLIP)


@measure("Batch of 500 payslips over stdio, after one payslip", rounds=3)
def batch_of_payslips(product: Product) -> float:
    def run() -> None:
        if (done := server.call("core.batch", {"items": STAFF})["count_ok"]) != len(STAFF):
            raise RuntimeError(f"only {done} of {len(STAFF)} payslips were computed")

    with StdioServer(product) as server:
        server.call(*PAYSLIP)  # as its first call, the original's batch times out
        return timed(run)


@measure("Size of a payslip's reply", "KB", rounds=1)
def reply_size(product: Product) -> float:
    return kilobytes(product, {})


@measure("Size of a payslip's reply with `fields`: net, insurances and taxes", "KB", rounds=1, ours_only=True)
def trimmed_reply_size(product: Product) -> float:
    return kilobytes(product, {"fields": ["net", "insurances", "taxes"]})
