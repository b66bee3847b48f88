"""Pictures, tables and breaks go where the author asks, as their places on the page show."""

import random
import re
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pikepdf
import pytest
import readback
from bookback import FILLER
from PIL import Image, ImageChops
from woodtype.documents.book import pages as book_pages
from woodtype.documents.book.formats import format_of

FRONT = "---\ntitle: Places\ncover: no\ncontents: no\n---\n"
COLOURS = {
    "red": (255, 0, 0),
    "lime": (0, 255, 0),
    "blue": (0, 0, 255),
    "cyan": (0, 255, 255),
    "magenta": (255, 0, 255),
    "yellow": (255, 255, 0),
}
LETTER, A5 = (format_of("screen", size, "letter") for size in ("letter", "a5"))


class Found(NamedTuple):
    page: int
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    def crosses(self, other, slack=0.5):
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return self.page == other.page and min(across, down) > slack


class Printed:
    """A book's words, and its pictures, each of which is all one colour."""

    def __init__(self, path):
        self.path, self.count = path, len(readback.page_sizes(path))
        self.words = [
            (word.text, Found(number, *word[1:]))
            for number in range(self.count)
            for word in readback.words(path, number)
        ]
        self.pages = [readback.picture(path, number, 50.8) for number in range(self.count)]

    def word(self, text):
        return next(found for word, found in self.words if word.casefold() == text.casefold())

    def on(self, page):
        return [found for _, found in self.words if found.page == page]

    def picture(self, colour):
        found = []
        for number, page in enumerate(self.pages):
            unlike = ImageChops.difference(page, Image.new("RGB", page.size, COLOURS[colour]))
            red, green, blue = unlike.split()
            worst = ImageChops.lighter(red, ImageChops.lighter(green, blue))
            if box := worst.point(lambda level: 255 * (level < 20)).getbbox():
                found.append(Found(number, *(edge / 2 for edge in box)))
        [only] = found
        return only


@pytest.fixture
def printed(write, book):
    """Print Markdown, in which "red-400x300.png" names a picture of that colour and size."""

    def made(text, size="letter", front=FRONT):
        for name in set(re.findall(r"[a-z]+-\d+x\d+\.png", text)):
            colour, width, height, _ = re.split(r"[-.]|(?<=\d)x", name)
            Image.new("RGB", (int(width), int(height)), COLOURS[colour]).save(name)
        return Printed(book(write("a.md", front + text), "--size", size))

    return made


def near(length):
    return pytest.approx(length, abs=1.2)


def table(rows, columns=2):
    cells = ([f"R{row}C{column}" for column in range(columns)] for row in range(rows + 1))
    head, *body = ("| " + " | ".join(row) + " |\n" for row in cells)
    return head + "|-" * columns + "|\n" + "".join(body)


def test_a_picture_has_the_width_that_was_asked_for_as_far_as_there_is_room(printed):
    book = printed(
        "# Sizes\n\n![](red-400x100.png){width=40%}\n\n![](lime-400x100.png){width=2in}\n\n"
        '<img src="blue-400x100.png" width=200>\n\n![](cyan-400x100.png){width=900mm}\n\n'
        "![](magenta-400x100.png){height=15mm}\n\n![](yellow-400x100.png){.wide width=75%}"
    )
    widths = [book.picture(colour).width for colour in COLOURS]
    assert widths == near([0.4 * LETTER.column, 50.8, 52.9, LETTER.column, 60, 0.75 * LETTER.width])


def test_a_picture_with_no_size_neither_blurs_nor_takes_over_the_page(printed, book):
    text = "# Sizes\n\n![](red-200x100.png)\n\n![](lime-1000x1500.png)\n\n\\newpage\n\n"
    made = printed(text + "![](blue-900x9000.png){width=100%}", "a5")
    assert made.picture("red").width == near(25.4)
    assert made.picture("lime").height < 0.6 * A5.depth
    tall = made.picture("blue")
    assert A5.margin - 1 < tall.top < tall.bottom < A5.page.height - A5.margin
    assert tall.width == near(tall.height / 10)
    assert "warning" not in book.said


