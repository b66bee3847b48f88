"""A game's rulebook: its Markdown files, with their formulas filled in."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from woodtype.diagnostics import carry_on, warn
from woodtype.games.game import Game
from woodtype.sources.alphabets import natural_key
from woodtype.sources.audience import check_for_players, is_for_gm
from woodtype.sources.schema import Model, checked
from woodtype.sources.suffixes import MARKDOWN
from woodtype.sources.values import Fields, Text, place_of


class FrontMatter(Model):
    """The settings at the top of a chapter."""

    audience: Any = None
    """A chapter for the gm is left out of the players' guide. `is_for_gm` reads this."""
    layout: Literal["flow", "page"] = "flow"
    """A page is a piece that has a page to itself."""
    columns: Annotated[int, Field(ge=1, le=3)] | None = None
    """How many columns its text has, whatever the size of the page."""


@dataclass(frozen=True)
class Chapter:
    """One Markdown file of a rulebook."""

    path: Path
    text: Text
    is_for_gm: bool
    is_page: bool
    columns: int | None


def chapter_paths(game: Game) -> list[Path]:
    """The rulebook's files in order of name, with 2 before 10."""
    originals = sorted(game.paths("rulebook", *MARKDOWN), key=lambda path: natural_key(path.name))
    return [game.files.find(path) or path for path in originals]


def load_chapter(game: Game, path: Path, for_players: bool = False) -> Chapter:
    """Read one chapter, and fill in its formulas."""
    fields, text = game.read_markdown(_name(path))
    front = checked(FrontMatter, fields)
    is_secret = is_for_gm(fields, game.manifest.gm)
    if for_players and not is_secret:
        check_for_players(fields, text, game.manifest.gm, is_game=True)
    return Chapter(path, game.rules.expand(text), is_secret, front.layout == "page", front.columns)


def _name(chapter: Path) -> Path:
    """A chapter's path within its game or its translation."""
    return Path("rulebook", chapter.name)


def load_chapters(game: Game, for_players: bool = False) -> list[Chapter]:
    """Every chapter that can be read. The others' errors are logged."""
    chapters = []
    for path in chapter_paths(game):
        with carry_on():
            chapters.append(load_chapter(game, path, for_players))
    return chapters


def columns_in(front_matter: Fields) -> int | None:
    """A loose file's `columns`. Other programs use that key too, so a bad one is only a warning."""
    given = front_matter.get(Text("columns"), "")
    if given in ("1", "2", "3"):
        return int(str(given))
    if given != "":
        warn(place_of(given), '"columns" must be 1, 2 or 3', "the page's usual columns are used")
    return None


def has_gm_chapters(game: Game) -> bool:
    """Whether a players' guide would be a different book, and not an empty one."""
    for_gm = set()
    for path in chapter_paths(game):
        with carry_on():
            for_gm.add(is_for_gm(game.read_markdown(_name(path))[0], game.manifest.gm))
    return for_gm == {True, False}
