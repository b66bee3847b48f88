"""Read and check character.yaml."""

from dataclasses import replace
from typing import Any

import pydantic

from woodtype.characters.creation import Creation, PartyGoals, StoryField, StoryFieldSource
from woodtype.characters.outline import Field
from woodtype.characters.portraits import PORTRAIT, PortraitSource, define_portraits
from woodtype.characters.sheet_hint import with_hint
from woodtype.characters.steps import STEPS
from woodtype.characters.steps.base import GameData, Step
from woodtype.characters.steps.buy import BudgetSummary, Buy
from woodtype.diagnostics import SourceError, Stopped, carry_on, did_you_mean, suggestion
from woodtype.rules.ruleset import Rules
from woodtype.sources.schema import Model, checked
from woodtype.sources.values import Fields, Node, Text, place_of
from woodtype.sources.wording import Wording

_BUILT_IN_FIELDS = ("name", "notes")  # every character has these


class CharacterSource(Model):
    """How a game's characters are made."""

    steps: dict[Text, Any] = pydantic.Field(min_length=1)
    """Each field of a character, in the order that they are made."""
    story: dict[Text, StoryFieldSource] = pydantic.Field(default_factory=dict)
    """Fields of free text, which no rule binds."""
    portrait: PortraitSource | None = None
    party: PartyGoals = pydantic.Field(default_factory=PartyGoals)


def define_creation(node: Node, game: str, game_data: GameData) -> Creation:
    """Turn character.yaml into a `Creation`, logging every faulty step."""
    source = checked(CharacterSource, node)
    steps: dict[Field, Step] = {}
    story: dict[Field, StoryField] = {}
    for key, step_node in source.steps.items():
        with carry_on():
            if key in (*_BUILT_IN_FIELDS, *source.story):
                raise SourceError(key.place, f'"{key}" belongs under "story" alone')
            step = _step(step_node)
            so_far = replace(game_data, earlier=tuple(steps))
            steps[with_hint(step.define_field(_key(key), so_far), step, so_far)] = step
    for key, line in source.story.items():
        with carry_on():
            written = _story_field(line, replace(game_data, earlier=tuple(steps)))
            story[_text_field(_key(key), line.label, game_data.rules)] = written
    if len(steps) + len(story) < len(source.steps) + len(source.story):
        raise Stopped
    steps = _with_budget_summaries(steps, game_data.rules.wording)
    groups = [field.key for field in steps if field.kind == "group"]
    for key in source.party.unlike:
        _require(key, groups, "group")
    if source.party.strengths:
        _require(source.party.strengths, groups, "group")
    for suiting in (*source.story.values(), source.portrait):
        if suiting and suiting.suits:
            _require(
                suiting.suits, [f.key for f in steps if f.options and f.kind == "text"], "pick"
            )
    texts = {key: _text_field(key, "", game_data.rules) for key in _BUILT_IN_FIELDS}
    texts |= {field.key: field for field in story}
    name, notes = (texts.pop(key) for key in _BUILT_IN_FIELDS)
    fields, portraits = [name, *steps, *texts.values()], None
    if source.portrait:
        if any(field.key == PORTRAIT for field in fields):
            message = f'a step or a line of the story is called "{PORTRAIT}" too'
            raise SourceError(source.portrait.place, message, "rename it")
        portraits = define_portraits(source.portrait, replace(game_data, earlier=tuple(steps)))
        label = str(game_data.rules.term(PORTRAIT))
        fields.append(Field(PORTRAIT, label, "list", PORTRAIT, options=portraits.parts))
    return Creation(game, game_data.rules, (*fields, notes), steps, story, source.party, portraits)


def _key(key: Text) -> str:
    if not key.isidentifier() or key != key.lower():
        hint = "use lower-case letters, digits and underscores"
        raise SourceError(key.place, f'"{key}" cannot name a field', hint)
    return str(key)


def _step(node: Node) -> Step:
    verbs = [verb for verb in STEPS if isinstance(node, Fields) and verb in node]
    if len(verbs) != 1:
        message = f"a step must have exactly one of: {', '.join(STEPS)}"
        example = 'for example, "luck: {roll: 2d6}"'
        keys = list(node) if isinstance(node, Fields) and not verbs else []
        hints = filter(None, (suggestion(key, STEPS) for key in keys))
        raise SourceError(node.place, message, next(hints, example))
    return checked(STEPS[verbs[0]], node)


def _text_field(key: str, label: str, rules: Rules) -> Field:
    return Field(key, str(rules.expand(label) or rules.term(key)), "text", "story")


def _story_field(source: StoryFieldSource, game_data: GameData) -> StoryField:
    names = source.pick if isinstance(source.pick, tuple) else (source.pick,)
    if not names and not source.names and "text" not in source.model_fields_set:
        raise SourceError(source.place, 'this needs "pick", "names" or "text"')
    if source.names and source.names.strip().lower() != "period":
        from woodtype.characters.locale_names import locale_names  # late: Faker is slow to import

        return StoryField(source, (), locale_names(source.names))
    found = [game_data.options(name) for name in names]
    return StoryField(source, tuple(t for t, _ in found), offers=tuple(o for _, o in found))


def _with_budget_summaries(steps: dict[Field, Step], wording: Wording) -> dict[Field, Step]:
    """Follow the last step that spends from each budget with what is left, and its ledger."""
    last = {step.budget: field for field, step in steps.items() if isinstance(step, Buy)}
    made: dict[Field, Step] = {}
    for field, step in steps.items():
        made[field] = step
        if isinstance(step, Buy):
            numbers = {f.key: f.label for f in made if f.kind == "number"}
            _require(step.budget, list(numbers), "earlier number")
            if last[step.budget] is field:
                key, label = step.budget, numbers[step.budget]
                account = BudgetSummary(budget=key, budget_label=label)
                # Translators: the budget is what a character is bought with, such as Points.
                unspent = wording.gettext("{budget} unspent", budget=label)
                spent = wording.gettext("{budget} ledger", budget=label)
                left = Field(f"{key}_unspent", unspent, "number", "budget", is_derived=True)
                ledger = replace(left, key=f"{key}_ledger", label=spent, kind="ledger")
                made |= {left: account, ledger: account}
    return made


def _require(key: str, known: list[str], what: str) -> None:
    if key not in known:
        message = f'there is no {what} "{key}" among the steps'
        raise SourceError(place_of(key), message, did_you_mean(key, known))
