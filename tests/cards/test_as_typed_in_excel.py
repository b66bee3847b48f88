"""A designer's own workbook and pictures print without being tidied first."""

import random
import zipfile
from pathlib import Path

import openpyxl
import pytest
import readback
from cardfiles import read_cards, titles
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font as CellFont
from PIL import Image
from woodtype.documents.deck.card_text import type_styles
from woodtype.documents.orders import Printer
from woodtype.markup.short_text import inline_html
from woodtype.sources.workbooks.cell_text import Font, marked_up
from woodtype.theme.theme import loose_theme

PLAIN, BOLD, ITALIC = Font(), Font(is_bold=True), Font(is_italic=True)
BOTH = Font(is_bold=True, is_italic=True)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cell in sheet[1] + sheet["A"]:
            cell.font = CellFont(bold=True)
    book.save("cards.xlsx")
    return Path("cards.xlsx").resolve()


def picture(name, color="#00ff00"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (900, 600), color).save(name)


def test_bold_and_italic_words_are_kept_but_not_a_whole_cells_font():
    bold, italic = InlineFont(b=True), InlineFont(i=True)
    text = CellRichText(TextBlock(bold, "Lure. "), "Discard ", TextBlock(italic, "at random"), ".")
    cards, _ = read_cards(workbook(Cards=[["Name", "What it does"], ["Eel", text]]))
    assert (cards[0]["title"], cards[0]["text"]) == ("Eel", "**Lure.** Discard _at random_.")


def test_bold_and_italic_words_of_an_ods_file():
    names = {"o": "office", "s": "style", "t": "table", "x": "text", "f": "xsl-fo-compatible"}
    spaces = " ".join(
        f'xmlns:{short}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for short, name in names.items()
    )
    style = '<s:style s:name="{}" s:family="text"><s:text-properties {}/></s:style>'.format
    cell = "<t:table-cell><x:p>{}</x:p></t:table-cell>".format
    text = (
        '<x:span x:style-name="B">Lure</x:span></x:p><x:p>Go <x:span x:style-name="I">on</x:span>'
    )
    rows = [cell("Name") + cell("Text"), cell("Eel") + cell(text)]
    with zipfile.ZipFile("cards.ods", "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr(
            "content.xml",
            f"<o:document-content {spaces}>"
            + style("B", 'f:font-weight="bold"')
            + style("I", 'f:font-style="italic"')
            + '<t:table t:name="A">'
            + "".join(f"<t:table-row>{row}</t:table-row>" for row in rows)
            + "</t:table></o:document-content>",
        )
    assert read_cards(Path("cards.ods"))[0][0]["text"] == "**Lure**\nGo _on_"


@pytest.mark.parametrize(
    ("runs", "text"),
    [
        ([("Lure:", BOLD), ("Draw", PLAIN)], "**Lure**:Draw"),
        ([("S", BOLD), ("trength", PLAIN)], "**S**trength"),
        ([("Do ", PLAIN), ("not ", BOLD), ("ever", BOTH)], "Do **not _ever_**"),
        ([("- One\n- Two", BOLD), (" more", PLAIN)], "- **One**\n- **Two** more"),
        ([("**Typed**", BOLD), (" too", PLAIN)], "**Typed** too"),
        ([("All of it", ITALIC), (" ", PLAIN)], "All of it "),
    ],
)
def test_marks_stand_where_markdown_takes_them(runs, text):
    assert marked_up(runs) == text


def test_no_mark_for_a_font_is_ever_printed():
    chance = random.Random(1)
    parts = ["Draw", "a", "2", "+1", "2d6", "(", ")", ".", ": ", ", ", " ", " ", "é", "/", "火"]
    for _ in range(1500):
        runs = [
            (chance.choice(parts), chance.choice([PLAIN, PLAIN, BOLD, ITALIC, BOTH]))
            for _ in range(chance.randint(2, 7))
        ]
        text = marked_up(runs)
        assert not {"*", "_"} & set(inline_html(text.strip(), None, "en")), text


