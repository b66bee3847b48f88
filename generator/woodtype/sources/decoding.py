"""A file's bytes as text, however it was saved."""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from woodtype.diagnostics import Place, Problem, SourceError, report

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Not the Baltic or Western DOS pages, which would claim Windows-1252 files.
_CODE_PAGES = (
    *(f"cp{n}" for n in (866, 874, 932, 949, *range(1250, 1257), 1258)),
    "mac-roman",
    "gb18030",
    "big5hkscs",
)
# Five words or more, with only no-break spaces between them. A CSV's separators end such a run.
_JOINED_WORDS = re.compile(r"(?<![^\s,;])[^\s,;]++(?:[,;]?\u00a0[^\s,;]++){4,}")
_LONGEST_UNBROKEN = 24  # characters
_SAVE = 'save the file as UTF-8; in Excel that is "CSV UTF-8"'


def decode(data: bytes, path: Path) -> str:
    """The text. A character that cannot be read is an error at its line."""
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    import chardet  # late, since it takes a tenth of a second to start

    found = chardet.detect(
        data, include_encodings=_UNICODE + _CODE_PAGES, max_bytes=len(data) + 1, compat_names=False
    )
    encoding = found["encoding"] or "utf-8"
    if encoding in _CODE_PAGES and _is_mostly_utf8(data):
        encoding = "utf-8"  # so that its stray byte is refused, and does not garble the rest
    text = data.decode(encoding, "replace")
    if "\0" in text:
        raise SourceError(Place(path), "this is not a text file", "save it as UTF-8 text")
    if "\ufffd" in text and text != data.decode(encoding, "ignore"):
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        message = "a character on this line is damaged, or is not saved like the rest of the file"
        raise SourceError(Place(path, line), message, f"retype what shows as \ufffd, and {_SAVE}")
    if encoding in _CODE_PAGES:
        _show_reading(text, path)
    return text


def normalized(text: str) -> str:
    """The text with plain newlines, composed accents, and plain spaces in a pasted sentence.

    Text from a web page may have a no-break space between all its words, so no line could end.
    """
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\u00a0" in text:
        text = _JOINED_WORDS.sub(_with_plain_spaces, text)
    return unicodedata.normalize("NFC", text)


def _with_plain_spaces(run: re.Match[str]) -> str:
    return run[0].replace("\u00a0", " ") if len(run[0]) > _LONGEST_UNBROKEN else run[0]


def _is_mostly_utf8(data: bytes) -> bool:
    text = data.decode(errors="replace")
    return len(text) - len(text.encode("ascii", "ignore")) >= 2 * text.count("\ufffd")


def _show_reading(text: str, path: Path) -> None:
    """A file does not say which code page it is in, so the user is shown what was made of it."""
    first = next(at for at, letter in enumerate(text) if not letter.isascii())
    before = re.split(r'[\s,;"]', text[max(0, first - 20) : first])[-1]
    words = before + re.split(r'[\r\n\t,;"]', text[first : first + 30])[0]
    place = Place(path, text.count("\n", 0, first) + 1)
    message = f'this file is not in UTF-8, and is read as "{words}"'
    report(Problem("note", place, message, f"if those letters are wrong, {_SAVE}"))
