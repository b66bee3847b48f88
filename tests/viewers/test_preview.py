"""`woodtype serve` in Chromium."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from serving import GAME, edit, save, serving, write_game

expect.set_options(timeout=60_000)
DECK = "".join(f"- title: Card {n}\n  text: Words of {n}.\n" for n in range(1, 2001))


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.set_default_timeout(60_000)
    faults = []
    page.on("pageerror", lambda fault: faults.append(str(fault)))
    page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
    yield page
    page.close()
    assert not faults


@pytest.fixture
def show(page):
    with ExitStack() as servers:
        yield lambda source: page.goto(servers.enter_context(serving(source)).url)


def picture(page, unit, side=0):
    """The address of a picture, once the browser has drawn it."""
    image = page.locator(f'.current [data-unit="{unit}"] img').nth(side)
    expect(image).not_to_have_js_property("naturalWidth", 0)
    expect(image).to_have_js_property("complete", True)
    return image.get_attribute("src")


def changed(page, unit, old):
    expect(page.locator(f'.current [data-unit="{unit}"] img').first).not_to_have_attribute(
        "src", old
    )
    return picture(page, unit)


def scrolled(page):
    return page.eval_on_selector(".current", "view => view.scrollTop")


def go_to(page, number):
    page.keyboard.press("g")
    page.keyboard.type(f"{number}\n")


def test_a_saved_card_is_redrawn_in_place_and_only_cards_in_sight_are_asked_for(page, show, write):
    asked = set()
    page.on("request", lambda request: "/unit/" in request.url and asked.add(request.url))
    show(deck := write("deck/cards.yaml", DECK))
    picture(page, 0)
    go_to(page, 1000)
    before, beside, position = picture(page, 999), picture(page, 1000), scrolled(page)
    edit(deck, "Words of 1000.", "Other words.")
    changed(page, 999, before)
    expect(page.locator(".current .edited")).to_have_text("1000. Card 1000")
    assert picture(page, 1000) == beside
    assert scrolled(page) == position > 0
    assert len(asked) < 30

    edit(deck, "Card 1900\n", "Far away\n")
    expect(page.locator("#latest img").first).to_have_attribute(
        "alt", "Front of card 1900. Far away"
    )
    assert scrolled(page) == position
    page.keyboard.press("e")
    expect(page.locator(".current .edited")).to_be_in_viewport()


def test_an_error_lies_over_the_last_good_cards_as_text(page, show, write):
    show(deck := write("deck/cards.yaml", "- title: <img src=x>\n  text: Fine.\n"))
    good = picture(page, 0)
    expect(page.locator(".current figcaption")).to_have_text("1. <img src=x>")
    edit(deck, "Fine.", "<script>alert(1)</script>: no")
    problem = page.locator("#problems li")
    expect(problem).to_be_visible()
    expect(problem).to_contain_text("cards.yaml:2:34")
    expect(problem.locator("pre")).to_have_text("text: <script>alert(1)</script>: no")
    expect(problem.locator(".hint")).to_contain_text("quotes")
    assert picture(page, 0) == good
    page.reload()
    expect(problem).to_be_visible()
    assert picture(page, 0) == good

    edit(deck, "<script>alert(1)</script>: no", "word " * 900)
    expect(problem).to_contain_text("past the card")
    expect(page.locator(".current .faulty img").first).to_have_attribute("src", good)
    edit(deck, "word " * 900, "Mended.")
    expect(page.locator("#problems")).to_be_hidden()
    changed(page, 0, good)


def test_the_keyboard_reaches_pieces_lines_and_backs(page, show, tmp_path):
    show(folder := write_game(tmp_path / "salvage"))
    picture(page, 0)
    page.keyboard.press("End")
    before = picture(page, 1)
    # The key scrolls smoothly, so wait for it to arrive.
    position = page.eval_on_selector(".current", "view => view.scrollHeight - view.clientHeight")
    page.keyboard.press("End")
    expect(page.locator(".current")).to_have_js_property("scrollTop", position)
    edit(folder / "rulebook/02-rise.md", "slowly", "quickly")
    changed(page, 1, before)
    expect(page.locator(".current .edited")).to_have_text("02-rise.md")

    page.keyboard.press("]")
    expect(page.locator("[aria-current=page]")).to_have_text("Cards")
    front, card = picture(page, 0), page.locator('.current [data-unit="0"]')
    expect(card.locator("img").last).to_be_hidden()
    page.keyboard.press("b")
    assert picture(page, 0, side=1) != front
    expect(card.locator(".safe").first).to_have_css("outline-style", "none")
    page.keyboard.press("l")
    expect(card.locator(".safe").first).to_have_css("outline-style", "dashed")
    cut, safe = (card.locator(line).first.bounding_box() for line in (".cut", ".safe"))
    assert (safe["x"] - cut["x"]) / cut["width"] == pytest.approx(3.175 / 63.5, abs=0.003)
    assert cut["height"] / cut["width"] == pytest.approx(88.9 / 63.5, abs=0.01)

    page.keyboard.press("[")
    expect(page.locator("[aria-current=page]")).to_have_text("Chapters")
    assert scrolled(page) == position > 0
    page.get_by_role("link", name="Deck sheets").press("Enter")
    expect(page.locator("#status")).to_have_text("2 pages")
    assert picture(page, 0)
    assert page.evaluate("[...document.fonts].every((font) => font.status === 'loaded')")


def test_it_recovers_from_a_broken_start_and_from_a_restart(page, tmp_path):
    folder = write_game(tmp_path / "salvage")
    save(folder / "game.yaml", "format: 1\ntitel: Deep Salvage\n")
    with serving(folder) as server:
        page.goto(server.url)
        expect(page.locator("#problems")).to_contain_text('did you mean "title"')
        save(folder / "game.yaml", GAME["game.yaml"])
        expect(page.locator("h1")).to_have_text("Deep Salvage")
        expect(page.locator("#problems")).to_be_hidden()
        before = picture(page, 0)
    expect(page.locator("#status")).to_have_text("The preview has stopped")
    save(folder / "rules.yaml", "air: 5\n")
    with serving(folder, server.server_address[1]):
        changed(page, 0, before)
