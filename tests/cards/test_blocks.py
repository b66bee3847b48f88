"""Lists, subheadings and tables in a card's text, and where a card that runs on is cut."""

import json
import re
from pathlib import Path
from random import Random

import cardsheets
import pytest
from woodtype.markup.text_pieces import pieces_of
from woodtype.theme.short_text import blocks, has_blocks
from woodtype.theme.theme import loose_theme

TABLE = "| d100 | Loot |\n|--:|---|\n"


def outline(text):
    html = str(blocks(loose_theme(Path.cwd()), text)).replace(' class="from-text"', "")
    return re.sub(r"</?(span|thead|tbody)[^>]*>|</(li|t[rhd])>|\n", "", html).replace("\xa0", " ")


def faces(woodtype, write, *cards):
    """The words of each face, without its title and the numbers at its foot."""
    write("d.json", json.dumps([{"title": "Title", **card} for card in cards]))
    woodtype("deck", "d.json", "--overflow", "continue", "-o", "d.pdf")
    return [
        [word for word in words if word.text != "Title" and word.bottom < face.y + 88.9 / 2 - 7.5]
        for face, words in cardsheets.cards("d.pdf")
    ]


def said(words):
    return " ".join(word.text for word in words)


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("a\nb\n\nc", "<p>a<br>b</p><p>c</p>"),
        ("# Top\n### Low\nx", "<h2>Top</h2><h3>Low</h3><p>x</p>"),
        ("# of foes\n# = players\n#1\n\\# Top", "<p># of foes<br># = players<br>#1<br># Top</p>"),
        ("Do:\n3) a\n4) *b*\nEnd", "<p>Do:</p><ol><li>3) a<li>4) <em>b</em></ol><p>End</p>"),
        ("1. a\n\n1. b", "<ol><li>1. a</ol><ol><li>2. b</ol>"),
        ("1. a\n  - b\n    c", "<ol><li>1. a<ul><li>• b<br>c</ul></ol>"),
        ("\n  - a\n  - b", "<ul><li>• a<li>• b</ul>"),
        ("• a\n- - b\n- # c", "<ul><li>• a<li>• - b<li>• # c</ul>"),
        ("1999. A year\n-\na | b\n<i>", "<p>1999. A year<br>-<br>a | b<br>&lt;i&gt;</p>"),
        ("a|b\n-|-\n1|2|3\nEnd", "<table><tr><th>a<th>b<th><tr><td>1<td>2<td>3</table><p>End</p>"),
        (
            "# | b\n---|---\n1. | - 2\n- | x",
            "<table><tr><th>#<th>b<tr><td>1.<td>- 2<tr><td>-<td>x</table>",
        ),
    ],
)
def test_blocks(typed, html):
    assert outline(typed) == html


def test_no_mixture_of_blocks_loses_a_character():
    lines = ["", "a *b*", "- c", "  - 2 d", "* e", "+ f", "1. g", "7) h", "## I", "# j", "-", "• k"]
    lines += [
        "a | b",
        "n | o\n|-|-|\n| 1 | 2 | 3 |\nEnd",
        "| 1 | :heart: | x \\| y |",
        "    l",
        "---",
        "- m | n",
        "- | -",
    ]
    chance = Random(1)
    for _ in range(1500):
        text = "\n".join(chance.choices(lines, k=chance.randint(1, 6)))
        printed = re.sub("<[^>]*>", "", outline(text))  # a lost sign would be an error
        assert re.findall("[A-z]", printed.replace("\\", "")) == re.findall(
            "[A-z]", re.sub(r":heart:|\\", "", text)
        )


def test_only_a_field_of_several_lines_is_set_as_blocks():
    assert [has_blocks(text) for text in ("- 1", "a\nb", "- a\n- b", "a\n\nb")] == [0, 0, 1, 1]


