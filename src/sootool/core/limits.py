"""The limits on a job's size and time, each of which a variable can change."""

from sootool.core.context import cached_for_call
from sootool.core.env import get_env
from sootool.core.errors import InputLimitError

DEFAULTS = {
    "ARG_DEPTH": 16,
    "ARG_DIGITS": 10_000_000,
    "ARG_LIST_ITEMS": 100_000,
    "ARG_NODES": 1_000_000,
    "ARG_STRING_CHARS": 100_000,
    "BOOTSTRAP_DRAWS": 50_000_000,
    "BOOTSTRAP_RESAMPLES": 100_000,
    "BUNDLE_BYTES": 16 << 30,
    "BUSINESS_DAYS_SPAN": 100_000,
    "CALC_PRECISION": 10_000,
    "CALL_SECONDS": 30,
    "CASHFLOW_PERIODS": 100_000,
    "COMBINATORICS_N": 20_000,
    "CONTINGENCY_CELLS": 250_000,
    "CRYPTO_DIGITS": 2_048,
    "DECIMALS": 10_000,
    "EXPONENT": 100_000,
    "FFT_SAMPLES": 65_536,
    "GAUSS_LEGENDRE_DEGREE": 100,
    "LOAN_MONTHS": 1_200,
    "MATRIX_DIM": 200,
    "MONTE_CARLO_DIGITS": 300,
    "MONTE_CARLO_DRAWS": 10_000_000,
    "MONTE_CARLO_TRIALS": 1_000_000,
    "POLYNOMIAL_DEGREE": 256,
    "PRIME_ROUNDS": 256,
    "REPLY_BYTES": 1 << 30,
    "SCENARIOS": 50,
    "SERVER_BODY_BYTES": 4 << 20,
    "SERVER_QUEUE": 64,
    "SERVER_REPLY_BYTES": 32 << 20,
    "SERVER_REQUESTS": 1_024,
    "SERVER_STOP_SECONDS": 60,
    "SERVER_UPLOAD_SECONDS": 30,
    "SIMPSON_INTERVALS": 20_000,
    "SOLVER_EVALUATIONS": 200,
    "SOLVER_ITERATIONS": 10_000,
    "TABLE_COLUMNS": 1_000,
    "TABLE_ROWS": 100_000,
    "WORKBOOK_BYTES": 1 << 30,
    "WORKBOOK_CELLS": 20_000_000,
    "WORKER_BYTES": 2 << 30,
    "WORKING_DIGITS": 60_000_000,
    "WORKSHEET_ITEMS": 100_000,
    "WORKSHEET_LINES": 500,
    "WORKSHEET_OPERATIONS": 1_000_000,
    "WORKSHEET_TOOL_CALLS": 2_000,
}


def get_setting(name: str, default: int) -> int:
    """A positive integer from the environment; any other value is ignored."""
    if not (text := get_env(name).strip()):
        return default
    return (int(text) if text.isdecimal() and len(text) < 19 else 0) or default


@cached_for_call
def get_limit(name: str) -> int:
    return get_setting(f"SOOTOOL_LIMIT_{name}", DEFAULTS[name])


def check_limit(name: str, observed: int, field: str | None = None) -> None:
    if observed > (most := get_limit(name)):
        raise InputLimitError(
            f"{observed:,} is past the limit of {most:,}. Ask for less, or raise SOOTOOL_LIMIT_{name}.",
            f"{observed:,}은(는) 한도 {most:,}을(를) 넘습니다. 입력을 줄이거나 SOOTOOL_LIMIT_{name}을(를) 높이세요.",
            field=field,
            limit=most,
            observed=observed,
        )
