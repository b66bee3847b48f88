"""The gallery in Chromium, opened as a file."""

from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest


@pytest.mark.parametrize("width", [320, 1400])
def test_the_gallery_fits_the_screen_and_needs_nothing_but_itself(woodtype, browser, width):
    woodtype("build", "rattlesnakes")
    address = Path("build/index.html").resolve().as_uri()
    page = browser.new_page(viewport={"width": width, "height": 700})
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(address)
    assert [url for url in asked if not url.startswith("data:")] == [address]
    assert page.evaluate("document.documentElement.scrollWidth") == width
    fonts = page.evaluate("document.fonts.ready.then(all => [...all].map(font => font.status))")
    assert fonts == ["loaded"] * 4
    assert min(page.eval_on_selector_all("img", "all => all.map(i => i.naturalWidth)")) > 300
    links = page.eval_on_selector_all("h3 a", "all => all.map(link => link.href)")
    linked = {Path(url2pathname(urlparse(link).path)) for link in links}
    assert linked == set(Path("build").resolve().rglob("*.pdf"))
