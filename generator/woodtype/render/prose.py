"""Short text (a card's, a cell's, a label's) as HTML. Only emphasis and icons are markup."""

import re
from functools import cache
from html import escape

from markdown_it import MarkdownIt
from markupsafe import Markup

from woodtype.render.icons import SIGNS, icon, is_icon
from woodtype.render.theme import Theme

_ICON = re.compile(rf"(?<![^\W\d]):([a-z][a-z0-9-]+):|([{''.join(SIGNS)}])\ufe0f?")
_MARKDOWN = re.compile(r"[*_`~\\\n\"']")
_TIMES = re.compile(r"(?<=[^\W_])\*(?=\d)|(?<=\d)\*(?=[^\W_])")
_BULLET = re.compile(r"^[ \t]*[-*•][ \t]+", re.MULTILINE)
_MINUS = re.compile(r"(?<![^\s(>/])-(?=\d)")
_DASHES = re.compile(r"(?<!-)---?(?!-)")


def inline(theme: Theme, text: str) -> Markup:
    """Inline Markdown, with curly quotes and icons. Angle brackets and links print as typed."""
    if _MARKDOWN.search(text):
        html = _parser().renderInline(_TIMES.sub(r"\\*", text))
    else:
        html = escape(text, quote=False)
    return Markup(with_icons(theme, html))


def paragraphs(theme: Theme, text: str) -> list[Markup]:
    """Each paragraph of running text. A single newline is a line break."""
    blocks = re.split(r"\n\s*\n", _BULLET.sub("•\u00a0", text.strip()))
    return [inline(theme, with_dashes(block)) for block in blocks if block]


def with_dashes(text: str) -> str:
    """True minus signs, and dashes for doubled hyphens."""
    if "-" not in text:
        return text
    return with_minus(_DASHES.sub(lambda run: "–" if len(run[0]) == 2 else "—", text))


def with_minus(text: str) -> str:
    """A true minus sign for each hyphen that starts a number."""
    return _MINUS.sub("−", text)


def with_icons(theme: Theme, html: str) -> str:
    """Draw each :name: that is an icon's, and each sign that the fonts lack."""

    def drawn(match: re.Match[str]) -> str:
        name = match[1] or SIGNS[match[2]]
        return icon(theme, name) if is_icon(theme, name) else match[0]

    return _ICON.sub(drawn, html)


@cache
def _parser() -> MarkdownIt:
    # Not "replacements": it would make © of the third item in "(a), (b), (c)".
    rules = ["emphasis", "backticks", "strikethrough", "escape", "newline", "smartquotes"]
    return MarkdownIt("zero", {"typographer": True, "breaks": True}).enable(rules)
