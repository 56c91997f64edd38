"""The official TypeScript clients, and the protocol's conformance suite."""

import json
import shutil
import subprocess

import pytest

from tests.entry_points import COMMAND, ROOT

FOLDER = ROOT / "tests/server/typescript"
NODE = shutil.which("node", path=FOLDER / "node22/bin") or shutil.which("node")

pytestmark = pytest.mark.skipif(
    not (NODE and (FOLDER / "node_modules").exists()), reason="needs Node, and `npm install` in tests/server/typescript"
)


def node(*words):
    command = [NODE, "--no-opt", *words]  # these runs are too short to repay the optimizing compiler
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def conformance_suite():
    if int(node("--print", "parseInt(process.versions.node)")) < 22:
        pytest.skip("the conformance suite needs Node 22")
    return FOLDER / "node_modules/@modelcontextprotocol/conformance/dist/index.js"


@pytest.mark.parametrize("package", ["sdk", "client"])
def test_a_client_lists_and_calls_over_each_transport(server, package):
    addresses = server.address("http"), server.address("sse-legacy")
    sessions = json.loads(node(FOLDER / "client.js", package, COMMAND, *addresses))
    for transport in ("stdio", "http", "sse-legacy"):
        seen = sessions[transport]
        assert "tax.kr_income" in seen["tools"], transport
        assert (seen["sum"], seen["refused"]) == ("0.3", "division_by_zero"), transport
        assert seen["itemArguments"]["additionalProperties"] is True, transport
        assert "µmol/L" in seen["warnings"][0], transport
        assert seen["incomplete"] == "invalid_arguments", transport
        if package == "client":  # `sdk` knows only the handshake
            assert seen["version"] == "2026-07-28", transport


@pytest.mark.parametrize(
    "scenario",
    ["server-initialize", "ping", "tools-list", "resources-list", "prompts-list", "dns-rebinding-protection"],
)
def test_conformance(conformance_suite, server, scenario):
    assert " 0 failed" in node(conformance_suite, "server", "--url", f"{server.address()}/mcp", "--scenario", scenario)
