"""Figures in the sentences that the legal tools print."""

from decimal import Decimal

from flint import fmpq

from sootool.numbers import show


def with_commas(amount: fmpq) -> str:
    return f"{Decimal(show(amount)):,f}"


def as_percent(rate: fmpq) -> str:
    return f"{show(rate * 100)}%"
