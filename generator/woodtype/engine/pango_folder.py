"""Point WeasyPrint at a Pango that is installed where macOS or Windows does not look."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# Homebrew's on Apple Silicon, and MacPorts'. Homebrew's on Intel is searched anyway.
_APPLE_SILICON_FOLDER, _MACPORTS_FOLDER = Path("/opt/homebrew/lib"), Path("/opt/local/lib")


@contextmanager
def pango_on_search_path() -> Iterator[None]:
    """While WeasyPrint loads its libraries, set the variables that lead to them."""
    added = search_variables(sys.platform, Path(sys.base_prefix))
    before = {name: os.environ.get(name) for name in added}
    os.environ.update(added)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value


def search_variables(system: str, python_folder: Path) -> dict[str, str]:
    """The variables to set. Conda's Pango, beside Python, comes first; the user's choice stands."""
    if system == "win32" and "WEASYPRINT_DLL_DIRECTORIES" not in os.environ:
        folder = python_folder / "Library" / "bin"
        if (folder / "pango-1.0-0.dll").is_file():
            # cffi looks for some of the libraries on PATH alone.
            path = f"{folder}{os.pathsep}{os.environ.get('PATH', '')}"
            return {"WEASYPRINT_DLL_DIRECTORIES": str(folder), "PATH": path}
    if system == "darwin" and "DYLD_FALLBACK_LIBRARY_PATH" not in os.environ:
        # It is too late for the system's loader, but cffi then asks ctypes, which reads it too.
        for folder in (python_folder / "lib", _APPLE_SILICON_FOLDER, _MACPORTS_FOLDER):
            if (folder / "libpango-1.0.dylib").is_file():
                return {"DYLD_FALLBACK_LIBRARY_PATH": str(folder)}
    return {}
