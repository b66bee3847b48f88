"""A cached result is made again when the computer's fonts or libraries change."""

import shutil
import subprocess
import sys
from pathlib import Path

import pikepdf
import pytest
from woodtype.documents.jobs import make_files
from woodtype.documents.orders import DeckOrder
from woodtype.pipeline import cache as cache_module
from woodtype.pipeline.cache import Cache
from woodtype.sources import files, installed
from woodtype.sources.records import record
from woodtype.theme.font_packages import installed_font

ANTON = installed_font("fontpkg-anton/Anton-Regular.ttf")
LATO = installed_font("fontpkg-lato/Lato-Regular.ttf")


@pytest.mark.slow
def test_a_font_that_is_installed_or_replaced_is_seen(write, tmp_path, monkeypatch):
    settings = (
        f"<fontconfig><dir>{tmp_path}/fonts</dir><cachedir>{tmp_path}/fc</cachedir></fontconfig>"
    )
    monkeypatch.setenv("FONTCONFIG_FILE", str(write("fonts.conf", settings)))
    write("g/game.yaml", "format: 1\ntitle: T")
    write("g/decks/core.yaml", "- {title: Axe, text: Sharp}")
    write("g/templates/style.css", 'p { font-family: "Anton", "Barlow text" !important }')
    shutil.copy(LATO, write("fonts/lato.ttf", ""))

    def is_in_anton():
        subprocess.run([sys.executable, "-m", "woodtype", "deck", "g", "-o", "d.pdf"], check=True)
        with pikepdf.open("d.pdf") as pdf:
            fonts = [item for item in pdf.objects if isinstance(item, pikepdf.Dictionary)]
            return any(str(font.get("/BaseFont")).endswith("+Anton") for font in fonts)

    assert not is_in_anton()
    shutil.copy(ANTON, write("fonts/new/a.ttf", ""))
    assert is_in_anton()


def test_a_layout_depends_on_the_libraries_that_set_it(write):
    done = record(make_files, DeckOrder((write("d.csv", "title\nAxe"),)))
    assert done.is_fresh()
    for library in ("pango", "harfbuzz", "freetype", "fontconfig"):

        def after_upgrade(query, library=library):
            is_upgraded = query[1].name.startswith(f"lib{library}") and query[1].is_file()
            return "new" if is_upgraded else files.answer(query)

        assert not done.is_fresh(after_upgrade)


def test_a_folders_state_follows_every_file_in_it(write):
    def state():
        installed.look_again()
        return installed.state_of(Path("fonts"))

    states = [state()]
    for name, content in [("a.ttf", "1"), ("deep/b.ttf", "1"), ("deep/b.ttf", "22")]:
        write(f"fonts/{name}", content)
        states.append(state())
    Path("fonts/deep/circle").symlink_to("..")
    assert len(set(states)) == 4
    assert state() == states[-1]


@pytest.mark.parametrize("name", ["FONTCONFIG_FILE", "LANG", "LD_LIBRARY_PATH"])
def test_a_variable_that_changes_text_finds_no_old_entry(monkeypatch, name):
    before = Cache(Path()).path(make_files, "job")
    monkeypatch.setenv("COLUMNS", "33")
    assert Cache(Path()).path(make_files, "job") == before
    monkeypatch.setenv(name, "other")
    assert Cache(Path()).path(make_files, "job") != before


def test_an_edit_to_a_library_in_a_checkout_finds_no_old_entry(write, monkeypatch):
    write("site/shaper-1.0.dist-info/direct_url.json", '{"dir_info": {"editable": true}}')
    monkeypatch.syspath_prepend(write("site/shaper/__init__.py", "old = 1").parents[1])
    before = cache_module._version.__wrapped__()
    write("site/shaper/__init__.py", "newer = 1")
    installed.look_again()
    assert cache_module._version.__wrapped__() != before