def test_a_sum_of_counts_is_a_total_though_an_empty_count_is_one_copy(write):
    cards, said = read_cards(write("a.csv", "Name,Text,How many\nA,a,2\nB,b,\nC,c,3\nTOTAL,,5"))
    assert (titles(cards), [card["count"] for card in cards]) == (["A", "B", "C"], [2, 1, 3])
    assert "is a total" in said


def test_worksheets_make_one_deck_with_pictures_named_loosely(woodtype):
    for name in ("Moon Jelly.png", "Squid FINAL.jpg", "reef shark.jpeg"):
        picture(f"Card Art/{name}")
    header = ["Name", "Pic", "Flavour", "Cost", "Bite"]
    source = workbook(
        Fish=[header, ["Jelly", "moon jelly.PNG", "It drifts.", 7, 8], ["Squid", "Squid FINAL"]],
        Gear=[["Name", "Pic", "Notes"], ["Shark", "card art\\Reef Shark.jpg", "Ask Sam"]],
    )
    both = '--deck "Fish" --deck "Gear"'
    assert both in woodtype("deck", source, status=1).err
    options = [*both.replace('"', "").split(), "--layout", "single", "-o", "d.pdf"]
    said = woodtype("deck", source, *options, "--skip-column", "Notes").err
    assert "off): Cost, Bite\n" in said
    fronts = readback.page_texts("d.pdf")[::2]
    assert [text.split() for text in fronts[1:]] == [["Squid", "2"], ["Shark", "3"]]
    for page in (0, 2, 4):
        red, green, _ = readback.picture("d.pdf", page).getpixel((125, 140))
        assert green - red > 240
    words = {word.text: word for word in readback.words("d.pdf", 0)}
    assert words["Cost:"].bottom == pytest.approx(words["Bite:"].bottom, abs=0.5)
    assert words["drifts."].top > words["Cost:"].bottom
    assert "Flavour" not in fronts[0]
    assert "no column" in woodtype("deck", source, *options, "--skip-column", "X", status=2).err


def test_faults_in_one_row_of_two_worksheets_are_both_told_with_their_worksheets(woodtype):
    rows = [["Name", "Text"], ["Rope", "It holds."], ["Saga", "One more line.\n" * 60]]
    source = workbook(Gear=rows, Loot=rows)
    said = woodtype("deck", source, "--deck", "Gear", "--deck", "Loot", status=1).err
    errors = [line for line in said.splitlines() if "error:" in line]
    assert [line.partition(": ")[0] for line in errors] == ["cards.xlsx:3"] * 2
    assert [line.rpartition("(")[2] for line in errors] == [
        'worksheet "Gear")',
        'worksheet "Loot")',
    ]


def test_a_picture_is_never_guessed(woodtype):
    for name in ("old/axe.png", "new/Axe.png", "new/rope.png"):
        picture(name)
    names = ["axe", "rop.png", "rope.jpg", "old/rope.png", "zzz"]
    source = workbook(Gear=[["Name", "Image"], *(["Card", name] for name in names)])
    said = woodtype("deck", source, status=1).err
    assert '"axe" may be any of "new/Axe.png", "old/axe.png" (worksheet "Gear")' in said
    for name in names[1:]:
        assert f'there is no picture "{name}" (worksheet "Gear")' in said
    assert 'did you mean "new/rope.png"?' in said


def test_two_types_never_get_nearly_one_color(tmp_path):
    theme = loose_theme(tmp_path, Printer().appearance)
    styles = type_styles(["a", "b"], {}, theme)
    first, second = (bytes.fromhex(styles[name].color[1:]) for name in "ab")
    assert max(abs(a - b) for a, b in zip(first, second, strict=True)) > 30


def test_an_export_of_pictures_names_its_folders_and_what_to_do(woodtype, write):
    source = write("a.csv", "Name,Count\nEel,6")
    said = woodtype("export", source, "--for", "gamecrafter", "-o", "out").out
    fronts, backs = said.splitlines()
    assert fronts.split()[:4] == [str(Path("out/fronts")), "6", "pictures", "Upload"]
    assert "upload any one" in backs
