"""Record a commit as a release, so that every later version is held to it. See docs/releasing.md.

python -m scripts.record_release COMMIT
"""

import gzip
import json
import os
import re
import runpy
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from sootool import releases
from sootool.law.document import policy_hash, text_hash

ROOT = Path(__file__).parents[1]


def main(commit: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        tree = _check_out(commit, Path(folder))
        version = runpy.run_path(str(tree / "src/sootool/__init__.py"))["__version__"]
        if version in releases.versions():
            sys.exit(f"{commit} calls itself {version}, which is recorded already. A record is never replaced.")
        if not re.fullmatch(r"[0-9]+(\.[0-9]+)*", version):  # `releases.versions` can put no other in order
            sys.exit(f"{commit} calls itself {version}. Only a final version, such as 1.2.0, can be recorded.")
        survey = _survey(tree)
        files = sorted(path for path in tree.glob("src/sootool/policies/*/*") if path.suffix in (".yaml", ".csv"))
        texts = {f"{path.parent.name}/{path.name}": path.read_text("utf-8") for path in files}
    hashes = {file: policy_hash(text) if file.endswith(".yaml") else text_hash(text) for file, text in texts.items()}

    record = ROOT / "tests" / "releases" / version
    record.mkdir(exist_ok=True)
    _write_json(record / "interface.json", errors=survey["errors"], signatures=survey["signatures"])
    lines = "".join(f"{_compact(call)}\n" for call in survey["calls"])
    (record / "calls.jsonl.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))
    _keep_texts(releases.FOLDER / f"{version}.zip", {hashes[file]: text for file, text in texts.items()})
    # Last, since this file says that the release is recorded.
    _write_json(releases.FOLDER / f"{version}.json", tools=survey["tools"], layouts=survey["layouts"], policies=hashes)
    print(f"{version}: {len(survey['tools'])} tools, {len(hashes)} policy files, {len(survey['calls'])} calls")


def _check_out(commit: str, folder: Path) -> Path:
    subprocess.run(["git", "archive", "--output", folder / "tree.zip", commit], cwd=ROOT, check=True)
    with ZipFile(folder / "tree.zip") as archive:
        archive.extractall(folder)
    return folder


def _survey(tree: Path) -> Any:
    """The commit's own code answers, with none of this user's settings or overrides."""
    settings = {name: value for name, value in os.environ.items() if not name.startswith("SOOTOOL_")}
    settings |= {"PYTHONPATH": str(tree / "src"), "XDG_DATA_HOME": str(tree / "data"), "SOOTOOL_LOCALE": "en"}
    command = [sys.executable, "scripts/survey_release.py", "tests/cases"]
    return json.loads(subprocess.run(command, cwd=tree, env=settings, stdout=subprocess.PIPE, check=True).stdout)


def _keep_texts(path: Path, texts: dict[str, str]) -> None:
    """A text that is kept already, under any release, is not kept twice, and none is ever dropped."""
    new = {sha256: text for sha256, text in texts.items() if releases.read_text(sha256) is None}
    with ZipFile(path, "a") as archive:
        for sha256, text in new.items():
            archive.writestr(ZipInfo(sha256), text, ZIP_DEFLATED, 9)


def _write_json(path: Path, **sections: dict[str, Any]) -> None:
    """An entry a line."""
    written = []
    for name, section in sections.items():
        entries = ",\n".join(f"{_compact(key)}:{_compact(value)}" for key, value in section.items())
        written.append(f'"{name}":{{\n{entries}\n}}')
    path.write_text("{" + ",\n".join(written) + "}\n", "utf-8", newline="\n")


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace").decode()


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    main(parser.parse_args().commit)
