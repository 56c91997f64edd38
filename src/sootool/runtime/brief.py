"""The brief form of a response: the answer and its caveats, a line for each policy, and a short receipt."""

from typing import Any

from sootool.runtime.citations import PolicyFields
from sootool.runtime.signatures import sign_receipt

LONGEST_LIST = 12
FIRST_ITEMS = 3  # of a longer list, which also keeps its last
_POLICY_FIELDS = PolicyFields.__required_keys__
_NEVER_CUT = ("warnings", "columns")
_IN_SHORT_RECEIPT = ("tool", "input_hash", "result_hash", "tool_version", "sootool_version", "policies", "assumed")


def make_brief(response: dict[str, Any], keep_trace: bool = False) -> dict[str, Any]:
    cut: dict[str, int] = {}
    receipt = response["_meta"]["integrity"]
    result = {name: value for name, value in response.items() if name not in _POLICY_FIELDS}
    del result["_meta"]
    trace = result.pop("trace", None)
    reply: dict[str, Any] = _shorten(result, "", cut)
    if cut:
        reply["cut"] = cut
    if trace and keep_trace:
        reply["trace"] = trace
    if receipt["policies"]:
        reply["law"] = [law_line(policy) for policy in receipt["policies"]]
    reply["_meta"] = {"integrity": shorten_receipt(receipt)}
    return reply


def shorten_receipt(receipt: dict[str, Any]) -> dict[str, Any]:
    """A policy's hash fixes its period and status, so the receipt can leave them out."""
    short = {key: value for key, value in receipt.items() if key in _IN_SHORT_RECEIPT}
    short["policies"] = [{"source": policy["source"], "sha256": policy["sha256"]} for policy in receipt["policies"]]
    return sign_receipt(short)


def law_line(policy: dict[str, Any]) -> str:
    name = policy["source"].rpartition("/")[0]
    period = f"{policy['effective_from']} ~ {policy['effective_to'] or ''}".strip()
    status = f"{policy['status']}, override" if policy.get("override") else policy["status"]
    return f"{name}, {period}, {status}"


def _shorten(value: Any, path: str, cut: dict[str, int]) -> Any:
    """Long lists lose their middle, and `cut` gets the path and length of each."""
    if isinstance(value, dict):
        record = _without_envelope(value)
        for name, item in record.items():
            if type(item) is not str and name not in _NEVER_CUT:
                record[name] = _shorten(item, f"{path}{name}.", cut)
        return record
    if not isinstance(value, list):
        return value
    kept = list(range(len(value)))
    if len(value) > LONGEST_LIST:
        cut[path.removesuffix(".")] = len(value)
        kept = [*kept[:FIRST_ITEMS], kept[-1]]
    if path == "rows.":  # a table's row stays whole, like its columns
        return [value[index] for index in kept]
    return [_shorten(value[index], f"{path}{index}.", cut) for index in kept]


def _without_envelope(record: dict[str, Any]) -> dict[str, Any]:
    """Some results hold another tool's response, with its own trace and citations."""
    record = record.copy()
    if isinstance(record.get("trace"), dict) and "formula" in record["trace"]:
        del record["trace"]
    if "policy_citations" in record:
        for name in _POLICY_FIELDS:
            record.pop(name, None)
    return record
