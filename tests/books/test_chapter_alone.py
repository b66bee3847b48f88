"""A chapter is laid out alone wherever its book builds."""

import bookback
import pytest
import readback
from PIL import Image
from woodtype.diagnostics import collecting
from woodtype.documents.jobs import make_files
from woodtype.documents.orders import BookOrder, ChapterOrder

LINKS = """\
# One

[Contents](#_contents), [two](2.md), [deep](#deep), [here](#here) and [[rope]].[^a]

## Here

[^a]: See [the **contents**](#_contents).
"""


@pytest.mark.parametrize("manifest", ["", "contents: false\n"])
def test_links_that_lead_out_of_a_chapter_are_plain_text(game, manifest):
    folder = game(LINKS, "# Two\n\n## Deep\n\nWords.", manifest=manifest)
    [piece] = make_files(ChapterOrder((folder,), chapter=folder / "rulebook/1.md"))
    text = readback.text(piece.data)
    assert "Contents, two, deep, here (p. 1) and rope." in text
    assert "See the contents." in text


@pytest.mark.parametrize(
    ("chapter", "words"), [("", ""), ("\\newpage\n", ""), ("# Part {.part}\n", "part")]
)
def test_a_chapter_with_no_text_has_a_page(game, chapter, words):
    folder = game(chapter, "# Two\n\nWords.")
    [piece] = make_files(ChapterOrder((folder,), chapter=folder / "rulebook/1.md"))
    assert piece.pages == 1
    assert words in readback.letters(readback.text(piece.data))


def test_a_chapter_has_its_pictures(game):
    folder = game("# One\n\n![A field](field.png)\n")
    Image.new("RGB", (900, 600), (0, 200, 0)).save(folder / "field.png")
    [piece] = make_files(ChapterOrder((folder,), chapter=folder / "rulebook/1.md"))
    assert (0, 200, 0) in {
        color for _, color in readback.picture(piece.data, 0, 20).getcolors(9999)
    }


def test_a_lone_file_is_its_whole_book(write):
    path = write("a.md", "# Caves\n\n* x\n{:toc}\n\n## Bats\n\nSee [top](#caves), [no](#nil).\n")
    with collecting() as problems:
        [piece] = make_files(ChapterOrder((path,), chapter=path))
    assert [problem.message for problem in problems] == ['the link to "#nil" leads nowhere']
    with collecting():
        assert piece.data == make_files(BookOrder((path,)))[0].data
    assert "top" in " ".join(link.words for link in bookback.links(write("a.pdf", piece.data)))


def test_one_of_several_files_takes_its_settings_from_the_first(write):
    first = write("a.md", "---\ntitle: Caves\nsize: a5\n---\n# Bats\n\nThey fly.\n")
    second = write("b.md", "# Rats\n\n* x\n{:toc}\n\nUnlike [bats](a.md).\n")
    empty = write("c.md", "")
    sources = (first, second, empty)
    [piece] = make_files(ChapterOrder(sources, chapter=second))
    assert "Unlike bats." in readback.text(piece.data)
    assert "They fly" not in readback.text(piece.data)
    assert readback.page_sizes(piece.data) == [pytest.approx((148, 210), abs=0.1)]
    assert make_files(ChapterOrder(sources, chapter=empty))[0].pages == 1
