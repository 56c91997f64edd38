"""One spelling for each letter, however it was typed or saved."""

import re
from typing import Literal
from unicodedata import normalize


def composed(text: str, form: Literal["NFC", "NFKC"] = "NFC") -> str:
    """Normalised text. A long one goes in pieces, since sorting a run of accents takes the square of its length."""
    if len(text) <= 500 or text.isascii():
        return normalize(form, text)
    return re.sub(r"(?s).{1,500}[\W\u1160-\u11ff]{0,30}", lambda piece: normalize(form, piece[0]), text)
