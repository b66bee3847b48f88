"""Files as people save them give the same cards as a clean one, or say why not."""

import json
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from woodtype.diagnostics import collecting
from woodtype.games.decks import read_deck
from woodtype.games.headers import Columns

CLEAN = 'title,text,count\nCafé,"Heal, then “rest”",3\nNo,1:30,1\n'
CARDS = [
    {"type": "", "title": "Café", "text": "Heal, then “rest”", "count": 3},
    {"type": "", "title": "No", "text": "1:30", "count": 1},
]
ROWS = [["Name", "Effect", "Qty"], ["Café", "Heal, then “rest”", 3.0], ["No", "1:30", None]]


@pytest.fixture
def read(woodtype):
    def cards(path, *options):
        woodtype("deck", path, *options, "-o", "out.json")
        return json.loads(Path("out.json").read_text(encoding="utf-8"))["cards"]

    return cards


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a b é.csv", CLEAN),
        ("bom.csv", CLEAN.encode("utf-8-sig")),
        (
            "utf16.txt",
            CLEAN.replace("title,text,count", "title\ttext\tcount")
            .replace('é,"', 'é\t"')
            .replace('",3', '"\t3')
            .replace("No,1:30,1", "No\t1:30\t1")
            .encode("utf-16"),
        ),
        ("windows.CSV", CLEAN.replace("\n", "\r\n").encode("cp1252")),
        ("semicolons.csv", "NAME;Description;QTY\nCafé;Heal, then “rest”;3,0\nNo;1:30;\n"),
        ("declared.csv", "sep=|\nname|rules|copies\nCafé|Heal, then “rest”|3.0\nNo|1:30|1\n"),
        ("titled.csv", "My cards, v2,,\n,,\n" + CLEAN.replace("\nNo", "\n\n,,\nNo") + "Total,,4\n"),
        (
            "list.yaml",
            "- {Name: Café, Text: 'Heal, then “rest”', Qty: 3}\n- title: No\n  text: 1:30\n",
        ),
        ("cards.json", json.dumps({"cards": CARDS}, indent="\t")),
    ],
)
def test_each_way_of_saving_gives_the_same_cards(read, write, name, content):
    assert read(write(name, content)) == CARDS


def test_worksheets(read, woodtype):
    workbook(Notes=[["Remember the milk"]], Cards=[["Our deck"], [], *ROWS]).save("one.xlsx")
    assert read("one.xlsx") == CARDS
    workbook(Spells=ROWS, Items=[["title"], ["Rope"]]).save("two.xlsx")
    assert (
        'several worksheets hold cards: "Spells", "Items"'
        in woodtype("deck", "two.xlsx", status=1).err
    )
    assert read("two.xlsx", "--deck", "spells") == CARDS


def test_a_workbooks_cells_read_as_they_show(read, woodtype):
    book = workbook(
        Cards=[["title", "type", "odds", "cost", "bonus"], ["A", "Gear", 0.5, 2.5, 1], ["B"]]
    )
    for cell, code in {"C2": "0%", "D2": '"$"#,##0.00', "E2": "+0;-0"}.items():
        book.active[cell].number_format = code
    book.active.merge_cells("B2:B3")
    book.save("d.xlsx")
    first, second = read("d.xlsx")
    assert [first["odds"], first["cost"], first["bonus"], second["type"]] == [
        "50%",
        "$2.50",
        "+1",
        "Gear",
    ]
    for value, said in {"#REF!": "shows #REF!", "=1+1": "never calculated"}.items():
        book.active["C3"] = value
        book.save("d.xlsx")
        assert said in woodtype("deck", "d.xlsx", status=1).err
    book.active["XFD1000000"] = "stray"
    book.save("d.xlsx")
    assert "limit of 1,000,000 cells" in woodtype("deck", "d.xlsx", status=1).err


