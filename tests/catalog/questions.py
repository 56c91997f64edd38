"""How often a search finds the right tool for the questions in a file of this folder."""

from pathlib import Path

from sootool.sdk import sootool


def share_found(language, within, among="questions"):
    lines = Path(__file__).with_name(f"{among}.txt").read_text("utf-8").splitlines()[1:]
    found = 0
    for tools, en, ko in (line.split("|") for line in lines):
        hits = sootool.search(ko if language == "ko" else en, within)["results"]
        found += any(hit["name"] in tools.split(",") for hit in hits)
    return found / len(lines)
