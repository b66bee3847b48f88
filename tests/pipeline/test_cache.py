"""A cached build gives the bytes of a cold one, whatever was edited."""

import os
import shutil
from functools import wraps
from pathlib import Path

import pytest
import readback
from PIL import Image
from woodtype.bundle import CONTENT
from woodtype.documents.deck import drawing, fitting
from woodtype.documents.jobs import make_files, run_all
from woodtype.documents.orders import BookOrder, DeckOrder
from woodtype.engine import patches
from woodtype.pipeline import build as build_module
from woodtype.pipeline import cache as cache_module
from woodtype.pipeline import scheduler
from woodtype.pipeline.cache import Cache
from woodtype.pipeline.checksum import with_checksum
from woodtype.pipeline.scheduler import Scheduler
from woodtype.sources.records import Record
from woodtype.theme.fonts import bundled_fonts

FONTS = {face.path.stem: face.path for face in bundled_fonts()}


def printed(order, cache=None, cores=1):
    with Scheduler(cache and Path(cache).absolute(), cores, is_worker=True):
        return run_all(make_files, [order])[0][0].data


def rows(count):
    return [f"Card {n},Some words about number {n}" for n in range(count)]


@pytest.mark.slow
def test_every_kind_of_edit_is_seen(woodtype, write):
    def picture(colour):
        Image.new("RGB", (900, 600), colour).save("g/art.png")

    def same_size_and_time():
        before = Path("g/rules.yaml").stat()
        write("g/rules.yaml", "cost: 3")
        os.utime("g/rules.yaml", ns=(before.st_atime_ns, before.st_mtime_ns))

    game = write("g/game.yaml", "format: 1\ntitle: T\nlook: {fonts: {text: own.ttf}}").parent
    write("g/rules.yaml", "cost: 2")
    write("g/decks/core.yaml", "- {title: One, text: 'Pay {{ cost }} :star:', image: art.png}")
    shutil.copy(FONTS["AlegreyaSans-Regular"], "g/own.ttf")
    picture("red")
    star = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1z"/></svg>'
    edits = [
        lambda: None,
        same_size_and_time,
        lambda: write("g/decks/core.yaml", "- {title: Two, text: 'Pay :star:', image: art.png}"),
        lambda: picture("blue"),
        lambda: shutil.copy(FONTS["Spectral-Italic"], "g/own.ttf"),
        lambda: write("g/icons/star.svg", star),
        lambda: write("g/templates/card.html", "{% block details %}More{% endblock %}"),
        lambda: (
            write("g/templates/style.css", '@import "ink.css";')
            and write("g/ink.css", "h1 { color: red }")
        ),
        lambda: write("g/ink.css", "h1 { color: blue }"),
    ]
    seen = set()
    for edit in edits:
        edit()
        seen.add(printed(DeckOrder((game,)), "cache"))
    cached = printed(DeckOrder((game,), bleed=1), "cache")
    assert len(seen | {cached}) == len(edits) + 1
    woodtype("deck", game, "--bleed", "1", "--no-cache", "-o", "cold.pdf")  # in a fresh worker
    assert Path("cold.pdf").read_bytes() == with_checksum(cached, ".pdf")


def test_one_new_card_is_all_that_is_laid_out_again(write, monkeypatch):
    order = DeckOrder((write("d.csv", "\n".join(["title,text", *rows(200)])),))
    printed(order, "cache")
    laid, try_sizes = [], fitting.try_sizes
    monkeypatch.setattr(
        fitting, "try_sizes", lambda d, cards: laid.extend(cards) or try_sizes(d, cards)
    )
    write("d.csv", "\n".join(["title,text", "New,First of all", *rows(200)]))
    cached = printed(order, "cache")
    assert 0 < len(laid) <= 100
    assert cached == printed(order, cores=2)


def test_a_damaged_cache_is_only_a_miss(write):
    order = DeckOrder((write("d.csv", "title\nOne"),))
    whole = printed(order, "cache")
    entries = list(Path("cache").iterdir())
    assert len(entries) > 2
    for number, entry in enumerate(entries):
        data = entry.read_bytes()
        entry.write_bytes(data[:40] if number % 2 else data[:-900] + bytes(300) + data[-600:])
    assert printed(order, "cache") == whole


def test_a_cached_run_repeats_its_warnings(woodtype, write):
    source = write("d.yaml", "- title: Agent # 7")
    assert ["# 7" in woodtype("deck", source).err for _ in range(2)] == [True, True]


def test_the_cache_keeps_to_its_size_and_to_its_own_files(write, tmp_path):
    mine = write("cache/mine.txt", "x" * 9000)
    cache = Cache(tmp_path / "cache", size=3500)
    for job in range(9):
        cache.put(cache.path(printed, job), Record((bytes(1000),), {}, ()))
        os.utime(cache.path(printed, job), (job, job))
    cache.prune()
    assert [job for job in range(9) if cache.path(printed, job).exists()] == [6, 7, 8]
    assert mine.exists()