def test_columns_can_be_chosen_and_skipped(read, write):
    source = write("d.csv", "Spell,Name,Notes,Level\nZap,Ann,todo,2")
    assert read(source, "--column", "title=spell", "--skip-column", "NOTES") == [
        {"type": "", "title": "Zap", "text": "", "count": 1, "name": "Ann", "level": "2"}
    ]


def test_yaml_titles_are_not_guessed_at(read, write):
    titles = ["No", "on", "1:30", "010", "+1", "1.10", "2024-13-45", "null"]
    source = write("d.yaml", "".join(f"- title: {title}\n" for title in titles))
    assert [card["title"] for card in read(source)] == titles
    read(source)
    assert [
        card["title"] for card in read(write("again.json", Path("out.json").read_bytes()))
    ] == titles


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        (
            "d.yaml",
            "- title: A\n  text: Choose one: run or hide\n",
            ["d.yaml:2:19", "colon", "quotes"],
        ),
        ("d.yaml", "- title: Agent #7\n", ["d.yaml:1:15", '"#7" for a comment']),
        ("d.yaml", "- title: A\n  text: 5 #1 fans\n", ["d.yaml:2:10", '"#1 fans" for a comment']),
        ("d.yaml", "- Quest: The Well\n", ["no title", "put it in quotes"]),
        ("d.yaml", '- title: "C:\\dir"\n', ["d.yaml:1", "double the backslash"]),
        ("d.json", '// mine\n[{"title":"A"}]', ["d.json:1", "no such comments"]),
        ("d.json", '[{"title": null, "text": "A"}, {"title": "B"}]', ["d.json:1", "no title"]),
        ("d.yaml", "- {title: A, text: Run, hide}\n", ['a comma cuts "hide" off']),
        ("d.yaml", "- title: A\n  text: [Action]\n", ["d.yaml:2:9", "quotes"]),
        ("d.yaml", "- title: A\n  text: !Boom now\n", ['"!Boom" for a tag']),
        ("d.yaml", "- title: A\n  text: &then some\n", ['"&then" for an anchor']),
        ("d.yaml", "- title: A\n  title: B\n", ["d.yaml:2:3", "given twice"]),
        ("d.csv", "title,text\nA,Run, hide\n", ["d.csv:2", "more cells than the header"]),
        ("d.csv", 'title,text\nA,"Open\nB,Shut\n', ["d.csv:2", "quotation mark"]),
        ("d.csv", "spell,text\nA,B\n", ["d.csv:1", "--column title=HEADER"]),
        (
            "d.csv",
            "title,qty\nA,2.5\n,1\nC,5000\n",
            ["d.csv:2", "d.csv:3", "d.csv:4", "1,000 copies"],
        ),
        ("d.csv", "title,qty\n" + "A,1000\n" * 51, ["d.csv:52", "50,000 cards"]),
        ("d.xlsx", b"not a workbook", ["cannot read the workbook"]),
    ],
)
@pytest.mark.slow
def test_what_is_ambiguous_is_named(woodtype, write, name, content, said):
    err = woodtype("deck", write(name, content), status=1).err
    assert [words for words in said if words not in err] == []


def test_a_code_fence_is_no_card_but_a_card_may_start_like_one(woodtype, write):
    woodtype("deck", write("d.csv", "```csv\ntitle,text\n```x,y\n```\n"), "-o", "d.json")
    [card] = json.loads(Path("d.json").read_bytes())["cards"]
    assert (card["title"], card["text"]) == ("```x", "y")


PIECES = st.sampled_from(
    [
        *"\n\n,;\t\"':-[]{}#&*!|> ",
        "title",
        "title: ",
        "- ",
        "cards:",
        "qty",
        "3",
        "é",
        "<<",
        "\0",
        "---",
    ]
)


@settings(max_examples=600, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(PIECES, max_size=25), st.sampled_from(["d.csv", "d.yaml", "d.json"]))
def test_any_file_gives_cards_or_a_problem(write, pieces, name):
    deck = None
    with collecting() as problems:
        deck = read_deck(write(name, "".join(pieces)), Columns())
    assert problems or (deck.cards and all(card.title for card in deck.cards))
