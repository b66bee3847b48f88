import subprocess

import pytest
from formback import assert_same_ink, fields, without_fields
from PIL import Image

DPI = 150
GAMES = ["fill-your-hands", "legends-of-the-west", "only-a-hammer", "rattlesnakes"]


def picture(path, page):
    at = str(page + 1)
    command = ["pdftoppm", "-r", str(DPI), "-f", at, "-l", at, "-singlefile", "-png", path, path]
    assert not subprocess.run(command, check=True, capture_output=True).stderr
    return Image.open(f"{path}.png").convert("RGB")


@pytest.mark.parametrize("game", GAMES)
def test_poppler_draws_each_value_as_the_flat_sheet_has_it(woodtype, write, game):
    woodtype("pregens", game, "-n", 2, "--seed", 5, "-o", "form.pdf")
    woodtype("pregens", game, "-n", 2, "--seed", 5, "-o", "flat.pdf", "--flatten")
    write("bare.pdf", without_fields("form.pdf"))
    filled = {n: f for n, f in fields("form.pdf").items() if f.value and not f.is_check}
    page = filled["c1_role" if game == "only-a-hammer" else "c1_name"].page
    form, flat, bare = (picture(f"{name}.pdf", page) for name in ("form", "flat", "bare"))
    for field in filled.values():
        if field.page == page:
            assert_same_ink(form, flat, bare, field.box, DPI)


def test_poppler_reads_accents_and_cyrillic(woodtype, write):
    write("posse.yaml", "characters:\n- {name: Zoë Łaska-Nuñez, want: Вернуться домой}")
    woodtype("sheet", "rattlesnakes", "--from", "posse.yaml", "--house-rules", "-o", "out.pdf")
    text = subprocess.run(["pdftotext", "out.pdf", "-"], check=True, capture_output=True).stdout
    assert "Zoë Łaska-Nuñez" in text.decode()
    assert "Вернуться домой" in text.decode()
