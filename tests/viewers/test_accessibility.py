"""The screen edition is PDF/UA-1, by veraPDF."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from woodtype.bundle import CONTENT
from woodtype.games.finder import games_in

OURS = Path(__file__).resolve().parents[2] / ".venv" / "verapdf" / "bin"

NOTES = """\
Words before any heading, with a note[^1] and [a **bold** link](https://example.org).

### A deep heading first

- A list
  1. within a list

| | |
|-|-|
| no | header |

<table><tr><th colspan=2>Spans<tr><td rowspan=2>a<td>b<tr><td>c</table>

[^1]: The note.
"""


def verapdf(path):
    search = os.pathsep.join([str(OURS), os.environ["PATH"]])
    program = shutil.which("verapdf", path=search)
    assert program, "veraPDF is not installed; make test-viewers installs it"
    done = subprocess.run(
        [program, "--flavour", "ua1", path],
        capture_output=True,
        text=True,
        env={**os.environ, "PATH": search},  # its own Java is beside it
        check=False,
    )
    return done.stdout


@pytest.mark.parametrize("games", [games_in(CONTENT)[:1], games_in(CONTENT)], ids=["one", "all"])
def test_a_games_book(woodtype, games):
    woodtype("book", *games, "-o", "book.pdf")
    assert 'isCompliant="true"' in verapdf("book.pdf")


def test_loose_markdown(woodtype, write):
    woodtype("book", write("notes.md", NOTES), "-o", "book.pdf")
    assert 'isCompliant="true"' in verapdf("book.pdf")


@pytest.mark.parametrize("name", ["cairn-srd.md", "fate-accelerated-srd.md"])
def test_other_peoples_books(woodtype, sample, name):
    woodtype("book", sample(name), "-o", "book.pdf")
    assert 'isCompliant="true"' in verapdf("book.pdf")
