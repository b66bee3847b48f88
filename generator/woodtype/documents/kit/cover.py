"""A kit's first page: what to print and how, what to cut, and what else to bring."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from woodtype.documents.kit.faces import Faces, Side, Table
from woodtype.documents.kit.leaves import Leaf
from woodtype.documents.kit.setting import SetItem
from woodtype.documents.kit.shapes import Shape
from woodtype.games.kit import load_kit
from woodtype.pdf.forme import Forme
from woodtype.pdf.geometry import Size
from woodtype.sources.values import plain

_PICTURE = Size(135, 90)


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


def pages_since(start: int, forme: Forme) -> tuple[int, ...]:
    """The numbers that the sides added since will have, once the first sheet is ahead of them."""
    return tuple(range(start + 3, forme.sides + 3))


def entries_of(leaves: Sequence[Leaf]) -> list[Entry]:
    """These leaves start the kit."""
    found: dict[int, tuple[SetItem, set[int]]] = {}
    for number, leaf in enumerate(leaves):
        for _, sides in leaf.pieces:
            for turn, (item, _) in enumerate(sides):
                found.setdefault(id(item), (item, set()))[1].add(2 * number + turn + 1)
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


def set_cover(job: CoverJob) -> Side:
    faces, shape = Faces(job.table), Shape("cards", job.table.paper, True)
    kit = load_kit(faces.game, job.table.players)
    side, spare = faces.face(
        shape,
        "kit-cover.html",
        kit.place,
        shape.largest if job.table.low_ink else 1,  # type takes the room of the picture
        entries=[
            {**entry._asdict(), "pages": _spans(entry.pages)} for entry in sorted(job.entries)
        ],
        sheets=job.sheets,
        paper=job.paper_name,
        flip=job.flip,
        seed=job.seed,
        needs_deck=job.needs_deck,
        bring=plain(kit.bring),
        setup=plain(kit.setup),
    )
    return faces.bound(side + faces.filler(shape, spare, faces.theme.cover, _PICTURE))


def _spans(pages: Iterable[int]) -> str:
    runs = (
        [page for _, page in run] for _, run in groupby(enumerate(pages), lambda p: p[1] - p[0])
    )
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