@pytest.mark.parametrize("columns", [1, 2, 3])
def test_text_wraps_around_a_picture_and_other_blocks_keep_clear(printed, columns):
    book = printed(
        f"# Wraps {{columns={columns}}}\n\n![LEFTCAPTION](red-300x300.png){{.left width=40%}}\n\n"
        f"1. ITEM\n\nBESIDE {FILLER}\n\n## HEADING\n\n"
        f"![](lime-300x300.png){{.right width=30%}} OPPOSITE\n\n{table(1)}"
    )
    left, right, caption = book.picture("red"), book.picture("lime"), book.word("LEFTCAPTION")
    assert (left.left, left.width) == near((LETTER.inner, 0.4 * LETTER.column_of(columns)))
    for word in map(book.word, ("1.", "ITEM", "BESIDE")):
        assert left.right < word.left < left.right + 12
        assert left.top - 2 < word.top < left.bottom
    assert caption.left == near(left.left)
    assert 0 < caption.top - left.bottom < 5
    opposite = book.word("OPPOSITE")
    assert right.right - opposite.left == near(LETTER.column_of(columns))
    assert opposite.top == pytest.approx(right.top, abs=2.5)
    for word, picture in (book.word("HEADING"), left), (book.word("R0C0"), right):
        is_in_next_column = word.left > picture.right + 5 or word.page > picture.page
        assert word.top > picture.bottom or is_in_next_column


def test_a_plate_covers_the_next_page_and_leaves_no_gap(printed):
    plate = '![CAPTION](red-170x220.png){.plate alt="A tower"}'
    book = printed(
        f"# One\n\nBEFORE\n\n{plate}\n\n## AFTER\n\n{(FILLER * 4 + chr(10) * 2) * 6}", "a5"
    )
    assert book.picture("red") == near((1, 0, 0, *A5.page))
    assert [word for word, found in book.words if found.page == 1] == ["CAPTION"]
    caption = book.word("CAPTION")
    assert book.pages[1].getpixel((2 * caption.left - 2, 2 * caption.top)) == (255, 255, 255)
    assert book.word("BEFORE").page == book.word("AFTER").page == 0
    foot = A5.page.height - A5.margin
    assert max(word.bottom for word in book.on(0) if word.top < foot) > foot - 0.1 * A5.depth
    with pikepdf.open(book.path) as pdf:
        tags = [tag for tag in pdf.objects if isinstance(tag, pikepdf.Dictionary) and "/Alt" in tag]
        assert [(tag.S, tag.Alt) for tag in tags] == [("/Figure", "A tower")]


def test_a_plate_stays_in_its_chapter_and_runs_into_the_bleed(game, woodtype):
    folder = game("# One\n\nText.\n\n![](art.png){.plate}", "# Two\n\nSECOND")
    Image.new("RGB", (1860, 1240), "red").save(folder / "art.png")
    woodtype("export", folder, "--for", "lulu", "-o", "out")
    book = Printed(Path("out/interior.pdf"))
    plate = book.picture("red")
    assert plate[1:] == near((0, 0, *readback.page_sizes(book.path)[0]))
    assert plate.page == book.word("SECOND").page - 1


def test_spot_art_takes_the_room_that_is_left_and_is_never_dropped(printed):
    lengths = dict(zip(COLOURS, (4, 9, 20, 24), strict=False))
    chapters = (
        f"# Title {{.newpage}}\n\n![]({colour}-900x1400.png){{.spot}}\n\n{FILLER * n} END{colour}"
        for colour, n in lengths.items()
    )
    book = printed("\n\n".join(chapters), "a5")
    for colour in lengths:
        spot, end = book.picture(colour), book.word(f"END{colour}")
        assert spot.page == end.page
        assert 0 < spot.top - end.bottom < 12
        assert spot.bottom == pytest.approx(A5.page.height - A5.margin, abs=6)
        assert spot.width == near(spot.height * 9 / 14)
    assert book.picture("red").height > book.picture("lime").height + 15


