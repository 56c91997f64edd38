"""Every recorded release still holds: its interface, its law and its receipts. See docs/releasing.md.

One tool alone: ./run-tests tests/releases -k tax.kr_income
"""

import gzip
import json
import tomllib
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from scripts import record_release
from scripts.survey_release import calls_of, declaration, error_codes, layouts, signature
from sootool import __version__, manifest, releases
from sootool.core.errors import SooToolError
from sootool.law.document import policy_hash, text_hash
from sootool.law.history import released_texts
from sootool.law.store import version_from
from sootool.runtime import call
from sootool.runtime.registry import load

FOLDER = Path(__file__).parent
VERSIONS = sorted(path.parent.name for path in FOLDER.glob("*/interface.json"))
INTERFACES = {version: json.loads((FOLDER / version / "interface.json").read_bytes()) for version in VERSIONS}
TOOLS = [(version, tool) for version in VERSIONS for tool in INTERFACES[version]["signatures"]]
CORRECTIONS = [
    correction
    for file in sorted(FOLDER.glob("corrections/*.toml"))
    for correction in tomllib.loads(file.read_text("utf-8"))["correction"]
]


def read_calls(version):
    """By tool. A call of `core.explain` or its kin goes under the tool that it runs."""
    calls = {}
    for line in gzip.decompress((FOLDER / version / "calls.jsonl.gz").read_bytes()).splitlines():
        recorded = json.loads(line)
        inner = manifest.look_up(str(recorded["arguments"].get("tool")))
        calls.setdefault(inner["name"] if inner else recorded["tool"], []).append(recorded)
    return calls


CALLS = {version: read_calls(version) for version in VERSIONS}


def corrected_in(version):
    """The patterns of the ids that corrections name."""
    return [pattern for each in CORRECTIONS if each["release"] == version for pattern in each["calls"]]


def change_in(recorded):
    """How the call's outcome has changed, if it has, and whether a user who verifies it is told why."""
    if "error" in recorded:
        try:
            call(recorded["tool"], recorded["arguments"])  # what was refused may be accepted now
        except SooToolError as error:
            if error.code != recorded["error"]:
                return f"the error {recorded['error']} is now {error.code}", True
        return None, True
    try:
        verdict = call("sootool.verify_receipt", {key: recorded[key] for key in ("tool", "arguments", "receipt")})
    except SooToolError as error:
        return f"it is refused: {error}", error.code not in ("internal_error", "policy_format", "policy_integrity")
    if not verdict["valid"]:
        return f"{verdict['mismatches']} differ", "figure_corrected" in verdict["warnings"]
    if verdict.get("today"):
        return f"today's law gives {verdict['today']}", True
    return None, True


@pytest.mark.parametrize(("version", "tool"), [each for each in TOOLS if each[1] in CALLS[each[0]]])
def test_receipts_hold(version, tool):
    faults = []
    for recorded in CALLS[version][tool]:
        change, is_explained = change_in(recorded)
        is_listed = any(fnmatchcase(recorded["id"], pattern) for pattern in corrected_in(version))
        if change and not (is_listed and is_explained):
            advice = "Raise the tool's version. " if is_listed else ""
            faults.append(
                f"{recorded['id']}: {change}. {advice}{json.dumps(recorded['arguments'], ensure_ascii=False)[:400]}"
            )
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.mark.parametrize("version", VERSIONS)
def test_each_correction_has_a_reason_and_names_a_call_that_changed(version):
    assert all(each["reason"].strip() and each["release"] in VERSIONS for each in CORRECTIONS)
    calls = [recorded for some in CALLS[version].values() for recorded in some]
    for pattern in corrected_in(version):
        assert any(change_in(each)[0] for each in calls if fnmatchcase(each["id"], pattern)), pattern


@pytest.mark.parametrize(("version", "tool"), TOOLS)
def test_signature_holds(version, tool):
    then, now = INTERFACES[version]["signatures"][tool], signature(manifest.find(tool))
    assert now["positional"][: len(then["positional"])] == then["positional"]
    for path, field in now["arguments"].items():
        record = path.rpartition(".")[0]
        if field.get("required") and (not record or record in then["arguments"]):
            assert then["arguments"].get(path, {}).get("required"), f"{path} is now required"
    for path, field in then["arguments"].items():
        today = now["arguments"][path]
        assert field.get("required") or today.get("default") == field.get("default"), f"the default of {path}"
        assert "enum" not in today or set(field.get("enum", ())) <= set(today["enum"]), f"the choices of {path}"
    for path, field in then["result"].items():
        today = now["result"][path]
        assert today.get("type") in (field.get("type"), None) or "type" not in field, f"the type of {path}"
        assert today.get("required") or not field.get("required"), f"{path} may now be absent"


@pytest.mark.parametrize("version", VERSIONS)
def test_error_codes_hold(version):
    assert INTERFACES[version]["errors"].items() <= error_codes().items()


@pytest.mark.parametrize("version", VERSIONS)
def test_every_released_text_is_kept(version):
    for file, sha256 in releases.release(version).policies.items():
        text = releases.read_text(sha256)
        assert text, file
        assert (policy_hash(text) if file.endswith(".yaml") else text_hash(text)) == sha256


@pytest.mark.parametrize("version", VERSIONS)
def test_every_released_text_still_loads(version):
    """So does an override that an operator made from one."""
    policies = [policy for entry in manifest.all_entries() for policy in load(entry["name"]).policies]
    for key, layout in {(policy.key, policy.layout) for policy in policies}:
        for text in released_texts(version, key):
            assert version_from(text).law(layout)


def test_todays_code_can_be_surveyed():
    entry = manifest.find("tax.kr_income")
    assert layouts()["tax/kr_income"] == {"brackets": {"upper": None, "rate": None}}
    assert declaration(entry)["answer"] == "tax"
    with pytest.raises(SystemExit, match="was refused"):
        calls_of(entry | {"example": {}}, [])


def test_a_record_is_never_replaced(monkeypatch):
    monkeypatch.setattr(record_release, "_check_out", lambda *_: record_release.ROOT)
    monkeypatch.setattr(record_release, "_survey", None)
    monkeypatch.setattr(releases, "versions", lambda: (__version__,))
    with pytest.raises(SystemExit, match="recorded already"):
        record_release.main("HEAD")


def test_a_version_that_cannot_be_put_in_order_is_not_recorded(monkeypatch, tmp_path):
    (tmp_path / "src/sootool").mkdir(parents=True)
    (tmp_path / "src/sootool/__init__.py").write_text('__version__ = "9.0.0rc1"')
    monkeypatch.setattr(record_release, "_check_out", lambda *_: tmp_path)
    with pytest.raises(SystemExit, match="Only a final version"):
        record_release.main("HEAD")
