"""WeasyPrint's one need outside Python. Run as a module, this says whether it is met."""

import shutil
import sys
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from importlib import import_module
from io import StringIO
from pathlib import Path

from woodtype.diagnostics import SourceError

_COMMANDS = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "zypper": "sudo zypper install pango libharfbuzz-subset0",
    "apk": "sudo apk add pango harfbuzz-subset",
}
_CONDA_ROUTE = "install Woodtype from its environment.yml, as docs/install.md shows"
_HINTS = {
    "darwin": f"run: brew install pango. If you have done that, or have no brew, {_CONDA_ROUTE}",
    "win32": f"{_CONDA_ROUTE}. Or in MSYS2, run: pacman -S mingw-w64-ucrt-x86_64-pango",
}


def require_pango() -> None:
    """Import WeasyPrint, or stop with the way to install Pango on this system."""
    if not _has_pango():
        hint = install_hint(sys.platform, Path(sys.base_prefix))
        raise SourceError(None, "Pango, which lays out text, is not installed", hint)


def install_hint(system: str, python_folder: Path) -> str:
    """How to get a Pango that this Python can load."""
    if (python_folder / "conda-meta").is_dir():
        return "run: conda install -c conda-forge pango"
    here = (command for tool, command in _COMMANDS.items() if shutil.which(tool))
    return _HINTS.get(system) or f"run: {next(here, _COMMANDS['apt-get'])}"


@cache  # an import that failed half way cannot be tried again
def _has_pango() -> bool:
    try:
        # WeasyPrint prints advice of its own before it raises.
        with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
            import_module("woodtype.engine.patches")  # which imports WeasyPrint quickly
            return bool(import_module("weasyprint.text.ffi").harfbuzz_subset)
    except OSError:
        return False


if __name__ == "__main__":
    try:
        require_pango()
    except SourceError as failure:
        sys.exit(str(failure))
