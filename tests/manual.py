"""Read the manual's pages, so that tests can do what they say."""

import re
from pathlib import Path

DOCS = Path(__file__).resolve().parents[1] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def blocks(name):
    """Each block of code: the words before it, its language and its text."""
    return re.findall(r"(?ms)(.*?)^```(\w+)\n(.*?)^```$", page(name))
