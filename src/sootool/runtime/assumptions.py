"""The facts that a calculation took for granted."""

from sootool.core.i18n import current_language, say
from sootool.runtime.execute import Calculation
from sootool.runtime.released import ReleasedTool


def collect_assumptions(calculation: Calculation) -> dict[str, str]:
    """One sentence a fact. What the tool's body says of an argument replaces what its `Assumes` says."""
    tool, trace = calculation.tool, calculation.trace
    assumptions: dict[str, str] = {}
    if isinstance(tool, ReleasedTool):  # a `when` may read an argument or a field that this one lacks
        return assumptions
    is_english = current_language() == "en"
    for name, (en, ko, when), record in calculation.decoding.omitted:
        record.result = calculation.result
        if name not in assumptions and (when is None or when(record)):
            assumptions[name] = en if is_english else say(en, ko)
    for name, sentence in trace.assumptions:
        if tool.arguments.names.get(name) not in calculation.given:
            assumptions[name] = sentence
    return trace.inner_assumptions | assumptions
