"""Installed outside the checkout, Woodtype makes everything and leaves its installation alone."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import readback
from woodtype import __version__
from woodtype.games.decks import load_deck
from woodtype.games.game import load_game

CHECKOUT = Path(__file__).resolve().parents[2]
GAMES = ["fill-your-hands", "legends-of-the-west", "only-a-hammer", "rattlesnakes"]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def files_in(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def test_the_conda_environment_builds_everything_with_its_own_pango(tmp_path):
    home = tmp_path / "conda"
    run("git", "clone", "--quiet", CHECKOUT, "download")
    create = ["micromamba", "create", "--quiet", "--yes", "--prefix", home]
    run(*create, "--file", "environment.yml", cwd="download")
    shutil.rmtree("download")
    show_libraries = "import woodtype.engine.layout; print(open('/proc/self/maps').read())"
    loaded = run(home / "bin" / "python", "-c", show_libraries)
    libraries = re.findall(r"/\S+/lib(?:pango|harfbuzz|fontconfig|freetype)\S*", loaded)
    # Pillow carries copies of its own, which are within the environment too.
    assert any("libpango" in library for library in libraries)
    assert all(Path(library).is_relative_to(home) for library in libraries)
    check_installation(home, "a4")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installation_builds_everything(tmp_path, source):
    home = tmp_path / "an installation"
    run(os.environ.get("PYTHON") or sys.executable, "-m", "venv", home)
    pip = [home / "bin" / "python", "-m", "pip", "--quiet"]
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", "--wheel-dir", "dist", CHECKOUT)
        [package] = Path("dist").glob("woodtype-*.whl")
        constraints = []  # as users install it: the newest libraries that pyproject.toml allows
    else:
        package = f"git+{CHECKOUT.as_uri()}"
        constraints = ["--constraint", CHECKOUT / "constraints.txt"]
    run(*pip, "install", *constraints, package)
    check_installation(home, "a4" if source == "git" else "letter")


def check_installation(home, paper):
    """Build everything, and see that the installed packages stay as they were."""
    packages = next(home.glob("lib/python*/site-packages"))
    installed = files_in(packages)
    woodtype = home / "bin" / "woodtype"
    assert run(woodtype, "--version") == f"woodtype {__version__}\n"
    listed = run(woodtype, "build", "--paper", paper)
    pieces = [
        f"{g}/{piece}.pdf"
        for g in (*GAMES, "fill-your-hands-es")
        for piece in ("rulebook", "sheet", "pregens", "kit", "kit-lean")
    ]
    for name in ("combined-rulebook.pdf", "only-a-hammer/deck.pdf", *pieces):
        assert f"build/{name}" in listed
        assert min(readback.page_sizes(f"build/{name}")[0]) == pytest.approx(
            210 if paper == "a4" else 215.9, abs=0.1
        )
    first = load_deck(load_game(CHECKOUT / "content/only-a-hammer"), "core").cards[0]
    assert first.title.upper() in readback.page_texts("build/only-a-hammer/deck.pdf")[0]
    assert Path("build/index.html").is_file()
    run(woodtype, "new", "game", "mine")
    run(woodtype, "check", "mine")
    assert files_in(packages) == installed
