"""The steps that character.yaml can use. Each both makes a value and checks an edited one.

docs/extending.md has a worked example of adding one.
"""

from woodtype.characters.steps.allocate import Allocate
from woodtype.characters.steps.assign import Assign
from woodtype.characters.steps.base import Step
from woodtype.characters.steps.buy import Buy
from woodtype.characters.steps.carry import Carry
from woodtype.characters.steps.fixed import Derive, Start
from woodtype.characters.steps.pick import Deal, Pick
from woodtype.characters.steps.roll import Roll

STEPS: dict[str, type[Step]] = {
    step.__name__.lower(): step
    for step in (Allocate, Roll, Assign, Pick, Buy, Deal, Start, Carry, Derive)
}
