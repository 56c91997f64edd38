"""Every acceptance case passes, and every entry point gives the same result, error and receipt.

One case alone: ./run-tests tests/test_cases.py -k core.pipeline/005
"""

import json
from copy import deepcopy
from functools import cache
from importlib import import_module

import anyio
import pytest

from sootool import manifest
from sootool.core.errors import SooToolError
from sootool.sdk import core
from tests.entry_points import ROOT, mcp_client, run_command
from tests.judging import faults, read_cases

FILES = sorted((ROOT / "tests" / "cases").glob("*.jsonl"))
CASES = [case for file in FILES for case in read_cases(file)]
EVERY_RUN_DIFFERS = {"session_stats", "elapsed_ms", "total_time_ms", "pipeline_id"}


def comparable(value):
    if isinstance(value, dict):
        return {key: comparable(item) for key, item in value.items() if key not in EVERY_RUN_DIFFERS}
    return list(map(comparable, value)) if isinstance(value, list) else value


def outcome(response):
    return response["error"]["code"] if isinstance(response.get("error"), dict) else comparable(response)


async def over_mcp(calls, *flags):
    """The official client also checks each reply against the tool's output schema."""
    async with mcp_client(*flags) as client:
        return [(await client.call_tool(*each)).structured_content for each in calls]


def through_the_sdk(case):
    namespace, name = case["tool"].split(".")
    try:
        return getattr(import_module(f"sootool.sdk.{namespace}"), name)(**case["args"])
    except SooToolError as error:
        return {"error": error.to_payload()}


def through_a_batch(case):
    if "core.pipeline_resume" in json.dumps(case["args"]):  # already nested as deeply as is allowed
        return through_the_sdk(case)
    try:
        batch = core.batch([{"tool": case["tool"], "args": case["args"]}], item_timeout_s=30)
    except SooToolError as error:
        return {"error": error.to_payload()}
    (item,) = batch["results"]
    reply = item.get("result", item)
    return reply | {"assumptions": batch["assumptions"]} if "assumptions" in batch else reply


def through_the_command(case):
    done = run_command("call", case["tool"], "--arg-json", json.dumps(case["args"]), "--format", "json")
    return json.loads(done.stdout or done.stderr)


def table_row_differs(case, response):
    """A table has one receipt for all its rows, so a row is compared by its fields."""
    entry, row = manifest.find(case["tool"]), case["args"]
    # A table passes over a column that feeds nothing, and over the blanks of a cell.
    blanks = any(isinstance(cell, str) and (not cell or cell != cell.strip()) for cell in row.values())
    if entry["engine"] not in ("decimal", "arb") or not row or row.keys() - entry["arguments"]["properties"] or blanks:
        return False
    fields = [name for name in entry["result"]["properties"] if name in response]
    try:
        table = core.table(case["tool"], [case["args"]], fields=fields or None)
    except SooToolError:
        return "error" not in response
    return table["rows"][0][-1 - len(fields) : -1] != [response[name] for name in fields] or bool(
        table["errors"]
    ) == bool(fields)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(case):
    assert faults(case, through_the_sdk(case)) == []


@pytest.fixture
def sample():
    """Some of the cases, each with the SDK's response. A fixture of wider scope would run before `own_settings`."""
    return answered_sample()


def assert_same_outcomes(sample, responses):
    for (case, right), response in zip(sample, responses, strict=True):
        assert outcome(response) == outcome(right), case["id"]


def test_the_server_agrees(sample):
    calls = [(case["tool"], case["args"]) for case, _ in sample]
    assert_same_outcomes(sample, anyio.run(over_mcp, calls))


def test_the_lean_server_agrees(sample):
    calls = [("sootool.call", {"name": case["tool"], "arguments": case["args"]}) for case, _ in sample]
    assert_same_outcomes(sample, anyio.run(over_mcp, calls, "--profile", "lean"))


def test_a_batch_agrees(sample):
    assert_same_outcomes(sample, [through_a_batch(case) for case, _ in sample])


def test_a_table_agrees(sample):
    assert [case["id"] for case, right in sample if table_row_differs(case, right)] == []


def test_the_command_agrees(sample):
    for case, right in deepcopy(sample[::40]):
        right.get("_meta", {}).pop("input_coerced", None)  # the command's JSON has no floats
        assert outcome(through_the_command(case)) == outcome(right), case["id"]


@cache
def answered_sample():
    return [(case, through_the_sdk(case)) for file in FILES for case in sample_of(read_cases(file))]


def sample_of(cases):
    """One answer and one refusal of each tool, and every tenth case."""
    chosen = {(case["tool"], "refuse" in case): case for case in reversed(cases)}
    return [case for index, case in enumerate(cases) if index % 10 == 0 or case in chosen.values()]
