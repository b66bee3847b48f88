"""What the default sheet shows of a character, as blocks that sheet-blocks.html draws."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from woodtype.characters.creation import Creation
from woodtype.characters.draft import Draft, LeftBlank
from woodtype.characters.outline import Field, names_in
from woodtype.characters.steps.pick import Pick
from woodtype.impose.batches import batched

# Its `kind` names the macro that draws it. One that `stays` cannot start a column, and one that
# `stretches` may be made taller.
Block = dict[str, Any]
Entry = Mapping[str, Any]  # an item of a template's `outline`

_SHORT = 28  # letters, in a value that shares its row with others
_MOST_BOXES = 8  # large boxes in a row
_MOST_CHECKS = 12  # options that are printed with boxes, where no hint asks for it
_MOST_WORDS = 4  # short values across the page; more get a section of their own
_FREE_LINES, _LEDGER_LINES = 7, 12  # for lists of no set length


class Blocks(NamedTuple):
    """The default sheet's blocks, by where they go."""

    head: Block
    top: list[Block]  # across the page
    sections: list[list[Block]]  # in the columns; each starts with its heading
    secrets: list[Block]  # at the foot, to fold under


def default_blocks(
    creation: Creation, outline: Sequence[Entry], character: Mapping[str, Any]
) -> Blocks:
    """The blocks for every character that has the same playbook as this one."""
    entries = list(_entries(creation, outline, character))
    texts = [entry for entry in entries if entry["kind"] == "text"]
    numbers = [entry for entry in entries if entry["kind"] in ("number", "group")]
    lists = [entry for entry in entries if entry["kind"] in ("list", "ledger")]

    has_pitch = any(entry["key"] == "pitch" for entry in outline)
    lead = texts.pop(0) if texts and texts[0]["step"] != "story" and not has_pitch else None
    head = {"kind": "head", "entry": lead, "has_portrait": bool(creation.portraits)}
    short = [entry for entry in texts if entry["is_short"]]
    long = [entry for entry in texts if not entry["is_short"]]
    details = short if len(short) > _MOST_WORDS else []
    in_columns = [e for e in numbers if e["marks"] or len(e["members"]) > _MOST_BOXES]

    top: list[Block] = [{"kind": "pick", "entry": e} for e in long if e["step"] != "story"]
    top += [{"kind": "words", "entries": row} for row in _even_rows([] if details else short, 4)]
    top += _scores([entry for entry in numbers if entry not in in_columns])
    sections = [
        _tracks([entry for entry in in_columns if not entry["members"]]),
        *(_members(entry) for entry in in_columns if entry["members"]),
        *(_checks(entry) for entry in lists if entry["has_checks"]),
        *(_lines(entry) for entry in lists if not entry["has_checks"]),
        _section("details", [_line("detail", entry) for entry in details]),
        _section("story", [_line("story", entry) for entry in long if entry["step"] == "story"]),
    ]
    secrets = [{"kind": "secret", "entry": entry} for entry in lists if entry["secret"]]
    return Blocks(head, top, list(filter(None, sections)), secrets)


def _entries(
    creation: Creation, outline: Sequence[Entry], character: Mapping[str, Any]
) -> Iterator[Entry]:
    """The parts of a character that get blocks, each with how it is to be shown."""
    owners = {field.offers.owner for field in creation.outline if field.offers}
    for entry in outline:
        field = creation.field(entry["key"])
        is_narrowed = _is_narrowed(field, character)
        offered = len(field.offers.to(dict(character)) if field.offers else field.options)
        is_left_out = field.sheet.word == "none" or (is_narrowed and not offered)
        if is_left_out or field.key in ("name", "pitch", "notes"):
            continue
        is_settled = field.key in owners and field.key in character  # its lists are printed
        has_checks = field.kind == "list" and _has_checks(field, entry["has_text"], is_narrowed)
        yield {
            **entry,
            "shown": field.sheet.word,
            "marks": field.sheet.marks,
            "offered": offered,
            "picks": _picks(creation, field, character) if has_checks else 0,
            "is_narrowed": is_narrowed,
            "is_short": not entry["has_text"] and _is_short(creation, field),
            "has_checks": has_checks,
            "has_drop_down": _has_drop_down(creation, field) and not is_settled,
        }


