import io
import json
import subprocess
import sys

import anyio
import pytest

from sootool.cli import main
from sootool.core.context import set_language
from sootool.sdk import tax
from tests.entry_points import COMMAND, mcp_client, run_command

INCOME_TAX = ["call", "tax.kr_income", "--arg", "taxable_income=43,200,000", "--arg", "year=2026"]
STEPS = [
    {"id": "연봉", "tool": "core.mul", "args": {"operands": ["360만원", 12]}},
    {"id": "tax", "tool": "tax.kr_income", "args": {"taxable_income": "${연봉.result.result}", "year": 2026}},
]


@pytest.fixture
def run(capsys, monkeypatch):
    """The command within this process, which saves its start."""

    def run(*words, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = main(list(map(str, words)))
        set_language(None)
        return subprocess.CompletedProcess(words, status, *capsys.readouterr())

    return run


def test_every_entry_point_gives_the_same_receipt_and_it_verifies():
    async def over_mcp():
        async with mcp_client() as client:
            assert "core.pipeline" in [tool.name for tool in (await client.list_tools()).tools]
            return (await client.call_tool("core.pipeline", {"steps": STEPS})).structured_content

    receipt = anyio.run(over_mcp)["steps"]["tax"]["result"]["_meta"]["integrity"]
    saved = run_command(*INCOME_TAX, "--format", "json").stdout
    assert receipt == json.loads(saved)["_meta"]["integrity"] == tax.kr_income(43_200_000, 2026)["_meta"]["integrity"]

    def verify(income, text):
        arguments = json.dumps({"taxable_income": income, "year": 2026})
        return run_command(
            "receipt", "verify", "--tool", "tax.kr_income", "--arguments", arguments, "--receipt", "-", stdin=text
        )

    assert verify("43200000", json.dumps(receipt)).returncode == verify("43200000", saved).returncode == 0
    assert verify("43200001", saved).returncode == 1


def test_the_four_formats(run):
    pretty = run(*INCOME_TAX).stdout.splitlines()
    assert pretty[0] == "tax: 5220000" and pretty[-1].startswith("-- receipt: ")
    assert "-- step 3. Computed tax: 5220000" in pretty
    whole, raw, trace = (json.loads(run(*INCOME_TAX, "--format", form).stdout) for form in ("json", "raw", "trace"))
    assert whole == raw | {"trace": trace, "_meta": whole["_meta"]} and not {"trace", "_meta"} & raw.keys()


def test_json_keeps_every_digit_and_arg_wins(run):
    done = run("call", "core.sub", "--arg-json", '{"a": 0.1234567890123456789012, "b": 5}', "--arg", "b=0")
    assert done.stdout.startswith("result: 0.1234567890123456789012\n")


@pytest.mark.parametrize(
    ("words", "status", "code"),
    [
        (["call", "core.div", "--arg", "a=1", "--arg", "b=0"], 1, "division_by_zero"),
        (["call", "core.div", "--arg", "a=x", "--arg", "b=1"], 2, "invalid_number"),
        (["call", "core.dvi"], 2, "unknown_tool"),
        (["call", "core.div", "--arg", "a"], 2, "invalid_input"),
        (["call", "core.div", "--arg-json", "{"], 2, "invalid_input"),
        (["batch", "-f", "absent.json"], 2, "invalid_input"),
        (["cal"], 2, "invalid_input"),
    ],
)
def test_errors_go_to_standard_error_with_their_status(run, words, status, code):
    done = run(*words)
    assert (done.returncode, done.stdout, json.loads(done.stderr)["error"]["code"]) == (status, "", code)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_files_are_read_as_editors_save_them(run, tmp_path, encoding):
    (file := tmp_path / "steps.json").write_text(
        json.dumps(STEPS, ensure_ascii=False, indent=1), encoding, newline="\r\n"
    )
    done = run("pipeline", "-f", file, "--format", "json")
    assert (done.returncode, json.loads(done.stdout)["steps"]["tax"]["result"]["tax"]) == (0, "5220000")


def test_a_batch_with_a_failure_prints_all_and_exits_with_1(run):
    done = run("batch", "--file", "-", stdin=json.dumps(STEPS))
    assert done.returncode == 1 and "status: partial" in done.stdout and "43200000" in done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX shell")
@pytest.mark.parametrize(("line", "status"), [("version >&-", 0), ("batch -f - <&-", 2), ("serve <&-", 0)])
def test_a_closed_standard_stream_is_an_empty_one(line, status):
    assert subprocess.run(["sh", "-c", f'"$0" {line}', COMMAND], capture_output=True, timeout=60).returncode == status


@pytest.mark.parametrize(("command", "field"), [("pipeline", "order"), ("batch", "result")])
def test_a_failure_exits_with_1_whatever_fields_are_asked_for(run, command, field):
    for divisor, status in [(2, 0), (0, 1)]:
        steps = json.dumps([{"id": "a", "tool": "core.div", "args": {"a": 1, "b": divisor}}])
        done = run(command, "-f", "-", "--arg", f'fields=["{field}"]', "--format", "json", stdin=steps)
        assert (done.returncode, "steps" in json.loads(done.stdout)) == (status, False)


def test_so_does_an_invalid_receipt_or_policy(run):
    replay = {"tool": "core.add", "arguments": {"operands": [1]}, "receipt": {}, "fields": ["mismatches"]}
    assert run("call", "sootool.verify_receipt", "--arg-json", json.dumps(replay)).returncode == 1
    policy = {"yaml_content": "[]", "domain": "tax", "fields": ["sha256"]}
    assert run("policy", "validate", "--arg-json", json.dumps(policy)).returncode == 1


def test_listing_describing_and_the_version(run):
    lines = [line.split("\t") for line in run("tools", "list").stdout.splitlines()]
    assert all(len(line) == 3 and len(line[2]) <= 120 for line in lines)
    assert f" {len(lines)} tools)" in run("version").stdout
    assert {line.partition(".")[0] for line in run("tools", "list", "--domain", "tax").stdout.splitlines()} == {"tax"}
    first = json.loads(run("tools", "describe", "tax.kr_income", "--lang", "ko").stdout)["parameters"][0]
    assert (first["name"], first["required"], first["unit"]) == ("taxable_income", True, "KRW") and "과세표준" in first[
        "description"
    ]


def test_a_call_imports_only_what_it_needs():
    program = "import sys, sootool.cli; sootool.cli.main(['call', 'accounting.vat_add', '--arg', 'net=1']); print(*sys.modules)"
    imported = set(subprocess.check_output([sys.executable, "-c", program], encoding="utf-8").splitlines()[-1].split())
    assert "sootool.tools.accounting.vat" in imported
    assert not imported & {
        "mcp",
        "yaml",
        "cryptography",
        "subprocess",
        "pint",
        "sootool.tools.tax",
        "sootool.numbers.expression",
    }


def test_a_missing_file_whose_name_starts_with_a_tilde_is_refused(run):
    done = run("batch", "-f", "~no such.json")
    assert (done.returncode, json.loads(done.stderr)["error"]["field"]) == (2, "~no such.json")


@pytest.mark.parametrize("control", ["\x1b", "\x7f", "\x9b"])
def test_a_users_text_cannot_drive_the_terminal(run, control):
    tasks = json.dumps([{"id": f"a{control}2J", "duration": 1}])
    printed = run("call", "pm.critical_path", "--arg", f"tasks={tasks}").stdout
    assert f"a\\u{ord(control):04x}2J" in printed
    assert control not in printed
