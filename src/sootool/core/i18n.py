"""Korean or English: which one the current call speaks."""

import re
import sys
from functools import lru_cache

from sootool.core.context import Language, current_context
from sootool.core.env import get_env


def say(en: str, ko: str) -> str:
    """After a value, the Korean text writes a particle in both forms, as in `{name}을(를)`. The right one is chosen."""
    if current_language() == "en":
        return en
    if "(" not in ko:
        return ko
    from sootool.core.particles import choose_particles  # its patterns are slow to compile, and most calls need none

    return choose_particles(ko)


def current_language() -> Language:
    return current_context().language or default_language()


def primary_tag(tag: str) -> str:
    """`en` of `en-US` or `en_US.UTF-8`."""
    return tag.strip().lower().replace("_", "-").replace(".", "-").partition("-")[0]


def default_language(accept_language: str = "") -> Language:
    """The language of a call that names none."""
    return (
        _supported(get_env("SOOTOOL_LANG"))
        or _best_accepted(accept_language)
        or _supported(get_env("SOOTOOL_LOCALE"))
        or _supported(get_env("LC_ALL") or get_env("LC_MESSAGES") or get_env("LANG") or _windows_locale())
        or "en"
    )


@lru_cache(maxsize=16)
def _supported(tag: str | None) -> Language | None:
    primary = tag and primary_tag(tag)
    if primary in ("ko", "korean"):
        return "ko"
    return "en" if primary == "en" else None


def _best_accepted(header: str) -> Language | None:
    best: Language | None = None
    best_weight = 0.0
    for offer in header.split(",") if header else ():
        stated = re.search(r";\s*q\s*=\s*([01](?:\.[0-9]*)?)", offer, re.IGNORECASE)
        weight = float(stated[1]) if stated else 1.0
        if weight > best_weight and (language := _supported(offer.partition(";")[0])):
            best, best_weight = language, weight
    return best


def _windows_locale() -> str | None:
    if sys.platform == "win32":
        import locale

        return locale.setlocale(locale.LC_CTYPE)  # only asks; `getlocale` fails on names such as ko-KR
    return None
