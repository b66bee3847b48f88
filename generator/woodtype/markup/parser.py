"""Markdown as tokens that know their lines."""

import re
from dataclasses import dataclass
from functools import cache

from markdown_it import MarkdownIt, rules_inline
from markdown_it.common.utils import unescapeAll
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.utils import EnvType
from mdit_py_plugins.footnote import footnote_plugin

from woodtype.diagnostics import Place, SourceError
from woodtype.markup.attribute_rules import attributes_plugin
from woodtype.markup.blocks import blocks_plugin, directives_plugin
from woodtype.markup.definition_lists import definitions_plugin
from woodtype.markup.dialects import normalize
from woodtype.markup.obsidian import obsidian_plugin
from woodtype.markup.places import line_below
from woodtype.markup.signs import is_in_address, signs_plugin
from woodtype.markup.spans import spans_plugin
from woodtype.markup.tables import tables_plugin
from woodtype.sources import limits
from woodtype.sources.code_fences import fenced_lines
from woodtype.sources.other_tools import is_brew
from woodtype.sources.values import Text

_TERM = re.compile(r"\[\[(?!\s*[|\]])([^\[\]|\n]{1,120})(?:\|([^\[\]\n]{0,200}))?\]\](?!\()")
_BLOCK_HTML = re.compile(r"^\s*<(?:ul|ol|table|div|details|p|hr)\b", re.MULTILINE | re.IGNORECASE)
# A Mac types a no-break space if Option is still held from the "#".
_HARD_SPACE = re.compile(r"^( {0,3}(?:#{1,6}|[-*+]|\d{1,3}\.))\u00a0", re.MULTILINE)
_AUTOLINK = re.compile(r"<(?:https?://|mailto:|[^\s<>@:]+@[\w-]+\.)", re.IGNORECASE)
# "[Strength](+2)" and "[Fire](2d6)" lead nowhere.
_NO_ADDRESS = re.compile(r"(?:[-+\d,/x*d]|%[0-9A-F]{2}|%)*")
_EMPTY_LINK = re.compile(r"\[\s*\]|\[[^\[\]]*\]\(\s*(?:<>\s*)?\)")
_ASCII_WORD = re.compile("[!-~]+")  # Chinese and Japanese need no spaces


@dataclass(frozen=True)
class Markdown:
    """A parsed text: markdown-it's tokens, and where the text starts."""

    tokens: list[Token]
    notes: dict[str, int]  # each footnote's number, by its label; 0 if nothing refers to it
    start: Place | None
    is_brew: bool

    def place(self, line: int) -> Place | None:
        """The place of a line of the text, counted from 0."""
        return line_below(self.start, line)

    def place_of(self, block: Token) -> Place | None:
        """Where a block starts."""
        return self.place(block.map[0] if block.map else 0)


def parse_markdown(text: Text, has_directives: bool, language: str = "en") -> Markdown:
    """Parse a text. `::name` lines are markup only if it `has_directives`."""
    source = _HARD_SPACE.sub(r"\1 ", normalize(text, is_game=has_directives))
    env: EnvType = {
        "fenced": fenced_lines(source.split("\n")),
        "is_game": has_directives,
        "language": language,
        "is_brew": is_brew(text),
        "has_bracketed_spans": "]{" in source,
    }
    # Among HTML or a brew's blocks, an indent shows nesting, and not code.
    has_indented_code = not env["is_brew"] and not _BLOCK_HTML.search(source)
    tokens = _parser(has_directives, has_indented_code).parse(source, env)
    labels = env.get("footnotes", {}).get("refs", {})
    notes = {label[1:]: number + 1 for label, number in labels.items()}
    markdown = Markdown(tokens, notes, text.place, env["is_brew"])
    _refuse_long_words(markdown)
    return markdown


def _refuse_long_words(markdown: Markdown) -> None:
    for block in markdown.tokens:
        if len(block.content) <= limits.WORD:
            continue
        # A link's address or an embedded picture may be longer, since neither is printed.
        tokens = block.children or [block]
        printed = "".join(
            t.content if t.content and t.type != "html_inline" else " " for t in tokens
        )
        for word in _ASCII_WORD.findall(printed):
            if len(word) > limits.WORD:
                first = (block.map or [0])[0] + (block.type == "fence")
                above = block.content.count("\n", 0, max(0, block.content.find(word)))
                message = f"a word here has more than the limit of {limits.WORD:,} characters"
                hint = "put spaces in it, or remove it"
                raise SourceError(markdown.place(first + above), message, hint)


class _Parser(MarkdownIt):
    def normalizeLinkText(self, link: str) -> str:
        return link  # an address prints as typed

    def validateLink(self, url: str) -> bool:
        is_address = url in ("", "/") or not _NO_ADDRESS.fullmatch(url)
        return is_address and super().validateLink(url)


@cache
def _parser(has_directives: bool, has_indented_code: bool) -> MarkdownIt:
    parser = _Parser("commonmark", {"typographer": True, "maxNesting": 2 * limits.NESTING})
    # With no HTML blocks, Markdown goes on working between tags.
    parser.enable(["table", "strikethrough", "smartquotes"]).disable("html_block")
    parser.use(footnote_plugin, inline=False, move_to_end=False)
    parser.use(signs_plugin).use(blocks_plugin).use(attributes_plugin)
    parser.use(tables_plugin).use(definitions_plugin).use(spans_plugin).use(obsidian_plugin)
    parser.inline.ruler.before("link", "term", _term)
    parser.inline.ruler.at("link", _link)
    parser.inline.ruler.at("autolink", _autolink)
    parser.inline.ruler.at("entity", _entity)
    if has_directives:
        parser.use(directives_plugin)
    return parser if has_indented_code else parser.disable("code")


def _term(state: StateInline, silent: bool) -> bool:
    """An index term: [[term]], or [[term|words to print]]."""
    found = _TERM.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.push("term_open", "span", 1).info = unescapeAll(found[1]).strip()
        state.push("text", "", 0).content = unescapeAll(found[1] if found[2] is None else found[2])
        state.push("term_close", "span", -1)
    state.pos = found.end()
    return True


def _link(state: StateInline, silent: bool) -> bool:
    """A link with no words or no address would leave nothing to show for its signs."""
    if state.src[state.pos] != "[" or _EMPTY_LINK.match(state.src, state.pos):
        return False
    return rules_inline.link(state, silent)


def _autolink(state: StateInline, silent: bool) -> bool:
    return bool(_AUTOLINK.match(state.src, state.pos)) and rules_inline.autolink(state, silent)


def _entity(state: StateInline, silent: bool) -> bool:
    """An entity that names no character, or is part of a web address, prints as typed."""
    if state.src[state.pos] != "&":
        return False
    if is_in_address(state.src, state.pos) and not state.src.startswith("&amp;", state.pos):
        return False
    if not rules_inline.entity(state, silent):
        return False
    if not silent and (token := state.tokens[-1]).content == "\ufffd":
        token.content = token.markup
    return True
