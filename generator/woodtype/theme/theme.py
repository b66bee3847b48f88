"""A game's look, and the folders that its templates and pictures may come from."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from woodtype.bundle import COVER, LOOSE_THEME, ORNAMENT, SETTINGS_FILE, SHARED, THEMES
from woodtype.diagnostics import Place, error, stop_on_errors
from woodtype.games.finder import MANIFEST
from woodtype.sources import files
from woodtype.sources.overlay import Overlay
from woodtype.sources.values import Text
from woodtype.sources.wording import Wording
from woodtype.theme.appearance import AS_DESIGNED, Appearance
from woodtype.theme.font_packages import installed_font
from woodtype.theme.theme_folder import find_theme, read_theme

if TYPE_CHECKING:  # a worker that lays out cards has no need of pydantic
    from woodtype.games.game import Game

THEME_PREFIX, SHARED_PREFIX = "woodtype/", "shared/"

Fonts = tuple[tuple[str, tuple[str, ...]], ...]  # for each use, the names of its files


@dataclass(frozen=True)
class Theme(files.ReadsFiles):
    """A game's look. It holds only plain values, since it goes to workers and into cache keys."""

    root: Path
    mount: str  # stands for `root` in URLs, so that no real path reaches a PDF
    overrides: tuple[Path, ...]  # folders of templates that come before the theme's
    folder: Path  # the theme's
    accent: str
    default_icon: Text
    language: str
    low_ink: bool
    cover: str
    ornament: str
    theme_fonts: Fonts
    fonts: Fonts = ()  # the game's own, which come before the theme's
    translations: tuple[Path, ...] = ()  # folders whose files come before those of `root`

    @property
    def folders(self) -> tuple[Path, ...]:
        """Where templates are looked for, in order."""
        return (*self.overrides, self.folder, SHARED)

    @property
    def own_folders(self) -> tuple[Path, ...]:
        """The folders of templates that are not Woodtype's."""
        return self.overrides if is_built_in(self.folder) else (*self.overrides, self.folder)

    @property
    def wording(self) -> Wording:
        """Woodtype's own words, as the game, the project or the theme has changed them."""
        project = (folder.parent for folder in self.overrides)
        homes = (*self.translations, self.root, *project, self.folder)
        return Wording(self.language, tuple(h for h in dict.fromkeys(homes) if not is_built_in(h)))

    def url(self, name: str = "") -> str:
        """The URL by which a page refers to one of the theme's files."""
        return f"file:///{self.mount}/{quote(name)}"

    def find(self, name: str) -> Path | None:
        """A picture, font or stylesheet: the game's own, or else the theme's."""
        return self._first((self.root, *self.folders), name)

    def template(self, name: str) -> Path | None:
        """The first template of this name: the game's, the project's, the theme's, or the shared.

        woodtype/NAME is looked for from the theme on, and shared/NAME among the shared alone.
        """
        if name.startswith(SHARED_PREFIX):
            own = self._first(self.overrides, name)  # a game may have a folder of that name
            return own or self.inside(SHARED, name.removeprefix(SHARED_PREFIX))
        if name.startswith(THEME_PREFIX):
            return self._first((self.folder, SHARED), name.removeprefix(THEME_PREFIX))
        return self._first(self.folders, name)

    def _first(self, folders: tuple[Path, ...], name: str) -> Path | None:
        return next(filter(None, (self.inside(folder, name) for folder in folders)), None)

    def inside(self, folder: Path, name: str) -> Path | None:
        """The file of this name in a folder, if it exists and is no link to somewhere outside."""
        if folder == self.root:
            return Overlay(folder, self.translations).find(name)
        # Measured from the game's root, since its templates folder may itself be a link.
        if folder.name == "templates" and folder.parent in (self.root, *self.translations):
            return files.inside(self.root, folder / name)
        return files.inside(folder, name)

    def mention(self, words: str) -> Place | None:
        """Where the user's own files have these words, to place a problem that has no line."""
        homes = (*self.translations, self.root)
        found = (find_mention(home, self.own_folders, re.escape(words)) for home in homes)
        return next(filter(None, found), None)

    def tint(self, strength: float, colour: str = "") -> str:
        """A colour (the accent by default) thinned with white; bare paper in low ink."""
        colour = colour or self.accent
        strength = 0 if self.low_ink else strength
        channels = (int(colour[at : at + 2], 16) for at in (1, 3, 5))
        return "#" + "".join(f"{round(255 - (255 - c) * strength):02x}" for c in channels)


