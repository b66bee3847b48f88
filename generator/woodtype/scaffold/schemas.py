"""JSON Schemas of a game's files, drawn from the models that check them."""

import ast
import inspect
from collections.abc import Iterator
from functools import cache, reduce
from importlib import import_module
from itertools import pairwise
from operator import or_
from typing import Annotated, Any

from pydantic import ConfigDict, Field, TypeAdapter, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from woodtype.characters.definition import CharacterSource
from woodtype.characters.steps import STEPS
from woodtype.games.kit import Kit
from woodtype.games.manifest import Manifest
from woodtype.odds.spec import Question
from woodtype.rules.examples import ExampleSource
from woodtype.rules.formula import Formula
from woodtype.rules.tables import TableSource
from woodtype.sources.schema import Model
from woodtype.sources.values import Text

_TRUTHS = ("yes", "no", "on", "off", "true", "false", "y", "n", "t", "f")


class CardSchema(Model):
    """Any other key prints as a labeled line."""

    model_config = ConfigDict(extra="allow")
    title: Text = Text()
    text: Text | list[Text] = Text()
    type: Text = Text()
    """One of the card_types in game.yaml."""
    count: Text = Text()
    """How many copies to print."""
    back: Text = Text()
    """Words for this card's back."""
    image: Text = Text()
    """A PNG, JPEG or SVG file."""
    front_image: Text = Text()
    """A picture that fills the front. The card then needs no title."""
    back_image: Text = Text()
    """A picture that fills the back."""


class DeckSchema(Model):
    """Cards under `cards`; or else lists under their types, or texts under their titles."""

    model_config = ConfigDict(extra="allow")
    title: Text = Text()
    mark: Text = Text()
    """An icon that tells this deck's cards from those of the others."""
    back: Text = Text()
    """Words for the back of each card that has none of its own."""
    back_image: Text = Text()
    """A picture for the back of each card that has none of its own."""
    cards: list[CardSchema | Text] = Field(default_factory=list)


# The loader picks each step's model by hand, to word its errors well.
_step: Any = reduce(or_, STEPS.values())
_steps = (dict[Text, _step], CharacterSource.model_fields["steps"])

SHAPES: dict[str, Any] = {
    "game": Manifest,
    "rules": dict[
        str,
        Annotated[
            Formula | list[Any] | dict[str, Any],
            Field(description="A number or a formula, or a list or mapping of them."),
        ],
    ],
    "character": create_model("Character", __base__=CharacterSource, steps=_steps),
    "odds": dict[str, Question],
    "examples": dict[str, ExampleSource],
    "kit": Kit,
    "tables": dict[str, TableSource],
    "deck": DeckSchema | list[CardSchema | Text],
}


def schema_of(kind: str) -> dict[str, Any]:
    """The JSON Schema of one of `SHAPES`."""
    schema = TypeAdapter(SHAPES[kind]).json_schema(schema_generator=_AsEditorsRead)
    return {"$schema": _AsEditorsRead.schema_dialect, **schema, "title": f"Woodtype {kind}"}


class _AsEditorsRead(GenerateJsonSchema):
    """To Woodtype every value is text, but an editor guesses types as YAML 1.2 does."""

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return {"type": ["string", "number", "boolean", "null"]}

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        words = {"type": "string", "pattern": f"^({'|'.join(map(_any_case, _TRUTHS))})$"}
        return {"anyOf": [{"type": "boolean"}, words]}

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        """A key with no value counts as absent."""
        inner = self.generate_inner(schema["schema"])
        if "null" in inner.get("type", ()):
            return inner
        return self.get_union_of_schemas([inner, {"type": "null"}])

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        """Describe each key by its field's docstring."""
        made, model = super().model_schema(schema), schema["cls"]
        parents = (parent for parent in reversed(model.__mro__) if issubclass(parent, Model))
        docstrings = {name: words for parent in parents for name, words in _docstrings(parent)}
        for name, field in model.model_fields.items():
            if (words := docstrings.get(name)) and (key := field.alias or name) in made[
                "properties"
            ]:
                made["properties"][key]["description"] = words
        return made

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _docstrings(model: type) -> Iterator[tuple[str, str]]:
    """The fields that a class declares, each with the string under it, if any.

    Pydantic could find them, but only as each class is defined, which would slow every command.
    """
    for statement, following in pairwise(
        [*_classes_in(model.__module__).get(model.__name__, ()), None]
    ):
        match statement, following:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(words))):
                yield name, inspect.cleandoc(words)
            case ast.AnnAssign(ast.Name(name)), _:
                yield name, ""


@cache
def _classes_in(module: str) -> dict[str, list[ast.stmt]]:
    tree = ast.parse(inspect.getsource(import_module(module)))
    return {node.name: node.body for node in tree.body if isinstance(node, ast.ClassDef)}


def _any_case(word: str) -> str:
    return "".join(f"[{letter}{letter.upper()}]" for letter in word)
