"""make pictures: the README's picture, from the pages in build/."""

from pathlib import Path

from PIL import Image, ImageOps
from woodtype.pdf.raster import pictures

ROOT = Path(__file__).resolve().parents[1]
PAGES = [
    ("fill-your-hands/rulebook.pdf", 0),
    ("legends-of-the-west/rulebook.pdf", 3),
    ("legends-of-the-west/pregens.pdf", 2),
    ("only-a-hammer/deck.pdf", 14),
    ("only-a-hammer/deck.pdf", 15),
]
DPI, GAP = 48, 14

pages = [
    ImageOps.expand(
        next(pictures((ROOT / "build" / name).read_bytes(), 3 * DPI, [page])).reduce(3), 1, "#999"
    )
    for name, page in PAGES
]
width = sum(page.width + GAP for page in pages) + GAP
strip = Image.new("RGB", (width, max(page.height for page in pages) + 2 * GAP), "#e8e4dc")
left = GAP
for page in pages:
    strip.paste(page, (left, GAP))
    left += page.width + GAP
strip.quantize(128).save(ROOT / "docs" / "pages.png", optimize=True)
