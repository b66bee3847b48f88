"""What odds.yaml may say."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from woodtype.odds.pools import Ties
from woodtype.rules.formula import Formula
from woodtype.sources.schema import Model, as_list, invalid
from woodtype.sources.values import Text

Values = Annotated[list[Formula], BeforeValidator(as_list, list[Formula] | Formula)]


def _one_of(model: Model, *fields: str) -> None:
    if sum(getattr(model, name) is not None for name in fields) != 1:
        keys = [type(model).model_fields[name].alias or name for name in fields]
        raise invalid(f"give exactly one of: {', '.join(keys)}")


class Case(Model):
    """One named value of an axis."""

    label: Text
    let: dict[Text, Formula] = Field(default_factory=dict)
    """Values that the table's formulas can use in this case."""


class Axis(Model):
    """One thing that changes from row to row."""

    among: Values | None = Field(None, alias="in")
    start: Formula | None = Field(None, alias="from")
    to: Formula | None = None
    cases: dict[Text, Case] | None = None
    head: Text | None = None
    label: Text | None = None
    """How each value prints."""
    shown: Formula | None = None
    """Whether a figure prints this value; the data has them all."""

    @model_validator(mode="after")
    def _has_values(self) -> Self:
        _one_of(self, "among", "to", "cases")
        if (self.start is None) != (self.to is None):
            raise invalid('"from" and "to" go together')
        return self


class Swap(Model):
    """Dice of another size in a pool."""

    dice: Formula
    """Each takes the place of one of the pool's dice."""
    explode: Formula | None = None


class Throw(Model):
    """The dice of one roll, and its modifier."""

    dice: Formula
    swap: Swap | None = None
    keep_highest: Formula | None = None
    keep_lowest: Formula | None = None
    """With `keep_highest` too, one of them must come to 0 in each row."""
    successes_from: Formula | None = None
    """Count the dice that show this or more, in place of adding them up."""
    plus: Formula | None = None


class RollQuestion(Throw):
    """A roll against a number, or sorted into bands; or else each of its totals, or their mean."""

    explode: Formula | None = None
    """Whether a die that shows its highest face is rolled again and added."""
    again_on_all: Formula | None = None
    """When every die shows this face, all are rolled again and added. Not with swapped dice."""
    at_least: Formula | None = None
    above: Formula | None = None
    at_most: Formula | None = None
    below: Formula | None = None
    bands: dict[Text, Formula] | None = None
    """Each outcome and the lowest total that gives it, rising; or a test of `roll` and `total`."""
    tries: Formula | None = None
    mean: bool = False
    """Give the roll's mean, in place of a chance."""

    @property
    def goal(self) -> Formula | None:
        return self.at_least or self.above or self.at_most or self.below

    @property
    def lists_totals(self) -> bool:
        return not (self.goal or self.bands or self.mean)

    @model_validator(mode="after")
    def _has_a_goal(self) -> Self:
        goals = (self.at_least, self.above, self.at_most, self.below, self.bands, self.mean or None)
        if sum(goal is not None for goal in goals) > 1:
            raise invalid("give only one of: at_least, above, at_most, below, bands, mean")
        if self.bands is not None and (self.tries or not self.bands):
            raise invalid('"bands" needs at least one outcome, and cannot have "tries"')
        if self.tries and not self.goal:
            raise invalid('"tries" needs a number to meet', 'add "at_least"')
        return self


class Opposed(Model):
    """One roll against another."""

    mine: Throw
    theirs: Throw
    ties: Ties = "again"

    @model_validator(mode="after")
    def _ends(self) -> Self:
        if any(side.swap and side.swap.explode for side in (self.mine, self.theirs)):
            raise invalid("opposed dice cannot explode")
        return self


class Hand(Model):
    """The dice that a player may choose from."""

    dice: Values
    """The dice to choose from, or their numbers of sides."""
    may_roll: Formula | None = None
    """Which of them are allowed, given `sides`."""


class Push(Hand):
    """Adding up dice without passing a limit, to reach a target or beat a rival."""

    limit: Formula
    target: Formula | None = None
    against: Hand | None = None
    first: Formula | None = None
    ties: Literal["win", "lose"] = "win"
    advice: bool = False

    @model_validator(mode="after")
    def _has_a_goal(self) -> Self:
        _one_of(self, "target", "against")
        return self


class Racer(Model):
    """One side of a race of hits."""

    hits: Formula
    """How many this side must land."""
    roll: RollQuestion

    @model_validator(mode="after")
    def _hits_or_misses(self) -> Self:
        if self.roll.bands:
            raise invalid('a roll to hit cannot have "bands"')
        if not self.roll.goal:
            raise invalid("a roll to hit needs a number to meet", 'add "at_least"')
        return self


class Race(Model):
    """Two sides that strike in turn until one has landed enough hits."""

    mine: Racer
    theirs: Racer
    first: Formula | None = None


class Question(Model):
    """One table of odds."""

    title: Text
    says: Text = Text()
    """What the figures mean at the table."""
    let: dict[Text, Formula] = Field(default_factory=dict)
    """Values for `says`, worked out in order from the chances."""
    axes: dict[Text, Axis] = Field(default_factory=dict, alias="for")
    roll: RollQuestion | None = None
    opposed: Opposed | None = None
    push: Push | None = None
    race: Race | None = None
    cumulative: bool = False
    """The chance of at least one success so far, along the last axis."""
    chart: Literal["columns", "lines", "bars", "strips"] | None = None
    order: list[Text] | None = None
    """The axes as printed: the last runs across."""
    cell: Text | None = None
    name: Text | None = None
    """What a legend calls these chances."""
    beside: Text | None = None
    """An earlier table with the same axes, to compare with."""

    @model_validator(mode="after")
    def _asks_one_thing(self) -> Self:
        _one_of(self, "roll", "opposed", "push", "race")
        if self.cumulative and (not self.axes or not self.roll or not self.roll.goal):
            raise invalid('"cumulative" needs a roll against a number, and something under "for"')
        return self
