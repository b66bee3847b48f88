"""Markdown's tokens as HTML, in which each block says where it was written."""

import re
from collections.abc import Callable
from html import escape

from markdown_it.token import Token

from woodtype.diagnostics import Place, carry_on
from woodtype.markup import raw_html
from woodtype.markup.attributes import OPENER
from woodtype.markup.boxes import box_start, pair_boxes
from woodtype.markup.drawn_tables import with_piped_tables
from woodtype.markup.escaping import escaped
from woodtype.markup.icons import Icons
from woodtype.markup.list_markers import mark_items
from woodtype.markup.parser import Markdown, parse_markdown
from woodtype.markup.places import place_attribute
from woodtype.markup.short_text import inline_html, token_html
from woodtype.markup.source_check import SOURCE_NUMBER
from woodtype.markup.spans import TAG
from woodtype.sources.scripts import HAS_UNSPACED
from woodtype.sources.values import Text

DirectiveHtml = Callable[["HtmlWriter", str, Text], str]  # given a directive's name and argument

_ADDITION = '<img data-icon="addition" alt="addition" class="addition">'
_LANGUAGE = re.compile(r"[a-z][a-z0-9+#-]*|")  # after a fence, it names what the code is in


class HtmlWriter:
    """Writes Markdown as HTML. Only a game's has `directives`, to fill its `::name` lines."""

    def __init__(self, icons: Icons, directives: DirectiveHtml | None, language: str) -> None:
        self.icons, self.directives, self.language = icons, directives, language
        self.sources: list[Text] = []  # the Markdown of each <article>, to check it against

    def blocks(self, text: Text) -> str:
        """An <article> that holds the text's blocks."""
        text = Text(with_piped_tables(escaped(text, has_blocks=True)), text.place)
        source = parse_markdown(text, bool(self.directives), self.language)
        raw_html.classify_tags(source.tokens)
        mark_items(source.tokens)
        missing_ends = "</aside>" * pair_boxes(source, is_strict=bool(self.directives))
        source_number = len(self.sources)
        self.sources.append(text)
        html = "".join(self._block(token, source, source_number) for token in source.tokens)
        return f'<article {SOURCE_NUMBER}="{source_number}">{html}{missing_ends}</article>'

    def phrase(self, text: str) -> str:
        """Short text: a title, or a cell of one of the game's tables."""
        return inline_html(text, self.icons, self.language, has_dashes=True)

    def box(self, kind: str, title: str, place: Place | None, opener: str = "") -> str:
        """The start of an <aside>."""
        heading = f'<p class="title">{self.phrase(title)}</p>' if title else ""
        given = f' {OPENER}="{escape(opener)}"' if opener else ""
        return f'<aside class="{kind}"{given}{place_attribute(place)}>{heading}'

    def _block(self, token: Token, source: Markdown, source_number: int) -> str:
        place = source.place_of(token)
        match token.type:
            case "inline":
                return self._inline(token, source, source_number)
            case "fence" | "code_block":
                title = "" if _LANGUAGE.fullmatch(token.info.strip()) else f"{token.info}\n"
                code = escape(title.lstrip() + token.content)
                return f"<pre{place_attribute(place)}>{code}</pre>"
            case "directive" if self.directives:
                html = ""
                with carry_on():
                    html = self.directives(self, token.info.lower(), Text(token.content, place))
                line = _empty_div(token.copy(attrs={**token.attrs, "attached": ""}), place)
                return f"<article>{html}</article>{line if token.attrs else ''}"
            case "attribute_line" | "layout_break":
                return _empty_div(token, place)
            case "box_start" if token.markup == "{{":
                token.attrs[OPENER] = token.content
                return _start_tag(token.copy(tag="aside"), place)
            case "box_start":
                kind, title, opener = box_start(token.info, place, is_strict=bool(self.directives))
                return self.box(kind, Text(title, place), place, opener)
            case "page":
                return "</aside>" * int(token.meta["ends"]) + '<div class="brew-page"></div>'
            case "spacer":
                return '<div class="spacer"></div>'
            case "stray_box_end":
                return f"<p{place_attribute(place)}>{token.content}</p>"
            case "footnote_reference_open":
                label = token.meta["label"]
                number = source.notes[label] or escape(label)
                name = f"{source_number}-{escape(label)}"
                return f'<aside class="footnote" data-note="{name}" data-number="{number}">'
            case "box_end" | "footnote_reference_close":
                return "</aside>"
        if token.hidden:
            return ""
        if token.nesting < 0:
            return f"</{token.tag}>"
        if alignment := token.attrs.pop("style", ""):
            token.attrs["class"] = str(alignment).removeprefix("text-align:")
        return _start_tag(token, place if token.map else None)

    def _inline(self, parent: Token, source: Markdown, source_number: int) -> str:
        line = parent.map[0] if parent.map else 0
        parts = []
        tokens = parent.children or []
        for index, token in enumerate(tokens):
            if not (token.type == "softbreak" and _is_within_unspaced_text(tokens, index)):
                parts.append(self._span(token, source, line, source_number))
            line += token.type.endswith("break") + token.content.count("\n")
        return "".join(parts)

    def _span(self, token: Token, source: Markdown, line: int, source_number: int) -> str:
        if token.type == TAG:
            return token.info
        match token.type:
            case "text" if ":addition:" in token.content:
                parts = [token.copy(content=part) for part in token.content.split(":addition:")]
                return _ADDITION.join(
                    token_html(part, self.icons, source.place(line)) for part in parts
                )
            case "softbreak":
                return "\n"
            case "hardbreak":
                return "<br>"
            case "html_inline":
                return raw_html.safe_tag(token, source.place(line), source.is_brew)
            case "term_open":
                return (
                    f'<span data-term="{escape(token.info)}"{place_attribute(source.place(line))}>'
                )
            case "footnote_ref":
                name = f"{source_number}-{escape(token.meta['label'])}"
                return f'<sup data-cites="{name}">{token.meta["id"] + 1}</sup>'
            case "link_open":
                return _start_tag(token, source.place(line))
            case "image":
                token.attrs["alt"] = "".join(map(_plain_words, token.children or ()))
                return _start_tag(token, source.place(line))
        return token_html(token, self.icons, source.place(line))


def _plain_words(token: Token) -> str:
    return " " if token.tag == "br" else token.markup if token.type == TAG else token.content


def _empty_div(token: Token, place: Place | None) -> str:
    return _start_tag(token.copy(tag="div"), place) + "</div>"


def _start_tag(token: Token, place: Place | None) -> str:
    attributes = "".join(f' {key}="{escape(str(value))}"' for key, value in token.attrs.items())
    return f"<{token.tag}{attributes}{place_attribute(place)}>"


def _is_within_unspaced_text(tokens: list[Token], index: int) -> bool:
    """Whether a source line ends between Chinese or Japanese letters, which no space may part."""
    before = (tokens[at].content[-1:] for at in range(index - 1, -1, -1))
    after = (tokens[at].content[:1] for at in range(index + 1, len(tokens)))
    return all(HAS_UNSPACED.match(next(filter(None, side), "")) for side in (before, after))
