"""Import WeasyPrint without the things that take most of the time."""

import ctypes.util
import sys
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any

from woodtype import engine
from woodtype.engine.pango_folder import pango_on_search_path
from woodtype.engine.patching import Patches, ours_only


class _LateModule(ModuleType):
    """Stands in for a module, and imports it when one of its functions is called."""

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *args, **named: getattr(import_module(self.__name__), name)(*args, **named)


def _compiled_late(source: str, *scopes: dict[str, Any]) -> Callable[[Any], Any]:
    """Stands in for cssselect2's `eval`. Most of a stylesheet's selectors are never tried."""
    compiled = None

    def test(element: Any) -> Any:
        nonlocal compiled
        compiled = compiled or eval(source, *scopes)
        return compiled(element)

    return test


def import_weasyprint() -> None:
    """Import it, before any other module does."""
    # These serve only variable fonts. WeasyPrint keeps the stand-ins, so it must be ours alone.
    seldom_used = ("fontTools.subset", "fontTools.varLib.instancer")
    late = [name for name in seldom_used if engine.owns_process and name not in sys.modules]
    sys.modules.update({name: _LateModule(name) for name in late})
    if engine.owns_process:
        vars(import_module("cssselect2.compiler"))["eval"] = _compiled_late
    # On Linux this runs a compiler, for each Windows name that is tried before the right one.
    no_search = ours_only(ctypes.util, "find_library", lambda name: None)
    patches = Patches(no_search) if sys.platform == "linux" else Patches()
    try:
        with patches.applied(), pango_on_search_path():
            import_module("weasyprint")
            import_module("woodtype.engine.pango_calls")  # which opens the same libraries
    finally:
        for name in late:
            del sys.modules[name]
