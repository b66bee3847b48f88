"""Share out the genders of a set of pregens, which their names and portraits then follow."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from woodtype.characters.creation import Creation
from woodtype.characters.draft import Draft
from woodtype.characters.outline import Row, gendered_names, names_in

PERIOD_GENDERS = ("woman", "man")
LEAST_OF_EACH = 2  # in a set of six


def genders_in(row: Row) -> list[str]:
    """The genders that a table's row is for; none if it is for anyone."""
    return [gender.lower() for gender in names_in(row.get("gender") or None)]


def genders_of(creation: Creation) -> list[str]:
    """The genders that the game's names come in; none if its names do not say."""
    spec = creation.naming
    if spec and spec.source.names:
        return list(spec.locale.genders if spec.locale else PERIOD_GENDERS)
    rows = (row for table in (spec.tables if spec else ()) for row in table.values())
    return sorted({gender for row in rows for gender in genders_in(row)})


def required_gender(creation: Creation, draft: Draft) -> str:
    """The gender that a step chose, or that is implied by the pick which the name `suits`."""
    spec = creation.naming
    row = draft.scope.get(spec.source.suits, {}) if spec else {}
    typed = draft.values.get(spec.source.suits) if spec else None
    of_form = [gender for gender, form in gendered_names(row).items() if form == typed]
    allowed = [own] if (own := draft.word("gender")) else of_form or genders_in(row)
    return allowed[0] if len(allowed) == 1 else ""


def shortfall(genders: Sequence[str], required: Sequence[str]) -> int:
    """How many of a set would have to change, for it to have enough of each gender."""
    wanted = sum(max(0, LEAST_OF_EACH - required.count(gender)) for gender in genders)
    is_possible = LEAST_OF_EACH * len(genders) <= len(required)
    return max(0, wanted - required.count("")) if is_possible else 0


def share_out(genders: Sequence[str], required: Sequence[str], rng: Random) -> list[str]:
    """A gender for each of a set: its required one, or else the one that the set has least of."""
    counts, shared = Counter(required), []
    for gender in required:
        if not gender and genders:
            gender = min(rng.sample(genders, len(genders)), key=counts.__getitem__)
            counts[gender] += 1
        shared.append(gender)
    return shared
