import re
from pathlib import Path

import pytest


@pytest.fixture
def starter(woodtype):
    """The starter game, in the folder g."""
    woodtype("new", "game", "g")
    return Path("g").absolute()


@pytest.fixture
def edit():
    """Replace the first place where a file says something, and return that line's number."""

    def edited(path, old, new):
        text = Path(path).read_text(encoding="utf-8")
        Path(path).write_text(text.replace(old, new, 1), encoding="utf-8")
        return text[: text.index(old)].count("\n") + 1

    return edited


@pytest.fixture
def errors_in():
    """The first line of each error that a run printed."""
    return lambda result: re.findall(r"(?m)^\S.*?error: .*", result.err)
