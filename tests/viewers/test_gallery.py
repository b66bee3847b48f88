"""The gallery in Chromium, opened as a file."""

from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect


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
    for name in ("One-shot kit", "Lean kit"):
        expect(piece(page, name)).to_contain_text("For 4 players")
    expect(page.locator("article", has_text="Letter paper")).to_have_count(len(links))
    expect(piece(page, "Rulebook")).not_to_contain_text("player")


def piece(page, name):
    return page.locator("article", has=page.get_by_role("heading", name=name, exact=True))


def test_the_combined_book_says_what_it_has_and_whether_it_is_current(woodtype, write, browser):
    for name in ("ash", "birch", "cedar"):
        write(f"{name}/game.yaml", f"format: 1\ntitle: {name.title()}\npaper: a4\n")
        write(f"{name}/rulebook/1.md", "# Trees\n\nThey grow.\n")
    page = browser.new_page(viewport={"width": 320, "height": 700})
    book = piece(page, "Combined rulebook")

    def build(*games):
        said = woodtype("build", *games).err
        page.goto(Path("build/index.html").resolve().as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        is_stale = book.get_by_text("Out of date").is_visible()
        assert ("out of date" in said) == is_stale
        return is_stale, "Every game" in book.inner_text()

    assert build("ash", "birch") == build("ash") == (False, True)
    expect(book).to_contain_text("A4 paper")
    write("ash/decks/leaves.csv", "title\nLeaf\n")  # which the book does not print
    assert build("ash") == (False, True)
    write("ash/rulebook/1.md", "# Trees\n\nThey fall.\n")
    assert build("ash") == build("birch") == (True, False)
    expect(book).to_contain_text("It was made before the last change to Ash.")
    assert build("ash", "birch") == (False, True)
    assert build("cedar") == (False, False)
    expect(book).to_contain_text("Ash and Birch in one volume. It does not have Cedar.")
    assert build("birch", "cedar") == (False, False)
    expect(book).to_contain_text("Birch and Cedar in one volume. It does not have Ash.")
