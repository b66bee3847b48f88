"""`woodtype serve`: from a save to the new picture, in a real browser.

The clock starts before the file is written, and stops at the first frame after the browser has
decoded the new picture. It needs Playwright, and a Chromium on the PATH.

The preview's background check is left running, as it is for anyone who saves often.
"""

import csv
import io
import os
import random
import re
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import openpyxl
from measure import row
from photos import CAMERAS, write_photos
from playwright.sync_api import Page, sync_playwright
from woodtype.api import Shop
from woodtype.bundle import CONTENT

_WORDS = "draw pay trade river lantern token move each player may then unless iron dusk".split()  # noqa: SIM905
_TYPES = ("spell", "item", "place", "event")
_IN_SIGHT = 24  # cards, at most, when the page opens
_PATIENCE = 120_000  # ms, for a first read of a large deck

# Resolves once the first picture that matches has loaded anew.
_AWAIT_PICTURE = """selector => {
  window.arrival = new Promise((done) => document.addEventListener("load", function seen(event) {
    if (event.target !== document.querySelector(selector)) return;
    document.removeEventListener("load", seen, true);
    const image = event.target;
    image.decode().then(() => requestAnimationFrame(() => done([Date.now(), image.currentSrc])));
  }, true));
}"""


def run(seed: int) -> None:
    """Time the preview, and print its rows."""
    decks = (216, "yaml"), (2160, "csv"), (21_600, "yaml"), (216, "xlsx"), (2160, "xlsx")
    for count, form in decks:
        _report(f"a card of {count:,}, in {form.upper()}", card_times(count, form, seed))
    _report("a card of 48, with JPEGs of 2 to 17 MP", card_times(48, "csv", seed, has_photos=True))
    _report("a card of the illustrated starter", starter_times())
    chapters = chapter_times("legends-of-the-west", seed).values()
    _report("a chapter of Legends", [seconds for times in chapters for seconds in times])


def _report(saved: str, times: list[float]) -> None:
    spread = f"{median(times) * 1000:.0f} ms; worst {max(times) * 1000:.0f} ms"
    row(f"`serve`, saving {saved}", spread, "", "")


def card_times(
    count: int, form: str, seed: int, saves: int = 9, has_photos: bool = False
) -> list[float]:
    """Seconds for each save of a card, in a "yaml", "csv" or "xlsx" deck of `count` distinct cards.

    Each save edits another card, one that is out of sight and has never been drawn.
    """
    dice = random.Random(seed + count)
    cards = [[f"Card {n}", dice.choice(_TYPES), _sentence(dice, 24)] for n in range(1, count + 1)]
    with TemporaryDirectory() as folder:
        path = Path(folder, "deck", f"cards.{form}")
        path.parent.mkdir()
        if has_photos:
            sizes = list(islice(cycle(CAMERAS), count))
            photos = write_photos(path.parent / "art", sizes, ".jpg", seed)
            cards = [
                [*card, f"art/{photo.name}"] for card, photo in zip(cards, photos, strict=True)
            ]
        path.write_bytes(_spelled(cards, form))
        with _previewing(path, Path(folder)) as page:
            if has_photos:  # the first check resamples each picture, once
                page.wait_for_selector("[data-check=done]")
            times = []
            for at in dice.sample(range(_IN_SIGHT, count), saves):
                cards[at][2] = _sentence(dice, 26)
                times.append(_timed(page, "#latest img", path, _spelled(cards, form)))
                shown = page.inner_text("#jump span")
                assert shown == f"{at + 1}. {cards[at][0]}", f"the page shows {shown}"
            return times


def starter_times(saves: int = 9) -> list[float]:
    """Seconds for each save of a card with drawings and a template of its own."""
    with TemporaryDirectory() as folder:
        game = Path(folder, "shore")
        Shop().new_deck(game, starter="illustrated")
        path = game / "decks/cards.yaml"
        text, times = path.read_text(), []
        with _previewing(game, Path(folder)) as page:
            for number in range(saves):
                at = number % 4  # in sight
                start = list(re.finditer(r"^    text: ", text, re.MULTILINE))[at].end()
                text = f"{text[:start]}Now {text[start:]}"
                picture = f'.current [data-unit="{at}"] img'
                times.append(_timed(page, picture, path, text.encode()))
        return times


def chapter_times(game: str, seed: int, saves: int = 3) -> dict[str, list[float]]:
    """For each of a bundled game's chapters, seconds from each save to its first page."""
    dice = random.Random(seed)
    times: dict[str, list[float]] = {}
    with TemporaryDirectory() as folder:
        copy = Path(shutil.copytree(CONTENT / game, Path(folder, game)))
        with _previewing(copy, Path(folder)) as page:
            for unit, path in enumerate(sorted(copy.glob("rulebook/*.md"))):
                figure, text = f'.current [data-unit="{unit}"]', path.read_text()
                page.eval_on_selector(figure, "figure => figure.scrollIntoView()")
                page.wait_for_selector(f"{figure} img[src]")
                _settle(page)
                edits = (f"{text}\n{_sentence(dice, 30)}\n".encode() for _ in range(saves))
                times[path.name] = [_timed(page, f"{figure} img", path, edit) for edit in edits]
    return times


def _timed(page: Page, picture: str, path: Path, data: bytes) -> float:
    page.evaluate(_AWAIT_PICTURE, picture)
    aside = path.with_name(f".{path.name}.swp")
    start = time.time()
    aside.write_bytes(data)
    aside.replace(path)
    late = f"new Promise((_, fail) => setTimeout(fail, {_PATIENCE}, 'no new picture came'))"
    end, address = page.evaluate(f"Promise.race([window.arrival, {late}])")
    _settle(page)
    assert address.endswith(page.get_attribute(picture, "src")), "a stale picture was timed"
    return float(end / 1000 - start)


def _settle(page: Page) -> None:
    for _ in range(2):
        page.wait_for_timeout(250)
        page.wait_for_selector("[data-state=ready]")
        page.wait_for_function("() => [...document.images].every((image) => image.complete)")


@contextmanager
def _previewing(source: Path, folder: Path) -> Iterator[Page]:
    command = [sys.executable, "-m", "woodtype", "serve", str(source), "--port", "0"]
    env = {**os.environ, "WOODTYPE_CACHE": str(folder / "cache")}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=folder, env=env, text=True, **pipes) as server:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1440, "height": 900})
                page.set_default_timeout(_PATIENCE)
                page.goto(server.stdout.readline().strip())
                page.wait_for_selector(".current img[src], #problems.errors")
                assert not page.is_visible("#problems.errors"), page.inner_text("#problems")
                _settle(page)
                yield page
        finally:
            server.send_signal(signal.SIGINT)


def _sentence(dice: random.Random, length: int) -> str:
    return " ".join(dice.choices(_WORDS, k=length)).capitalize() + ", if it’s wise."


def _spelled(cards: list[list[str]], form: str) -> bytes:
    if form == "yaml":
        entries = ("- title: {}\n  type: {}\n  text: {}\n".format(*card) for card in cards)
        return "".join(entries).encode()
    rows = [["title", "type", "text", "image"][: len(cards[0])], *cards]
    if form == "csv":
        csv.writer(table := io.StringIO()).writerows(rows)
        return table.getvalue().encode()
    book = openpyxl.Workbook()
    for cells in rows:
        book.active.append(cells)
    book.save(data := io.BytesIO())
    return data.getvalue()
