"""A program that uses Woodtype keeps the WeasyPrint that it had."""

import logging
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from weasyprint import HTML
from weasyprint.layout import inline
from woodtype.diagnostics import collecting
from woodtype.engine import layout, patches
from woodtype.engine.patches import PATCHES
from woodtype.theme.theme import loose_theme

# WeasyPrint splits "Bonds" at some of these widths, and Woodtype does not.
PAGE = "".join(
    f"<p style='width: {n}px'><i>Write down your <b>Bonds</b> now</i>" for n in range(90, 200, 4)
)
USE_WOODTYPE = """
from woodtype.api import Shop
shop = Shop(cache=False)
shop.deck("d.csv", out="d.pdf")
shop.book("b.md", out="b.pdf")
"""
# Prints the PDF of a page, and where each function and class of the libraries comes from.
DESCRIBE = """
import ctypes.util, hashlib, logging, sys, weasyprint
from weasyprint.text.ffi import ffi
print(hashlib.sha256(weasyprint.HTML(string=sys.argv[1]).write_pdf()).hexdigest())
print(logging.getLogger("weasyprint").handlers, sorted(ffi._parser._declarations))

def origin(value):
    value = getattr(value, "fget", value)
    code = getattr(value, "__code__", None)
    return code and (code.co_filename, code.co_firstlineno), type(value).__module__

for name, module in sorted(sys.modules.items()):
    if name.startswith(("weasyprint", "pydyf", "tinyhtml5", "ctypes.util")):
        classes = [c for c in vars(module).values() if isinstance(c, type) and c.__module__ == name]
        for owner in (module, *classes):
            for key, value in vars(owner).items():
                if key not in ("__slotnames__", "__warningregistry__"):  # Python's own notes
                    print(name, owner.__name__, key, origin(value))
"""


@pytest.mark.slow
def test_the_libraries_are_as_they_were_after_a_deck_and_a_book(write):
    def describe(program):
        command = [sys.executable, "-c", program + DESCRIBE, PAGE]
        return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.splitlines()

    write("d.csv", "title,text\nAxe,It cuts")
    write("b.md", "# One\n\nSome words.")
    assert describe(USE_WOODTYPE + "import sys; assert 'weasyprint' in sys.modules") == describe("")


def plain_pdf():
    return HTML(string=PAGE).write_pdf()


def test_patches_last_until_their_last_user_leaves_even_by_an_error():
    def fail():
        with PATCHES.applied():
            raise KeyError

    original = inline.split_first_line
    with ThreadPoolExecutor() as other, PATCHES.applied():
        with pytest.raises(KeyError):
            fail()
        assert isinstance(other.submit(fail).exception(), KeyError)
        assert inline.split_first_line is not original
    with pytest.raises(KeyError):
        fail()
    assert inline.split_first_line is original


def test_another_thread_has_plain_weasyprint_during_our_call(tmp_path, monkeypatch):
    def meanwhile(_):
        with ThreadPoolExecutor() as other:
            pdfs.extend([other.submit(plain_pdf).result(), plain_pdf()])
            other.submit(logging.getLogger("weasyprint").warning, "not ours").result()

    pdfs, reported = [], []
    monkeypatch.setattr(layout, "_keep_numbers", meanwhile)
    monkeypatch.setattr(layout, "warn", lambda *problem: reported.append(problem))
    with collecting() as problems:
        layout.lay_out(loose_theme(tmp_path), "<p>Words", "")
    theirs, ours = pdfs
    assert theirs == plain_pdf() != ours
    assert reported == problems == []


SHAPES = """
<linearGradient id="fade"><stop stop-color="red"/><stop offset="1"/></linearGradient>
<marker id="tip"><circle r="2" fill="context-stroke"/></marker>
<clipPath id="half"><rect width="9" height="9"/></clipPath>
<rect width="50%" height="2em" fill="#c00" fill-opacity=".5" stroke="#0008"/>
<g fill="green"><path d="M1 1l8mm 2 3,4z"/><text y="9">Hi</text><polygon points="0,0 5,5 0,9"/></g>
<circle r="5" fill="url(#fade)"/><circle r="6" opacity=".4"/><circle r="7" clip-path="url(#half)"/>
<path d="M1 1l8mm 2 3,4z" stroke="blue" marker-end="url(#tip)" transform="rotate(9)"/>
<g opacity=".7"><rect width="50%" height="2em" fill="#c00" fill-opacity=".5" stroke="#0008"/></g>
"""


def test_shapes_that_are_drawn_again_give_the_same_bytes(tmp_path, monkeypatch):
    html = "".join(
        f'<svg viewBox="0 0 {side} 20" font-size="{size}" width="90">{SHAPES}</svg>'
        for side, size in ((20, 5), (20, 5), (40, 5), (20, 8))
    )

    def printed():
        return layout.lay_out(loose_theme(tmp_path), html, "text { font-family: serif }").pdf()

    with collecting():
        first, again = printed(), printed()
        monkeypatch.setattr(PATCHES, "changes", (*patches.FIXES, *patches.TEXT_EFFECTS))
        assert first == again == printed()
