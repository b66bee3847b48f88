"""Split a Markdown file into its front matter and its text."""

import re
from pathlib import Path

from woodtype.diagnostics import Place, error
from woodtype.sources.files import read_text
from woodtype.sources.other_tools import is_brew
from woodtype.sources.values import Fields, Text, placed
from woodtype.sources.yaml_file import parse_yaml

_FENCED = re.compile(
    r"[\s\ufeff\u200b]*+-{3,}[^\S\n]*\n(?P<body>(?:.*\n)*?)[^\S\n]*(?:-{3,}|\.\.\.)[^\S\n]*(?:\n|$)"
)
_USUAL_START = re.compile(r"---[ \t]*\n(?:#.*\n)*(?:[\w\"'-][^\n:]*:|---|\.\.\.)")
_OUR_KEYS = (
    "audience|layout|title|subtitle|tagline|author|lang|language|theme|columns"
    "|version|copyright|size|chapter_start|cover|title_page|contents|front_cover|back_cover"
)
_OUR_KEY = re.compile(rf"^( *(?:{_OUR_KEYS}) *:) ?", re.IGNORECASE | re.MULTILINE)
_YAML_LINE = re.compile(r"\s*$|\s*#|\s*[\w\"'-][^\s:]* *:|\s|- ")
# An exported brew starts with its settings, and then its styles, each fenced as code.
_BREW_FENCE = re.compile(
    r"\s*+```(?P<name>metadata|css)[ \t]*\n(?P<body>(?:.*\n)*?)```[ \t]*(?:\n|$)"
)
_BREW_KEYS = ("title", "lang", "audience", "tags")  # its "theme" is none of ours
_TITLE_BLOCK = re.compile(r"(?:%(?! of )(?: .*)?\n(?: +\S.*\n)*+){1,3}+(?=[ \t]*(?:\n|$)|#)")


def is_downloaded_brew(path: Path) -> bool:
    """Whether a .txt file is Homebrewery's download, and so no table of cards."""
    if path.suffix.lower() != ".txt" or not path.is_file():
        return False
    text = read_text(path)
    return bool(_BREW_FENCE.match(text)) or is_brew(text)


def read_markdown(path: Path) -> tuple[Fields, Text]:
    """A file's front matter, with its keys in lower case, and the text after it."""
    text = read_text(path)
    if (fenced := _FENCED.match(text)) and _is_front_matter(fenced):
        first_line = text.count("\n", 0, fenced.start("body")) + 1
        # YAML wants a space after the colon, and people leave it out.
        fields = parse_yaml(_OUR_KEY.sub(r"\1 ", fenced["body"]), path, first_line)
        if isinstance(fields, Fields):
            return _with_lower_keys(fields), _text_from(fenced.end(), text, path)
    if block := _TITLE_BLOCK.match(text):
        return _title_block(block[0], path), _text_from(block.end(), text, path)
    fields, end = _brew_settings(text, path)
    return fields, _text_from(end, text, path)


def _text_from(start: int, text: str, path: Path) -> Text:
    return Text(text[start:], Place(path, text.count("\n", 0, start) + 1, 1))


def _title_block(block: str, path: Path) -> Fields:
    """Pandoc's lines of "% Title", "% Author" and "% Date"."""
    fields = placed(Fields(), Place(path, 1, 1))
    for key, lines in zip(("title", "author", "date"), f"\n{block}".split("\n%")[1:], strict=False):
        parts = filter(None, map(str.strip, re.split("[;\n]" if key == "author" else "\n", lines)))
        if value := (", " if key == "author" else " ").join(parts):
            fields[Text(key, fields.place)] = Text(value, fields.place)
    return fields


def _brew_settings(text: str, path: Path) -> tuple[Fields, int]:
    """What a brew's opening blocks say, and where they end."""
    fields, end = placed(Fields(), Place(path, 1, 1)), 0
    if (found := _BREW_FENCE.match(text)) and found["name"] == "metadata":
        given = parse_yaml(found["body"], path, text.count("\n", 0, found.start("body")) + 1)
        if isinstance(given, Fields):
            given, end = _with_lower_keys(given), found.end()
            fields.update({key: value for key, value in given.items() if key in _BREW_KEYS})
    found = _BREW_FENCE.match(text, end)
    is_styles = found and found["name"] == "css" and (end or is_brew(text))
    return fields, found.end() if found and is_styles else end


def _is_front_matter(fenced: re.Match[str]) -> bool:
    """Whether the lines between the dashes are settings, and not text between two rules."""
    if _USUAL_START.match(fenced[0]):
        return True
    body = fenced["body"]
    return bool(_OUR_KEY.search(body)) and all(map(_YAML_LINE.match, body.split("\n")))


def _with_lower_keys(fields: Fields) -> Fields:
    lowered = placed(Fields(), fields.place)
    for key, value in fields.items():
        if key.lower() in lowered:
            error(key.place, f'"{key}" is given twice', "remove one")
        lowered[Text(key.lower(), key.place)] = value
    return lowered
