"""What is handed out holds nothing that its readers were not meant to see."""

from io import BytesIO
from pathlib import Path

from PIL import Image
from woodtype.theme.resampling import Wanted, resample

SECRET = "---\naudience: gm\n---\n# Villain\n\nThe butler."


def test_a_players_site_leaves_no_page_of_the_whole_book_beside_it(woodtype, game):
    def has_secret():
        return any(b"butler" in path.read_bytes() for path in Path("site").glob("*.*"))

    export = ["export", game("# Town\n\nIt rains.", SECRET), "--for", "web", "-o", "site"]
    woodtype(*export)
    assert has_secret()
    woodtype(*export, "--audience", "players", status=1)
    woodtype(*export, "--audience", "players", "--force")
    assert not has_secret()
    assert Path("site/town.html").exists()


def test_check_finds_a_passage_that_would_stop_the_players_guide(woodtype, game):
    folder = game("# Town\n\n> [!gm]\n> Hush.", SECRET)
    assert "1.md:3:1: error" in woodtype("check", folder, status=1).err


def test_a_photograph_keeps_its_pixels_and_not_its_notes():
    exif = Image.Exif()
    exif[0x010E] = "taken at home"
    Image.effect_noise((60, 40), 50).save(photo := BytesIO(), "JPEG", exif=exif, comment="at home")
    printed = resample(photo.getvalue(), Wanted((60, 40), (0, 0, 60, 40))).colours
    assert b"at home" not in printed
    assert Image.open(BytesIO(printed)).tobytes() == Image.open(photo).tobytes()
