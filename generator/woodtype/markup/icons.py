"""Icons in text: a name between colons, or a sign that the text fonts lack."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from woodtype.diagnostics import Place, error

SIGNS = {
    **{"★": "star", "☆": "star-outline", "☐": "box", "□": "box", "☑": "square-check"},
    **{"♠": "spade", "♣": "club", "♥": "heart", "❤": "heart", "♦": "diamond"},
    **{"✓": "check", "✔": "check", "✗": "xmark", "✘": "xmark", "☠": "skull-crossbones"},
    **{chr(0x267F + pips): f"die-{pips}" for pips in range(1, 7)},
}
# The accents and vowel signs of Hebrew, Arabic, Indian and South-East Asian scripts are not in \w.
_MARKS = "\u0300-\u036f\u05b0-\u05c7\u064b-\u065f\u0900-\u109f\u1780-\u17d3"
LETTER = r"[^\W_\u0e00-\u0eff\u2e80-\ud7ff]"  # or digit, of a script that spaces its words
NAME = rf"[\w{_MARKS}-]{{1,80}}+"

_SIGN = re.compile(rf"([{''.join(SIGNS)}])\ufe0f?")
# Not after a word, as in "Note:this:", nor a number after a number, as in "10:2:30".
_NAMED = re.compile(rf":(?<!(?!\d){LETTER}:)(?<!_:)(?!(?<=\d:)[\d-]++:)({NAME}):")
_NUMBER_BEFORE = re.compile(r"(?<![\w.,])[-+−]?\d{1,4}\Z")
_LONGEST_RUN = 10  # icons; more might not fit on a line


class Icons(NamedTuple):
    """The icons that a text may use."""

    html: Callable[[str], str]  # from a name to its <img>, or to "" if there is no such icon
    nearest: Callable[[str], str]  # from a misspelt name to the right one, or to ""


def icon_marker(name: str) -> dict[str, str]:
    """The attributes of the <img> that stands for an icon in a document's tree."""
    return {"data-icon": name, "alt": name.replace("-", " ")}


def with_icons(html: str, icons: Icons, place: Place | None) -> str:
    """Replace each icon with its element. A name that is nothing like an icon's stays as typed."""
    parts, done = [], 0
    for run in _runs(html, icons, place):
        start, end = run[0][0].start(), run[-1][0].end()
        number = _NUMBER_BEFORE.search(html, max(done, start - 5), start)
        elements = "".join(element for _, element in run)
        if (number or len(run) > 1) and len(run) <= _LONGEST_RUN:
            start = number.start() if number else start
            elements = f'<span class="icon-run">{number[0] if number else ""}{elements}</span>'
        parts += [html[done:start], elements]
        done = end
    html = "".join([*parts, html[done:]])
    return _SIGN.sub(lambda sign: icons.html(SIGNS[sign[1]]) or sign[0], html)


def _runs(
    text: str, icons: Icons, place: Place | None
) -> Iterator[list[tuple[re.Match[str], str]]]:
    """Each run of named icons with nothing between them, as their matches and their elements."""
    run: list[tuple[re.Match[str], str]] = []
    at = 0
    while found := _NAMED.search(text, at):
        if run and run[-1][0].end() != found.start():
            yield run
            run = []
        if element := icons.html(found[1]):
            run.append((found, element))
            at = found.end()
        else:
            _check_spelling(found, icons, place, follows_icon=bool(run))
            at = found.end() - 1  # its last colon may start an icon
    if run:
        yield run


def _check_spelling(
    found: re.Match[str], icons: Icons, place: Place | None, follows_icon: bool
) -> None:
    """Report a name that was surely meant for an icon: it is nearly one's, or touches one."""
    text, name = found.string, found[1]
    if re.match(LETTER, text[found.end() : found.end() + 1]) or not name.strip("_-"):
        return
    following = _NAMED.match(text, found.end())
    nearest = icons.nearest(name)
    if nearest or follows_icon or (following and icons.html(following[1])):
        fix = f'did you mean ":{nearest}:"?' if nearest else f"add icons/{name}.svg or .png."
        error(place, f'there is no icon "{name}"', f"{fix} To print it as text, type \\:{name}:")