@lru_cache(maxsize=1024)
def is_built_in(path: Path) -> bool:
    """Whether a template, a picture or a theme's folder came with Woodtype."""
    return path.is_relative_to(THEMES) or path.is_relative_to(SHARED)


def find_mention(root: Path, overrides: Sequence[Path], pattern: str) -> Place | None:
    """The first match of a pattern in a game's own templates, its drawings or its game.yaml."""
    paths = [
        folder / name for folder in (*overrides, root / "art") for name in files.listing(folder)
    ]
    for path in [*paths, root / MANIFEST] if pattern else ():
        is_text = path.suffix in (".html", ".css", ".svg", ".yaml")
        if is_text and path.is_file() and path.resolve() == path:
            text = files.read_text(path)
            if found := re.search(pattern, text):
                before = text[: found.start()]
                return Place(path, before.count("\n") + 1, len(before) - before.rfind("\n"))
    return None


def theme_of(game: "Game", appearance: Appearance = AS_DESIGNED) -> Theme:
    """The look that a game's game.yaml and folders give it."""
    look, homes = game.manifest.look, (*game.files.layers, game.folder)
    appearance = replace(appearance, lang="")  # the game was loaded in that language
    theme = loose_theme(game.folder, appearance, game.manifest.language, look.theme)
    theme = replace(
        theme,
        mount=re.sub(r"[^a-z0-9]+", "-", game.id.lower()).strip("-") or "game",
        overrides=(*(home / "templates" for home in homes), *theme.overrides),
        translations=game.files.layers,
        accent=look.accent or theme.accent,
        cover=str(look.cover),
        ornament=str(look.ornament),
    )
    given = {
        str(use): (names,) if isinstance(names, Text) else names
        for use, names in look.fonts.items()
    }
    return replace(theme, fonts=_existing_fonts(theme, given))


def loose_theme(
    folder: Path,
    appearance: Appearance = AS_DESIGNED,
    language: str = "en",
    name: str = LOOSE_THEME,
) -> Theme:
    """The look of files that belong to no game. Their pictures come from `folder`."""
    theme_folder = theme_folder_for(appearance.theme or name or LOOSE_THEME, folder)
    described = read_theme(theme_folder)
    theme = Theme(
        root=folder,
        mount="files",
        overrides=tuple(home / "templates" for home in _project()),
        folder=theme_folder,
        accent=described.accent,
        default_icon=described.icon,
        language=appearance.lang or language,
        low_ink=appearance.low_ink,
        cover=COVER,
        ornament=ORNAMENT,
        theme_fonts=(),
    )
    theme_fonts = _existing_fonts(theme, described.fonts)
    if len(theme_fonts) < len(described.fonts):
        stop_on_errors()
    return replace(theme, theme_fonts=theme_fonts)


def theme_folder_for(name: str, folder: Path) -> Path:
    """The folder of the theme that a name means to the files in `folder`."""
    return find_theme(name, [folder, *_project()])


def _existing_fonts(theme: Theme, given: Mapping[str, Sequence[Text]]) -> Fonts:
    """The font files that exist. Each missing one is an error, and the work goes on."""
    found: dict[str, list[str]] = {}
    for use, names in given.items():
        for name in names:
            if installed_font(name) or theme.find(name):
                found.setdefault(use, []).append(str(name))
            else:
                hint = "copy its .ttf or .otf file into the folder, and give its path from there"
                error(name.place, f'there is no font "{name}"', hint)
    return tuple((use, tuple(names)) for use, names in found.items())


def _project() -> tuple[Path, ...]:
    """The current folder, where a woodtype.yaml says that it is a Woodtype project."""
    here = Path.cwd()
    return (here,) if files.inside(here, SETTINGS_FILE) else ()
