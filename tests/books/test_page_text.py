"""Where a piece's text prints, checked against the PDF's own words."""

import pickle
from io import BytesIO

import pytest
import readback
from bookback import FILLER
from woodtype.documents.jobs import make_files
from woodtype.documents.orders import BookOrder, ChapterOrder, DeckOrder, PregensOrder, Printer
from woodtype.documents.page_text import laid_out

LONG = f"Firstword {FILLER * 22}well-known **bold** *slanted* lastword."
TEXT = f"""\
# The Straße

An o\u00adpening :skull: with a note[^a] and [a link](#gear).

- Apple
- Pear
  - Conference

  After the pears.

{LONG}

## Gear

| Item | Cost |
|---|---|
| Rope | 5 |
| Lamp<br>and oil | 12 |

![A map](map.svg)

[^a]: The footnote.

# Second chapter

The end.
"""
MAP = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1"><rect width="4" height="1"/></svg>'


def words_within(data, block):
    x, y, width, height = block.box
    pdf = readback.document(data)
    if (page := pdf[block.page]).get_rotation() == 180:
        x = page.get_width() * readback.MM - x - width
        y = page.get_height() * readback.MM - y - height
        page.set_rotation(0)  # or its words would be read backwards
        pdf.save(upright := BytesIO())
        data = upright.getvalue()
    return " ".join(
        word.text
        for word in readback.words(data, block.page)
        if x <= word.centre[0] <= x + width and y <= word.centre[1] <= y + height
    )


@pytest.mark.parametrize("edition", ["print", "chapter"])
def test_each_block_of_a_book_has_its_words_its_box_and_its_line(write, edition):
    path, _ = write("book.md", TEXT), write("map.svg", MAP)
    order = BookOrder((path,), Printer(flip="short"), edition=edition, size="digest")
    if edition == "chapter":
        order = ChapterOrder((path, write("more.md", "# More")), chapter=path, size="digest")
    made = laid_out(order)
    assert made.first_side == "right"
    assert made.data == make_files(order)[0].data
    assert pickle.loads(pickle.dumps(made)) == made

    written = [block for block in made.blocks if block.place]
    assert {block.place.path for block in written} == {path}
    for block in written:
        printed = readback.letters(words_within(made.data, block))
        assert printed == readback.letters(block.text)
    parts = [block for block in written if block.place.line == 11]
    assert len({block.page for block in parts}) == len(parts) > 1
    assert " ".join(block.text for block in parts) == LONG.replace("*", "")
    gear = next(block.page + 1 for block in written if block.text == "Gear")
    assert [(b.place.line, b.level, b.text) for b in written if b.place.line not in (11, 22)] == [
        (1, 1, "The Straße"),
        (3, 0, f"An opening with a note1 and a link (p. {gear})."),
        (5, 0, "Apple"),
        (6, 0, "Pear"),
        (7, 0, "Conference"),
        (9, 0, "After the pears."),
        (13, 2, "Gear"),
        (15, 0, "Item Cost"),
        (17, 0, "Rope 5"),
        (18, 0, "Lamp and oil 12"),
        (20, 0, ""),
        (20, 0, "A map"),
        (24, 1, "Second chapter"),
        (26, 0, "The end."),
    ]
    assert [block.text for block in written if block.place.line == 22] == ["1 The footnote."]


def test_a_right_to_left_book_opens_on_the_left(write):
    path = write("book.md", "---\nlang: he\n---\n# One\n\nWords.\n")
    assert laid_out(BookOrder((path,), edition="print")).first_side == "left"


def test_a_booklets_blocks_are_where_its_pages_are_imposed(write):
    path, _ = write("book.md", TEXT), write("map.svg", MAP)
    made = laid_out(BookOrder((path,), Printer(back_offset=(3, 4)), edition="booklet"))
    assert made.first_side is None
    assert len({block.page for block in made.blocks if block.place}) > 1
    assert [block.text for block in made.blocks if block.place and block.level] == [
        *("The Straße", "Gear", "Second chapter")
    ]
    for block in made.blocks:
        if block.place:  # on a back, which is upside down, words may be read in any order
            printed = readback.letters(words_within(made.data, block))
            assert sorted(printed) == sorted(readback.letters(block.text))


@pytest.mark.slow
def test_what_is_filled_in_on_a_sheet_is_text_too(write):
    write("g/character.yaml", "steps: {job: {pick: [Lamplighter]}}\n")
    folder = write("g/game.yaml", "format: 1\ntitle: G\n").parent
    made = laid_out(PregensOrder((folder,), count=1))
    found = {block.page for block in made.blocks if "Lamplighter" in block.text}
    in_page_text = {n for n, text in enumerate(readback.page_texts(made.data)) if "Lampl" in text}
    assert found > in_page_text  # which has only the list of characters


def test_cards_have_the_text_of_their_pdf(write):
    path = write("cards.csv", f'title,text\nMule,"{FILLER}"\nWagon,It rolls.\n')
    made = laid_out(DeckOrder((path,), layout="fronts"))
    assert made.first_side is None
    [block] = [block for block in made.blocks if FILLER.strip() in block.text]
    assert (block.place, block.level) == (None, 0)
    assert readback.letters(words_within(made.data, block)) == readback.letters(block.text)
    assert "Wagon" not in block.text
