import json
from pathlib import Path

import pytest
from PIL import Image, ImageChops

RED = (0xA8, 0x28, 0x1E)


@pytest.mark.parametrize(
    ("target", "card", "pixels"),
    [
        ("gamecrafter", "poker", (825, 1125)),
        ("gamecrafter", "bridge", (750, 1125)),
        ("gamecrafter", "tarot", (900, 1500)),
        ("gamecrafter", "mini", (600, 825)),
        ("gamecrafter", "jumbo", (1125, 1725)),
        ("mpc", "poker", (822, 1122)),
    ],
)
def test_print_shops_get_their_pixels(woodtype, write, target, card, pixels):
    source = write("d.csv", f"title,text,qty\n../Évil: one,{'Many words. ' * 14},2")
    woodtype("export", source, "--for", target, "--card", card, "-o", "out")
    names = sorted(path.relative_to("out").as_posix() for path in Path("out").rglob("*.png"))
    assert names == [f"{side}/00{n}-evil-one.png" for side in ("backs", "fronts") for n in (1, 2)]
    for name in names:
        picture = Image.open(Path("out", name))
        assert (picture.size, picture.mode, round(picture.info["dpi"][0])) == (pixels, "RGB", 300)
    assert picture.getpixel((0, 0)) == picture.getpixel((pixels[0] - 1, 0)) == RED
    below_band = picture.crop((0, 175, *pixels))
    left, _, right, bottom = ImageChops.invert(below_band).getbbox()
    assert min(left, pixels[0] - right, below_band.height - bottom) >= 73


def test_an_export_replaces_its_own_old_files_and_no_others(woodtype, write):
    woodtype("export", write("d.csv", "title\nOld"), "--for", "mpc", "-o", "out")
    write("out/fronts/mine.png", b"mine")
    woodtype("export", write("d.csv", "title\nNew"), "--for", "mpc", "-o", "out")
    assert sorted(path.name for path in Path("out/fronts").iterdir()) == ["001-new.png", "mine.png"]


def test_an_export_leaves_a_build_and_other_kinds_of_export_in_its_folder(woodtype, write):
    write("g/game.yaml", "title: Mine")
    write("g/decks/core.yaml", "- Old")
    woodtype("build", "g", "-o", "out")
    for target in ("mpc", "tts"):
        woodtype("export", "g", "--for", target, "-o", "out")
    [old] = Path("out").glob("faces-*")
    write("g/decks/core.yaml", "- New")
    woodtype("export", "g", "--for", "tts", "-o", "out")
    assert not old.exists()
    for name in ("g/deck.pdf", "index.html", ".gallery.json", "fronts/001-old.png"):
        assert Path("out", name).is_file()


def test_an_unofficial_edition_says_so(woodtype):
    assert "unofficial" in woodtype("export", "only-a-hammer", "--for", "mpc", "--cards", "1").err


def test_tabletop_simulator_gets_sheets_and_an_object_that_agree(woodtype, write):
    rows = [
        f"Card {n},{'Odd' if n == 71 else ''},{2 if n == 0 else 1},{'x' * (n == 71)}"
        for n in range(73)
    ]
    source = write("d.csv", "\n".join(["title,back,qty,type", *rows]))
    woodtype("export", source, "--for", "tts", "--base-url", "https://example.org/d/", "-o", "out")
    [deck] = json.loads(Path("out/d.json").read_text())["ObjectStates"]
    assert deck["Name"] == "DeckCustom"
    assert deck["DeckIDs"] == [100, *range(100, 170), 200, 201, 202]
    assert [card["CardID"] for card in deck["ContainedObjects"]] == deck["DeckIDs"]
    shapes = [
        (s["NumWidth"], s["NumHeight"], s["UniqueBack"], s["BackIsHidden"])
        for s in deck["CustomDeck"].values()
    ]
    assert shapes == [(10, 7, False, True), (2, 2, True, True)]
    for sheet in deck["CustomDeck"].values():
        faces, backs = (
            Image.open(sheet[url].replace("https://example.org/d", "out"))
            for url in ("FaceURL", "BackURL")
        )
        assert faces.mode == backs.mode == "RGB"
        assert max(faces.size + backs.size) <= 4096
        assert faces.width % sheet["NumWidth"] == faces.height % sheet["NumHeight"] == 0
    # Of the last sheet's cards, only the one in slot 1 has a type, and so a deeper band.
    banded = [faces.getpixel((x, y + 115)) == RED for y in (0, 1050) for x in (5, 755)]
    assert banded == [False, True, False, False]
