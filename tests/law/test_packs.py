"""Signed bundles and packs, and the committed sample of each stored format."""

import json
import os
import shutil
from pathlib import Path

import pytest

from sootool.admin import drafts
from sootool.admin.packs import Bundle
from sootool.cli import main
from sootool.law.audit_log import log_file
from sootool.runtime import paths
from sootool.runtime.signatures import read_key, sign
from sootool.sdk import sootool, tax
from tests.entry_points import refusal
from tests.law.amending import INCOME, flat_tax, history, tax_on_100

SAMPLES = Path(__file__).with_name("samples")
SAMPLE_KEY = "A6EHv/POEL4dcN0Y50vAmWfk1jCbpQ1fHdyGZBJVMbg="  # public; the private key is the bytes 0 to 31


@pytest.fixture
def command(capsys):
    def run(*words):
        status = main([*map(str, words), "--format", "json"])
        return status, json.loads("".join(capsys.readouterr()))

    return run


@pytest.fixture
def key(command, monkeypatch):
    monkeypatch.setenv("SOOTOOL_POLICY_KEY_FILE", "publisher.key")
    return command("pack", "keygen", "publisher.key")[1]["public_key"]


def saved(name, content):
    Path(name).write_text(json.dumps(content))
    return name


def bundle(rate, start="2030-01-01"):
    return {"yaml_content": flat_tax(rate, start), "metadata": {**INCOME, "year": 2030}}


def signed(rate, start="2030-01-01"):
    unsigned = bundle(rate, start)
    return unsigned | {"signature": sign(read_key("publisher.key"), Bundle(**unsigned).signed_bytes())}


def build(command, *bundles):
    manifest = saved("manifest.json", {"name": "rates", "version": "1", "publisher": "세무팀", "revision": 1.5})
    files = [saved(f"{number}.json", each) for number, each in enumerate(bundles)]
    return command("pack", "build", "--manifest", manifest, "--bundle", *files)


def install(command, pack, key):
    return command("pack", "install", saved("pack.json", pack), "--public-key", key, "--admin")


def test_a_pack_is_installed_in_order(command, key):
    _, pack = build(command, signed(0.1), signed(0.2, "2030-07-01"), signed(0.3))
    assert command("pack", "install", saved("pack.json", pack), "--public-key", key)[0] == 3
    status, done = install(command, pack, key)
    assert (status, done["installed"]) == (0, True)
    assert [each["outcome"]["audit_id"] for each in done["bundles"]] == [entry["audit_id"] for entry in history()]
    assert [tax_on_100(as_of=day) for day in ("2030-06-30", "2030-07-01")] == ["30", "20"]


def test_a_pack_whose_bill_replaces_the_law_says_so(command, key):
    bill = {"yaml_content": flat_tax(0.4, "2026-01-01", "status: proposed\n"), "metadata": {**INCOME, "year": 2026}}
    bill["signature"] = sign(read_key("publisher.key"), Bundle(**bill).signed_bytes())
    _, done = install(command, build(command, bill)[1], key)
    assert "replaces the enacted version" in done["warnings"][0]


def test_one_invalid_bundle_installs_none(command, key):
    status, done = install(command, build(command, signed(0.1), signed(7, "2030-07-01"))[1], key)
    assert (status, [each["outcome"]["error"] for each in done["bundles"]]) == (
        1,
        ["not_installed", "validation_failed"],
    )
    assert history() == []


def test_a_pack_that_is_altered_or_anothers_is_refused(command, key):
    _, pack = build(command, signed(0.1), sootool.policy_export("tax", "kr_withholding", 2026, True))
    alterations = {
        "format": 2,
        "manifest.version": "2",
        "signature": pack["bundles"][0]["signature"],
        "bundles": pack["bundles"][::-1],
        "bundles.0.yaml_content": flat_tax(0.2),
        "bundles.0.metadata.year": 2031,
        "bundles.0.signature": None,
        "bundles.1.tables": {"kr_withholding_table.csv": "from,below\n"},
    }
    for path, value in alterations.items():
        assert install(command, paths.replaced(pack, path, value), key)[0] == 2, path
    for other in (SAMPLE_KEY, "not a key"):
        assert install(command, pack, other)[0] == 2
    assert not log_file().exists()
    assert install(command, pack, key)[0] == 0


def test_a_pack_needs_a_manifest_and_sound_bundles(command, key):
    unnamed = saved("unnamed.json", {"name": " ", "version": "1", "publisher": "p"})
    status, refused = command("pack", "build", "--manifest", unnamed, "--bundle", saved("bundle.json", bundle(0.1)))
    assert (status, refused["error"]["field"]) == (2, "manifest.name")
    assert build(command, bundle(0.1))[0] == 2
    assert build(command, json.loads((SAMPLES / "bundle.json").read_bytes()))[0] == 2
    assert build(command, {"yaml_content": "", "metadata": {"domain": "..", "name": "a", "year": 2030}})[0] == 2


def test_an_import_checks_the_signature_whenever_it_has_a_key(admin, key, monkeypatch):
    exported = sootool.policy_export(**INCOME, year=2026, include_signature=True)["bundle"]
    assert sootool.policy_import(exported, public_key_b64=SAMPLE_KEY)["error"] == "signature_invalid"
    assert sootool.policy_import(bundle(0.1), public_key_b64=key)["error"] == "signature_required"
    assert sootool.policy_import(exported, require_signature=True)["error"] == "signature_required"
    assert sootool.policy_import({"yaml_content": "", "metadata": {}})["error"] == "invalid_bundle"
    assert "not checked" in sootool.policy_import(exported)["warnings"][0]
    monkeypatch.setenv("SOOTOOL_POLICY_REQUIRE_SIGNATURE", "1")
    assert sootool.policy_import(bundle(0.1))["error"] == "signature_required"
    assert sootool.policy_import(exported, public_key_b64=key)["imported"]


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_a_key_is_never_overwritten_nor_used_when_others_can_read_it(command, key):
    assert command("pack", "keygen", "publisher.key")[0] == 2
    Path("publisher.key").chmod(0o640)
    assert "chmod 600" in str(refusal("sootool.policy_export", **INCOME, year=2026, include_signature=True))


@pytest.mark.parametrize("folder", [SAMPLES, SAMPLES / "0.2.0"], ids=["format 1", "written by 0.2.0"])
def test_the_samples_open(admin, command, folder):
    admin.mkdir(parents=True)
    log_file().parent.mkdir(parents=True)
    shutil.copy(folder / "policy_audit.jsonl", log_file())
    shutil.copy(folder / "kr_income_2026.yaml", admin)
    response = tax.kr_income(100, 2026)
    assert (response["tax"], response["policy_audit_id"]) == ("10", history()[-1]["audit_id"])

    sootool.policy_rollback(**INCOME, year=2026)
    exported = json.loads((folder / "bundle.json").read_bytes())
    assert sootool.policy_import(exported, True, SAMPLE_KEY)["sha256"] == response["policy_sha256"]
    sootool.policy_rollback(**INCOME, year=2026)
    assert command("pack", "install", folder / "pack.json", "--public-key", SAMPLE_KEY)[0] == 0
    assert tax_on_100(2026) == "10"


def test_the_sample_draft_opens(admin, tmp_path, monkeypatch):
    shutil.copy(SAMPLES / "draft.json", tmp_path)
    monkeypatch.setenv("SOOTOOL_DRAFT_DIR", str(tmp_path))
    monkeypatch.setattr(drafts, "time", lambda: 0)
    sootool.policy_activate("draft")
    assert tax_on_100(2026) == "10"
