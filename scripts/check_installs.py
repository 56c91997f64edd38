"""Install the last commit in the ways that users do, on each Python given, and run it outside the checkout.

python -m scripts.check_installs python3.11 python3.12 python3.13
"""

import json
import os
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
CALLS = [
    ("tax.kr_income", {"taxable_income": "5,000만원", "year": 2026}, "tax: 6240000"),
    ("payroll.kr_salary", {"monthly_salary": "3000000", "year": 2026}, "gross: 3000000"),
    ("medical.bmi", {"height_m": "175 cm", "weight_kg": "70"}, "bmi: 22.86"),
    ("datetime.solar_terms", {"year": 2026}, "2026-02-04"),
    ("core.calc", {"expression": "pi", "precision": 5000}, "result: 3.14159"),
    ("sootool.search", {"query": "양도세"}, "tax.capital_gains_kr"),
]
DERIVATIVE = ("symbolic.diff", {"expression": "x^3", "var": "x"})


def run(*words: object) -> None:
    subprocess.run(list(map(str, words)), check=True, stdout=subprocess.DEVNULL)


def new_environment(python: str, folder: Path, *requirements: object) -> Path:
    run(python, "-m", "venv", folder)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *requirements)
    return programs


def check(title: str, command: list[object], with_extras: bool) -> None:
    for tool, arguments, expected in [*CALLS, (*DERIVATIVE, "3*x**2" if with_extras else "[symbolic]")]:
        words = [*map(str, command), "call", tool, "--arg-json", json.dumps(arguments)]
        done = subprocess.run(words, capture_output=True, encoding="utf-8")
        if expected not in done.stdout + done.stderr:
            raise SystemExit(f"{title}: {tool} gave\n{done.stdout}{done.stderr}")
    print(f"ok: {title}", flush=True)


def main() -> None:
    address = f"git+{ROOT.as_uri()}".replace("file://", "file://localhost")  # older pips want a host
    with TemporaryDirectory() as temporary, chdir(temporary):
        folder = Path(temporary)
        tools = new_environment(sys.executable, folder / "tools", "uv")
        run(tools / "python", "-m", "pip", "wheel", "--quiet", "--no-deps", address)
        wheel = next(folder.glob("*.whl"))
        for number, python in enumerate(sys.argv[1:] or [sys.executable]):
            plain = new_environment(python, folder / f"wheel{number}", wheel)
            check(f"{python}, the wheel", [plain / "sootool"], with_extras=False)
            full = new_environment(python, folder / f"git{number}", f"sootool-exact[all] @ {address}")
            check(f"{python}, pip from git with extras", [full / "python", "-m", "sootool"], with_extras=True)
            for extras in "", "[all]":
                uvx = [tools / "uvx", "--python", python, "--from", f"sootool-exact{extras} @ {address}", "sootool"]
                check(f"{python}, uvx from git {extras}", uvx, with_extras=bool(extras))


if __name__ == "__main__":
    main()
