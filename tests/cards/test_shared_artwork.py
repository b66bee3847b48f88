"""Frames, backs and digits are drawn for no card in particular."""

import readback
from woodtype.documents.deck import artwork


def test_an_edit_to_the_first_card_draws_no_artwork_again(woodtype, write, monkeypatch):
    write("deck.csv", "title,text\nRope,Long.\n")
    woodtype("deck", "deck.csv")
    monkeypatch.setattr("woodtype.pipeline.scheduler.usable_cores", lambda: 1)
    monkeypatch.delattr(artwork, "fit_boxes")
    write("deck.csv", "title,text\nCord,Short.\n")
    woodtype("deck", "deck.csv", "-o", "edited.pdf")
    assert "Cord" in readback.text("edited.pdf")


def test_a_fault_in_it_names_the_first_card_that_has_it(woodtype, write):
    tall = "Up\n\n" * 50
    write("deck.csv", f'title,back\nRope,Gear\nLamp,"{tall}"\n')
    [error] = [
        line for line in woodtype("deck", "deck.csv", status=1).err.split("\n") if "error" in line
    ]
    assert error.startswith("deck.csv:3: ")
    assert 'on the back of "Lamp"' in error