def test_breaks_and_columns(printed):
    book = printed(
        f"# First\n\nA1 {FILLER}\n\n\\columnbreak\n\nA2\n\nA3\n\nA4\n\n\\newpage\n\n\\newpage\n\n"
        "B1\n\n"
        "## C1 {.newpage}\n\nText\n\n"
        "# Second {columns=2}\n\nD1\n\nD2\n\n\\columnbreak\n\nD3\n\n\\columnbreak\n\nE1\n\n"
        f"# Third {{columns=1}}\n\n{FILLER[:70]} F1",
        front=FRONT.replace("title:", "columns: 3\ntitle:"),
    )
    lefts = [book.word(word).left - LETTER.inner for word in ("A1", "A2", "D2", "D3", "E1")]
    assert lefts == near([0, LETTER.column_of(3) + 6, 0, LETTER.column + 6, 0])
    assert book.word("A1").top == near(book.word("A2").top)
    assert [book.word(word).page for word in ("A4", "B1", "C1", "D3", "E1")] == [0, 1, 2, 2, 3]
    assert book.word("F1").left > LETTER.inner + LETTER.column


def test_a_games_chapter_gives_its_columns_in_front_matter(game, book):
    text = "# Title\n\nLEFT one[^1]\n\n\\columnbreak\n\nNEXT\n\n[^1]: " + "NOTE " * 30
    made = Printed(book(game(f"---\ncolumns: 3\n---\n{text}"), "--size", "letter"))
    assert made.word("NEXT").left - made.word("LEFT").left == near(LETTER.column_of(3) + 6)
    assert max(at.right for word, at in made.words if word == "NOTE") < made.word("NEXT").left
    book(game(f"---\ncolumns: 4\n---\n{text}"), status=1)
    assert re.search(r"1\.md:2.*columns", book.said)


def test_a_table_is_held_unfolded_or_turned(printed):
    titled = "<table><caption>HELD</caption>" + "<tr><td>1</td><td>Rain</td></tr>" * 11
    book = printed(
        f"# Tables\n\n{FILLER * 14}\n\n{titled}</table>\n\n{{.here}}\n\nAFTER\n\n"
        f"{table(14).replace('R', 'U')}{{.unfolded}}\n\n## TURNED\n\n{table(30, 6)}{{.sideways}}",
        "a5",
    )
    held, after = book.word("HELD"), book.word("AFTER")
    assert held.page == after.page == 1
    assert held.top < after.top
    assert book.word("U14C0").left == near(book.word("U1C0").left)
    title, first, across, below = map(book.word, ("TURNED", "R1C0", "R1C5", "R2C0"))
    assert title.page == first.page == book.word("U14C0").page + 1
    assert title.left < first.left < below.left
    assert first.height > first.width
    assert first.top - across.top > A5.width  # it reads upwards,
    heads = [found.page for word, found in book.words if word == "R0C0"]
    assert heads == [first.page, book.word("R30C0").page]


def test_a_placement_that_cannot_work_says_so_and_loses_nothing(printed, book, write):
    made = printed(
        "![MISSING](gone.png){.plate}\n\n::: sidebar\n![](red-400x100.png){.spot}\n:::\n\n"
        "![](lime-900x100.png){.plate}"
    )
    assert made.word("MISSING").page == made.picture("red").page == 0
    assert re.search(r'a\.md:9: warning: "\.spot" does nothing inside a box', book.said)
    assert re.search(r"a\.md:12: warning: 86% of this picture is cut off", book.said)
    book(write("a.md", "\\newpage"), status=1)
    assert "there is no text to print" in book.said


