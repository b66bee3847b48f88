"""The speed-ups set every line as WeasyPrint does, and a paragraph's lines share a tag."""

from html import unescape
from io import BytesIO
from random import Random
from types import SimpleNamespace

import pikepdf
import pypdfium2
import pytest
from woodtype.engine import layout, line_fixes, patches, quick_lines
from woodtype.theme import fonts
from woodtype.theme.theme import loose_theme

WORDS = """
a I of to To we the off fifty office AVAST Wavy YAWN difficult extraordinary unfortunately
characters adventurers hyphenation well-known player’s it's “quoted” (aside) end. so, what? 3d6+2
1.5 10% and/or — … naïve Ærø Δράκος дракон no&nbsp;break soft&shy;hyphen <b>bold</b> <br>
<i>in&#32;slanted&#32;type</i> <u>under</u>lined Donaudampfschifffahrtsgesellschaft
"""
STYLES = [
    *(f"text-align: {side}" for side in ("center", "right", "justify")),
    *(f"white-space: {kind}" for kind in ("nowrap", "pre-wrap", "pre-line")),
    *("letter-spacing: .05em", "word-spacing: .2em", "text-indent: 1.5em", "text-indent: -1em"),
    *("font-variant: small-caps", "font-weight: 700", "text-transform: uppercase"),
    *("hyphens: none", "hyphenate-limit-zone: 0", "hyphenate-limit-chars: 5 2 2"),
    *("text-decoration: underline", "display: list-item", "float: left", "width: auto"),
    *["color: navy"] * 20,
]
CSS = """
@page { size: 500px 90000px; margin: 30px }
p { margin: 0; hyphens: auto; hyphenate-limit-chars: 7 3 3; hyphenate-limit-zone: 9%;
    overflow-wrap: break-word }
.opening::first-line { background: silver }
"""


def paragraphs(seed, count, families):
    chance, words = Random(seed), WORDS.split()
    for _ in range(count):
        text = " ".join(chance.choices(words[: chance.choice([17, 24, 99])], k=40))
        style = f"font: {chance.uniform(9, 16):.0f}px '{chance.choice(families)}';"
        style += f"width: {chance.uniform(40, 420):.2f}px; {chance.choice(STYLES)}"
        kind, language = chance.choice(["opening", *[""] * 19]), chance.choice(["en", "de", "xx"])
        yield f'<p class="{kind}" lang="{language}" style="{style}">{text}</p>'


@pytest.mark.parametrize("name", ["woodtype", "grimoire"])
def test_random_paragraphs_have_the_bytes_that_weasyprint_gives(name, tmp_path, monkeypatch):
    theme = loose_theme(tmp_path, name=name)
    html = "".join(paragraphs(name, 40, sorted({face.family for face in fonts.fonts_of(theme)})))
    found, first_line = [], quick_lines._first_line
    monkeypatch.setattr(
        quick_lines, "_first_line", lambda *given: found.append(first_line(*given)) or found[-1]
    )
    quick = layout.lay_out(theme, html, CSS).pdf(uncompressed_pdf=True)
    broken = [line.text for line, rest in filter(None, found) if rest]
    assert len(broken) > 50
    assert any(text.endswith(line_fixes.HYPHEN) for text in broken)
    monkeypatch.setattr(patches.PATCHES, "changes", (*patches.FIXES, *patches.TEXT_EFFECTS))
    assert layout.lay_out(theme, html, CSS).pdf(uncompressed_pdf=True) == quick


@pytest.mark.parametrize("word", ["quick ", "quick"])
@pytest.mark.parametrize("style", ["width: 2em", "width: 12em", "display: table; width: 12em"])
def test_breaking_a_long_text_takes_work_in_step_with_its_length(
    word, style, tmp_path, monkeypatch
):
    lengths, split = [], quick_lines._split_first_line
    monkeypatch.setattr(
        quick_lines,
        "_split_first_line",
        lambda text, *rest, **named: lengths.append(len(text)) or split(text, *rest, **named),
    )
    html = f'<p style="overflow-wrap: anywhere; {style}">{(word * 200)[:400]}</p>'
    layout.lay_out(loose_theme(tmp_path), html, CSS)
    assert max(lengths, default=0) < 200


