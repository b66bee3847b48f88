"""A slip in a call gets a sentence and the right status, never a traceback or a silence."""

import sys
from pathlib import Path

import pytest
import readback
from woodtype.api import values
from woodtype.cli import commands
from woodtype.documents.sheet import fields
from woodtype.pipeline import settings

LONG = "x" * 300
PREGENS = "pregens", "fill-your-hands", "-o", "p.yaml"


@pytest.fixture(autouse=True)
def _deck(write):
    write("d.csv", "title,\x1b]0;x\x07\nOne,")


@pytest.mark.parametrize(
    ("call", "status", "said"),
    [
        (("deck", "d.csv", "-o", f"{LONG}.pdf"), 1, "cannot use this file or folder"),
        (("deck", LONG), 1, "cannot use this file or folder"),
        (("deck", "d.csv", "-o", "d.csv/in/d.pdf"), 1, "d.csv: error: this is a file, where"),
        (("clean", "-o", "d.csv"), 0, "nothing in d.csv"),
        (("odds", "d.csv"), 1, "a game is needed here"),
        (("sheet", "rattlesnakes", "--from", "d.csv"), 1, "from YAML or JSON"),
        (("deck", "d.csv", "--deck", "core"), 2, "a workbook's worksheets"),
        (("deck", "d.csv", "--skip-column", "zzz"), 2, "title, \ufffd]0;x\ufffd"),
        (("deck", "d.csv", "--changed", "old.pdf", "-o", "d.json"), 2, "must end in .pdf"),
        (("deck", "--remember"), 2, "--remember goes with"),
        (("export", "d.csv", "--for", "mpc", "--base-url", "x"), 2, "goes with --for tts"),
        (("export", "d.csv", "--for", "tts", "--audience", "players"), 2, "goes with --for"),
        (("export", "rattlesnakes", "--for", "lulu", "--card", "tarot"), 2, "options for cards"),
        ((*PREGENS, "--set", "gun=null"), 2, "needs a name and a value"),
        ((*PREGENS, "--set", "name=Jos\udce9"), 2, "old encoding"),
    ],
)
def test_a_slip_is_explained_and_writes_nothing(woodtype, call, status, said):
    assert said in woodtype(*call, status=status).err
    assert [path.name for path in Path().iterdir()] == ["d.csv"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_named_in_an_old_encoding_is_refused(woodtype, write):
    assert "rename it" in woodtype("deck", write("caf\udce9.csv", "title\nA"), status=1).err


def test_a_last_slash_names_a_folder(woodtype):
    woodtype("deck", "d.csv", "-o", "new/", "--paper", "A4", "--layout", "Fronts")
    assert readback.page_sizes("new/d-deck.pdf") == [pytest.approx((210, 297), abs=0.05)]


@pytest.mark.parametrize("nothing", [b"", b"\xef\xbb\xbf", b"\xff\xfe"])
def test_an_empty_file_is_one_problem(woodtype, write, caplog, nothing):
    err = woodtype("deck", write("e.yaml", nothing), status=1).err
    assert (err, caplog.text) == ("e.yaml: error: there are no cards in this file\n", "")


def test_an_endless_word_is_refused_but_not_an_endless_address(woodtype, write):
    blob = "ab" * 20_000
    source = write("a.md", f"# A\n\n[Here](https://example.org/{blob}) it is,\nand x{blob}")
    assert "a.md:4: error: a word here" in woodtype("book", source, status=1).err
    write("a.md", f"# A\n\n[Here](https://example.org/{blob}) it is.")
    woodtype("book", source)
    assert "Here it is." in readback.text("a-rulebook.pdf")


@pytest.mark.parametrize(("system", "typed"), [("linux", "'my game'"), ("win32", '"my game"')])
def test_a_name_to_type_is_quoted_as_the_system_s_terminal_needs(monkeypatch, system, typed):
    monkeypatch.setattr(sys, "platform", system)
    assert commands._quoted("my game") == typed


@pytest.mark.parametrize(("yes", "no"), [("Yes", "NO"), ("true", "False"), ("on", "off"), "10"])
def test_yes_and_no_are_the_same_words_everywhere(write, yes, no):
    for word, meaning in ((yes, True), (no, False)):
        write("woodtype.yaml", f"low_ink: {word}")
        assert settings.printer({}).low_ink is meaning
        assert values.switch(word) is meaning
        assert fields._is_yes(word) is meaning
