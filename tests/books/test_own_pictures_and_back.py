"""A Markdown file's pictures, named as people name them, and its back cover."""

from pathlib import Path

import pikepdf
import readback
from PIL import Image


def test_a_pictures_path_may_have_spaces_and_be_loose(woodtype, write):
    Path("Book Art").mkdir()
    for number, name in enumerate(["The Trench.jpg", "Wreck (2).png", "Map.PNG"]):
        Image.new("RGB", (200, 60), (80 * number, 0, 0)).save(f"Book Art/{name}")
    text = """# Deep

![Dusk](Book Art/The Trench.jpg){width=20mm}

![Hull](Book Art/Wreck (2).png "Sunk")

![Chart](map.png)

Type `![a](b c.png)` or [this](not a link.png).
"""
    assert not woodtype("book", write("a.md", text), "-o", "a.pdf").err
    printed = " ".join(readback.text("a.pdf").split())
    assert "Book Art" not in printed
    assert "![a](b c.png) or [this](not a link.png)" in printed
    with pikepdf.open("a.pdf") as pdf:
        streams = [o for o in pdf.objects if isinstance(o, pikepdf.Stream)]
        assert sum(stream.get("/Subtype") == "/Image" for stream in streams) == 3


def test_a_repeated_problem_quotes_its_first_line_before_the_others(woodtype, write):
    text = "\n\n".join(f"See [place {n}](#gone-{n})." for n in range(120))
    lines = woodtype("book", write("a.md", text), "-o", "a.pdf").err.splitlines()
    assert lines[1].strip() == "See [place 0](#gone-0)."
    assert "like this" in lines[2]


def test_a_paperback_has_its_blurb_and_says_why_it_has_pages_for_notes(woodtype, write):
    front = "---\ntitle: Tides\nauthor: Ann Example\nblurb: Air for *three* dives.\n---\n"
    text = front + "\n\n\\newpage\n\n".join(f"Page {n}." for n in range(18))
    said = woodtype("export", write("a.md", text), "--for", "drivethrurpg", "-o", "out").err
    assert "binds pages by 6s, so the book's 20 are followed by 3 ruled for notes" in said
    back = [word.text for word in readback.words("out/cover.pdf", 0) if word.centre[0] < 150]
    assert " ".join(back) == "Tides Air for three dives. Ann Example"
