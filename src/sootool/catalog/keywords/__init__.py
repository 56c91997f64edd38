"""The phrases that people ask for each tool with, in `<namespace>.toml` or `<namespace>.<subject>.toml`."""

import fnmatch
import tomllib
from functools import cache
from pathlib import Path

from sootool import manifest


@cache
def keywords(namespace: str) -> dict[str, dict[str, str]]:
    """Each tool's `names` and `words`, from its own table and from those whose pattern, such as `*_cdf`, fits it."""
    found = {name: {"names": "", "words": ""} for name in manifest.entries(namespace)}
    for file in sorted(Path(__file__).parent.glob(f"{namespace}.*toml")):
        for key, fields in tomllib.loads(file.read_text("utf-8")).items():
            pattern = f"{namespace}.{key}"
            for name in fnmatch.filter(found, pattern) if "*" in key else [pattern]:
                for field, phrases in fields.items():
                    found[name][field] += f", {phrases}, "
    return found
