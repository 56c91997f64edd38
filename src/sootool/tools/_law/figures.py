"""Parts from which the layouts of policies are built."""

from collections.abc import Mapping
from dataclasses import FrozenInstanceError, dataclass
from typing import TypeAlias, dataclass_transform, get_args

from flint import fmpq

from sootool.core.errors import InvalidInputError
from sootool.numbers import ZERO
from sootool.schema import Check, Count, Proportion, Won
from sootool.tools._law.won import truncate_to_10_won


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Figures:
    """A policy's data, or a part of it. Each subclass is a frozen dataclass, whose fields are the keys in the file.

    They all share the methods below: compiling a set for each would be a large part of a command's start-up.
    """

    def __init_subclass__(cls) -> None:
        dataclass(init=False, eq=False, repr=False)(cls)

    def __init__(self, **figures: object) -> None:
        for name, value in figures.items():
            object.__setattr__(self, name, value)
        self.__post_init__()

    def __post_init__(self) -> None:
        """A subclass refuses here the figures that do not fit together."""

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)


class Limits(Figures):
    floor: Won
    cap: Won

    def __post_init__(self) -> None:
        if self.cap < self.floor:
            raise InvalidInputError("It is below the floor.", "하한(floor)보다 작습니다.", field="cap")

    def hold(self, amount: fmpq) -> fmpq:
        if amount < self.floor:
            return self.floor
        return self.cap if amount > self.cap else amount


class ForChildren(Figures):
    one: Won
    two: Won
    each_further: Won

    def of(self, children: int) -> fmpq:
        return (ZERO, self.one)[children] if children < 2 else self.two + self.each_further * (children - 2)


class Collection(Figures):
    """How a tax that is due at source is collected."""

    minimum: Won
    local_tax_rate: Proportion

    def collected(self, tax: fmpq) -> fmpq:
        """소액부징수 (소득세법 제86조제1호): a small tax is waived."""
        return ZERO if tax < self.minimum else truncate_to_10_won(tax)

    def local_tax(self, withheld: fmpq) -> fmpq:
        """지방소득세 특별징수 (지방세법 제103조의13제1항)."""
        return truncate_to_10_won(withheld * self.local_tax_rate)


# "From this age, or this many years: that rate", as in {60: 0.20, 65: 0.30}.
RateSteps: TypeAlias = Mapping[Count, Proportion]


def reached(steps: Mapping[int, fmpq], count: int) -> fmpq:
    """The figure of the highest step that `count` reaches; 0 below the first."""
    start = max((start for start in steps if start <= count), default=None)
    return ZERO if start is None else steps[start]


def every(choices: object) -> Check:
    """For a mapping whose keys are a `Literal`: none may be left out."""

    def check(figures: Mapping[str, object]) -> None:
        if missing := ", ".join(key for key in get_args(choices) if key not in figures):
            raise InvalidInputError(f"Add the missing keys: {missing}.", f"빠진 키를 넣으세요: {missing}.")

    return Check(check)


def starting_at(first: int) -> Check:
    """For steps that must cover every count: one of them starts at `first`."""

    def check(steps: Mapping[int, object]) -> None:
        if first not in steps:
            raise InvalidInputError(f"Add the step that starts at {first}.", f"{first}부터의 단계를 넣으세요.")

    return Check(check)