def _scores(entries: Sequence[Entry]) -> Iterator[Block]:
    """Rows of large boxes. Each group has a heading, and the lone numbers share one."""
    groups = [
        {"title": entry["label"], "boxes": [{**entry, **member} for member in entry["members"]]}
        for entry in entries
        if entry["members"]
    ]
    lone = [{**entry, "name": entry["key"], "row": {}} for entry in entries if not entry["members"]]
    groups += [{"title": "", "boxes": boxes} for boxes in _even_rows(lone, _MOST_BOXES)]
    rows: list[list[dict[str, Any]]] = []
    for group in groups:
        if rows and sum(len(other["boxes"]) for other in (*rows[-1], group)) <= _MOST_BOXES:
            rows[-1].append(group)
        else:
            rows.append([group])
    return ({"kind": "scores", "groups": row} for row in rows)


def _tracks(entries: Sequence[Entry]) -> list[Block]:
    """Tracks and dots, and then clocks, under one heading."""
    clocks = [entry for entry in entries if entry["shown"] == "clock"]
    blocks = [_line("marks", entry) for entry in entries if entry not in clocks]
    blocks += [{"kind": "clocks", "entries": row} for row in _even_rows(clocks, 3)]
    return _section("status", blocks)


def _members(entry: Entry) -> list[Block]:
    """A group's numbers, two to a line unless their marks need more room."""
    across = 2 if entry["marks"] <= (5 if entry["shown"] == "dots" else 0) else 1
    rows = _rows(entry["members"], across)
    return _section(entry, [_line("members", entry, members=row, across=across) for row in rows])


def _checks(entry: Entry) -> list[Block]:
    """Every option with its box, and a line for one from elsewhere."""
    rows = _rows(range(entry["offered"]), 1 if entry["has_text"] else 2)
    blocks = [_line("checks", entry, numbers=row) for row in rows]
    return _section(entry, [*blocks, _line("others", entry, stays=True)])


def _lines(entry: Entry) -> list[Block]:
    """A line for each slot or entry, and some to spare."""
    count, across = entry["count"] - entry["secret"] + (2 if entry["has_slots"] else 1), 1
    if entry["kind"] == "ledger":
        count, across = _LEDGER_LINES, 2
    elif not entry["count"] or (entry["step"] == "carry" and not entry["has_slots"]):
        count = max(count, _FREE_LINES)
    rows = _rows(range(1, count + 1), across)
    return _section(entry, [_line("lines", entry, numbers=row, count=count) for row in rows])


def _line(kind: str, entry: Entry, **more: Any) -> Block:
    return {"kind": kind, "entry": entry, "stretches": True, **more}


def _section(about: Entry | str, blocks: Sequence[Block]) -> list[Block]:
    """Blocks under a heading: an entry's label, or one that the template has a word for."""
    if not blocks:
        return []
    first, *rest = blocks
    return [{"kind": "heading", "about": about}, {**first, "is_first": True, "stays": True}, *rest]


def _rows(items: Sequence[Any], across: int) -> list[list[Any]]:
    return [list(row) for row in batched(items, max(1, across))]


def _even_rows(items: Sequence[Any], most: int) -> list[list[Any]]:
    return _rows(items, math.ceil(len(items) / max(1, math.ceil(len(items) / most))))


def _is_narrowed(field: Field, character: Mapping[str, Any]) -> bool:
    """Whether an earlier pick of the character's says which options there are."""
    if not field.offers:
        return False
    owners = names_in(character.get(field.offers.owner))
    return bool(owners) and all(owner in field.offers.rows for owner in owners)


def _has_checks(field: Field, has_text: bool, is_narrowed: bool) -> bool:
    if field.offers and not is_narrowed:
        return False
    if field.sheet.word:
        return field.sheet.word == "checks"
    is_few = has_text and len(field.options) <= _MOST_CHECKS
    return field.step == "pick" and not field.secret and bool(field.offers or is_few)


def _picks(creation: Creation, field: Field, character: Mapping[str, Any]) -> int:
    """How many options a new character must choose; 0 if that varies."""
    step = creation.steps[field]
    if not isinstance(step, Pick) or not step.count or step.fewest or step.fixed:
        return 0
    draft = Draft(creation.rules)
    for earlier in creation.outline:
        draft.set(earlier, character.get(earlier.key))
    try:
        return draft.limit(step.count) or 0
    except LeftBlank:
        return 0


def _has_drop_down(creation: Creation, field: Field) -> bool:
    """Firefox cannot type in a drop-down, so a choice that players may invent has none."""
    step = creation.steps.get(field)
    return isinstance(step, Pick) and not step.open


def _is_short(creation: Creation, field: Field) -> bool:
    if story := creation.story.get(field):
        longest = sum(max(map(len, table), default=0) + 1 for table in story.tables)
        return bool(story.tables) and longest + len(story.source.text) - len("{{ line }}") <= _SHORT
    return max(map(len, field.options), default=0) <= _SHORT
