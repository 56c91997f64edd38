"""One spelling for each letter, however it was typed or saved."""

import re
from typing import Literal
from unicodedata import normalize

MOST_MARKS = 500
# Sorting a run of accents takes the square of its length. No accent is a letter, a digit or ASCII.
_TOO_MANY_MARKS = re.compile(rf"(?<![^\w\x00-\x7f])[^\w\x00-\x7f]{{{MOST_MARKS + 1}}}")


def normalize_text(text: str, form: Literal["NFC", "NFKC"] = "NFC") -> str:
    """No real word has hundreds of accents on one letter, so such a text is left as it is."""
    if len(text) > MOST_MARKS and _TOO_MANY_MARKS.search(text):
        return text
    return normalize(form, text)
