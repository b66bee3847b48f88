"""Markdown's task lists print as tick boxes."""

import bookback
import pytest
import readback
from PIL import ImageStat

TASKS = """\
# Packing

- [ ] Rope
- [x] Lamp
- Plain
- \\[ ] Escaped
- [x](https://example.org) Linked

Then:

* [X] Loose **oil**

* [ ] Spaced

1. [ ] Numbered
"""


def ink_before(path, word):
    """How dark the 3.5 mm before a word are."""
    _, found = bookback.word(path, word)
    edges = found.left - 4.5, found.top - 1, found.left - 1, found.top + 3
    patch = readback.picture(path, 0, 254).crop([round(10 * edge) for edge in edges])
    return 255 - ImageStat.Stat(patch.convert("L")).mean[0]


def test_a_task_has_a_box_in_place_of_its_bullet_and_brackets(write, book):
    path = book(write("list.md", TASKS), "--size", "a5")
    text = readback.text(path)
    assert "[ ] Escaped" in text
    assert text.count("[") == 1
    assert text.count("•") == 3
    assert "1." in text
    plain = bookback.word(path, "Plain")[1].left
    for word in ("Rope", "Lamp", "Loose", "Spaced"):
        assert bookback.word(path, word)[1].left == pytest.approx(plain, abs=0.3)
    for ticked, empty in (("Lamp", "Rope"), ("Loose", "Spaced")):
        assert ink_before(path, ticked) > 1.2 * ink_before(path, empty) > 10


def test_the_markdown_export_keeps_the_brackets(write, woodtype, tmp_path):
    woodtype("export", write("list.md", TASKS), "--for", "markdown", "-o", "out")
    text = (tmp_path / "out/book.md").read_text()
    assert "- [ ] Rope\n- [x] Lamp\n- Plain\n- \\[ \\] Escaped\n" in text
    assert "- [x] Loose **oil**\n\n- [ ] Spaced\n\n1. [ ] Numbered\n" in text
    assert not (tmp_path / "out/pictures").exists()
