"""What goes into a book, before it has pages."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self
from xml.etree.ElementTree import Element

from woodtype.diagnostics import Place, SourceError
from woodtype.documents.book.reading import read_files
from woodtype.documents.book.sections import Section, sections_of
from woodtype.documents.prose.reader import ProseReader
from woodtype.games.book_settings import BookSettings, CoverPictures
from woodtype.games.chapters import Chapter, chapter_paths, load_chapters
from woodtype.games.game import Game
from woodtype.markup.tree import HEADINGS, text_of
from woodtype.rules.functions import capital, words
from woodtype.sources import limits
from woodtype.sources.values import Text
from woodtype.theme.appearance import Appearance
from woodtype.theme.theme import Theme, loose_theme

_YEAR = re.compile(r"(19|20)\d\d\b")

VOLUME_COVER = "art/anthology.svg"  # a theme may have one, for a volume of several games


@dataclass(frozen=True, eq=False)
class Rulebook:
    """One game's rules, or some loose files, with what its covers and front pages say."""

    theme: Theme
    title: str
    sections: list[Section]
    tagline: str = ""
    poster: Sequence[str] = ()
    blurb: str = ""
    facts: Mapping[Text, Text] = field(default_factory=dict)
    game: Game | None = None
    left_out: Sequence[Section] = ()  # of a players' guide
    is_excerpt: bool = False  # so a link may lead to a chapter that was not read
    on_cover: Sequence[Element] = ()  # headings that the cover has taken
    settings: BookSettings = field(default_factory=BookSettings.model_construct)
    covers: CoverPictures = field(default_factory=CoverPictures.model_construct)
    copyright: Section | None = None
    has_own_title: bool = True  # and not its first chapter's, or its file's name

    def without_empty_parts(self) -> Self:
        """A players' guide does not name a part whose chapters are all left out."""
        empty = [
            section
            for section, following in zip(self.sections, [*self.sections[1:], None], strict=False)
            if section.opens_part
            and self.left_out
            and (not following or following.opens_part or following.is_appended)
            and len(section.blocks) == 1
        ]
        kept = [section for section in self.sections if section not in empty]
        return replace(self, sections=kept, left_out=[*self.left_out, *empty])

    @property
    def full_title(self) -> str:
        """Its title, which says so if it is a players' guide."""
        guide = self.theme.wording.gettext("{title}: Players’ Guide", title=self.title)
        return guide if self.left_out else self.title

    @property
    def rights(self) -> str:
        """Its copyright as plain text, with a line for each block."""
        return "\n".join(map(text_of, self.copyright.blocks if self.copyright else ()))

    @property
    def template_values(self) -> dict[str, Any]:
        """What a template may know of it."""
        authors = self.settings.author
        # Translators: the label over the authors' names on a cover.
        by = {Text(self.theme.wording.gettext("By")): Text(", ".join(authors))} if authors else {}
        return {
            "name": self.title,
            "tagline": self.tagline,
            "blurb": self.blurb,
            "facts": list((self.facts or by).items()),
            "has_own_facts": bool(self.facts),
            "authors": authors,
            "colour": self.theme.accent,
            "cut": self.theme.url(self.theme.cover),
        }


def game_rulebook(game: Game, theme: Theme, for_players: bool) -> Rulebook:
    """Read a game's whole rulebook, and its credits."""
    if not chapter_paths(game):
        hint = "write its chapters as rulebook/01-name.md and so on"
        raise SourceError(Place(game.folder), f"{game.manifest.title} has no rulebook", hint)
    chapters = load_chapters(game, for_players)
    kept = [chapter for chapter in chapters if not (for_players and chapter.is_for_gm)]
    if chapters and not kept:
        raise SourceError(Place(game.folder), "every chapter is for the GM alone")
    secret = [chapter for chapter in chapters if chapter not in kept]
    rulebook = replace(
        rulebook_of(game, theme, kept, for_players),
        left_out=rulebook_of(game, theme, secret).sections,
    )
    rulebook = replace(rulebook, copyright=copyright_of(game.manifest, ProseReader(game, theme)))
    if game.manifest.credits:
        reader, heading = ProseReader(game, theme), Element("h1", {"class": "h1"})
        heading.text = theme.wording.gettext("Credits")
        blocks = [heading, *reader.blocks(game.manifest.credits)]
        rulebook.sections.append(Section(game.folder, blocks, reader, is_appended=True))
    return rulebook.without_empty_parts()


def rulebook_of(
    game: Game, theme: Theme, chapters: Sequence[Chapter], for_players: bool = False
) -> Rulebook:
    """Read some of a game's chapters."""
    check_length([(chapter.path, len(chapter.text)) for chapter in chapters])
    files = [
        (ProseReader(game, theme, for_players=for_players), chapter.text) for chapter in chapters
    ]
    sections, manifest = [], game.manifest
    for chapter, (reader, _), root in zip(chapters, files, read_files(files), strict=True):
        blocks = [] if root is None else list(root)
        sections += sections_of(chapter.path, blocks, reader, chapter.is_page, chapter.columns)
    return Rulebook(
        theme,
        manifest.title,
        sections,
        tagline=manifest.tagline,
        poster=manifest.look.poster,
        blurb=manifest.blurb,
        facts=manifest.facts,
        game=game,
        settings=manifest,
        covers=manifest.look,
    )


def copyright_of(settings: BookSettings, reader: ProseReader) -> Section | None:
    """Read a book's copyright. One that starts with its year gets the sign."""
    if not (text := settings.copyright.stripped()):
        return None
    if _YEAR.match(text):
        text = Text(f"© {text}", text.place)
    root = reader.blocks(text)
    for heading in root.iter():
        if heading.tag in HEADINGS:  # it is no part of the book's outline
            heading.tag = "p"
            heading.set("class", "title")
    return Section(text.place.path if text.place else reader.theme.root, list(root), reader)


def anthology(rulebooks: Sequence[Rulebook]) -> Rulebook:
    """The title and look of a volume of several games, as a rulebook with no text."""
    first = rulebooks[0].theme
    appearance = Appearance(first.low_ink, first.folder.name)
    theme = loose_theme(first.root, appearance, first.language)
    cover = VOLUME_COVER if theme.inside(theme.folder, VOLUME_COVER) else theme.cover
    count, wording = len(rulebooks), theme.wording
    # Translators: on the cover, each "/" starts a line.
    title = wording.ngettext(
        "{count_in_words} Game / for One / Table",
        "{count_in_words} Games / for One / Table",
        count,
        count_in_words=words(count, language=theme.language),
    )
    lines = [line.strip() for line in capital(title, language=theme.language).split("/")]
    is_complete = not any(rulebook.left_out for rulebook in rulebooks)
    return Rulebook(
        replace(theme, root=theme.folder, mount="_volume", cover=cover),
        " ".join(lines),
        [],
        tagline=wording.gettext("The complete rules") if is_complete else "",
        # A cover sets a short line small, if it has no capitals.
        poster=[line.lower() if line in lines[1:-1] else line for line in lines],
    )


def check_length(lengths: Sequence[tuple[Path, int]]) -> None:
    """Refuse a book that is too long, given the length of each file or chapter."""
    if sum(length for _, length in lengths) > limits.BOOK_TEXT:
        message = f"the book is longer than the limit of {limits.BOOK_TEXT:,} characters"
        longest, _ = max(lengths, key=lambda pair: pair[1])
        raise SourceError(Place(longest), message, "make several volumes of it")
