"""A blank sheet for each row that a step can pick, such as each playbook."""

from woodtype.characters.creation import Creation
from woodtype.characters.draft import Draft
from woodtype.characters.outline import Character, Field
from woodtype.characters.portraits import PORTRAIT
from woodtype.diagnostics import UsageError, did_you_mean
from woodtype.rules.functions import whole


def blanks_for_each(creation: Creation, step: str) -> list[Character]:
    """For each row, a character with that choice and with what follows from it alone."""
    picks = [field for field in creation.steps if field.options and field.is_chosen]
    field, _ = creation.locate(step) or (None, "")
    if field not in picks or field is None:
        hint = did_you_mean(step, (pick.key for pick in picks)) if picks else "this game has none"
        raise UsageError(f'--each needs a step that picks, and "{step}" is not one; {hint}')
    made = [
        creation.run_steps(Draft(creation.rules), {field.key: _as_value(field, name)}).values
        for name in field.options
    ]
    # What is the same for every row is left for the player, as on any blank sheet.
    same = {key for key in made[0] if all(other.get(key) == made[0][key] for other in made)}
    same.discard(field.key)
    if (portraits := creation.portraits) and portraits.suits == field.key:
        for values, row in zip(made, field.options.values(), strict=True):
            pictures = [name for name in portraits.named_by(row) if name not in portraits.parts]
            values[PORTRAIT] = pictures[:1]  # parts make a face, which is the player's to choose
        same.discard(PORTRAIT)
    return [creation.finished({k: v for k, v in one.items() if k not in same}) for one in made]


def steps_with_own_sheets(creation: Creation) -> list[str]:
    """The single picks whose rows hold lists to choose from, as playbooks hold moves."""
    owners = {f.offers.owner for f in creation.steps if f.offers and f.kind == "list"}
    return [field.key for field in creation.steps if field.key in owners and field.kind == "text"]


def _as_value(field: Field, name: str) -> list[str] | int | str:
    return [name] if field.kind == "list" else whole(name) if field.kind == "number" else name