def random_book(chance):
    """Markdown in which each word is numbered, and the colours of its pictures."""
    count = 0

    def words(most):
        nonlocal count
        first, count = count, count + chance.randint(1, most)
        return " ".join(f"w{number}" for number in range(first, count))

    def text(most=70):
        return words(most) + "."

    kinds = [
        text,
        text,
        lambda: f"- {text(20)}\n  1. {text(9)}\n- {text(20)}",
        lambda: f"## {words(3)}\n\n{text()}",
        lambda: f"::: sidebar\n{text()}\n:::",
        lambda: f"| {words(1)} |\n|-|\n| {words(6)} |",
        lambda: f"{words(20)}[^{count}]\n\n[^{count}]: {text(12)}",
        lambda: chance.choice([r"\newpage", r"\columnbreak", r"\columnbreak"]),
    ]
    blocks = [f"# Random {{columns={chance.randint(1, 3)}}}"]
    for colour in COLOURS:
        place = chance.choice([".left", ".right"] * 3 + [".wide", ".spot"])
        name = f"{colour}-300x{chance.choice([100, 300, 900])}.png"
        blocks.append(f"![{words(4)}]({name}){{{place} width={chance.randint(15, 80)}%}}")
        blocks += [chance.choice(kinds)() for _ in range(chance.randint(0, 4))]
    return "\n\n".join(blocks), count


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_no_word_is_lost_or_printed_over_a_picture(printed, monkeypatch, seed):
    assemble = book_pages.assemble_page

    def assemble_checked(frame, plan):
        for one, other in pairwise(plan):  # no set of columns stands straight over its like
            assert one.top == other.top or not one.band.columns == other.band.columns > 1
        assemble(frame, plan)

    monkeypatch.setattr(book_pages, "assemble_page", assemble_checked)
    text, count = random_book(random.Random(seed))
    book = printed(text, ["a5", "letter"][seed % 2])
    numbers = re.findall(r"w(\d+)", re.sub(r"\.\d*", " ", " ".join(w for w, _ in book.words)), re.I)
    cited = [int(number) for number in re.findall(r"w(\d+)\[\^", text)]  # a mark follows each
    assert len(numbers) == count
    assert set(range(count)) - set(map(int, numbers)) <= set(cited)
    for colour in COLOURS:
        picture = book.picture(colour)
        height = int(re.search(rf"{colour}-300x(\d+)", text)[1])
        assert picture.width == pytest.approx(picture.height * 300 / height, abs=3)  # it is whole
        assert not [word for word, found in book.words if found.crosses(picture)]


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        (lambda figure, _: figure.translate(30), "prints over a picture"),
        (lambda figure, _: figure.translate(-200), "this picture runs off the page"),
        (lambda figure, _: setattr(figure, "children", []), "this picture is lost"),
        (lambda _, text: setattr(text, "children", text.children[1:]), "text is lost"),
    ],
)
def test_the_proof_finds_a_wrapped_picture_that_has_gone_wrong(
    write, book, monkeypatch, fault, said
):
    assemble = book_pages.assemble_page

    def assemble_badly(frame, plan):
        assemble(frame, plan)
        for box in frame.box.walk():
            if "wrapped" in box.attributes.get("class", ""):
                fault(*box.source.children)

    monkeypatch.setattr(book_pages, "assemble_page", assemble_badly)
    Image.new("RGB", (300, 300), "red").save("red.png")
    book(write("a.md", f"{FRONT}![](red.png){{.left}}\n\n{FILLER}"), status=1)
    assert re.search(rf"a\.md:[68].*{said}", book.said)


@pytest.mark.parametrize(("size", "kind", "lines"), [("a5", "", 10), ("letter", ".wide", 38)])
def test_text_passes_a_picture_that_has_no_room_under_its_heading(printed, size, kind, lines):
    picture = f"{{{kind} height=100mm}}\n\n"
    text = f"{FILLER * 3}\n\n"
    above = "Line.\n\n" * lines
    book = printed(
        f"# One\n\n{above}## TIGHT\n\n![](red-400x400.png){picture}PASSES {text * 12}"
        f"## LATER\n\nWords.\n\n\\newpage\n\nWords.\n\n"
        f"## ROOMY\n\n![](lime-400x400.png){picture}WAITS {text}",
        size,
    )
    assert book.word("TIGHT").page == book.word("PASSES").page == 0
    assert book.picture("red").page == 1
    heading, held, under = book.word("ROOMY"), book.picture("lime"), book.word("WAITS")
    assert heading.page == held.page == under.page
    assert heading.bottom < held.top < held.bottom < under.top


