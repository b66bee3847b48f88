"""The computer's own libraries and fonts, on which a layout depends as it does on its sources.

They are noted among the work's reads, so that the cache can check them without WeasyPrint.
"""

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from dllist import dllist

from woodtype.engine.pango_calls import own_ffi, own_fontconfig
from woodtype.sources import files

# Pango, and what it calls to choose fonts, shape letters, and order and break lines.
_SETS_TEXT = re.compile("pango|harfbuzz|graphite|freetype|fontconfig|fribidi|glib|thai")


def depend_on_libraries() -> None:
    """Make the work in hand depend on the libraries that set its text."""
    files.depend_on(_libraries_as_loaded())


def depend_on_fonts(font_set: Any) -> None:
    """Make the work in hand depend on every font of the computer, and on Fontconfig's settings.

    A font that was not used counts too, since any new one may be chosen in place of another.
    """
    paths = {
        *_paths_in(own_fontconfig.FcConfigGetFontDirs(font_set._config)),
        *_paths_in(own_fontconfig.FcConfigGetConfigFiles(font_set._config)),
        # Fontconfig lists a user's own settings only once they exist.
        Path(os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config"), "fontconfig"),  # noqa: PTH111 (it never raises)
    }
    # The settings are dozens of files in a folder or two, where more may be put.
    paths |= {path.parent for path in paths if path.parent.name in ("conf.d", "conf.avail")}
    files.depend_on(_states(path for path in paths if paths.isdisjoint(path.parents)))


@cache  # an upgrade does not reach a process that is running
def _libraries_as_loaded() -> files.Reads:
    # Pillow brings copies of its own, and is loaded only for pictures.
    loaded = (Path(name) for name in dllist() if "pillow.libs" not in name)
    return _states(path for path in loaded if _SETS_TEXT.search(path.name.lower()))


def _states(paths: Iterator[Path]) -> files.Reads:
    return {("installed", path): files.answer(("installed", path)) for path in sorted(paths)}


def _paths_in(strings: Any) -> Iterator[Path]:
    while name := own_fontconfig.FcStrListNext(strings):
        yield Path(os.fsdecode(own_ffi.string(name)))
    own_fontconfig.FcStrListDone(strings)
