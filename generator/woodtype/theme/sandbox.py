"""Limit what a template may do, and report its failures with their lines."""

import re
import traceback
from collections.abc import Iterable, Iterator, MutableMapping
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import Any

from jinja2 import TemplateSyntaxError, UndefinedError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from woodtype.diagnostics import Place, SourceError, Stopped
from woodtype.sources import files, limits
from woodtype.theme.theme import Theme
from woodtype.time_limit import OutOfTime, deadline

_FILE_ACCESS_TYPES = (PurePath, Place, files.ReadsFiles)
_UNDEFINED = "check its spelling; a rule is rules.NAME, and on a card a field is card.NAME"
_TOO_MUCH = f"it makes more than the limit of {limits.TEMPLATE_OUTPUT // limits.MEGABYTE} MB"

_is_safe: dict[tuple[type, str], bool] = {}


class Sandbox(ImmutableSandboxedEnvironment):
    """A Jinja environment whose templates cannot reach files, or make huge values."""

    intercepted_binops = frozenset(["*", "**"])

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict. Jinja's chain of them is slow to copy, which it does for every card."""
        return {**self.globals, **(d or {})}

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Prefer a key to a method, so that `rules.items` is the rule."""
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Hide every attribute of objects that lead to files."""
        key = type(obj), attr  # which is all that Jinja's own rules look at
        if key not in _is_safe:
            leads_to_files = isinstance(obj, _FILE_ACCESS_TYPES)
            _is_safe[key] = not leads_to_files and super().is_safe_attribute(obj, attr, value)
        return _is_safe[key]

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        """Refuse a huge product or power, since no time limit could interrupt one."""
        if isinstance(left, int) and isinstance(right, int):
            bits = left.bit_length()
            if (bits * right if operator == "**" else bits + right.bit_length()) > 4096:
                raise OverflowError("the number is too large")
        for items, times in ((left, right), (right, left)):
            is_repeat = isinstance(items, str | list | tuple) and isinstance(times, int)
            if is_repeat and len(items) * times > limits.TEMPLATE_OUTPUT:
                raise OverflowError(_TOO_MUCH)
        return super().call_binop(context, operator, left, right)


def join_output(pieces: Iterable[str]) -> str:
    """A template's output, refused as soon as it passes the limit."""
    kept, size = [], 0
    for piece in (output := iter(pieces)):
        kept.append(piece)
        if (size := size + len(piece)) > limits.TEMPLATE_OUTPUT:
            output.throw(OverflowError(_TOO_MUCH))  # type: ignore[attr-defined]
    return "".join(kept)


@contextmanager
def running_template(theme: Theme) -> Iterator[None]:
    """Limit a template's time, and turn whatever it raises into a problem at its line."""
    try:
        with deadline(limits.TEMPLATE_SECONDS):
            yield
    except TemplateSyntaxError as failure:
        raise _unreadable(failure, theme) from None
    except (SourceError, Stopped):
        raise
    except (Exception, OutOfTime) as failure:
        reason = {
            OutOfTime: f"it runs for longer than the limit of {limits.TEMPLATE_SECONDS} seconds",
            MemoryError: "it takes more than the limit on memory",
            RecursionError: "it calls or includes itself without end",
        }.get(type(failure), str(failure))
        hint = _UNDEFINED if isinstance(failure, UndefinedError) else ""
        place = _line_of(failure, theme)
        raise SourceError(place, f"the template failed: {reason}", hint) from None


def _unreadable(failure: TemplateSyntaxError, theme: Theme) -> SourceError:
    message, hint = failure.message or "", ""
    place = Place(Path(failure.filename), failure.lineno) if failure.filename else None
    if "end of comment" in message:
        place, hint = theme.mention("{#"), 'to Jinja "{#" starts a comment; in CSS, write "{ #"'
    elif unclosed := re.search(r"needs to be closed is '(\w+)'", message):
        message, hint = f'"{{% {unclosed[1]} %}}" is never closed', f"add {{% end{unclosed[1]} %}}"
    return SourceError(place or Place(theme.root), f"the template cannot be read: {message}", hint)


def _line_of(failure: BaseException, theme: Theme) -> Place:
    """The innermost line of a template, one of the user's own if there is one."""
    places = []
    for frame, line in traceback.walk_tb(failure.__traceback__):
        # Jinja maps lines back only for the exceptions that it catches.
        if template := frame.f_globals.get("__jinja_template__"):
            line = template.get_corresponding_lineno(line)
        places.append(Place(Path(frame.f_code.co_filename), line))
    for folders in (theme.own_folders, theme.folders):
        if found := [p for p in places if any(map(p.path.is_relative_to, folders))]:
            return found[-1]
    return Place(theme.root)
