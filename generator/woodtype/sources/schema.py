"""Check a tree of text against a model, and say where each fault is."""

from functools import cache
from typing import Any, Literal, Self, TypeVar, get_args, get_origin

from pydantic import (
    BaseModel,
    ConfigDict,
    ModelWrapValidatorHandler,
    PrivateAttr,
    TypeAdapter,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails, PydanticCustomError

from woodtype.diagnostics import Place, Stopped, did_you_mean, error
from woodtype.sources.values import Fields, Items, Node, Text, place_of

T = TypeVar("T")

_WANTED = {
    "string_type": "text",
    "int_type": "a whole number",
    "int_parsing": "a whole number",
    "float_parsing": "a number",
    "bool_parsing": "yes or no",
    "list_type": "a list",
    "tuple_type": "a list",
    "dict_type": "a mapping of keys to values",
    "model_type": "a mapping of keys to values",
}
_HINTS = {
    "text": "if it is text, put the whole value in quotes",
    "a list": 'write it as [one, two], or start a line with "- " for each entry',
    "a mapping of keys to values": 'indent a line of "key: value" under it for each',
}


class Model(BaseModel):
    """A checked, immutable part of a source file. A key with no value counts as absent."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    _place: Place | None = PrivateAttr(None)

    @property
    def place(self) -> Place | None:
        return self._place

    @model_validator(mode="wrap")
    @classmethod
    def _keep_place(cls, value: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(value, Fields):
            return validate(value)
        known = _fields(cls)
        given = {k: v for k, v in value.items() if v != "" or k not in known}
        made = validate({k: _in_lower_case(v, known.get(k)) for k, v in given.items()})
        made._place = place_of(value)
        return made


def _in_lower_case(value: Node, shape: Any) -> Node:
    """Lower the value if it must be one of a few fixed words."""
    has_literal = any(get_origin(part) is Literal for part in (shape, *get_args(shape)))
    is_word = has_literal and get_origin(shape) is not dict
    return Text(value.lower(), value.place) if is_word and isinstance(value, Text) else value


def invalid(message: str, hint: str = "") -> PydanticCustomError:
    """The error for a validator to raise, with a hint for the user."""
    return PydanticCustomError("invalid", "{message}", {"message": message, "hint": hint})


def as_list(value: Any) -> Any:
    """For a validator: a lone text as a list of one."""
    return [value] if isinstance(value, str) else value


def checked(shape: type[T], node: Node) -> T:
    """`node` as a `shape`. Otherwise every fault is logged, and the work stops."""
    try:
        made: T = _adapter(shape).validate_python(node)  # type: ignore[arg-type]
    except ValidationError as failure:
        explained = [(fault, *_explain(fault, node, shape)) for fault in failure.errors()]
        suggested = {(fault["loc"][:-1], hint) for fault, _, _, hint in explained}
        for fault, place, message, hint in explained:
            # A misspelled key is one fault, though it leaves the right one missing.
            parent, key = fault["loc"][:-1], "".join(map(str, fault["loc"][-1:]))
            if fault["type"] != "missing" or (parent, did_you_mean(key, [key])) not in suggested:
                error(place, message, hint)
        raise Stopped from None
    return made


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _explain(fault: ErrorDetails, root: Node, shape: Any) -> tuple[Place | None, str, str]:
    node, key = _follow(root, fault["loc"])
    kind, last = fault["type"], str(fault["loc"][-1]) if fault["loc"] else ""
    name = f'"{key}"' if key else "this"
    if kind == "missing":
        return place_of(node), f'"{last}" is missing', f'add "{last}:" and its value'
    if kind in ("extra_forbidden", "invalid_key"):
        keys = _keys_at(shape, fault["loc"][:-1])
        homes = [home for home, inner in keys.items() if last in _fields(inner)]
        hint = f'indent it under "{homes[0]}"' if len(homes) == 1 else did_you_mean(last, keys)
        return place_of(key), f"unknown key {name}", hint
    if kind == "invalid":
        return node.place, fault["msg"], fault["ctx"]["hint"]
    if kind in _WANTED:
        keys = _keys_at(shape, fault["loc"]) if kind == "model_type" else {}
        hint = f"its keys are: {', '.join(keys)}" if keys else _HINTS.get(_WANTED[kind], "")
        return node.place, f"{name} must be {_WANTED[kind]}", hint
    message = fault["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return node.place, f"{name}: {message[0].lower()}{message[1:]}", ""


def _follow(node: Node, steps: tuple[int | str, ...]) -> tuple[Node, str]:
    """The deepest value that pydantic's path reaches, and its key."""
    key = ""
    for step in steps:
        if isinstance(node, Fields) and step in node:
            key, node = next(pair for pair in node.items() if pair[0] == step)
        elif isinstance(node, Items) and isinstance(step, int):
            node = node[step]
    return node, key


def _keys_at(shape: Any, steps: tuple[int | str, ...]) -> dict[str, Any]:
    """The keys of the model at the end of pydantic's path."""
    fields = _fields(shape)
    for step in steps:
        if step in fields:
            fields = _fields(fields[str(step)])
    return fields


@cache
def _fields(shape: Any) -> dict[str, Any]:
    if isinstance(shape, type) and issubclass(shape, BaseModel):
        return {field.alias or name: field.annotation for name, field in shape.model_fields.items()}
    return {name: kind for part in get_args(shape) for name, kind in _fields(part).items()}
