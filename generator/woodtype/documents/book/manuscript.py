"""What goes into a book, before it has pages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from woodtype.diagnostics import Place, SourceError, carry_on
from woodtype.documents.prose import Compositor
from woodtype.games.chapters import Chapter, chapter_paths, load_chapters
from woodtype.games.game import Game
from woodtype.render.theme import Theme
from woodtype.render.tidy import classes, text_of
from woodtype.sources import limits
from woodtype.sources.values import Text


@dataclass(frozen=True, eq=False)
class Section:
    """A chapter, or the text before the first one."""

    path: Path
    blocks: list[Element]
    compositor: Compositor
    is_page: bool = False
    is_appended: bool = False  # it runs on, even where chapters start on the right

    @property
    def title(self) -> str:
        return next((text_of(block) for block in self.blocks if "h1" in classes(block)), "")


@dataclass(frozen=True, eq=False)
class Part:
    """One game's book, or the book of some loose files."""

    theme: Theme
    title: str
    sections: list[Section]
    tagline: str = ""
    poster: Sequence[str] = ()
    blurb: str = ""
    facts: Mapping[Text, Text] = field(default_factory=dict)
    game: Game | None = None
    is_abridged: bool = False  # so a link may lead to a chapter that is left out
    on_cover: Sequence[Element] = ()  # headings that the cover has taken


def game_part(game: Game, theme: Theme, for_players: bool) -> Part:
    if not chapter_paths(game):
        hint = "write its chapters as rulebook/01-name.md and so on"
        raise SourceError(Place(game.folder), f"{game.manifest.title} has no rulebook", hint)
    chapters = load_chapters(game)
    kept = [chapter for chapter in chapters if not (for_players and chapter.is_for_gm)]
    if chapters and not kept:
        raise SourceError(Place(game.folder), "every chapter is for the GM alone")
    part = part_of(game, theme, kept, is_abridged=len(kept) < len(chapters))
    if game.manifest.credits:
        compositor, heading = Compositor(game, theme), Element("h1", {"class": "h1"})
        heading.text = "Credits"
        blocks = [heading, *compositor.blocks(game.manifest.credits)]
        part.sections.append(Section(game.folder, blocks, compositor, is_appended=True))
    return part


def part_of(game: Game, theme: Theme, chapters: Sequence[Chapter], is_abridged: bool) -> Part:
    check_length([chapter.text for chapter in chapters])
    compositor, manifest = Compositor(game, theme), game.manifest
    sections = []
    for chapter in chapters:
        with carry_on():
            blocks = list(compositor.blocks(chapter.text))
            sections.append(Section(chapter.path, blocks, compositor, chapter.is_page))
    return Part(
        *(theme, manifest.title, sections, manifest.tagline, manifest.look.poster, manifest.blurb),
        facts=manifest.facts,
        game=game,
        is_abridged=is_abridged,
    )


def check_length(texts: Sequence[Text]) -> None:
    if sum(map(len, texts)) > limits.BOOK_TEXT:
        message = f"the book is longer than the limit of {limits.BOOK_TEXT:,} characters"
        raise SourceError(max(texts, key=len).place, message, "make several volumes of it")
