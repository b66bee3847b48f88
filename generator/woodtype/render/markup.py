"""Markdown's tokens as HTML, in which each block says where it was written."""

import re
from collections.abc import Callable
from html import escape, unescape

from markdown_it.token import Token

from woodtype.diagnostics import Place, carry_on, did_you_mean, error, warn
from woodtype.render import soup
from woodtype.render.icons import icon
from woodtype.render.proof import at
from woodtype.render.prose import inline, with_dashes, with_icons
from woodtype.render.theme import Theme
from woodtype.sources.markdown import Markdown, parse_markdown
from woodtype.sources.values import Text

BOXES = ("sidebar", "aloud", "statblock", "example")
Directives = Callable[["Writer", str, Text], str]  # the directive's name, and its argument

_ADDITION = ":addition:"
_TAGS = re.compile(r"<[^>]*>")


class Writer:
    """`directives` fills a game's `::name` lines. Without it, the Markdown is no game's."""

    def __init__(self, theme: Theme, directives: Directives | None = None) -> None:
        self.theme, self.directives = theme, directives
        self.words: list[str] = []  # all the text that was written, for the proofreader
        self._passages = 0

    def blocks(self, text: Text) -> str:
        source = parse_markdown(text, has_directives=self.directives is not None)
        soup.sort_tags(source.tokens)
        self._passages += 1
        passage = self._passages
        return "".join(self._block(token, source, passage) for token in source.tokens)

    def phrase(self, text: str) -> str:
        """A title, or a cell of a table that is not Markdown's."""
        return self._kept(inline(self.theme, with_dashes(text)))

    def box(self, kind: str, title: str, place: Place | None) -> str:
        """The start of an <aside>."""
        heading = f'<p class="title">{self.phrase(title)}</p>' if title else ""
        return f'<aside class="{kind}"{at(place)}>{heading}'

    def _block(self, token: Token, source: Markdown, passage: int) -> str:
        line = token.map[0] if token.map else 0
        place = source.place(line)
        match token.type:
            case "inline":
                return self._inline(token, source, passage)
            case "fence" | "code_block":
                return f"<pre{at(place)}>{self._kept(escape(token.content))}</pre>"
            case "directive" if self.directives:
                with carry_on():
                    return self.directives(self, token.info.lower(), Text(token.content, place))
                return ""
            case "container_box_open":
                return self._open_box(token, source)
            case "footnote_reference_open":
                label = token.meta["label"]
                number = source.notes[label] or escape(label)
                name = f"{passage}-{escape(label)}"
                return f'<aside class="footnote" data-note="{name}" data-number="{number}">'
            case "container_box_close" | "footnote_reference_close":
                return "</aside>"
        if token.hidden:
            return ""
        if token.nesting < 0:
            return f"</{token.tag}>"
        given = {key: str(value) for key, value in token.attrs.items()}
        if alignment := given.pop("style", ""):
            given["class"] = alignment.removeprefix("text-align:")
        attributes = "".join(f' {key}="{escape(value)}"' for key, value in given.items())
        return f"<{token.tag}{attributes}{at(place) if token.map else ''}>"

    def _open_box(self, token: Token, source: Markdown) -> str:
        first, last = token.map or (0, 0)
        place = source.place(first)
        kind, _, title = token.info.strip().partition(" ")
        if kind.lower() not in BOXES:
            if self.directives:
                error(place, f'there is no block "{kind}"', did_you_mean(kind, BOXES))
            kind, title = "sidebar", token.info.strip()
        if ":::" not in "".join(source.lines[last : last + 1]):
            warn(
                place, "this block is never closed", 'end it with a line of ":::"', fails_check=True
            )
        return self.box(kind.lower(), title.strip(), place)

    def _inline(self, parent: Token, source: Markdown, passage: int) -> str:
        line = parent.map[0] if parent.map else 0
        parts = []
        for token in parent.children or ():
            parts.append(self._span(token, source, line, passage))
            line += token.type.endswith("break") + token.content.count("\n")
        return "".join(parts)

    def _span(self, token: Token, source: Markdown, line: int, passage: int) -> str:
        match token.type:
            case "text":
                parts = escape(with_dashes(token.content), quote=False).split(_ADDITION)
                drawn = [self._kept(with_icons(self.theme, part)) for part in parts]
                return drawn[0] if len(drawn) == 1 else self._mark().join(drawn)
            case "code_inline":
                return f"<code>{self._kept(escape(token.content))}</code>"
            case "softbreak":
                return "\n"
            case "hardbreak":
                return "<br>"
            case "html_inline":
                return soup.marked_tag(token, at(source.place(line)))
            case "term_open":
                return f'<span data-term="{escape(token.info)}">'
            case "footnote_ref":
                name = f"{passage}-{escape(token.meta['label'])}"
                return f'<sup data-cites="{name}">{token.meta["id"] + 1}</sup>'
            case "link_open":
                return f'<a href="{escape(str(token.attrs["href"]))}"{at(source.place(line))}>'
            case "image":
                words = escape("".join(child.content for child in token.children or ()))
                name = escape(str(token.attrs["src"]))
                return f'<img src="{name}" alt="{words}"{at(source.place(line))}>'
        return f"</{token.tag}>" if token.nesting < 0 else f"<{token.tag}>"

    def _mark(self) -> str:
        return str(icon(self.theme, "addition", self.theme.accent, "icon addition"))

    def _kept(self, html: str) -> str:
        self.words.append(unescape(_TAGS.sub("", html)))
        return str(html)
