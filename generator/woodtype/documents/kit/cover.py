"""A kit's first page: what to print and how, what to cut, and what else to bring."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from woodtype.documents.kit.leaves import Leaf
from woodtype.documents.kit.setting import SetItem, Setter, Side, Table
from woodtype.documents.kit.shapes import Shape
from woodtype.games.kit import load_kit
from woodtype.sources.values import plain


class Entry(NamedTuple):
    """A line of the list of contents. kit-cover.html has words for each kind."""

    pages: tuple[int, ...]
    title: str
    kind: str
    pieces: int = 1
    is_cut: bool = False
    note: str = ""


@dataclass(frozen=True)
class CoverJob:
    table: Table
    entries: tuple[Entry, ...]
    sheets: int
    paper_name: str
    flip: str
    seed: int
    needs_deck: bool  # the game's deck was left out


def entries_of(leaves: Sequence[Leaf], first: int) -> list[Entry]:
    """`first` is the number of the first leaf's front."""
    found: dict[int, tuple[SetItem, set[int]]] = {}
    for number, leaf in enumerate(leaves):
        for _, sides in leaf.pieces:
            for turn, (item, _) in enumerate(sides):
                found.setdefault(id(item), (item, set()))[1].add(first + 2 * number + turn)
    return [
        Entry(
            tuple(sorted(pages)),
            item.title,
            "gm page" if item.reader == "gm" else item.shape.kind,
            len(item.designs) * item.copies,
            not item.shape.is_whole,
            item.note,
        )
        for item, pages in found.values()
    ]


def set_cover(job: CoverJob) -> list[Side]:
    setter = Setter(job.table)
    kit = load_kit(setter.game, job.table.players)
    sides = setter.face(
        Shape("cards", job.table.paper, True),
        "kit-cover.html",
        kit.place,
        entries=[{**entry._asdict(), "pages": _spans(entry.pages)} for entry in job.entries],
        sheets=job.sheets,
        paper=job.paper_name,
        flip=job.flip,
        seed=job.seed,
        needs_deck=job.needs_deck,
        bring=plain(kit.bring),
        setup=plain(kit.setup),
        has_diagram=setter.theme.find("art/table.svg") is not None,
    )
    return [sides[0]._replace(pdf=setter.pdf())]


def _spans(pages: Iterable[int]) -> str:
    runs = (
        [page for _, page in run] for _, run in groupby(enumerate(pages), lambda p: p[1] - p[0])
    )
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
