"""A book's chapters are laid out in batches, which are kept, and that changes nothing in print."""

import re
from pathlib import Path

import bookback
import pytest
import readback
from bookback import FILLER
from PIL import Image, ImageChops
from woodtype.documents.book import bands, contents, reading
from woodtype.documents.jobs import make_files, run_all
from woodtype.documents.orders import BookOrder
from woodtype.engine import stored_layout
from woodtype.engine.stored_layout import LayoutJob, LayoutReader
from woodtype.pdf.pictures import with_pictures
from woodtype.pipeline.scheduler import Scheduler
from woodtype.theme.appearance import Appearance
from woodtype.theme.theme import loose_theme

CHAPTERS = [
    f"# {name}\n\n## Rules\n\n{FILLER} [[{name}ish]] [Go](#third).[^a]\n\n[^a]: Of {name}.\n"
    for name in ("First", "Second", "Third")
]

# Each of these needs something of a box or a style that plain text does not.
STYLE = """
@page { size: 90mm 150mm; margin: 4mm }
html { --ink: #a00; font: 10pt "Spectral text" }
h1 { text-shadow: 1px 1px 2px var(--ink); transform: rotate(2deg); outline: solid green }
h2 { background: linear-gradient(to right, #fdd, blue 60%); border-inline-start: dotted var(--ink) }
h2::after { content: url(a.png); opacity: .5 }
aside {
  background: url(a.png) 0 0 / 4mm, radial-gradient(red, blue); box-shadow: 1mm 1mm #0005;
  border: 2mm solid; border-image: url(a.png) 30% round; border-radius: calc(10% + 2px);
}
table { border-collapse: collapse } td { border: 1px solid blue }
p { text-align: justify } p::first-line { background: yellow } p::first-letter { color: red }
u { text-decoration: underline wavy red } em { position: relative; top: 2px }
img { image-orientation: 90deg; float: right }
"""
HTML = """
<h1>Title</h1><!-- unseen --><h2>Heading</h2><aside>A box</aside>
<table><tr><td>One<td rowspan=2>Two<tr><td>Three</table>
<p>Some <u>words</u> that run <em>on and on</em> <img src=a.png> for long enough to need two lines.
<ol start=3><li>Item</ol>
<svg width=40 height=20><rect width=30 height=10 fill=green /><text y=19>Chart</text></svg>
"""


@pytest.fixture
def a_batch_each(monkeypatch):
    monkeypatch.setattr(bands, "BATCH_SIZE", 1)
    monkeypatch.setattr(reading, "BATCH_SIZE", 1)


def printed(source, cache=None):
    with Scheduler(cache and Path(cache).absolute(), 1, is_worker=True):
        return run_all(make_files, [BookOrder((source,))])[0][0].data


def test_restored_boxes_print_as_they_were_laid_out(tmp_path):
    picture = Image.new("RGB", (30, 20), "orange")
    picture.paste("purple", (0, 0, 10, 10))
    picture.save("a.png")
    job = LayoutJob(loose_theme(tmp_path, Appearance()), HTML, STYLE, (), False)
    direct, frame = job.lay_out(), job.lay_out()
    [restored] = LayoutReader().read(job, stored_layout.stored_layout(job), []).bodies
    page = frame.pages[0].source._page_box
    page.children[0].children[0].children = restored
    frame.document.pages = [type(frame.pages[0].source)(page)]
    first, second = (with_pictures(layout.pdf(), None) for layout in (direct, frame))
    assert readback.text(first) == readback.text(second)
    difference = ImageChops.difference(readback.picture(first, 0), readback.picture(second, 0))
    assert max(most for _, most in difference.getextrema()) < 16


@pytest.mark.parametrize(
    ("style", "sign"),
    [
        (".band .h1 { break-before: page }", "Third"),
        (
            "body { counter-reset: n } h1::after { counter-increment: n; content: counter(n) }",
            "Third3",
        ),
        (".band:first-child h1::after { content: ' Start' }", "Start"),
    ],
    ids=["page break", "counter", "first band"],
)
def test_a_game_s_style_reaches_across_batches(game, write, request, style, sign):
    source = game(*CHAPTERS, manifest="cover: no\ncontents: no")
    write("salvage/templates/style.css", style)
    whole = readback.page_texts(printed(source))
    request.getfixturevalue("a_batch_each")
    assert readback.page_texts(printed(source)) == whole
    assert sign in " ".join(whole)


@pytest.mark.usefixtures("a_batch_each")
def test_an_edit_lays_out_its_own_chapter_and_gives_the_bytes_of_a_cold_build(write, monkeypatch):
    front = "---\ntitle: T\nsize: a5\ncover: no\ncontents: no\n---\n"
    plain = [chapter.partition("[^a]")[0] + "\n" + FILLER * 20 + "\n\n" for chapter in CHAPTERS]
    source = write("book.md", front + "".join(plain))
    before = printed(source, "cache")
    # It moves the later chapters' lines, pages and anchors.
    plain[0] += f"## Rules\n\n[[Firstish]] {FILLER * 30}\n\n"
    write("book.md", front + "".join(plain))
    laid_out, lay_out = [], stored_layout.lay_out
    monkeypatch.setattr(stored_layout, "lay_out", lambda *a: laid_out.append(a[1]) or lay_out(*a))
    after = printed(source, "cache")
    assert ["First" in html for html in laid_out if "Rules" in html] == [True]
    assert bookback.pages_with(after, "Thirdish")[0] > bookback.pages_with(before, "Thirdish")[0]
    assert after == printed(source)


def test_a_book_under_another_title_reuses_the_chapters(game, monkeypatch):
    source = game(*CHAPTERS)
    printed(source, "cache")
    manifest = source / "game.yaml"
    manifest.write_text(re.sub("(?m)^title:.*", "title: Renamed", manifest.read_text()))
    laid_out, lay_out = [], stored_layout.lay_out
    monkeypatch.setattr(stored_layout, "lay_out", lambda *a: laid_out.append(a[1]) or lay_out(*a))
    after = printed(source, "cache")
    assert any("Renamed" in html for html in laid_out)
    assert not any("Of First" in html for html in laid_out)
    assert after == printed(source)


@pytest.mark.usefixtures("a_batch_each")
def test_a_fault_in_a_kept_chapter_has_its_new_line(write, book):
    text = f"# First\n\n{FILLER}\n\n# Second\n\nNo font has \U0010fffd.\n"
    book(write("book.md", text), status=1)
    assert "book.md:7" in book.said
    book(write("book.md", text.replace("# First\n", "# First\n\nMore.\n")), status=1)
    assert "book.md:9" in book.said


@pytest.mark.slow
def test_a_long_text_stays_put_and_its_index_fills_each_page_but_the_last(write, monkeypatch):
    monkeypatch.setattr(contents, "LONG_FLOW", 1)
    terms = (f"[[Term{number}]] {FILLER if number % 9 == 0 else ''}" for number in range(200))
    front = "---\ntitle: T\nsize: a5\ncover: no\ncontents: yes\n---\n# One\n\n"
    pdf = printed(write("book.md", front + "\n\n".join(terms)))
    texts = readback.page_texts(pdf)
    for term in ("Term0", "Term101", "Term199"):
        page = next(number for number, text in enumerate(texts, 1) if term in text.split())
        assert f"{term}, {page} " in " ".join(texts[page - 1 :])
    words = readback.words(pdf, len(texts) - 2)
    assert max(word.bottom for word in words if word.text.startswith("Term")) > 186
