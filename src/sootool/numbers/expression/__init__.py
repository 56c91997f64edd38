"""The expression language. Users' text meets no other parser."""

from sootool.numbers.expression.evaluator import apply_operation, check_range, error_bound, evaluate, look_up_constant
from sootool.numbers.expression.parser import Apply, Literal, Name, Program, parse, read_name
from sootool.numbers.expression.visitor import Visitor

__all__ = [
    "Apply",
    "Literal",
    "Name",
    "Program",
    "Visitor",
    "apply_operation",
    "check_range",
    "error_bound",
    "evaluate",
    "look_up_constant",
    "parse",
    "read_name",
]
