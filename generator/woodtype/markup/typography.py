"""Dashes, minus signs and curled quotes, and the places where those would be wrong."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore, smartquotes
from markdown_it.token import Token

from woodtype.sources.cldr import is_english, quotation_marks

AS_TYPED = "text_special"  # the parser's type for text that no later rule may change

_MAY_HAVE_ADDRESS = re.compile(r"://|:\\|\\\\|\.[a-z]{2}")
# Not from U+2000 to U+FFFF. Said that way round, it would take ten times as long to compile.
_IN_PATH = r"(?=[\0-\u1fff\U00010000-\U0010ffff])"
_PATH = rf"(?:{_IN_PATH}[^\s<>\[\]\"`|]){{0,2000}}(?:{_IN_PATH}[^\W_]|[/=])"
_ADDRESS = re.compile(
    rf"""(?<![A-Za-z0-9]) (?:
        (?: [A-Za-z]{{3,6}}:// | www\. | [A-Z]:\\(?=\w) | \\\\(?=\w{{1,63}}\\) ) {_PATH}
      | [A-Za-z0-9] [-A-Za-z0-9_.+'@]{{0,80}} \.[a-z]{{2,6}} (?![A-Za-z0-9]) (?: /{_PATH} )?
    )""",
    re.VERBOSE,
)
# An option such as --force, an arrow, or Fate's dice.
_NO_DASH = re.compile(
    r"(?<![^\s(\[\"'“‘])--[a-z][\w-]*|(?<=[<+])-{2,}|<!--"
    r"|(?<!-)-{2,}(?=[>+])|[(\[](?=[-+0 ]{0,5}--)[-+0 ]{2,7}[)\]]"
)
_MINUS = r"(?<![^\s(>/])-(?=\d)"
_MINUSES = re.compile(_MINUS)
_DASHES = re.compile(rf"(?<!-)---?(?!-)|{_MINUS}")
_DASH = {"-": "−", "--": "–", "---": "—"}
_QUOTES = (re.compile('"'), re.compile(r"(?<![^\W\d])'|'(?!\w)"))  # not the one in "don't"
_OPENS = re.compile(r"(?<![^\s(\[—–\"'-])(?:\"\S|'[^\s\d])")
_MEASURE = re.compile(r"(?<=[\d¼½¾⅛])(?:\"|''?(?![^\W\dx]))")
_HEIGHT = re.compile(r"(?<=\d)' ?\d{1,2}[¼½¾]?(?:\"|'')")
_CHANGEABLE = re.compile("[-:'\"]")
# These are no characters, and stand for paired quotes until their depth is known.
_DOUBLE_OPEN, _DOUBLE_CLOSE, _SINGLE_OPEN, _SINGLE_CLOSE = _PAIRED = "\ufdd0\ufdd1\ufdd2\ufdd3"
_PAIRING = MarkdownIt("zero", {"typographer": True, "quotes": _PAIRED})
_RUNS = re.compile(b"\0+|\1+")


def addresses(text: str) -> bytearray:
    """A 1 for each character that is part of a web or e-mail address, or of a file's name."""
    mask = bytearray(len(text))
    if _MAY_HAVE_ADDRESS.search(text):
        for found in _ADDRESS.finditer(text):
            _cover(mask, *found.span())
    return mask


def with_minus(text: str) -> str:
    """A true minus sign for each hyphen that starts a number."""
    if "-" not in text:
        return text
    kept = addresses(text)
    return _MINUSES.sub(lambda found: "-" if kept[found.start()] else "−", text)


def typography(state: StateCore) -> None:
    """A markdown-it rule: make dashes, and protect the quotes that must stay straight."""
    for block in state.tokens:
        if block.children and _CHANGEABLE.search(block.content):
            block.children = list(_split(block.children, state.env.get("dashes", True)))


def curl_quotes(state: StateCore) -> None:
    """A markdown-it rule: turn pairs of straight quotes into the marks of the text's language."""
    language = state.env.get("language", "en")
    if is_english(language):
        smartquotes(state)
        return
    smartquotes(StateCore(state.src, _PAIRING, state.env, state.tokens))
    for block in state.tokens:
        if block.children and ('"' in block.content or "'" in block.content):
            _set_marks(block.children, *quotation_marks(language))


def _set_marks(tokens: list[Token], outer: str, inner: str) -> None:
    """Double quotes give the outer marks and single the inner. Within others, they alternate."""
    within: list[str] = []  # the marks of each open pair
    typed = 0  # open quotations whose marks the author typed

    def mark(found: re.Match[str]) -> str:
        nonlocal typed
        if found[0] in (_DOUBLE_CLOSE, _SINGLE_CLOSE):
            return (within.pop() if within else outer)[1]
        if found[0] not in _PAIRED:
            opens = found[0] == outer[0] and not (typed and outer[0] == outer[1])
            typed = typed + 1 if opens else max(0, typed - 1)
            return found[0]
        is_inner = within[-1] == outer if within else typed or found[0] == _SINGLE_OPEN
        within.append(inner if is_inner else outer)
        return within[-1][0]

    typed_marks = "" if "’" in outer else outer  # an apostrophe closes nothing
    for token in tokens:
        if token.type == "text":
            token.content = re.sub(f"[{_PAIRED}{typed_marks}]", mark, token.content)


def _split(tokens: list[Token], has_dashes: bool) -> Iterator[Token]:
    pieces = [_printed(token) for token in tokens]
    text = "".join(pieces)
    kept = addresses(text)
    for span in (*(found.span() for found in _NO_DASH.finditer(text)), *_measures(text)):
        _cover(kept, *span)
    end = 0
    for token, piece in zip(tokens, pieces, strict=True):
        start, end = end, end + len(piece)
        if token.type != "text":
            yield token
            continue
        for run in _RUNS.finditer(kept, start, end):
            is_kept = kept[run.start()]
            is_dashed = has_dashes and not is_kept
            words = _dashed(text, *run.span()) if is_dashed else text[run.start() : run.end()]
            yield Token(AS_TYPED if is_kept else "text", "", 0, level=token.level, content=words)


def _printed(token: Token) -> str:
    is_gap = token.type in ("softbreak", "hardbreak", "html_inline", "image")
    return " " if is_gap else token.content


def _dashed(text: str, start: int, end: int) -> str:
    parts = []
    for found in _DASHES.finditer(text, start, end):
        parts += [text[start : found.start()], _DASH[found[0]]]
        start = found.end()
    return "".join([*parts, text[start:end]])


def _measures(text: str) -> Iterator[tuple[int, int]]:
    """The marks for feet and inches: those after a number that close no quotation."""
    heights = [found.span() for found in _HEIGHT.finditer(text)]
    yield from heights
    taken = {at for span in heights for at in range(*span)}
    for quote in _QUOTES:
        marks = [found.start() for found in quote.finditer(text) if found.start() not in taken]
        is_open = False
        for at, after in zip_longest(marks, marks[1:]):
            closes_later = after and not _OPENS.match(text, after)
            if (found := _MEASURE.match(text, at)) and (closes_later or not is_open):
                yield found.span()
            else:
                is_open = bool(_OPENS.match(text, at))


def _cover(mask: bytearray, start: int, end: int) -> None:
    mask[start:end] = b"\1" * (end - start)
