"""Other ways to read what our parsers read, which share no code with them. Where one has no opinion, it raises."""

import ast
import operator
import re
import unicodedata
from collections import Counter
from datetime import date
from fractions import Fraction
from functools import cache, reduce

REFUSED = "a refusal"

OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}
OPERATORS |= {ast.FloorDiv: operator.floordiv, ast.Mod: operator.mod, ast.USub: operator.neg, ast.UAdd: operator.pos}
FUNCTIONS = {"abs": abs, "max": max, "min": min}
KOREAN_UNITS = {"십": 10, "백": 100, "천": 1000, "만": 10**4, "억": 10**8, "조": 10**12}


def figure(text):
    if re.search("[eE][-+]?[0-9_]{4}", text):
        raise OverflowError
    return Fraction(text)


def expression(text, **variables):
    """By Python's grammar, for rational arithmetic."""
    text = text.strip().replace("^", "**")

    def value(node):
        match node:
            case ast.Constant(int(whole)):
                return Fraction(whole)
            case ast.Constant(float()):
                return figure(ast.get_source_segment(text, node))
            case ast.Name(name):
                return variables[name]
            case ast.UnaryOp(sign, operand):
                return OPERATORS[type(sign)](value(operand))
            case ast.BinOp(base, ast.Pow(), exponent) if value(exponent) in range(-20, 21):
                return value(base) ** value(exponent)
            case ast.BinOp(left, sign, right):
                return Fraction(OPERATORS[type(sign)](value(left), value(right)))
            case ast.Call(ast.Name(name), operands):
                return FUNCTIONS[name](*map(value, operands))
        raise NotImplementedError

    return value(ast.parse(text, mode="eval").body)


def number(text):
    """Left to right, as it would be read aloud."""
    text = unicodedata.normalize("NFKC", text)
    if re.search(r"[0-9]\s+[0-9]|,(?![0-9]{3}(?![0-9]))|\.[0-9_]*,", text):
        return REFUSED
    top, _, bottom = text.partition("/")
    done = group = 0
    count = None
    for word in re.findall("[0-9.][0-9.,_]*(?:[eE][-+]?[0-9]+)?|[일이삼사오육칠팔구십백천만억조]", top):
        if word not in KOREAN_UNITS:
            count = "일이삼사오육칠팔구".find(word) + 1 or figure(word.replace(",", ""))
        elif (unit := KOREAN_UNITS[word]) < 10**4:
            group, count = group + unit * (1 if count is None else count), None
        else:
            done += unit * (group + (count or 0) if group or count is not None else 1)
            group, count = 0, None
    sign = -1 if re.search("(?<![eE])-|[(]", text) else 1
    return sign * Fraction(done + group + (count or 0), int(re.sub("[^0-9]", "", bottom) or 1)) / 100 ** text.count("%")


def days_since(start, text):
    text = unicodedata.normalize("NFKC", text).upper()
    parts = re.findall("[0-9]+", text)
    if "W" in text:
        digits = "".join(parts)
        return (date.fromisocalendar(int(digits[:4]), int(digits[4:6]), int(digits[6:])) - start).days
    year, *rest = parts if len(parts) > 1 else (parts[0][:4], parts[0][4:6], parts[0][6:])
    return (date(int(year), *map(int, rest)) - start).days if len(year) == 4 and len(rest) == 2 else REFUSED


@cache
def _registry():
    import pint

    return pint.UnitRegistry(non_int_type=Fraction)


def conversion(magnitude, from_unit, to_unit):
    """By pint's grammar, in which a hyphen subtracts."""
    if re.search(r"(?<![*^])-", from_unit + to_unit):
        raise NotImplementedError
    return _registry().Quantity(Fraction(magnitude), from_unit).to(to_unit).magnitude


def atoms(formula):
    """Right to left, with the multiplier of each open bracket on a stack."""
    found = Counter()
    for part in re.split("[.·*]", unicodedata.normalize("NFKC", formula).replace(" ", "")):
        head, body = re.fullmatch("([0-9]*)(.*)", part.strip()).groups()
        times = [int(head or 1)]
        for symbol, count in reversed(re.findall(r"([A-Z][a-z]*|[][()])([0-9]*)", body)):
            if symbol in ")]":
                times.append(times[-1] * int(count or 1))
            elif symbol in "([":
                times.pop()
            else:
                found[symbol] += times[-1] * int(count or 1)
    return dict(found)


def with_references(text, response):
    """An expression whose references are bound as variables, so that no value is ever spelt out and read again."""
    values = {}

    def bind(mark):
        steps = re.findall(r"[^][.]+", mark[1])
        values[name := f"value{len(values)}"] = Fraction(
            reduce(lambda inside, step: inside[int(step) if isinstance(inside, list) else step], steps, response)
        )
        return f" {name} "

    return expression(re.sub(r"\$\{a\.result([^}]*)\}", bind, text), **values)
