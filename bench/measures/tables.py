"""Payslips from one CSV file to another. The original has no tables, so its SDK is called row by row."""

import os
import random
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from bench.harness import Product, measure, timed

ORIGINAL_ROWS = 5_000  # enough to show its pace
FLAGS = "--arg year=2026 --arg as_of=2026-12-25 --total net --group-by team"
ROW_BY_ROW = """
import csv, time
from sootool.sdk import payroll
start = time.perf_counter()
with open({source!r}, encoding="utf-8") as source, open({target!r}, "w", encoding="utf-8", newline="") as target:
    writer = csv.writer(target)
    for row in csv.DictReader(source):
        slip = payroll.kr_salary(
            row["monthly_salary"], 2026, row["meal_allowance"], int(row["num_dependents"]), as_of="2026-12-25"
        )
        writer.writerow([*row.values(), *(slip[name] for name in ("gross", "non_taxable", "taxable", "net"))])
print(time.perf_counter() - start)
"""

# What a table must do: survey the whole file first, and then decode, calculate and write each row, and learn its warnings
# and assumptions. These programs keep no totals and no order, and send nothing between processes.
SURVEY = """
import time
from sootool.tables.readers import Dialect, Source
from sootool.tables.readers.scan import read_table
start = time.perf_counter()
read_table(Source("staff.csv", open({source!r}, "rb")), Dialect())
print(time.perf_counter() - start)
"""
BARE_ROWS = """
import csv, datetime, gc
from sootool.core.context import use_context
from sootool.runtime.assumptions import collect_assumptions
from sootool.runtime.placement import run_tool
from sootool.runtime.registry import load
from sootool.runtime.response import collect_warnings
from sootool.schema.serialize import to_json
gc.disable()
tool, shared = load("payroll.kr_salary"), dict(year=2026, as_of=datetime.date(2026, 12, 25))
def finish(calculation):
    collect_warnings(calculation), collect_assumptions(calculation)
    return [to_json(calculation.result[name]) for name in ("gross", "non_taxable", "taxable", "net")]
with open({source!r}, encoding="utf-8") as source, open({target!r}, "w", encoding="utf-8", newline="") as target:
    rows, writer = csv.reader(source), csv.writer(target)
    names = next(rows)[2:]
    with use_context(language="en", cache={{}}):
        for row in rows:
            writer.writerow(row + run_tool(tool, shared | dict(zip(names, row[2:])), finish))
print(0)
"""


@contextmanager
def staff(count: int) -> Iterator[tuple[str, str]]:
    """A file of invented employees, and a path for their payslips."""
    dice = random.Random(8)
    with TemporaryDirectory() as folder:
        source = Path(folder, "staff.csv")
        with source.open("w", encoding="utf-8") as file:
            file.write("id,team,monthly_salary,meal_allowance,num_dependents\n")
            for number in range(count):
                team, pay = dice.choice(["영업", "개발", "생산"]), dice.randrange(220_000, 1_300_000) * 10
                file.write(f"{number:07},{team},{pay},{dice.choice([0, 100_000, 250_000])},{dice.randint(1, 5)}\n")
        yield str(source), str(source.with_name("payslips.csv"))


def run_table(product: Product, count: int) -> tuple[float, float]:
    """The seconds of the whole command, and the most megabytes that it and its workers held together."""
    with staff(count) as (source, target):
        command = [product.program("sootool"), "table", "payroll.kr_salary", source, *FLAGS.split(), "-o", target]
        start, megabytes = perf_counter(), 0.0
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            while process.poll() is None:
                megabytes = max(megabytes, resident(process.pid))
                with suppress(subprocess.TimeoutExpired):
                    process.wait(1)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        return perf_counter() - start, megabytes


def resident(pid: int) -> float:
    lines = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True).splitlines()
    return sum(int(size) for *family, size in map(str.split, lines) if str(pid) in family) / 1024


@measure("Table: 100,000 payslips, CSV to CSV", "rows/s", rounds=3)
def pace(product: Product) -> float:
    if product.is_ours:
        return 100_000 / run_table(product, 100_000)[0]
    with staff(ORIGINAL_ROWS) as (source, target):
        return ORIGINAL_ROWS / float(product.script(ROW_BY_ROW.format(source=source, target=target)))


@measure("Table, our floor: the survey, and then a bare loop on each core", "rows/s", rounds=3)
def floor(product: Product) -> float:
    if not product.is_ours:
        return pace(product)
    with staff(100_000) as (source, _):
        survey = float(product.script(SURVEY.format(source=source)))
    cores = os.cpu_count() or 1
    with staff(100_000 // cores) as (source, target), ThreadPoolExecutor(cores) as threads:
        scripts = [BARE_ROWS.format(source=source, target=f"{target}.{core}") for core in range(cores)]
        return 100_000 / (survey + timed(lambda: list(threads.map(product.script, scripts))))


@cache
def million(product: Product) -> tuple[float, float]:
    return run_table(product, 1_000_000)


@measure("A million payslips, CSV to CSV", "rows/s", rounds=1, ours_only=True)
def million_pace(product: Product) -> float:
    return 1_000_000 / million(product)[0]


@measure("A million payslips: memory of all processes", "MB", rounds=1, ours_only=True)
def million_memory(product: Product) -> float:
    return million(product)[1]
