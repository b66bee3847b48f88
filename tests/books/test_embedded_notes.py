"""Obsidian's ![[Another note]], and all else that a text brings in."""

import pytest
import readback
from PIL import Image
from woodtype.diagnostics import SourceError, collecting
from woodtype.games.game import load_game
from woodtype.markup.document import DocumentReader
from woodtype.markup.tree import text_of
from woodtype.sources.front_matter import read_markdown

ADA = "---\ntags: npc\n---\n# Ada\n\nA smith.[^a] ^who1\n\n"
ADA += "## Wants\n\nIron.\n\n## Has\n\nA dog.\n\n[^a]: Of note.\n"


@pytest.fixture
def read(write):
    def blocks(text, game=None, for_players=False):
        write("npcs/Ada.md", ADA)
        reader = DocumentReader(game, lambda _: False, for_players=for_players)
        root = reader.read(read_markdown(write("main.md", text))[1])
        return [f"{block.tag} {text_of(block)}" for block in root]

    return blocks


@pytest.mark.parametrize(
    ("text", "blocks"),
    [
        ("![[Ada#Wants]]", ["h2 Wants", "p Iron."]),
        ("![[npcs/ada.md#^who1|Her]]", ["p A smith.1", "aside Of note."]),
        ("See ![[Ada#has]] now.", ["p See", "h2 Has", "p A dog.", "p now."]),
        ("- See ![[Ada#Has]]", ["ul See Ada#Has", "h2 Has", "p A dog."]),
        (
            "## Folk\n![[Ada#Has]]\n![[Ada#Wants]]",
            ["h2 Folk", "h3 Has", "p A dog.", "h3 Wants", "p Iron."],
        ),
    ],
)
def test_a_part_of_a_note_is_put_in(read, text, blocks):
    assert read(text) == blocks


def test_a_note_prints_with_its_pictures_and_footnotes(write, book):
    write("npcs/Ada.md", f"{ADA}\n![Her forge](forge.png)\n")
    Image.new("RGB", (900, 300), "red").save("npcs/forge.png")
    pdf = book(write("main.md", "# Town\n\n## Folk\n\n![[Ada]]\n\n![[Ada#^who1]]\n\nThe end."))
    words = " ".join(readback.text(pdf).split())
    assert all(part in words for part in ("A smith.", "A dog.", "Of note.", "Her forge"))
    assert "warning" not in book.said


@pytest.mark.parametrize("target", ["Nobody", "Ada#Nothing", "main", "rules.pdf"])
def test_what_cannot_be_put_in_is_named(read, target):
    with collecting() as problems:
        assert read(f"![[{target}]]") == [f"p {target}"]
    assert [(p.severity, p.place.line) for p in problems] == [("warning", 1)]


def test_notes_cannot_multiply_without_end(read, write, monkeypatch):
    monkeypatch.setattr("woodtype.sources.limits.BOOK_TEXT", 20_000)
    for number in range(20):
        write(f"n{number}.md", f"![[n{number + 1}]]\n\n" * 2)
    with pytest.raises(SourceError, match="are too many"):
        read("![[n0]]")


def test_the_players_get_no_note_that_is_for_the_gm(read, write):
    write("Twist.md", "---\naudience: gm\n---\nShe did it.")
    write("Marked.md", "Hello.\n\n> [!gm]\n> She did it.")
    text = "Hello.\n\n![[Twist]]"
    assert read(text) == ["p Hello.", "p She did it."]
    assert read(f"{text}\n\n- Or ![[Twist]]", for_players=True) == ["p Hello.", "ul Or"]
    with pytest.raises(SourceError, match=r"Marked\.md:3"):
        read("![[Marked]]", for_players=True)


def test_a_games_note_has_its_formulas_filled_in(read, write, game):
    folder = game(rules="cost: 3")
    write("salvage/notes/Toll.md", "Pay {{ cost }}.")
    assert read("![[Toll]]", load_game(folder)) == ["p Pay 3."]


@pytest.mark.parametrize("piece", ["book", "kit"])
def test_a_mark_in_a_tables_entry_stops_the_players_pages(woodtype, write, game, piece):
    tables = (
        "npcs:\n  entry: |\n    > [!gm]\n    > {{ twist }}\n  rows: [{name: Ada, twist: Thief}]"
    )
    kit = "contents:\n  - {page: kit/folk.md, for: table}"
    chapters = "# Folk\n\n::entries npcs", "---\naudience: gm\n---\n# Plot"
    folder = game(*chapters, tables=tables, kit=kit)
    write("salvage/kit/folk.md", chapters[0])
    options = ["--audience", "players"] if piece == "book" else []
    said = woodtype(piece, folder, *options, status=1).err
    assert "tables.yaml:3" in said
    assert "who may read this" in said


@pytest.mark.parametrize(
    ("row", "is_mark"),
    [
        ("{name: Ada, twist: '**GM only:** a thief'}", True),
        ("{name: Ada (GM only), twist: Thief}", True),
        ("{name: Ada, twist: Warden only}", False),
        ("{name: Ada, twist: Thief, unprinted: (GM only) a spy}", False),
    ],
)
def test_a_mark_in_a_tables_cell_stops_the_players_guide(woodtype, game, row, is_mark):
    columns = "{Who: '{{ name }}', What: '{{ twist }}'}"
    tables = f"npcs:\n  columns: {columns}\n  rows:\n    - {row}"
    folder = game("# Folk\n\n::table npcs", "---\naudience: gm\n---\n# Plot", tables=tables)
    options = "--for", "markdown", "--audience", "players"
    said = woodtype("export", folder, *options, status=int(is_mark)).err
    assert ("tables.yaml:4" in said and "who may read this" in said) == is_mark
