"""`woodtype serve` in Chromium: a book, as its chapters are edited."""

import re
import shutil

import pytest
from playwright.sync_api import expect
from preview_page import previewing
from serving import edit, save, serving, write_game

LONG = "# The Wreck\n\n" + "\n\n\\newpage\n\n".join(
    f"## Deck {n}\n\nRoom {n}." for n in range(1, 33)
)
WRECK = "03-wreck.md"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(write_game(tmp_path_factory.mktemp("book") / "salvage")) as server:
        yield server


@pytest.fixture
def game(server):
    return server.state.subject.source


@pytest.fixture
def preview(browser, server, game):
    shutil.rmtree(game / "rulebook")
    save(write_game(game) / "rulebook" / WRECK, LONG)
    with previewing(browser, server) as preview:
        preview.open()
        expect(preview.page.locator("#outline li")).to_have_count(35)
        expect(preview.view.locator("figcaption")).to_have_text(["01-dive.md", "02-rise.md", WRECK])
        yield preview


def test_the_place_outlasts_changes_to_the_chapters_a_zoom_and_a_reload(preview, game):
    page, chapters = preview.page, game / "rulebook"

    def is_still_there(name):
        expect(preview.face(12, name)).to_be_in_viewport(ratio=0.3)
        preview.is_at(at=name, page="12")

    page.get_by_role("button", name="Deck 12 12").click()
    page.mouse.move(700, 400)
    page.mouse.wheel(0, 150)
    page.wait_for_url(re.compile(r"y=0\.[1-9]"))
    is_still_there(WRECK)
    save(chapters / "00-before.md", "# Before\n\nOne.\n\n\\newpage\n\nTwo.\n")
    expect(preview.figure("00-before.md").locator(".face")).to_have_count(2)
    is_still_there(WRECK)
    expect(preview.view.locator(".edited")).to_have_text("00-before.md")
    (chapters / WRECK).rename(chapters / "01-a-wreck.md")
    is_still_there("01-a-wreck.md")
    expect(preview.view.locator(".edited")).to_have_count(0)
    (chapters / "00-before.md").unlink()
    expect(preview.figure("00-before.md")).to_have_count(0)
    is_still_there("01-a-wreck.md")
    preview.press("+")
    preview.is_at(zoom="1.25")
    is_still_there("01-a-wreck.md")
    page.reload()
    is_still_there("01-a-wreck.md")


def test_the_text_in_sight_is_followed_to_another_page(preview, game):
    preview.page.get_by_role("button", name="Deck 12 12").click()
    edit(game / "rulebook" / WRECK, "Room 1.", "Room 1.\n\n\\newpage\n\nMore." * 3)
    preview.is_at(at=WRECK, page="15")


def test_the_place_outlasts_a_change_of_size_or_language(preview):
    preview.page.get_by_role("button", name="Deck 12 12").click()
    for label, value in [("Size", "a5"), ("Language", "de")]:
        preview.page.get_by_label(label).select_option(value)
        preview.is_at(at=WRECK, page="12", size="a5")
        preview.drawn()
        expect(preview.face(12, WRECK)).to_be_in_viewport(ratio=0.3)


def test_a_view_that_is_deleted_leaves_the_list_and_the_window(preview, game):
    preview.press("]")
    preview.picture(preview.figure("Rope"))
    (game / "decks/core.yaml").unlink()
    expect(preview.page.locator("#pieces a")).to_have_text(["Chapters", "Rulebook"])
    preview.shows_view("Chapters")


def test_e_goes_to_the_edited_page_and_a_click_to_the_source(preview, game):
    edit(path := game / "rulebook" / WRECK, "Room 30.", "A flooded hold.")
    expect(preview.page.locator("#jump span")).to_have_text(f"{WRECK}, page 30")
    preview.press("e")
    expect(preview.face(30, WRECK).locator(".selection")).to_be_in_viewport()
    line = path.read_text().split("\n").index("A flooded hold.") + 1
    box = preview.view.locator(".selection").bounding_box()
    preview.press("k")
    expect(preview.page.locator("#source .what")).to_have_text("Deck 30")
    preview.page.mouse.click(box["x"] + 20, box["y"] + box["height"] / 2)
    expect(preview.page.locator("#source a")).to_have_attribute(
        "href", f"vscode://file{path}:{line}:1"
    )

    preview.press("/")
    preview.page.keyboard.type("tanks")
    preview.page.get_by_role("option", name="01-dive.md, page 1").click()
    expect(preview.figure("01-dive.md").locator(".selection")).to_be_in_viewport()
    preview.page.go_back()
    expect(preview.face(30, WRECK)).to_be_in_viewport()


def test_a_dead_link_is_a_problem_of_its_own_chapter(preview, game):
    edit(game / "rulebook/02-rise.md", "slowly", "to [the reef](#reef)")
    preview.lists("02-rise.md:3")
    save(game / "rulebook/00-before.md", "# Before\n")
    expect(preview.figure("00-before.md")).to_have_count(1)
    preview.says("1 error")
    preview.problems.locator(".where").click()
    expect(preview.figure("02-rise.md").locator(".selection")).to_be_in_viewport()


def test_a_bound_edition_lies_in_spreads_and_is_downloaded_as_shown(preview, game):
    page = preview.page
    (game / "rulebook" / WRECK).unlink()
    page.get_by_role("link", name="Rulebook").click()
    for label, value in [("Edition", "print"), ("Size", "a5"), ("Theme", "plain")]:
        page.get_by_label(label).select_option(value)
    preview.is_at(edition="print", size="a5", theme="plain")
    expect(page.locator("#status")).to_have_text(re.compile(r"of \d pages"))
    preview.drawn()
    one, two, three = (preview.face(number).bounding_box() for number in (1, 2, 3))
    assert one["y"] < two["y"] == three["y"]
    assert two["x"] < three["x"] == one["x"]
    assert one["height"] / one["width"] == pytest.approx(210 / 148, abs=0.01)
    with page.expect_download() as download:
        preview.view.press("d")
    shown = preview.server.state.pages(preview.picture(preview.face(1)).split("/")[1])
    assert download.value.path().read_bytes() == shown.pdf

    page.get_by_label("Language").select_option("de")
    preview.drawn()
    assert "Inhalt" in preview.words(preview.face(1))
    edit(game / "game.yaml", "title:", "language: he\ntitle:")
    page.get_by_label("Language").select_option("")
    expect(preview.view.locator(".faces")).to_have_attribute("data-first-side", "left")
    one, two, three = (preview.face(number).bounding_box() for number in (1, 2, 3))
    assert two["x"] > three["x"] == one["x"]


def test_on_a_phone_the_pages_fit_and_the_outline_is_in_a_drawer(preview):
    page = preview.page
    page.set_viewport_size({"width": 375, "height": 667})
    heading = page.get_by_role("button", name="Deck 5 5")
    expect(heading).to_be_hidden()
    page.get_by_role("button", name="Views and outline").click()
    heading.click()
    expect(heading).to_be_hidden()
    expect(preview.face(5, WRECK)).to_be_in_viewport(ratio=0.9)
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_a_loose_book_may_have_its_contents_and_a_link_to_its_title(browser, write):
    text = "# Tides\n\n* Contents\n{:toc}\n\n## Ebb\n\nSee [the top](#tides).\n\n## Flow\n\nIn.\n"
    with serving(write("tides.md", text)) as server, previewing(browser, server) as preview:
        preview.open()
        assert "See the top" in preview.words(preview.view)
        expect(preview.page.locator("[data-check=done] #verdict")).to_contain_text("No problems")
