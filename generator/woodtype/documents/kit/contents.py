"""A kit's items: the game's own, and those that every kit has."""

from woodtype.games.kit import Item, Kit
from woodtype.sources.values import Text

CHARACTERS = "characters"


def items_of(kit: Kit, has_characters: bool) -> list[Item]:
    items = list(kit.contents)
    if "tents" not in kit.without:
        tents = Item(tent=Text("Name tents"), template=Text("kit-name.html"))
        many = {"each": Text(CHARACTERS)} if has_characters else {"copies": Text("players")}
        items.append(tents.model_copy(update=many))
    if "safety" not in kit.without:
        items.append(
            Item(cards=Text("Safety card"), template=Text("kit-safety.html"), size="sixth")
        )
    return items
