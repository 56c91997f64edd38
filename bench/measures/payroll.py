"""The payslip, which is the call made most."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.harness import ROOT, Product, StdioServer, measure, timed

PAYSLIP = "payroll.kr_salary", {"monthly_salary": "3000000", "year": 2026}
STAFF = [
    {"id": str(index), "tool": PAYSLIP[0], "args": PAYSLIP[1] | {"monthly_salary": str(2_200_000 + 17_001 * index)}}
    for index in range(500)
]
WITH_AND_WITHOUT = """
import os, statistics, time
from sootool.sdk import payroll
def time_payslip(home, folders):
    os.environ["XDG_DATA_HOME"] = home
    start = time.perf_counter()
    for folder in folders:
        os.lstat(folder); os.listdir(folder)
    payroll.kr_salary(**{arguments!r})
    return time.perf_counter() - start
times = [(time_payslip({empty!r}, []), time_payslip({home!r}, {folders!r})) for _ in range(2_000)]
without, with_store = map(statistics.median, zip(*times))
print(without / with_store)
"""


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


def time_with_store(product: Product, only_look: bool) -> float:
    with TemporaryDirectory() as empty, TemporaryDirectory() as home:
        folder = Path(home, "sootool/policies/tax")
        folder.mkdir(parents=True)
        shutil.copy(ROOT / "src/sootool/policies/tax/kr_income_2026.yaml", folder)
        home, folders = (empty, [str(folder.parent), str(folder)]) if only_look else (home, [])
        script = WITH_AND_WITHOUT.format(empty=empty, home=home, folders=folders, arguments=PAYSLIP[1])
        return float(product.script(script))


@measure("Payslip through the SDK: speed with an override store, over that with none", "times", 3, ours_only=True)
def payslip_with_store(product: Product) -> float:
    return time_with_store(product, only_look=False)


@measure("Override store, our floor: no store, but its two folders checked and listed", "times", 3, ours_only=True)
def store_floor(product: Product) -> float:
    return time_with_store(product, only_look=True)


def time_batch(product: Product, options: dict[str, str]) -> float:
    def run() -> None:
        if (done := server.call("core.batch", {"items": STAFF} | options)["count_ok"]) != len(STAFF):
            raise RuntimeError(f"only {done} of {len(STAFF)} payslips were computed")

    with StdioServer(product) as server:
        server.call(*PAYSLIP)  # as its first call, the original's batch times out
        return timed(run)


@measure("Batch of 500 payslips over stdio, after one payslip", rounds=3)
def batch_of_payslips(product: Product) -> float:
    return time_batch(product, {})


@measure("Batch of 500 payslips over stdio, ours with brief replies", rounds=3)
def brief_batch_of_payslips(product: Product) -> float:
    return time_batch(product, {"detail": "brief"} if product.is_ours else {})


@measure("Size of a payslip's reply", "KB", rounds=1)
def reply_size(product: Product) -> float:
    return kilobytes(product, {})


@measure("Size of a payslip's reply with `fields`: net, insurances and taxes", "KB", rounds=1, ours_only=True)
def trimmed_reply_size(product: Product) -> float:
    return kilobytes(product, {"fields": ["net", "insurances", "taxes"]})
