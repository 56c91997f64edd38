"""Cutting a worksheet into lines, finding the names that each defines, and writing each back as it was understood."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from sootool.core.context import checkpoint
from sootool.core.limits import check_limit
from sootool.numbers.expression.tokens import Token, normalize_source, refusal, tokenize
from sootool.worksheet import advice
from sootool.worksheet.code import Line, Worksheet
from sootool.worksheet.notation import DATA_UNITS, KEYWORDS, NOTATION
from sootool.worksheet.parser import LineParser
from sootool.worksheet.slips import find_conversions_by_hand

_OPENING, _CLOSING = ("(", "[", "{"), (")", "]", "}")
_CONTINUES = ("+", "-", "*", "/", "=", "and", "or")  # a line that ends in one of these goes on in the next
_ENDS_OPERAND = ("number", "korean", "name", "date", "string", "%", "!", "°", "superscript", "true", "false", *_CLOSING)
_NO_BLANK_BEFORE = (",", ".", "..", ":", "%", "!", "°", "**", "superscript", *_CLOSING)
_NO_BLANK_AFTER = (".", "..", "**", "√", "currency", "sign", *_OPENING)


def parse(text: str, variables: Iterable[str] = ()) -> Worksheet:
    """`variables` are the names that will be given values, which tells them from units: 2t, 250 m/D."""
    source = normalize_source(text)
    rows = list(_split_lines(source))
    check_limit("WORKSHEET_LINES", len(rows))
    heads = [_read_head(tokens) for tokens in rows]
    functions = {name for name, parameters, _ in heads if name and parameters is not None}
    all_assigned = {name for name, parameters, _ in heads if name and parameters is None}
    given, assigned = set(variables), set[str]()
    counts_bits = "bps" in source and any(DATA_UNITS.fullmatch(token.text) for tokens in rows for token in tokens)
    worksheet = Worksheet(source, [], [], [])
    for tokens, (name, parameters, start) in zip(rows, heads, strict=True):
        checkpoint()
        bound = assigned | _local_names(tokens)
        if parameters is not None:  # a function may use a name that is assigned below it
            bound |= all_assigned | set(parameters)
        parser = LineParser(source, tokens, given | bound, functions, counts_bits)
        parser.move_to(start)
        parser.line()
        worksheet.lines.append(Line(name, parameters, parser.code, _format_line(parser)))
        worksheet.free_names.extend(each for each in parser.names if each not in bound)
        worksheet.warnings.extend(parser.warnings)
        if name and parameters is None:
            assigned.add(name)
    if not worksheet.lines or worksheet.lines[-1].parameters is not None:
        raise refusal(source, len(source), "End with the value that is wanted", "마지막 줄에는 구할 값을 쓰세요")
    worksheet.warnings.extend(find_conversions_by_hand(worksheet.lines))
    return worksheet._replace(free_names=list(dict.fromkeys(worksheet.free_names)))


def _split_lines(source: str) -> Iterator[list[Token]]:
    """Each line's tokens, closed by an `end`. A line goes on while a bracket is open."""
    tokens: list[Token] = []
    depth, is_first = 0, True
    for token in tokenize(source, NOTATION):
        if token.kind == "end" or (token.kind == "break" and depth <= 0):
            if tokens and (token.text != "\n" or tokens[-1].kind not in _CONTINUES):
                if not is_first and tokens[0].kind in ("+", "-") and not _is_negated(tokens):
                    raise refusal(source, tokens[0].start, *advice.CONTINUED_LINE)
                yield [*tokens, Token("end", "", tokens[-1].end, tokens[-1].end)]
                tokens, is_first = [], False
        elif token.kind != "comment" and token.text != "\n":
            depth += (token.kind in _OPENING) - (token.kind in _CLOSING)
            tokens.append(_with_keyword(token) if token.kind == "name" else token)


def _is_negated(tokens: list[Token]) -> bool:
    return tokens[0].kind == "-" and len(tokens) > 1 and tokens[0].end == tokens[1].start


def _with_keyword(name: Token) -> Token:
    word = name.text.lower() if name.text in ("True", "False", "TRUE", "FALSE") else name.text
    if word not in KEYWORDS:
        return name
    return name._replace(kind="*" if word == "of" else word)


def _read_head(tokens: list[Token]) -> tuple[str | None, tuple[str, ...] | None, int]:
    """The name that a line assigns or defines, a function's parameters, and where the expression begins."""
    kinds = [token.kind for token in tokens]
    if kinds[:2] == ["name", "="]:
        return tokens[0].text, None, 2
    if kinds[:2] == ["name", "("] and "=" in kinds:
        equals = kinds.index("=")
        parameters = tuple(token.text for token in tokens[2 : equals - 1] if token.kind == "name")
        is_header = " ".join(kinds[2:equals]) == f"{' , '.join('name' for _ in parameters)} )".lstrip()
        if is_header and len(set(parameters)) == len(parameters):
            return tokens[0].text, parameters, equals + 1
    return None, None, 0


def _local_names(tokens: list[Token]) -> set[str]:
    """Those between `for` and `in`, and the unknowns of `solve`, which are used before they are declared."""
    names, after_for = set(), False
    awaits_unknown = [False]  # for each open bracket
    for token, after in pairwise(tokens):
        if token.kind in ("for", "in"):
            after_for = token.kind == "for"
        elif after_for and token.kind == "name":
            names.add(token.text)
        elif token.kind == "," and awaits_unknown[-1]:
            names.add(after.text)
            awaits_unknown[-1] = False
        elif token.kind in _CLOSING and len(awaits_unknown) > 1:
            awaits_unknown.pop()
        if after.kind in _OPENING:
            awaits_unknown.append(token.text.lower() == "solve")
    return names


def _format_line(parser: LineParser) -> str:
    """With every product shown, and blanks round each operator that is not part of a unit."""
    tokens, words = parser.tokens, list[tuple[str, str]]()  # each word's kind and text
    index = 0
    while index < len(tokens) - 1:
        token, before = tokens[index], words[-1][0] if words else "end"
        kind, text = token.kind, parser.source[token.start : token.end]
        if index in parser.spellings:
            text, index = parser.spellings[index]
            words.append(("unit", text))
            continue
        if kind in ("+", "-") and before not in (*_ENDS_OPERAND, "unit"):
            kind = "sign"
        elif kind in ("*", "/", "**"):
            text = "^" if kind == "**" else kind
        elif kind in ("name", "(", "√") and (before in ("number", ")") or tokens[index - 1].text == "π"):
            words.append(("*", "*"))
        words.append((kind, text))
        index += 1
    written = words[0][1]
    for (before, _), (kind, text) in pairwise(words):
        is_applied = kind in ("(", "[") and before in ("name", "if", ")", "]")
        is_tight = is_applied or kind in _NO_BLANK_BEFORE or before in _NO_BLANK_AFTER
        written += text if is_tight or (kind == "unit" and (text[0] == "/" or text == "°")) else f" {text}"
    return written
