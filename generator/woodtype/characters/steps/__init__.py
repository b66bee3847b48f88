"""The steps of creation. Each one both makes a value and checks one."""

from woodtype.characters.steps.allocate import Allocate
from woodtype.characters.steps.base import Step
from woodtype.characters.steps.buy import Buy
from woodtype.characters.steps.pick import Deal, Pick
from woodtype.characters.steps.roll import Roll
from woodtype.characters.steps.settled import Carry, Derive, Start

STEPS: dict[str, type[Step]] = {
    step.__name__.lower(): step for step in (Allocate, Roll, Pick, Buy, Deal, Start, Carry, Derive)
}