@pytest.mark.parametrize("style", ["overflow-wrap: anywhere", "word-break: break-all"])
def test_the_narrowest_width_of_a_text_that_breaks_anywhere_is_found_letter_by_letter(
    style, tmp_path, monkeypatch
):
    html = f'<p lang=en style="{style}">a</p>'
    [run] = layout.lay_out(loose_theme(tmp_path), html, CSS).pages[0].box.runs()
    given = run.source.style, SimpleNamespace(dictionaries={}), 0, 0
    text = unescape(" ".join(Random(style).choices(WORDS.split(), k=60))) * 3
    calls, split = [], quick_lines._split_first_line
    monkeypatch.setattr(
        quick_lines, "_split_first_line", lambda *a, **k: calls.append(a) or split(*a, **k)
    )
    starts = [at for at, letter in enumerate(text) if letter != " "]
    for at in starts:
        named = {"is_line_start": True, "minimum": True}
        quick = quick_lines.measure_first_line(text[at:], *given, **named)
        assert quick[1:] == split(text[at : at + 60], *given, **named)[1:], text[at : at + 20]
    assert len(calls) < len(starts) / 2


def test_a_paragraphs_plain_lines_are_one_span_and_print_where_they_did(tmp_path):
    def printed(**options):
        html = f"<title>T</title><p>{'one two ' * 20}<b>bold</b> {'three four ' * 20}"
        data = layout.lay_out(loose_theme(tmp_path), html, "p { width: 12em }").pdf(**options)
        text = pypdfium2.PdfDocument(data)[0].get_textpage()
        return data, text.get_text_range(), [*map(text.get_charbox, range(text.count_chars()))]

    (tagged, *letters), (_, *untagged) = printed(pdf_variant="pdf/ua-1"), printed()
    assert letters == untagged
    assert letters[0].count("\n") > 10
    with pikepdf.open(BytesIO(tagged)) as pdf:
        marks = pikepdf.parse_content_stream(pdf.pages[0], "BDC")
        assert 3 <= len(marks) == len(pdf.Root.StructTreeRoot.ParentTree.Nums[1]) <= 5


def test_shared_styles_and_sizes_have_the_bytes_that_weasyprint_gives(tmp_path, monkeypatch):
    css = """
    div { border: 1px solid; box-sizing: border-box; margin-inline-start: 9px }
    .sum { width: calc(50% - 2em); padding-block: 3% }
    .row { display: flex } .row > * { flex: 1 }
    .grid { display: grid; grid-template-columns: 1fr 2fr }
    td { border: 3px solid } td + td { border-width: 7px }
    """
    block = """
    <div class=sum>Sum</div><div class=sum style="font-size: 30px">Larger</div>
    <div class=row><div>One</div><div>Two words</div></div>
    <div class=grid><div>One</div><div>Two</div></div>
    <div dir=rtl>Turned</div><p style="display: list-item; margin-left: 2em">An item</p>
    <table style="border-collapse: collapse"><tr><td>a<td>b<td>c</table>
    <p>A note<span style="float: footnote">At the foot</span>
    """
    html = f"<title>Sizes</title><style>{css}</style>{block}<div style='width: 60%'>{block}</div>"
    quick = layout.lay_out(loose_theme(tmp_path), html, "").pdf(uncompressed_pdf=True)
    assert "2. At the foot" in pypdfium2.PdfDocument(quick)[0].get_textpage().get_text_range()
    monkeypatch.setattr(patches.PATCHES, "changes", (*patches.FIXES, *patches.TEXT_EFFECTS))
    assert layout.lay_out(loose_theme(tmp_path), html, "").pdf(uncompressed_pdf=True) == quick
