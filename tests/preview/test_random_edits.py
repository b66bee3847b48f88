"""After any edits, a running preview must show what a fresh one shows."""

import csv
import io
import random
from collections import Counter
from dataclasses import replace
from itertools import count

import openpyxl
import pytest
from serving import GAME, save
from woodtype.api.preview.messages import Request, Subject
from woodtype.api.preview.renderer import Renderer
from woodtype.sources.records import record

WORDS = ["Draw a card.", "Pay 2,\nthen rest.", 'Say "when".', "Lasts {{ air }} dives."]
TOO_LONG = "Sink slowly. " * 150
SAVES = 8


def write_deck(path, cards):
    rows = [["title", "type", "text", "count"], *cards]
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    elif path.suffix == ".csv":
        csv.writer(table := io.StringIO(), lineterminator="\n").writerows(rows)
        save(path, table.getvalue())
    else:
        entry = "- title: {}\n  type: {}\n  text: |-\n    {}\n  count: {}\n"
        save(
            path, "".join(entry.format(a, b, c.replace("\n", "\n    "), d) for a, b, c, d in cards)
        )


def edit_cards(dice, cards):
    def new():
        title, kind = f"Card {dice.randrange(90)}", dice.choice(["gear", "foe", "omen"])
        return title, kind, dice.choice([*WORDS, TOO_LONG]), dice.choice([0, 1, 1, 3])

    at = dice.randrange(len(cards))
    match dice.choice(["insert", "delete", "move", "retitle", "rewrite", "copy"]):
        case "insert":
            cards.insert(at, new())
        case "delete":
            del cards[at]
        case "move":
            cards.insert(dice.randrange(len(cards)), cards.pop(at))
        case "retitle":
            cards[at] = (new()[0], *cards[at][1:])
        case "rewrite":
            cards[at] = (cards[at][0], *new()[1:])
        case "copy":
            cards.insert(dice.randrange(len(cards)), cards[at])


def shown(renderer, request, positions):
    """The outline, and these units' pages, places and problems."""
    outline = record(renderer.outline, request)
    [found], view = outline.results, renderer.views[request.view]
    keys = [found.units.keys[at] for at in positions]
    units = [record(view.pages, key, renderer.answer) for key in keys]
    unmarked = replace(found, edited=(), edited_at=None, renamed={})
    return found, (unmarked, outline.problems, [(unit.results, unit.problems) for unit in units])


@pytest.fixture
def game(tmp_path):
    for name in ("game.yaml", "rules.yaml"):
        save(tmp_path / "salvage" / name, GAME[name])
    (tmp_path / "salvage/decks").mkdir()
    return tmp_path / "salvage"


@pytest.mark.slow
@pytest.mark.parametrize("file", ["core.csv", "core.yaml", "core.xlsx"])
def test_edits_to_a_deck(game, monkeypatch, file):
    monkeypatch.setattr("woodtype.api.preview.live_deck.LARGE", 55)
    dice, path, subject = random.Random(file), game / "decks" / file, Subject(game)
    cards = [(f"Card {n}", "gear", dice.choice(WORDS), 1) for n in range(80)]
    cards[70] = ("Tome", "gear", TOO_LONG, 1)
    write_deck(path, cards)
    running, request = Renderer(subject), Request(subject, 0, f"cards/{file}")
    shown(running, request, [70])
    for generation in range(1, SAVES):
        before = list(cards)
        while cards == before:
            for _ in range(dice.randint(1, 3)):
                edit_cards(dice, cards)
        write_deck(path, cards)
        request = request._replace(generation=generation)
        long = [at for at, card in enumerate(cards) if card[2] == TOO_LONG]
        positions = [dice.randrange(len(cards)), *long[-1:]]
        outline, now = shown(running, request, positions)
        assert now == shown(Renderer(subject), request, positions)[1]
        assert Counter(cards[at] for at in outline.edited) == Counter(cards) - Counter(before)


@pytest.mark.slow
def test_edits_to_chapters(game):
    dice, subject, numbers = random.Random(1), Subject(game), count(1)

    def new_path():
        return game / f"rulebook/{dice.randrange(100)}-{next(numbers)}.md"

    for _ in range(3):
        save(new_path(), f"# Part {next(numbers)}\n\nDive.\n")
    running, request = Renderer(subject), Request(subject, 0, "chapters")
    shown(running, request, [0, 1, 2])
    for generation, change in enumerate(dice.sample(["add", "delete", "rename", "edit"] * 2, 8), 1):
        path, other = dice.choice(sorted(game.glob("rulebook/*.md"))), new_path()
        edited = {"add": [other.name], "edit": [path.name]}.get(change, [])
        if change == "add":
            save(other, f"# Part {next(numbers)}\n\nRise.\n")
        elif change == "edit":
            save(path, f"{path.read_text()}\nMore of it.\n")
        elif change == "rename":
            path.rename(other)
        else:
            path.unlink()
        request = request._replace(generation=generation)
        positions = [dice.randrange(len(list(game.glob("rulebook/*.md"))))]
        outline, now = shown(running, request, positions)
        assert now == shown(Renderer(subject), request, positions)[1]
        assert [outline.units.keys[at] for at in outline.edited] == edited
        assert change != "rename" or outline.renamed[path.name] == other.name
