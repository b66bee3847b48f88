"""A game's way of making characters. Running its steps both makes and checks one."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from woodtype.characters.draft import Draft, Fault, LeftBlank
from woodtype.characters.outline import Character, Field, Offers, Row
from woodtype.characters.portraits import Portraits
from woodtype.characters.steps.base import Step
from woodtype.rules.formula import Formula
from woodtype.rules.names import normalize_name
from woodtype.rules.ruleset import Rules
from woodtype.sources.schema import Model
from woodtype.sources.values import Text, plain

if TYPE_CHECKING:
    from woodtype.characters.locale_names import LocaleNames


class PartyGoals(Model):
    """What makes good pregens. None of it is a rule, and all of it gives way to a pin."""

    aims: tuple[Formula, ...] = ()
    """True of each pregen."""
    needs: tuple[Formula, ...] = ()
    """Each is true of someone among any four of six."""
    unlike: tuple[Text, ...] = ()
    """Groups in which no two have all the same numbers."""
    strengths: Text = Text()
    """The group in which no two are best at the same thing."""


class StoryFieldSource(Model):
    """A field of free text, and how a pregen's is written."""

    label: Text = Text()
    pick: Text | tuple[Text, ...] = ()
    """A table, or several whose rows are joined by spaces."""
    names: Text = Text()
    """In place of a table: a Faker locale such as fr_FR, or "period" for the American West."""
    suits: Text = Text()
    """The pick whose row gives a name's `gender`, and a period name's `heritage`."""
    where: Formula | None = None
    """Which rows may be picked."""
    prefer: Formula | None = None
    """Which of them come first."""
    text: Text = Text("{{ line }}")
    """The wording. `line` is what was picked, and `other` is another character of the set."""


@dataclass(frozen=True)
class StoryField:
    """A story field's settings, with the rows of the tables that it picks from."""

    source: StoryFieldSource
    tables: tuple[Mapping[str, Row], ...]
    locale: "LocaleNames | None" = None
    offers: tuple[Offers | None, ...] = ()  # for each table, if an earlier pick holds it


@dataclass(frozen=True, eq=False)
class Creation:
    """A loaded character.yaml. `outline` is every field of a character, in order."""

    game: str
    rules: Rules
    outline: tuple[Field, ...]
    steps: Mapping[Field, Step]
    story: Mapping[Field, StoryField]
    party: PartyGoals
    portraits: Portraits | None = None

    @property
    def naming(self) -> StoryField | None:
        """How a pregen's name is written, if the game says."""
        return self.story.get(self.field("name"))

    def field(self, key: str) -> Field:
        return {field.key: field for field in self.outline}[key]

    def locate(self, name: str) -> tuple[Field, str] | None:
        """The field that a person means by a name and, if they mean one, its member's key."""
        for field in self.outline:
            if normalize_name(name) in (field.key, normalize_name(field.label)):
                return field, ""
        for field in self.outline:
            if member := field.member(name):
                return field, member.key
        return None

    def details(self, key: str, name: object) -> dict[str, Any]:
        """The row or card behind a value; empty for one that a player invented."""
        field = self.field(key)
        return dict(plain(field.options.get(field.option(str(name)), {})))

    def scope(self, character: Character) -> dict[str, Any]:
        """The names that a finished character gives to a formula."""
        draft = Draft(self.rules)
        for field in self.outline:
            draft.set(field, character.get(field.key))
        return draft.scope

    def run_steps(self, draft: Draft, given: Character) -> Draft:
        """Run every step on the draft, keeping what is `given`, and note each broken rule."""
        for field, step in self.steps.items():
            value = None if field.is_derived else given.get(field.key)
            with suppress(LeftBlank):
                value = step.make(field, draft, value)
                if value is not None:
                    draft.faults += [(field.key, f) for f in step.check(field, draft, value)]
            if draft.faults and draft.rng:
                break  # a pregen with a fault is thrown away
            draft.set(field, value)
        return draft

    def finished(self, values: Character) -> Character:
        """The values as plain data, in the outline's order."""
        return {f.key: plain(values[f.key]) for f in self.outline if f.key in values}

    def explain(self, key: str, fault: Fault) -> str:
        """The rule that a fault breaks: in the game's words, or else as its formula."""
        if fault.hint:
            return fault.hint
        if words := self.steps[self.field(key)].rule:
            return f"the rule: {self.rules.expand(words)}"
        return f'the rule: "{fault.rule.source}", at {fault.rule.place}' if fault.rule else ""
