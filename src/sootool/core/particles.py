"""Korean particles, whose form depends on the last sound of the word before them."""

import re
import unicodedata
from typing import Literal

Sound = Literal["vowel", "ㄹ", "consonant"]

# As it is written in a message: the form after a consonant, and the form after a vowel.
_FORMS = {
    "을(를)": ("을", "를"),
    "은(는)": ("은", "는"),
    "이(가)": ("이", "가"),
    "과(와)": ("과", "와"),
    "와(과)": ("과", "와"),
    "(으)로": ("으로", "로"),
}
_PAIR = "|".join(map(re.escape, _FORMS))
_QUOTATION = r"""(?<![^\s(\[{=])(?:'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+")"""
_QUOTATION_OR_PARTICLE = re.compile(rf"{_QUOTATION}|(?P<pair>{_PAIR})(?!\S)")
_REMARK = re.compile(r"(?<=[^\s(])\s?\([^()]*\)$")
_LAST_WORD = re.compile(r"([가-힣%°℃]|[0-9][0-9,]*(?:\.[0-9]+)?|[A-Za-z]+)[^가-힣%°℃0-9A-Za-z]*$")
_DENOMINATOR = re.compile(r"(?<![\w/.])([0-9]+)/[0-9]+(?=\W*$)")
_LONGEST_WORD = 80

# How the last letters of an English word are read in Korean: table is 테이블, name 네임, step 스텝, but rate 레이트.
_ENDS_IN_L = re.compile(r"le?$")
_ENDS_IN_CONSONANT = re.compile(r"(me?|ne?|ng|ck|ook|(?<![aeiou])[aeiou][bcp]|(?<![aeiou])et|put)$")
# Signs, units and words that are not read as their last letters suggest.
_READINGS = {
    "%": "퍼센트", "°": "도", "℃": "도", "kg": "킬로그램", "mg": "밀리그램", "km": "킬로미터", "cm": "센티미터", "mm": "밀리미터",
    "mL": "밀리리터", "check": "체크", "credit": "크레딧", "deposit": "디파짓", "format": "포맷", "group": "그룹",
    "irr": "아이알알", "limit": "리밋", "type": "타입", "unit": "유닛",
}  # fmt: skip


def choose_particles(text: str) -> str:
    """A pair inside a quotation or a longer word is the user's own text, and stays."""

    def choose(found: re.Match[str]) -> str:
        if not found["pair"]:
            return found[0]
        after_consonant, after_vowel = _FORMS[found["pair"]]
        sound = _last_sound(text[max(0, found.start() - _LONGEST_WORD) : found.start()])
        if sound == "vowel" or (sound == "ㄹ" and after_vowel == "로"):
            return after_vowel
        return after_consonant

    return _QUOTATION_OR_PARTICLE.sub(choose, text)


def _last_sound(text: str) -> Sound:
    """Quotation marks and a remark in brackets are not read, and a fraction is read numerator last."""
    text = _REMARK.sub("", unicodedata.normalize("NFC", text))  # macOS may spell a file's name letter by letter
    found = _LAST_WORD.search(_DENOMINATOR.sub(r"\1", text))
    if not found:
        return "vowel"
    word = _READINGS.get(found[1], found[1])
    if word[0].isdigit():
        return _syllable_sound(_last_syllable_of_number(word.replace(",", "")))
    return _english_sound(word) if word.isascii() else _syllable_sound(word[-1])


def _syllable_sound(syllable: str) -> Sound:
    """Unicode orders the syllables by their 28 endings, of which the first is none and the ninth is ㄹ."""
    ending = (ord(syllable) - ord("가")) % 28
    if ending == 0:
        return "vowel"
    return "ㄹ" if ending == 8 else "consonant"


def _last_syllable_of_number(digits: str) -> str:
    """A round number ends in 십, 백, 천, 만 or 억, which all end in a consonant like 영. Only 조 does not."""
    zeros = len(digits) - len(digits.rstrip("0"))
    return "조" if 12 <= zeros < 16 and "." not in digits else "영일이삼사오육칠팔구"[int(digits[-1])]


def _english_sound(word: str) -> Sound:
    is_spelt_out = len(word) == 1 or word.isupper() or not re.search("[aeiouy]", word.lower())
    word = word.lower()
    if is_spelt_out:
        return _syllable_sound({"l": "엘", "m": "엠", "n": "엔", "r": "알"}.get(word[-1], "이"))
    if _ENDS_IN_L.search(word):
        return "ㄹ"
    return "consonant" if _ENDS_IN_CONSONANT.search(word) else "vowel"
