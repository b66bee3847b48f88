import base64
import io
import json
from pathlib import Path
from urllib.parse import unquote

import pytest
import readback
from bs4 import BeautifulSoup
from PIL import Image, ImageChops, ImageStat
from woodtype.documents.orders import OutputFile
from woodtype.pipeline.output import deliver_folder

OLD_KEYS = ("pages", "kilobytes", "printing", "previews")


@pytest.fixture
def make_game(write):
    def made(name, title, cards=20):
        write(f"{name}/decks/a.csv", "title\n" + "".join(f"Card {n}\n" for n in range(cards)))
        return write(f"{name}/game.yaml", f"format: 1\ntitle: {title}\n").parent

    return made


def gallery():
    return BeautifulSoup(Path("build/index.html").read_bytes(), "html.parser")


def shown():
    return {unquote(a.h3.a["href"]): a for a in gallery().find_all("article")}


def test_each_piece_has_its_pages_pictures_and_advice(woodtype, write, make_game):
    game = make_game("g", "Gravel")
    write("g/decks/more-rocks.csv", "title\nFlint\n")
    write("g/rulebook/1.md", "# Rocks\n\nThey are hard.\n")
    assert "build/index.html" in woodtype("build", game, "--flip", "short").out
    assert list(shown()) == ["g/rulebook.pdf", "g/deck.pdf", "g/deck-more-rocks.pdf"]
    assert shown()["g/deck-more-rocks.pdf"].h3.text == "Deck: More Rocks"
    deck = shown()["g/deck.pdf"]
    assert f"{len(readback.document('build/g/deck.pdf'))} pages" in deck.text
    assert "flipping on the short edge" in deck.text
    assert [picture["alt"] for picture in deck("img")] == [f"Deck, page {n}" for n in (1, 3, 5)]
    last = Image.open(io.BytesIO(base64.b64decode(deck("img")[-1]["src"].partition(",")[2])))
    pages = [readback.picture("build/g/deck.pdf", n).resize(last.size) for n in range(6)]
    distances = [sum(ImageStat.Stat(ImageChops.difference(last, page)).mean) for page in pages]
    assert distances.index(min(distances)) == 4


def test_a_games_words_and_name_stay_text(woodtype, make_game):
    woodtype("build", make_game("50% #1 é", "<script>alert(1)</script> & 'Co'", 1))
    assert gallery().h2.text == "<script>alert(1)</script> & ‘Co’"
    assert not gallery().script
    assert gallery().h3.a["href"] == "50%25%20%231%20%C3%A9/deck.pdf"


def test_building_one_game_keeps_the_others_that_are_still_there(woodtype, make_game):
    first, second = make_game("a", "Ash", 1), make_game("b", "Birch", 1)
    woodtype("build", first)
    woodtype("build", second)
    assert list(shown()) == ["a/deck.pdf", "b/deck.pdf"]
    Path("build/a/deck.pdf").unlink()
    woodtype("build", second)
    assert [heading.text for heading in gallery()("h2")] == ["Birch"]


def test_someone_elses_index_is_kept(woodtype, write, make_game):
    write("build/index.html", "<p>My own site</p>")
    assert "so it is kept" in woodtype("build", make_game("g", "Gravel", 1)).err
    assert Path("build/index.html").read_text() == "<p>My own site</p>"


def test_the_gallery_is_replaced_even_without_the_list_of_written_files(woodtype, make_game):
    woodtype("build", make_game("g", "Gravel", 1))
    Path("build/.woodtype.json").unlink()
    assert not woodtype("build", make_game("g", "Granite", 1)).err
    assert gallery().h2.text == "Granite"


def test_a_combined_book_that_an_older_build_left_is_not_taken_for_current(woodtype, make_game):
    game = make_game("g", "Gravel", 1)
    woodtype("build", game)
    stored = json.loads(Path("build/.gallery.json").read_text())
    old = {key: stored["g"]["exhibits"]["g/deck.pdf"][key] for key in OLD_KEYS}
    stored[""] = {"sign": None, "exhibits": {"combined-rulebook.pdf": old}}
    files = {".gallery.json": json.dumps(stored).encode(), "combined-rulebook.pdf": b"%PDF"}
    outputs = {name: OutputFile(name, data) for name, data in files.items()}
    deliver_folder(Path("build").absolute(), outputs, (), True, ())
    woodtype("build", game)
    assert "Out of date" in shown()["combined-rulebook.pdf"].text
    assert "Every game" not in gallery().text
