"""A Markdown file's `look`, written as in game.yaml."""

import readback
from PIL import Image

FILE = "---\ntitle: Dusk\nlook:\n  theme: signal\n  accent: purple\n  cover: {}\n---\nWords."


def test_the_theme_accent_and_cover_picture_are_used(woodtype, write):
    Image.new("RGB", (1600, 1600), (0, 120, 0)).save("art.png")
    assert not woodtype("book", write("a.md", FILE.format("art.png")), "-o", "a.pdf").err
    assert "DUSK" in readback.page_texts("a.pdf")[0]  # this theme's titles are in capitals
    pages = (readback.picture("a.pdf", page, 40) for page in (0, 1))
    cover, inside = ({colour for _, colour in page.getcolors(1 << 20)} for page in pages)
    assert (0, 120, 0) in cover
    assert (128, 0, 128) in cover | inside


def test_a_missing_cover_picture_is_an_error_at_its_line(woodtype, write):
    said = woodtype("book", write("a.md", FILE.format("gone.png")), status=1).err
    assert 'a.md:6:10: error: there is no picture "gone.png"' in said
