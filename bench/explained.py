"""The kinds of difference from the original that docs/migrating.md lists, each with a bound on what it can explain."""

from collections.abc import Callable
from decimal import Decimal
from fnmatch import fnmatchcase
from math import inf
from typing import Any, NamedTuple

from bench.generating import NUMBER, Arguments


class Difference(NamedTuple):
    tool: str
    arguments: Arguments
    their_response: Arguments
    our_response: Arguments
    field: str
    theirs: Any
    ours: Any

    @property
    def gap(self) -> float:
        if NUMBER.fullmatch(str(self.theirs)) and NUMBER.fullmatch(str(self.ours)):
            return float(abs(Decimal(str(self.theirs)) - Decimal(str(self.ours))))
        return inf

    @property
    def share(self) -> float:
        return self.gap and (inf if self.gap == inf else self.gap / max(abs(float(self.theirs)), abs(float(self.ours))))


class Kind(NamedTuple):
    why: str
    tools: str  # patterns, between spaces
    fields: str
    gap: float = 0  # it explains a difference within either bound
    share: float = 0
    when: Callable[[Difference], object] = bool

    def explains(self, found: Difference) -> bool:
        named = _matches(found.tool, self.tools) and _matches(found.field, self.fields)
        return named and (found.gap <= self.gap or found.share <= self.share) and bool(self.when(found))


def _matches(name: str, patterns: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns.split())


def explanation(found: Difference) -> str | None:
    return next((kind.why for kind in KINDS if kind.explains(found)), None)


KINDS = [
    Kind("The policy files are our own", "*", "*sha256", inf),
    Kind("Floats, or rounding at every step", "*", "*", share=1e-12),
]
