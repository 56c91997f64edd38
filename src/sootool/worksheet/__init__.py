"""The worksheet: the expression language with lines, units, money, dates, lists and tools.

`parse` turns the text into `code`: `lines` cuts it up, and `parser` and `amounts` read each line.
`run`, in `interpreter`, carries the code out with `arithmetic`, `lists`, `functions`, `solving` and `calls`.
"""

from sootool.worksheet.code import Worksheet
from sootool.worksheet.inputs import read_value
from sootool.worksheet.interpreter import Outcome, run
from sootool.worksheet.lines import parse
from sootool.worksheet.printing import Printed, print_value

__all__ = ["Outcome", "Printed", "Worksheet", "parse", "print_value", "read_value", "run"]
