"""make pictures: the pictures in docs/, from real output. Give names to draw only those."""

import re
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageChops, ImageDraw, ImageOps
from woodtype.api import Shop
from woodtype.pdf.raster import pictures

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))
from manual import follow_recipe  # noqa: E402  (the pictures and the tests follow the same steps)

BACKGROUND = "#e8e4dc"
THEMES = ("woodtype", "plain", "grimoire", "signal")
GAP = 14
RECIPE_SIZE, README_SIZE = (1100, 540), (1660, 920)
FINE = 3  # a picture is put together this many times too large, and then reduced
EXPORT_DPI, EXPORT_BLEED = 300, 36  # of an export for MakePlayingCards; the bleed is in pixels


def draw_themes() -> None:
    """One game in each theme, a column each: its cover, a page, and a card's two faces."""
    columns = []
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        game = folder / "The Night Post"
        Shop().new_game(game)
        manifest = game / "game.yaml"  # so that each theme shows its own accent
        manifest.write_text(re.sub(r"(?m)^ +accent:.*", "  theme: plain", manifest.read_text()))
        for theme in THEMES:
            shop, book, deck = Shop(theme=theme), folder / "book.pdf", folder / "deck.pdf"
            shop.book(game, out=book, size="a5")
            shop.deck(game, out=deck, layout="single", cards=1)
            columns.append([_page(book, 0), _page(book, 2), _page(deck, 0), _page(deck, 1)])
    page, card = columns[0][0], columns[0][2]
    across, down = page.width + GAP, page.height + GAP
    table = Image.new("RGB", (len(columns) * across + GAP, 2 * down + card.height + 2 * GAP))
    table.paste(BACKGROUND, (0, 0, *table.size))
    for number, (cover, inside, front, back) in enumerate(columns):
        left = GAP + number * across
        table.paste(cover, (left, GAP))
        table.paste(inside, (left, GAP + down))
        table.paste(front, (left + page.width // 2 - card.width - GAP // 2, GAP + 2 * down))
        table.paste(back, (left + page.width // 2 + GAP // 2, GAP + 2 * down))
    table.quantize(128).save(ROOT / "docs" / "themes.png", optimize=True)


def _page(pdf: Path, number: int, dpi: int = 64) -> Image.Image:
    """A page with a grey edge."""
    [large] = pictures(pdf.read_bytes(), 3 * dpi, [number])
    return ImageOps.expand(large.reduce(3), 1, "#999")


def draw_illustrated() -> None:
    """Cards, tiles, tokens and the box of the illustrated starter."""
    with TemporaryDirectory() as temporary:
        folder, shop = Path(temporary), Shop(paper="letter")
        game = folder / "low-water"
        shop.new_deck(game, starter="illustrated")
        fronts = {}
        for deck in ("cards", "tiles", "tokens"):
            shop.export(game, "mpc", out=folder / deck, decks=deck)
            for path in (folder / deck / "fronts").iterdir():
                fronts[path.stem.partition("-")[2]] = _cut_out(path, deck)
        shop.box(game, out=folder / "box.pdf")
        box = next(pictures((folder / "box.pdf").read_bytes(), EXPORT_DPI))

    rows = [  # the top of the row and the step along it, in mm
        (5, 67.5, ["lighthouse", "heron", "puffins", "octopus", "storm", "stilt-house"]),
        (98, 67.5, ["whale", "bottle-post", "playing"]),
        (191, 41, ["wood-shell", "kelp-kelp", "shell-shell", "wood-kelp", "shell-kelp"]),
        (241, 25.5, ["wood", "shell", "kelp", "moon", *(f"walker-{n}" for n in range(1, 5))]),
    ]
    table = Image.new("RGB", _pixels(411, 266), BACKGROUND)
    for top, step, names in rows:
        for column, name in enumerate(names):
            table.paste(fronts[name], _pixels(5 + column * step, top), fronts[name])
    above_steps = box.crop((0, 0, box.width, box.height * 4 // 5))
    net = ImageOps.expand(above_steps.crop(ImageChops.invert(above_steps).getbbox()), 60, "white")
    table.paste(ImageOps.pad(net, _pixels(192, 163), color="white"), _pixels(214, 98))
    small = table.reduce(4).quantize(128, Image.Quantize.FASTOCTREE)
    small.save(ROOT / "docs" / "illustrated.png", optimize=True)


def _cut_out(path: Path, deck: str) -> Image.Image:
    """An exported face, upright, and transparent outside its cut."""
    with Image.open(path) as exported:
        face = ImageOps.crop(exported, EXPORT_BLEED)
    if deck == "tiles":
        face = face.rotate(90, expand=True)
    inside = Image.new("L", face.size)
    draw, (width, height) = ImageDraw.Draw(inside), face.size
    if deck == "tiles":
        draw.regular_polygon((width / 2, height / 2, height / 2), 6, 30, fill=255)
    else:
        draw.rounded_rectangle((0, 0, width, height), 36 if deck == "cards" else width / 2, 255)
    face.putalpha(inside)
    return face


def _pixels(across: float, down: float) -> tuple[int, int]:
    return round(across * EXPORT_DPI / 25.4), round(down * EXPORT_DPI / 25.4)


class Table:
    """A picture of printed pieces lying side by side. Lengths are in its own pixels."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.width = size[0]
        self.image = Image.new("RGB", (size[0] * FINE, size[1] * FINE), BACKGROUND)

    def row(
        self,
        pieces: Sequence[Image.Image],
        top: float,
        height: float,
        middle: float | None = None,
        gap: float = 18,
    ) -> None:
        """Lay pieces in a row, at one height, each with an edge and a shadow."""
        tall = round(height * FINE)
        scaled = [
            p.resize((round(p.width * tall / p.height), tall)).convert("RGBA") for p in pieces
        ]
        across = sum(piece.width + gap * FINE for piece in scaled) - gap * FINE
        left, y = (middle or self.width / 2) * FINE - across / 2, round(top * FINE)
        for piece in scaled:
            x = round(left)
            for right, down in ((2 * FINE, 3 * FINE), (-2, -2), (2, -2), (-2, 2), (2, 2)):
                self.image.paste("#b9b3a6", (x + right, y + down), piece.getchannel("A"))
            self.image.paste(piece, (x, y), piece)
            left += piece.width + gap * FINE

    def save(self, path: Path, colours: int = 160) -> None:
        """Write it as a small PNG."""
        small = self.image.reduce(FINE).quantize(colours, Image.Quantize.FASTOCTREE)
        small.save(path, optimize=True)


def _woodtype(*arguments: str) -> None:
    subprocess.run([sys.executable, "-m", "woodtype", *arguments], check=True)


def _pages(pdf: str, *numbers: int) -> list[Image.Image]:
    return list(pictures(Path(pdf).read_bytes(), 200, numbers))


def _faces(*arguments: str, is_round: bool = False) -> list[Image.Image]:
    """Each distinct face that a deck's command prints, as it is cut: the fronts, then the backs."""
    _woodtype(*arguments, "--layout", "single", "--bleed", "0mm", "-o", "faces.pdf")
    pages = list(pictures(Path("faces.pdf").read_bytes(), 400))
    faces = list({page.tobytes(): page for page in pages[::2] + pages[1::2]}.values())
    for face in faces:
        inside = Image.new("L", face.size)
        radius = face.width / 2 if is_round else 48
        ImageDraw.Draw(inside).rounded_rectangle((0, 0, *face.size), radius, 255)
        face.putalpha(inside)
    return faces


@contextmanager
def _empty_folder() -> Iterator[None]:
    with TemporaryDirectory() as folder, chdir(folder):
        yield


def _follow(recipe: str) -> list[tuple[str, ...]]:
    """Follow a recipe in the current folder. Returns the arguments of its commands for decks."""

    def run(*arguments: str) -> tuple[str, ...]:
        _woodtype(*arguments)
        return arguments

    return [arguments for arguments in follow_recipe(recipe, run) if arguments[0] == "deck"]


def draw_recipe(name: str) -> None:
    """What one recipe's files print."""
    table = Table(RECIPE_SIZE)
    with _empty_folder():
        decks = _follow(name)
        match name:
            case "full-art-cards" | "own-icons":
                table = Table((1100, 400))
                table.row(_faces(*decks[0])[:4], 25, 350)
            case "from-squib-or-nandeck":
                table = Table((1100, 400))
                table.row([face for deck in decks for face in _faces(*deck)[:2]], 25, 350)
            case "tokens":
                faces = _faces(*decks[0], is_round=True)
                table.row(_pages("tokens.pdf", 0), 25, 490, middle=215)
                for row in range(3):
                    table.row(faces[4 * row : 4 * row + 4], 28 + 166 * row, 150, 755, gap=14)
            case "cover":
                table.row([_pages(f"{n}.pdf", 0)[0] for n in ("first", "second", "third")], 28, 480)
            case "second-language":
                table = Table((1100, 290))
                for deck, middle in zip(decks, (280, 820), strict=True):
                    table.row(_faces(*deck)[:3], 28, 230, middle, gap=8)
            case "playbook-sheet":
                table = Table((1100, 720))
                table.row(_pages("playbooks.pdf", 0, 1), 24, 668)
            case "from-homebrewery":
                table = Table((1100, 780))
                table.row(_pages("lamp.pdf", 0, 1), 24, 730)
            case "to-drivethru":
                table = Table((1400, 540))
                proof = _pages("paperback/proof.pdf", 10, 14)
                table.row([*_pages("paperback/cover.pdf", 0), *proof], 26, 486)
    table.save(ROOT / "docs" / "recipes" / f"{name}.png")


def draw_pages() -> None:
    """The README's picture: pages, cards and tokens of several genres."""
    table = Table(README_SIZE)
    with _empty_folder():
        _woodtype("new", "game", "Put It Back", "--starter", "dungeon")
        _woodtype("book", "Put It Back", "-o", "fantasy.pdf")
        _woodtype("book", "fill-your-hands", "-o", "western.pdf")
        _woodtype("new", "deck", "shore", "--starter", "illustrated")
        _follow("playbook-sheet")
        pages = _pages("fantasy.pdf", 0, 4) + _pages("playbooks.pdf", 0) + _pages("western.pdf", 0)
        table.row(pages, 24, 504)
        cards = _faces("deck", "shore", "--cards", "1,7,9,12,13")
        table.row(cards[:5], 552, 340, middle=664, gap=16)
        tokens = _faces("deck", "shore", "--deck", "tokens", is_round=True)
        for row, chosen in enumerate([(0, 1, 2), (4, 3, 5), (6, 7, 1)]):
            table.row([tokens[at] for at in chosen], 558 + 115 * row, 100, middle=1477, gap=8)
    table.save(ROOT / "docs" / "pages.png", 256)


if __name__ == "__main__":
    recipes = sorted(path.stem for path in (ROOT / "docs" / "recipes").glob("*.md"))
    drawers: dict[str, Callable[[], None]] = {
        "pages": draw_pages,
        "themes": draw_themes,
        "illustrated": draw_illustrated,
        **{name: partial(draw_recipe, name) for name in recipes},
    }
    for name in sys.argv[1:] or drawers:
        drawers[name]()