def test_the_alt_text_of_an_html_picture_is_no_caption(printed):
    book = printed('# One\n\n<img src="red-400x100.png" alt="UNSEEN">\n\nWords.')
    assert book.picture("red").page == 0
    assert "UNSEEN" not in readback.text(book.path)


def test_a_column_may_end_with_a_picture_under_its_heading(printed):
    above, below = "Line.\n\n" * 16, f"{FILLER * 2}\n\n" + "Line.\n\n" * 60
    book = printed(f"# One\n\n{above}## TIGHT\n\n![](red-880x1000.png){{width=100%}}\n\n{below}")
    assert book.picture("red")[:2] == near((0, LETTER.inner))


def test_a_justified_line_that_just_fits_stays_off_the_picture(write, book):
    Image.new("RGB", (400, 400), "red").save(write("a.png", b""))
    text = "*Tools:* a rope. *Prop:* a mailbag. *Friend:* an old hand. " * 6
    blocks = (f"![](a.png){{.right width={20 + n * 0.7:.1f}mm}}\n\n{text}" for n in range(12))
    source = write("a.md", FRONT + "\n\n## Next\n\n".join(blocks))
    book(source, "--theme", "grimoire", "--size", "a5")
    assert "over a picture" not in book.said


def test_text_with_nothing_wide_between_flows_as_one_set_of_columns(printed):
    text = f"{FILLER * 3}\n\n"
    book = printed(
        f"# One\n\n{text}![](red-400x400.png){{.wide height=120mm}}\n\n{text * 6}ENDS.\n\n"
        f"## NEXT\n\n{text * 5}![](lime-400x100.png){{.wide height=20mm}}\n\n## HELD\n\n{text * 2}"
        f"\\newpage\n\n## Same {{columns=2}}\n\n{text * 2}STOPS.\n\n## USUAL\n\n{text * 6}"
    )
    assert (book.picture("red").page, book.word("ENDS.").page) == (0, 1)
    for last, heading in map(book.word, ("ENDS.", "NEXT")), map(book.word, ("STOPS.", "USUAL")):
        assert (last.page, last.left) == (heading.page, near(heading.left))
        assert 0 < heading.top - last.bottom < 12
    lime, held = book.picture("lime"), book.word("HELD")
    assert lime.page == held.page
    assert 3 < held.top - lime.bottom < 12


def test_a_file_with_no_title_runs_on_in_the_same_columns(write, book):
    files = write("a.md", f"{FRONT}# One\n\n{FILLER * 2}\n\nENDS."), write("b.md", "NEXT " * 200)
    made = Printed(book(*files, "--size", "letter"))
    last, first = made.word("ENDS."), made.word("NEXT")
    assert first.left == near(last.left)
    assert 0 < first.top - last.bottom < 6


def test_a_picture_keeps_to_its_section_where_a_games_style_breaks_the_page(game, book):
    sections = (f"## {c}\n\n{FILLER}\n\n![]({c}.png){{.wide}}\n\n" for c in ("red", "lime", "blue"))
    folder = game("# One\n\nText.\n\n" + "".join(sections))
    for colour in "red", "lime", "blue":
        Image.new("RGB", (800, 200), COLOURS[colour]).save(folder / f"{colour}.png")
    (folder / "templates").mkdir(exist_ok=True)
    (folder / "templates/style.css").write_text(".h2 { break-before: page }")
    made = Printed(book(folder, "--size", "letter"))
    ends = {word: found.page for word, found in made.words}  # the last of each, after the contents
    pages = [made.picture(colour).page for colour in ("red", "lime", "blue")]
    assert pages == [ends["red"], ends["red"] + 1, ends["red"] + 2]
