"""Decks: against other tools, after an edit, and at ten times the size. All print fronts alone."""

import json
import os
import shutil
import sys
from itertools import count
from pathlib import Path

import inputs
from measure import RIVAL_PYTHON, RIVALS, WOODTYPE, Timing, check_words, row, timed
from woodtype.impose.batches import batched
from woodtype.theme import fonts

_BARE_CARDS = """
@page { size: letter; margin: 6.3mm 12.7mm }
.sheet { position: relative; height: 266.7mm; break-after: page }
.card { position: absolute; box-sizing: border-box; width: 63.5mm; height: 88.9mm; padding: 5mm }
body, h1, p { margin: 0; font: 10pt/1.27 "Spectral text" }
h1 { margin: 2mm 0; font: 15pt/1.1 "Alfa Slab One display" }
.type { font: 900 10pt "Alegreya Sans sans"; color: #a8281e }
.number { position: absolute; right: 5mm; bottom: 4mm; font-size: 7pt }
"""
_CHROMIUM = [
    *("--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--no-pdf-header-footer"),
    *["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0),
]


def run(seed: int) -> None:
    """Time decks, and print their rows."""
    small, deck = inputs.cards(216, seed), inputs.cards(2160, seed + 1)
    few = _ours(small)
    Path("cards.json").write_text(json.dumps(small))
    protograf = _rival(small, "protograf.pdf", RIVAL_PYTHON, RIVALS / "with_protograf.py")
    _compare("216 cards, cold", few, "protograf", protograf)
    _compare("216 cards, cold", few, "Typst", _typst(small))
    _compare("1 card, cold: the floor", _ours(small[:1]), "protograf's 216", protograf)

    cold = _ours(deck)
    _write_one_document(deck)
    plain = _rival(deck, "plain.pdf", sys.executable, RIVALS / "plain.py", "deck.html", "plain.pdf")
    _compare("2,160 cards, cold", cold, "plain WeasyPrint", plain)
    if chromium := shutil.which("chromium"):
        options = [*_CHROMIUM, "--user-data-dir=chromium", "--print-to-pdf=chromium.pdf"]
        browser = _rival(deck, "chromium.pdf", chromium, *options, "deck.html")
        _compare("2,160 cards, cold", cold, "Chromium", browser)
    typst = _typst(deck)
    _compare("2,160 cards, cold", cold, "Typst", typst)

    edits = count()

    def edit() -> None:
        deck[1000 + 100 * next(edits)]["text"] = "This card was edited."
        inputs.write_deck(Path("deck.yaml"), deck)

    command = (WOODTYPE, "deck", "deck.yaml", "--layout", "fronts", "-o", "ours.pdf")
    timed(*command, runs=1)
    edited = timed(*command, before=edit)
    _check("ours.pdf", deck)
    _compare("2,160 cards, one edited", edited, "our cold build", cold)
    _compare("2,160 cards, one edited", edited, "Typst, cold", typst)

    vast = _ours(inputs.cards(21_600, seed + 2), runs=1)
    ratio = f"{vast.seconds / cold.seconds:.1f} times the time"
    row("21,600 cards, cold", f"{vast}, {vast.megabytes:.0f} MB", f"2,160 cards: {cold}", ratio)


def _compare(job: str, ours: Timing, name: str, theirs: Timing) -> None:
    row(job, ours, f"{name}: {theirs}", f"{theirs.seconds / ours.seconds:.2f}× as fast")


def _ours(deck: list[dict[str, str]], runs: int = 3) -> Timing:
    inputs.write_deck(Path("deck.yaml"), deck)
    options = ("--layout", "fronts", "--no-cache", "-o", "ours.pdf")
    return _rival(deck, "ours.pdf", WOODTYPE, "deck", "deck.yaml", *options, runs=runs)


def _typst(deck: list[dict[str, str]]) -> Timing:
    Path("cards.json").write_text(json.dumps(deck))
    folders = {face.path.parent for face in fonts.bundled_fonts()}
    script = RIVALS / "with_typst.py"
    return _rival(deck, "typst.pdf", RIVAL_PYTHON, script, "cards.json", "typst.pdf", *folders)


def _rival(deck: list[dict[str, str]], pdf: str, *command: object, runs: int = 3) -> Timing:
    timing = timed(*command, runs=runs)
    _check(pdf, deck)
    return timing


def _check(pdf: str, deck: list[dict[str, str]]) -> None:
    check_words(pdf, (card[field] for card in deck for field in ("title", "text")))


def _write_one_document(deck: list[dict[str, str]]) -> None:
    """The deck as one HTML file of bare cards, in Woodtype's fonts and at about its sizes."""
    cards = [
        f'<div class="card" style="left: {at % 3 * 63.5}mm; top: {at // 3 % 3 * 88.9}mm">'
        f'<p class="type">{card["type"]}</p><h1>{card["title"]}</h1><p>{card["text"]}</p>'
        f'<p class="number">{at + 1}</p></div>'
        for at, card in enumerate(deck)
    ]
    html = "".join(f'<div class="sheet">{"".join(nine)}</div>' for nine in batched(cards, 9))
    css = inputs.font_faces() + _BARE_CARDS
    Path("deck.html").write_text(f'<!DOCTYPE html><meta charset="utf-8"><style>{css}</style>{html}')
