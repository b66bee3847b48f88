"""index.html: everything in a build, with pictures of its pages and how to print it."""

import json
from base64 import b64encode
from collections.abc import Mapping
from math import ceil, dist
from pathlib import Path
from typing import NamedTuple, NotRequired, TypedDict

from woodtype.bundle import TEMPLATES
from woodtype.documents.jobs import make_planned_files
from woodtype.documents.orders import Order, OutputFile
from woodtype.impose.geometry import Size
from woodtype.impose.sizes import PAPER_SIZES
from woodtype.sources.files import digest

PREVIEWS = 3
_DPI = 44
_IN_VOLUME = ("rulebook.pdf", "sheet.pdf")  # the pieces of a game that a combined book repeats
# The template's name for each font, and its use, weight and slant.
_FONTS = {
    "Slab": ("display", 900, False),
    "Text": ("text", 400, False),
    "Sans": ("sans", 400, False),
    "Sans Bold": ("sans", 700, False),
}


class Preview(TypedDict):
    """A small picture of one page."""

    page: int
    width: int
    height: int
    webp: str  # in base 64


class GalleryFile(TypedDict):
    """What the gallery shows of one file. What an earlier build stored may lack the last keys."""

    pages: int
    kilobytes: int
    printing: str
    previews: list[Preview]
    paper: NotRequired[str]
    players: NotRequired[int]  # of a kit, and else 0
    digest: NotRequired[str]


class GameSummary(TypedDict):
    """What the gallery says about a game."""

    title: str
    tagline: str
    blurb: str
    accent: str
    facts: dict[str, str]


class VolumeGame(TypedDict):
    """A game in the combined book, as it was when that was made."""

    title: str
    digests: list[str]  # of its pieces that the book repeats


class GallerySection(TypedDict):
    """A game and its files. The keys are stored in builds, in .gallery.json."""

    sign: GameSummary | None  # None for what belongs to no one game
    exhibits: dict[str, GalleryFile]  # by their paths in the build
    lang: NotRequired[str]  # that was asked for; empty for each game's own
    games: NotRequired[dict[str, VolumeGame]]  # of the combined book, by their folders


class VolumeState(NamedTuple):
    """How the combined book compares with the games beside it. Each list has their titles."""

    held: list[str]  # empty if its build did not say
    changed: list[str]
    lacking: list[str]


def make_with_previews(order: Order) -> tuple[OutputFile, GalleryFile]:
    """Make a file and pictures of its pages, in one job so that both use one core."""
    from woodtype.pdf.raster import page_sizes, pictures, webp

    [output] = make_planned_files(order)
    data = output.data
    # Fronts of sheets only, since their backs are often blank or all alike.
    sheets = ceil(output.pages / 2)
    numbers = sorted({2 * (sheets * step // PREVIEWS) for step in range(PREVIEWS)})
    previews = [
        Preview(
            page=number + 1,
            width=picture.width,
            height=picture.height,
            webp=b64encode(webp(picture)).decode(),
        )
        for number, picture in zip(numbers, pictures(data, _DPI, numbers), strict=True)
    ]
    return output, GalleryFile(
        pages=output.pages,
        kilobytes=ceil(len(data) / 1000),
        printing=output.printing,
        previews=previews,
        paper=" and ".join(dict.fromkeys(map(_paper_name, page_sizes(data)))),
        players=output.players,
        digest=digest(data),
    )


def _paper_name(page: Size) -> str:
    for name, paper in PAPER_SIZES.items():
        if dist(sorted(page), paper) < 1:
            return f"{name.title()} paper"
    return f"{page.width:.0f} × {page.height:.0f} mm paper"


def volume_game(name: str, section: GallerySection) -> VolumeGame:
    """What a combined book would now hold of the game in this folder of the build."""
    assert section["sign"]
    pieces = (section["exhibits"].get(f"{name}/{piece}") for piece in _IN_VOLUME)
    digests = [piece.get("digest", "") if piece else "" for piece in pieces]
    return VolumeGame(title=section["sign"]["title"], digests=digests)


def volume_state(sections: Mapping[str, GallerySection]) -> VolumeState | None:
    """The state of the combined book, if there is one."""
    if not (volume := sections.get("")):
        return None
    held = volume.get("games", {})
    now = {name: volume_game(name, section) for name, section in sections.items() if name}
    return VolumeState(
        held=[game["title"] for game in held.values()],
        changed=[game["title"] for name, game in held.items() if now.get(name) != game],
        lacking=[
            game["title"]
            for name, game in now.items()
            if name not in held
            and f"{name}/rulebook.pdf" in sections[name]["exhibits"]
            and sections[name].get("lang", "") == volume.get("lang", "")
        ],
    )


def summary_of(job: tuple[Path, str]) -> GameSummary:
    """Read a game's summary from its game.yaml, given its folder and language."""
    from woodtype.games.game import load_game
    from woodtype.theme.theme import theme_of

    game = load_game(*job)
    manifest = game.manifest
    return GameSummary(
        title=f"{manifest.title} ({manifest.language})" if game.lang else str(manifest.title),
        tagline=str(manifest.tagline),
        blurb=str(manifest.blurb),
        accent=theme_of(game).accent,
        facts={str(label): str(fact) for label, fact in manifest.facts.items()},
    )


def gallery_page(sections: str) -> bytes:
    """The page, with its pictures and fonts inside. `sections` is JSON, by folder name."""
    # Imported late, so that a build with nothing to do never loads Jinja.
    from woodtype.theme.fonts import bundled_fonts
    from woodtype.theme.templates import render
    from woodtype.theme.theme import loose_theme

    paths = {(face.use, face.weight, face.italic): face.path for face in bundled_fonts()}
    fonts = {name: b64encode(paths[face].read_bytes()).decode() for name, face in _FONTS.items()}
    shown = json.loads(sections)
    values = {"sections": shown, "volume": volume_state(shown), "fonts": fonts}
    return render(loose_theme(TEMPLATES), "woodtype/gallery.html", **values).encode()
