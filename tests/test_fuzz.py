"""FUZZ_ROUNDS=20000 pytest tests/test_fuzz.py runs it for longer. The number is of inputs for each parser."""

import os
import subprocess
import sys
from pathlib import Path

from tests.doors import ROOT


def test_every_parser_answers_or_refuses_damaged_input():
    command = [sys.executable, "-m", "tests.fuzzing", os.environ.get("FUZZ_ROUNDS", "150")]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(ROOT)}, capture_output=True, text=True)
    assert done.returncode == 0, f"{done.stderr[-3000:]}\nIt died in {Path('last-call').read_text()}"
    assert not done.stdout, done.stdout + done.stderr[-3000:]
