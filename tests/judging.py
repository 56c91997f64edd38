"""Acceptance cases, one JSON object a line.

`tool` and `args` are the call. `expect` holds fields that the result must have: a key may be a path, `#` is a length,
and numbers compare by value, to `digits` significant digits if that is given. `assumes` names facts that must be among
the `assumptions`. `refuse` demands an error, whose `code` is recorded. `basis` says where the expected value comes from:
`spec` if it follows from the rule as stated, `oracle:<name>` if that library or method worked it out apart from the tool.
"""

import json
from decimal import MAX_EMAX, MIN_EMIN, Decimal, InvalidOperation, localcontext

MISSING = "<missing>"


def read_cases(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


def faults(case, response):
    """What is wrong with a response, or with `{"error": ...}` for a refusal."""
    code = response["error"]["code"] if isinstance(response.get("error"), dict) else None
    if case.get("refuse"):
        return [] if code == case["code"] else [f"expected the refusal {case['code']}, found {code}"]
    if code:
        return [f"refused: {response['error']}"]
    assert case.get("expect") or case.get("assumes")
    unsaid = [f"not assumed: {name}" for name in case.get("assumes", ()) if name not in response.get("assumptions", {})]
    return [*_mismatches(case.get("expect", {}), response, case.get("digits"), ""), *unsaid]


def _mismatches(expected, found, digits, place):
    if isinstance(expected, dict):
        for path, value in expected.items():
            yield from _mismatches(value, _follow(found, path), digits, f"{place}.{path}")
    elif isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        for index, value in enumerate(expected):
            yield from _mismatches(value, found[index], digits, f"{place}.{index}")
    elif not _same(expected, found, digits):
        yield f"{place}: expected {str(expected)[:100]}, found {str(found)[:100]}"


def _follow(value, path):
    for part in [path] if isinstance(value, dict) and path in value else path.split("."):
        if not isinstance(value, list | dict):
            return MISSING
        try:
            value = len(value) if part == "#" else value[int(part) if isinstance(value, list) else part]
        except (LookupError, ValueError):
            return MISSING
    return value


def _same(expected, found, digits):
    try:
        a, b = Decimal(str(expected)), Decimal(str(found))
    except InvalidOperation:
        return type(expected) is type(found) and expected == found
    if digits is None or not (a.is_finite() and b.is_finite()):
        return a == b
    with localcontext(prec=200, Emin=MIN_EMIN, Emax=MAX_EMAX):
        return abs(a - b) <= (abs(a) or 1) * Decimal(10) ** -digits
