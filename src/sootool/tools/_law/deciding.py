"""For tools that draw legal conclusions from facts: asking for one that is missing."""

from typing import Annotated, TypeAlias, TypeVar

from sootool.core.errors import DomainConstraintError
from sootool.schema import Doc

Fact = TypeVar("Fact")

# A tool whose law is picked by a date takes no `as_of`, so it declares this itself. The runtime reads it.
IncludeProposed: TypeAlias = Annotated[bool, Doc("Allow bills not yet law", "미확정 개정안 허용")]


def ask_for(name: str, fact: Fact | None, en: str, ko: str) -> Fact:
    """An argument that has no default and now decides the answer. If it is missing, the refusal gives the reason."""
    if fact is None:
        raise DomainConstraintError(f"Give this. {en}", f"이 값을 넣으세요. {ko}", field=name)
    return fact
