"""Environment variables. Each call reads them afresh, so that a change takes effect at the next."""

import os
from pathlib import Path


def get_env(name: str) -> str:
    """A variable's value, or "" if it is not set."""
    return os.environ.get(name, "")


def get_flag(name: str) -> bool:
    return get_env(name).strip().lower() in ("1", "true", "yes")


def expand_path(text: str | Path) -> Path:
    """A path with `~` expanded. `Path.expanduser` would raise on a name such as `~draft.json`."""
    return Path(os.path.expanduser(text))  # noqa: PTH111