@pytest.mark.parametrize("kind", [DeckOrder, BookOrder])
@pytest.mark.slow
def test_the_speed_ups_change_no_byte(monkeypatch, kind):
    name, chosen = (
        ("only-a-hammer", {"only": ("scenario",)}) if kind is DeckOrder else ("fill-your-hands", {})
    )
    order = kind((CONTENT / name,), **chosen)
    quick = printed(order)
    monkeypatch.setattr(patches.PATCHES, "changes", (*patches.FIXES, *patches.TEXT_EFFECTS))
    assert printed(order) == quick


@pytest.mark.slow
def test_a_projects_templates_apply_whatever_another_folder_cached(woodtype, write, monkeypatch):
    source = write("d.csv", "title\nAxe")
    woodtype("deck", source, "-o", "d.pdf")
    write("project/woodtype.yaml", "")
    monkeypatch.chdir(write("project/templates/card.html", "<p>Own {{ card.title }}").parents[1])
    woodtype("deck", source, "-o", "d.pdf")
    assert "Own Axe" in readback.text("d.pdf")


def test_new_code_finds_no_old_entry(write, monkeypatch):
    monkeypatch.setattr(cache_module, "PACKAGE", write("code/a.py", "old").parent)
    monkeypatch.setattr(cache_module, "_version", cache_module._version.__wrapped__)
    before = Cache(Path()).path(make_files, "job")
    assert Cache(Path()).path(make_files, "job") == before
    write("code/a.py", "new")
    assert Cache(Path()).path(make_files, "job") != before


def test_a_build_without_the_cache_lays_out_a_kits_cards_once(woodtype, write, monkeypatch):
    write("g/game.yaml", "title: T")
    write("g/decks/core.yaml", "- One")
    write("g/kit.yaml", "without: [tents, safety]")
    laid, lay_out_batch = [], drawing.lay_out_batch

    @wraps(lay_out_batch)
    def counted(job):
        laid.append(job)
        return lay_out_batch(job)

    monkeypatch.setattr(drawing, "lay_out_batch", counted)
    monkeypatch.setattr(scheduler, "usable_cores", lambda: 1)
    monkeypatch.setenv("WOODTYPE_CACHE", "cache")
    woodtype("build", "g", "--no-cache", "-o", "out")
    assert len(laid) == 1
    assert {"deck.pdf", "kit.pdf"} < {path.name for path in Path("out/g").iterdir()}
    assert not Path("cache").exists()


def test_a_build_is_skipped_only_while_its_sources_and_its_files_are_unchanged(
    woodtype, write, monkeypatch
):
    def is_skipped():
        plans.clear()
        said.append(woodtype("build", "g", "-o", "out"))
        return not plans

    plans, said, plan = [], [], build_module.plan
    monkeypatch.setattr(build_module, "plan", lambda games: plans.append(games) or plan(games))
    write("g/game.yaml", "format: 1\ntitle: Gravel")
    write("g/decks/core.csv", "title,texts\nAxe,It cuts")
    assert [is_skipped(), is_skipped()] == [False, True]
    assert said[0].out == said[1].out
    assert 'did you mean "text"' in said[1].err
    deck = Path("out/g/deck.pdf")
    deck.unlink()
    assert [is_skipped(), deck.exists(), is_skipped()] == [False, True, True]
    deck.write_text("Mine")
    assert [is_skipped(), is_skipped(), "so it is kept" in said[-1].err] == [False, False, True]
    deck.unlink()
    assert not is_skipped()
    write("g/decks/core.csv", "title\nSaw")
    assert not is_skipped()
    assert "Saw" in readback.text(deck)


def test_a_file_that_is_saved_during_a_build_reaches_the_next(woodtype, write, monkeypatch):
    def saving_after_first(order):
        made = make(order)
        write("g/rules.yaml", "cost: 3")
        return made

    make = build_module.make_with_previews
    write("g/game.yaml", "format: 1\ntitle: Gravel")
    write("g/rules.yaml", "cost: 2")
    write("g/decks/core.yaml", "- {title: Toll, text: 'Pay {{ cost }}'}")
    with monkeypatch.context() as patch:
        patch.setattr(scheduler, "usable_cores", lambda: 1)
        patch.setattr(build_module, "make_with_previews", wraps(make)(saving_after_first))
        woodtype("build", "g", "-o", "out")
    assert "Pay 2" in readback.text("out/g/deck.pdf")
    woodtype("build", "g", "-o", "out")
    assert "Pay 3" in readback.text("out/g/deck.pdf")