@pytest.mark.parametrize(
    "pieces",
    [
        ["Ask Dr. Who, e.g. now. ", "Pay 2.5 gold! ", '"Why?" ', "*Go.* ", "End"],
        ["一枚引く。", "「捨てる！」", "終わり"],
        ["## Top\n\n**Bold**\nChoose:\n1. One. ", "Two.\n", "2. Three"],
        [f"{TABLE}| 1 | A. B. |\n", "| 2 | C |\n", "| - | - |"],
    ],
)
def test_where_a_text_may_be_cut(pieces):
    assert [piece.text for piece in pieces_of("".join(pieces))] == [*pieces[:-1], pieces[-1] + "\n"]


def test_items_hang_and_columns_line_up(woodtype, write):
    text = f"1. First {'word ' * 8}\n\n{TABLE}| 5 | Gold |\n| 100 | Gem |"
    [words] = faces(woodtype, write, {"text": text})
    at = {word.text: word for word in words}
    wrapped = next(word for word in words if word.top > at["First"].bottom)
    assert wrapped.left == pytest.approx(at["First"].left, abs=0.5)
    assert at["5"].right == pytest.approx(at["100"].right, abs=0.3)
    assert at["Gold"].left == pytest.approx(at["Gem"].left, abs=0.1)


def test_cards_are_full_and_break_between_sentences(woodtype, write):
    text = " ".join(f"Rule{n} is {'very ' * (n % 4)}short." for n in range(90))
    parts = faces(woodtype, write, {"text": f"**{text}**"})
    assert " ".join(map(said, parts)) == text
    assert all(said(part).endswith("short.") for part in parts)
    depths = [part[-1].bottom - part[0].top for part in parts[:-1]]
    assert len(depths) > 2
    assert min(depths) > 51


def test_a_table_repeats_its_header_and_a_list_counts_on(woodtype, write):
    rows = "".join(f"| {n} | Gem{n} |\n" for n in range(25))
    steps = "".join(f"## Part{n}\n" + f"{n}. Step{n} goes on.\n" for n in range(1, 21))
    cards = [{"text": text} for text in (TABLE + rows, steps, "1. Go\n" * 40)]
    texts = [said(words) for words in faces(woodtype, write, *cards)]
    tables = [text for text in texts if "Gem" in text]
    assert len(tables) > 1
    assert all(text.startswith("d100 Loot") for text in tables)
    assert re.findall(r"Gem(\d+)", " ".join(texts)) == [str(n) for n in range(25)]
    assert all(text.endswith("goes on.") for text in texts if "Part" in text)
    assert re.findall(r"(\d+)\. Go", " ".join(texts)) == [str(n) for n in range(1, 41)]


def test_a_templates_own_order_and_footer_are_kept(woodtype, write):
    write("g/game.yaml", "title: G")
    write(
        "g/templates/card.html",
        """<p>{{ card.stats }}</p>
{% for paragraph in card.text | paragraphs %}<p>{{ paragraph }}</p>{% endfor %}
<p style="margin-top: 9mm">Footer</p>""",
    )
    text = " ".join(f"Rule{n} is short." for n in range(90))
    write("g/decks/core.json", json.dumps([{"title": "T", "text": text, "stats": "Might"}]))
    woodtype("deck", "g", "--overflow", "continue", "-o", "d.pdf")
    texts = cardsheets.card_texts("d.pdf")
    assert ["Might" in text for text in texts] == [True] + [False] * (len(texts) - 1)
    assert all("Footer" in text for text in texts)
    assert re.findall(r"Rule(\d+)", " ".join(texts)) == [str(n) for n in range(90)]


def test_a_task_has_a_box_in_place_of_its_bullet_and_brackets():
    html = outline("- [ ] Rope\n- [X] **Lamp**\n- Plain\n1. [x] First")
    assert re.sub(r'<img [^>]*alt="([^"]*)">', r"(\1)", html) == (
        "<ul><li>(box) Rope<li>(box ticked) <strong>Lamp</strong><li>• Plain</ul>"
        "<ol><li>1. (box ticked) First</ol>"
    )
