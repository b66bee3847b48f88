"""Spreadsheets that were kept for Squib or nanDECK."""

import pytest
from cardfiles import read_cards
from woodtype.games.other_card_tools import as_card_text


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        (r"Draw.\13\then rest\13\\13\End", "Draw.\nthen rest\n\nEnd"),
        ("Draw.%nthen rest%nagain %n%nCost 2%nEnd", "Draw.\nthen rest\nagain \n\nCost 2\nEnd"),
        (r"Draw\n\nRest.\nthen<BR>go<br />on", "Draw\n\nRest.\nthen\ngo\non"),
        ("<B>Cost: </B>2, <b>Gain:</b>3", "**Cost:** 2, **Gain:** 3"),
        ("<b><i>Now</i></b> &amp; <i>one<br>two</i>", "***Now*** & *one*\n*two*"),
    ],
)
def test_their_codes_become_card_text(cell, text):
    assert as_card_text(cell) == text


@pytest.mark.parametrize(
    "cell",
    [
        r"art\13\North.png",
        r"C:\new and yes\no",
        "Hello %name%, +10%next turn",
        "%s %n",
        "<b> alone, <player> &amp; <u>x</u>",
        r"Type `<b>x</b>` or `\13\`.",
    ],
)
def test_what_only_looks_like_them_stays_as_typed(cell):
    assert as_card_text(cell) == cell


def test_only_a_spreadsheet_has_them_and_the_run_says_so_once(write):
    cards, said = read_cards(write("d.csv", "Name,Text\nA,Plain\nB,One%nTwo\nC,<b>Go</b>\n"))
    assert [card["text"] for card in cards] == ["Plain", "One\nTwo", "**Go**"]
    assert said.count("note:") == said.count("d.csv:3") == 1
    cards, said = read_cards(write("d.yaml", "- {name: A, text: One%nTwo}"))
    assert (cards[0]["text"], said) == ("One%nTwo", "")
