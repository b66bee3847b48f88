"""Values as bytes for the cache, in MessagePack. Unlike a pickle, they can hold nothing to run.

Short text, numbers, booleans and None are written as they are. Anything else is a list: the name
of its class, then its parts. Reading fills an empty instance with those parts, and accepts only
the classes that `_form_of` knows. An object that is met again is written as its number alone.
"""

from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache, lru_cache
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import msgpack

_AS_THEY_ARE = (type(None), bool, float)
_LARGEST_INT = 2**63 - 1
_LONGEST_REPEATED = 200  # characters; a longer text is written once, however often it is used
_PATH = type(Path())
_OTHER_CLASSES = ("fractions.Fraction", "markupsafe.Markup")
_SURROGATES = "surrogatepass"  # a file's name may hold stray bytes


class NotStorable(TypeError):
    """A value holds something that is not data, such as a function or an open file."""


class _Form(NamedTuple):
    """How the instances of one class are taken apart and put together."""

    parts: Callable[[Any], Iterable[Any]]
    build: Callable[[list[Any]], Any]


def to_bytes(value: object) -> bytes:
    """The value, for `from_bytes` to read.

    It may be made of text, bytes, numbers, fractions, paths, tuples, lists, sets and dicts, and of
    Woodtype's own dataclasses, NamedTuples, enums and subclasses of those.
    """
    numbers: dict[int, int] = {}  # by each object's id
    written: list[object] = []  # kept, so that no id is used twice

    def flat(item: Any) -> Any:
        kind: Any = type(item)
        if (
            (kind is str and len(item) <= _LONGEST_REPEATED)
            or kind in _AS_THEY_ARE
            or (kind is int and abs(item) <= _LARGEST_INT)
        ):
            return item
        if id(item) in numbers:
            return [numbers[id(item)]]
        name, form = _name_and_form(kind)
        parts = form.parts(item)
        listed = [name, *(parts if kind in (str, bytes) else map(flat, parts))]
        numbers[id(item)] = len(written)
        written.append(item)
        return listed

    try:
        data: bytes = msgpack.packb(flat(value), unicode_errors=_SURROGATES)
    except RecursionError:
        raise NotStorable("a value holds itself") from None
    return data


def from_bytes(data: bytes) -> Any:
    """The value that `to_bytes` wrote. Any other bytes are a `ValueError`."""
    built: list[Any] = []

    def build(listed: list[Any]) -> Any:
        if type(listed[0]) is int:
            return built[listed[0]]
        built.append(item := _form_named(listed[0]).build(listed[1:]))
        return item

    try:
        return msgpack.unpackb(data, list_hook=build, unicode_errors=_SURROGATES)
    except (TypeError, LookupError, AttributeError, ArithmeticError, ImportError) as failure:
        raise ValueError(f"not a stored value: {failure}") from None


# The same few paths come in every record, and are slow to make.
_path = lru_cache(maxsize=4096)(Path)

_BUILT_IN: dict[type, _Form] = {
    str: _Form(lambda text: [str.__str__(text)], lambda parts: parts[0]),
    bytes: _Form(lambda data: [bytes(data)], lambda parts: parts[0]),
    int: _Form(lambda number: [hex(number)], lambda parts: int(parts[0], 16)),
    float: _Form(lambda number: [float(number)], lambda parts: parts[0]),
    tuple: _Form(iter, tuple),
    list: _Form(iter, list),
    set: _Form(iter, set),
    frozenset: _Form(iter, frozenset),
    dict: _Form(
        lambda mapping: chain.from_iterable(mapping.items()),
        lambda parts: dict(zip(parts[::2], parts[1::2], strict=True)),
    ),
    range: _Form(lambda span: (span.start, span.stop, span.step), lambda parts: range(*parts)),
    _PATH: _Form(lambda path: [str(path)], lambda parts: _path(parts[0])),
}
_BUILT_IN_NAMED = {kind.__name__: form for kind, form in _BUILT_IN.items()}


@cache
def _name_and_form(kind: type) -> tuple[str, _Form]:
    name = kind.__name__ if kind in _BUILT_IN else f"{kind.__module__}.{kind.__qualname__}"
    return name, _form_named(name)


@cache
def _form_named(name: str) -> _Form:
    if name in _BUILT_IN_NAMED:
        return _BUILT_IN_NAMED[name]
    module, _, class_name = name.rpartition(".")
    is_ours = module.startswith("woodtype.") and "__" not in name and "<" not in name
    if is_ours or name in _OTHER_CLASSES:
        kind = getattr(import_module(module), class_name, None)
        if isinstance(kind, type) and kind.__module__ == module and (form := _form_of(kind)):
            return form
    raise NotStorable(f"{name} is not plain data")


def _form_of(kind: Any) -> _Form | None:
    if kind.__module__ == "fractions":
        return _Form(kind.as_integer_ratio, lambda parts: kind(*map(int, parts)))
    if issubclass(kind, Enum):
        return _Form(lambda member: [member.value], lambda parts: kind(parts[0]))
    if issubclass(kind, tuple) and not kind.__dictoffset__:  # a NamedTuple, with only its items
        return _Form(iter, lambda parts: tuple.__new__(kind, parts))
    if base := next((base for base in kind.__mro__ if base in _BUILT_IN), None):
        return _subclass_form(kind, base)
    return _dataclass_form(kind) if is_dataclass(kind) else None


def _dataclass_form(kind: Any) -> _Form:
    names = [field.name for field in fields(kind)]

    def build(parts: list[Any]) -> Any:
        item = object.__new__(kind)
        for name, part in zip(names, parts, strict=True):
            object.__setattr__(item, name, part)
        return item

    return _Form(lambda item: [getattr(item, name) for name in names], build)


def _subclass_form(kind: Any, base: Any) -> _Form:
    """A text, number or collection with attributes, such as the place where it was written."""
    slots = [name for parent in kind.__mro__ for name in getattr(parent, "__slots__", ())]
    form = _BUILT_IN[base]

    def parts(item: Any) -> list[Any]:
        attributes = {name: getattr(item, name) for name in slots if hasattr(item, name)}
        return [attributes | getattr(item, "__dict__", {}), *form.parts(item)]

    def build(parts: list[Any]) -> Any:
        content = form.build(parts[1:])
        item = base.__new__(kind, content)
        if base in (list, set, dict):
            base.__init__(item, content)
        for name, value in parts[0].items():
            object.__setattr__(item, name, value)
        return item

    return _Form(parts, build)
