"""Solving and differentiating. The work is done by modules that import sympy, in a process that can be killed."""

import re
import sys
from collections.abc import Mapping
from importlib import import_module
from typing import Annotated, Any, TypeAlias

from flint import fmpq

from sootool.core.errors import DomainConstraintError, InvalidExpressionError, SooToolError
from sootool.numbers.expression import Apply, Name, Program, parse, read_name
from sootool.numbers.expression.tokens import normalize_names
from sootool.runtime import tool
from sootool.schema import Doc, Formula, Number, Range
from sootool.tools.symbolic.results import Derivative, Solutions

Values: TypeAlias = Annotated[Mapping[str, Number] | None, Doc("Values to put in for names", "이름에 대입할 값")]
NumericEval: TypeAlias = Annotated[bool, Doc("Give numbers as well as formulas", "식과 함께 수치도 계산")]


def _load_sympy() -> None:
    try:
        import_module("sympy")
    except ImportError:
        raise SooToolError(
            'This tool needs sympy. In sootool\'s source folder, run: pip install ".[symbolic]"',
            '이 도구에는 sympy가 필요합니다. sootool 소스 폴더에서 pip install ".[symbolic]"을 실행하세요.',
        ) from None
    import_module("sootool.tools.symbolic.equations")
    import_module("sootool.tools.symbolic.derivatives")
    sys.set_int_max_str_digits(0)  # sympy prints its integers with `str`


_WITH_SYMPY: dict[str, Any] = {"warm_up": _load_sympy, "seconds": 5}


@tool(
    en="Solve one equation for one unknown: every real solution, as a number and as a formula. "
    "Where there is no closed form it refuses; use core.solve_for. Needs the symbolic extra.",
    ko="방정식을 미지수 하나에 대해 풀어 모든 실수 해를 수치와 식으로 준다. 닫힌 꼴이 없으면 거부하니 core.solve_for를 쓴다. "
    "symbolic 추가 설치가 필요하다.",
    formula="left - right = 0",
    example={"equation": "x^2 - 5x + 6 = 0", "var": "x"},
    answer="symbolic",
    see_also=["core.solve_for", "math.polynomial_roots", "geometry.matrix_solve"],
    **_WITH_SYMPY,
)
def solve(
    equation: Annotated[
        str, Formula(), Doc("left = right, or an expression that is 0", "좌변 = 우변, 또는 0이 되는 식")
    ],
    var: Annotated[str, Doc("The unknown", "미지수")],
    variables: Values = None,
    numeric_eval: NumericEval = True,
) -> Solutions:
    from sootool.tools.symbolic.equations import solved

    unknown, values, program = read_name(var, "var"), _named(variables), _difference(equation)
    if Name(unknown) not in program or unknown in values:
        raise DomainConstraintError(
            "The unknown must occur in the equation, and have no value in variables.",
            "미지수는 방정식에 나와야 하고 variables에 값이 없어야 합니다.",
            field="var",
        )
    result = solved(program, unknown, values)
    if not numeric_eval:
        result["solutions"] = []
    return result


@tool(
    en="Derivative of an expression as a formula, of any order up to 20, and its value where variables give a point. "
    "Needs the symbolic extra.",
    ko="식의 도함수를 20계까지 식으로 구하고, variables로 점을 주면 그 값도 계산한다. symbolic 추가 설치가 필요하다.",
    formula="d^order f / d var^order",
    example={"expression": "x^3 + sin(x)", "var": "x", "variables": {"x": "2"}},
    answer="derivative",
    see_also=["math.diff_central"],
    **_WITH_SYMPY,
)
def diff(
    expression: Annotated[str, Formula(), Doc("Written as for core.calc", "core.calc 문법의 식")],
    var: Annotated[str, Doc("The variable to differentiate by", "미분할 변수")],
    order: Annotated[int, Range(ge=1, le=20), Doc("How many times", "미분 횟수")] = 1,
    variables: Values = None,
    numeric_eval: NumericEval = True,
) -> Derivative:
    from sootool.tools.symbolic.derivatives import differentiated

    return differentiated(parse(expression), read_name(var, "var"), order, _named(variables), numeric_eval)


def _named(variables: Mapping[str, fmpq] | None) -> dict[str, fmpq]:
    return normalize_names(variables, lambda name: read_name(name, "variables"))


def _difference(equation: str) -> Program:
    """The left side less the right."""
    left, *right = re.split("(?<![<>!])[=＝]{1,2}", equation)
    if not right:
        return parse(left)
    if len(right) > 1 or not (left.strip() and right[0].strip()):
        raise InvalidExpressionError(
            "Write one = with an expression on each side.", "양변에 식을 두고 =는 하나만 쓰세요.", field="equation"
        )
    # Blanks stand for the left side, so that a refusal of the right one has its line and column.
    return [*parse(left), *parse(re.sub(".", " ", equation.removesuffix(right[0])) + right[0]), Apply("-", 2)]
