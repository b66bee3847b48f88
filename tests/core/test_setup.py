"""What a newcomer sees on a machine that lacks something."""

import os
import subprocess
import sys
from ctypes.macholib.dyld import dyld_find

import pytest
from woodtype.engine import pango_folder
from woodtype.engine.pango import install_hint

WITHOUT_PANGO = """
import cffi
def missing(*_): raise OSError("cannot load library")
cffi.FFI.dlopen = missing
"""


@pytest.mark.parametrize("call", ["deck d.csv", "build rattlesnakes"])
def test_without_pango_the_command_to_install_it_is_printed(write, monkeypatch, call):
    monkeypatch.setenv("PYTHONPATH", str(write("sitecustomize.py", WITHOUT_PANGO).parent))
    write("d.csv", "title\nOne")
    arguments = [*call.split(), "--no-cache"]
    done = subprocess.run(
        [sys.executable, "-m", "woodtype", *arguments], capture_output=True, text=True
    )
    assert done.returncode == 1
    message, hint = done.stderr.splitlines()
    assert message == "error: Pango, which lays out text, is not installed"
    assert "pango" in hint
    assert done.stdout == ""


def test_each_system_is_told_a_way_that_suits_it(tmp_path):
    assert "brew install pango" in install_hint("darwin", tmp_path)
    assert "mingw-w64-ucrt-x86_64-pango" in install_hint("win32", tmp_path)
    assert all("environment.yml" in install_hint(name, tmp_path) for name in ("darwin", "win32"))
    (tmp_path / "conda-meta").mkdir()
    assert install_hint("win32", tmp_path) == "run: conda install -c conda-forge pango"


@pytest.mark.parametrize("folder", ["python/lib", "homebrew"])
def test_the_search_that_macos_uses_finds_conda_s_or_homebrew_s_pango(
    write, tmp_path, monkeypatch, folder
):
    write("homebrew/libpango-1.0.dylib", "")
    library = write(f"{folder}/libpango-1.0.dylib", "")
    monkeypatch.delenv("DYLD_FALLBACK_LIBRARY_PATH", raising=False)
    monkeypatch.setattr(pango_folder, "_APPLE_SILICON_FOLDER", tmp_path / "homebrew")
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path / "python"))
    monkeypatch.setattr(sys, "platform", "darwin")
    with pango_folder.pango_on_search_path():
        assert dyld_find(library.name) == str(library)
    assert "DYLD_FALLBACK_LIBRARY_PATH" not in os.environ


def test_windows_is_pointed_at_conda_s_pango_unless_the_user_chose_another(
    write, tmp_path, monkeypatch
):
    monkeypatch.delenv("WEASYPRINT_DLL_DIRECTORIES", raising=False)
    assert pango_folder.search_variables("win32", tmp_path) == {}
    folder = write("Library/bin/pango-1.0-0.dll", "").parent
    variables = pango_folder.search_variables("win32", tmp_path)
    assert variables["WEASYPRINT_DLL_DIRECTORIES"] == str(folder)
    assert variables["PATH"] == f"{folder}{os.pathsep}{os.environ['PATH']}"
    monkeypatch.setenv("WEASYPRINT_DLL_DIRECTORIES", "elsewhere")
    assert pango_folder.search_variables("win32", tmp_path) == {}


def test_every_library_is_opened_while_pango_s_folder_is_on_the_search_path():
    script = """
import os, cffi
from woodtype.engine import pango_folder
pango_folder.search_variables = lambda *_: {"SEARCHED": "yes"}
dlopen, seen = cffi.FFI.dlopen, []
cffi.FFI.dlopen = lambda *given: seen.append(os.environ.get("SEARCHED")) or dlopen(*given)
import woodtype.engine.layout, woodtype.engine.other_scripts, woodtype.engine.line_order
print(*seen)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert set(done.stdout.split()) == {b"yes"}


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "woodtype", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"weasyprint", "pydantic", "pikepdf", "jinja2", "yaml", "faker", "rich"}
