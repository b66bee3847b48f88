"""Set pieces go on sheets of paper. Every sheet has both its sides, though a back may be bare."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from woodtype.documents.deck.sheets import stack
from woodtype.documents.kit.faces import Side
from woodtype.documents.kit.gang import cuts, gang
from woodtype.documents.kit.setting import SetItem
from woodtype.documents.orders import Printer
from woodtype.pdf.forme import Forme, Placed
from woodtype.pdf.geometry import Line, Size, Spot, behind, centre


@dataclass
class Leaf:
    """One sheet. Each piece on it is a front, and a back if it has one."""

    paper: Size
    pieces: list[tuple[Spot, list[tuple[SetItem, Side]]]]
    cuts: list[Line] = field(default_factory=list)


def whole_leaves(items: Iterable[SetItem]) -> list[Leaf]:
    """A lone page takes the free back of an earlier one for the same reader."""
    leaves = []
    unbacked: dict[str, list[list[tuple[SetItem, Side]]]] = {}
    for item in items:
        for design in item.designs * item.copies:
            sides = [(item, side) for side in design]
            waiting = unbacked.setdefault(item.reader, []) if item.reader else []
            if waiting and len(sides) == 1:
                waiting.pop(0).extend(sides)
                continue
            for start in range(0, len(sides), 2):
                pair = sides[start : start + 2]
                leaves.append(Leaf(item.shape.size, [(centre(item.shape.size), pair)]))
                waiting += [pair] if len(pair) == 1 else []
    return leaves


def ganged_leaves(items: Iterable[SetItem], paper: Size) -> list[Leaf]:
    pieces = [[(i, side) for side in design] for i in items for design in i.designs * i.copies]
    sheets = gang([sides[0][0].shape.size for sides in pieces], paper)
    return [Leaf(paper, [(b.spot, pieces[b.piece]) for b in on], cuts(on)) for on in sheets]


def add_leaves(forme: Forme, leaves: Sequence[Leaf], printer: Printer) -> None:
    for leaf in leaves:
        fronts, backs = [], []
        for spot, (front, *back) in leaf.pieces:
            fronts += _placed(forme, *front, spot)
            mirrored = behind(spot, leaf.paper, printer.flip).shifted(*printer.back_offset)
            backs += _placed(forme, *back[0], mirrored) if back else []
        forme.add_sheet(leaf.paper, fronts, leaf.cuts)
        # No lines on the back: the least drift would put them on a piece.
        forme.add_sheet(leaf.paper, backs)


def _placed(forme: Forme, item: SetItem, side: Side, spot: Spot) -> list[Placed]:
    spots = [spot]
    if item.shape.kind == "tent":
        halves = spot, spot._replace(turn=(spot.turn + 180) % 360)
        spots = [half.along(0, item.shape.size.height / 4) for half in halves]
    return [placed for at in spots for placed in stack(forme, side, at)]
