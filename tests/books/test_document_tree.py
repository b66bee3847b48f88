"""The tree that Markdown becomes, before anything is done for paper."""

import re
from pathlib import Path

import pytest
from woodtype.diagnostics import Place, collecting
from woodtype.games.game import load_game
from woodtype.markup import boxes
from woodtype.markup.document import DocumentReader
from woodtype.markup.links import Anchors
from woodtype.markup.places import place_at
from woodtype.markup.tree import html_of, text_of
from woodtype.sources.values import Text

CHAPTER = """\
# Wrecks {#top}

A [[Kraken]] :skull: ★ :addition: :nothing: [waits](#top "Back").[^a] It holds:

![Map](map.png "The bay")

1876. Oars

      Nets

| d2 | Find |
|---:|---|
| 1 | Rope |
| 2 | Tar |

::: sidebar Tides
Low.
:::

::table finds

::statblocks finds

::example dive

::odds luck

::cards core

[^a]: Or sleeps.
"""
MEANINGS = {"id", "class", "href", "src", "alt", "title", "value", "start"}
MEANINGS |= {"data-at", "data-icon", "data-term", "data-odds", "data-marker"}
MEANINGS |= {"data-cites", "data-note", "data-number"}


def read(text, game=None):
    reader = DocumentReader(game, {"skull", "star"}.__contains__)
    with collecting() as problems:
        root = reader.read(Text(text, Place(Path("a.md"), 1)))
    assert list(problems) == []
    return root


def test_a_chapter_with_every_kind_of_content_has_nothing_of_paper(game, write):
    write("salvage/decks/core.yaml", "- {title: Hook}")
    tables = "finds: {entry: '{{ name }}', columns: {A: '{{ name }}'}, rows: [{name: ':skull:'}]}"
    root = read(CHAPTER, load_game(game(tables=tables, examples="dive: {text: Down.}")))
    anchors = Anchors("a", is_game=True)
    anchors.add(Path("a.md"), root)
    anchors.resolve(Path("a.md"), root)

    def values(name):
        return [element.get(name) for element in root.iterfind(f".//*[@{name}]")]

    assert {name for element in root.iter() for name in element.attrib} == MEANINGS
    assert set(" ".join(values("class")).split()) == {
        *("addition", "right", "roll", "title", "cards"),
        *("sidebar", "statblock", "example", "footnote"),
    }
    assert values("data-icon") == ["skull", "star", "addition", "skull", "skull"]
    first, second = values("id")
    assert first != second
    assert (values("src"), values("href")) == (["map.png"], [f"#{first}"])
    assert values("title") == ["Back", "The bay"]
    assert values("data-cites") == values("data-note")
    assert text_of(root[1]) == "A Kraken :nothing: waits.1 It holds:"
    assert [child.tag for child in root.find("ol/li")] == ["p", "p"]
    odds = root.find("div")
    assert (odds.get("data-odds"), len(odds), place_at(odds).line) == ("luck", 0, 26)
    assert [place_at(block).line for block in root[:6]] == [1, 3, 5, 7, 11, 16]


def test_a_new_kind_of_box_needs_only_its_name(monkeypatch, game):
    monkeypatch.setattr(boxes, "BOXES", (*boxes.BOXES, "warning"))
    [box] = read("::: warning Deep\nWater.\n:::", load_game(game()))
    assert (box.get("class"), [text_of(child) for child in box]) == ("warning", ["Deep", "Water."])


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ('<b onclick="x()" style="color:red" class="wide" data-icon="a">a</b>', "<b>a</b>"),
        ('<a href="javascript:x()">a</a>', "<p>a</p>"),
        ("<a name=n href='b.md?x=\"1\"&y'>a</a>", 'href="b.md?x=&quot;1&quot;&amp;y" id="n">a'),
        (
            "<table><tr><TD COLSPAN=2 rowspan=9999 align=right>a</table>",
            'colspan="2" class="right"',
        ),
        ("<ol start=x type=a><li value=4>a</ol>", '<ol type="a"><li value="4">a'),
        ("<img src='C:/a.png' onerror=x width=9>", '<img src="C:/a.png" data-width="2.4mm">'),
        ("<script>x</script>", "&lt;script&gt;x&lt;/script&gt;"),
    ],
)
def test_an_authors_tags_keep_only_harmless_attributes(typed, html):
    assert html in re.sub(r' data-(at|raw)="[^"]*"', "", html_of(read(typed)))
