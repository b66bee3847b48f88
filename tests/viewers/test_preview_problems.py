"""`woodtype serve` in Chromium: many problems, a broken start and a restart."""

from playwright.sync_api import expect
from preview_page import previewing
from serving import GAME, save, serving, write_game


def test_it_starts_broken_lists_every_warning_and_outlasts_a_restart(browser, tmp_path):
    folder = write_game(tmp_path / "salvage")
    save(folder / "game.yaml", "format: 1\ntitel: Deep Salvage\n")
    with serving(folder) as server, previewing(browser, server) as preview:
        page = preview.page
        preview.open("view=cards/core.yaml")
        expect(page.locator("#problems")).to_contain_text('did you mean "title"')
        save(folder / "game.yaml", GAME["game.yaml"])
        expect(page.locator("h1")).to_have_text("Deep Salvage")
        preview.says("No problems")
        preview.shows_view("Cards")

        cards = (f"- title: Card {n}\n  text: Roll # {n}\n  count: 0\n" for n in range(80))
        save(folder / "decks/core.yaml", GAME["decks/core.yaml"] + "".join(cards))
        preview.says("80 warnings, 1 note")
        expect(page.locator("#problems")).to_be_hidden()
        preview.press("p")
        preview.lists(*(f"core.yaml:{6 + 3 * n}" for n in range(80)))

        before = preview.picture(card := preview.figure("Rope"))
        server.shutdown()
        server.state.close()
        server.server_close()
        expect(page.locator("#empty")).to_contain_text("The preview has stopped")
        save(folder / "rules.yaml", "air: 5\n")
        with serving(folder, server.server_address[1]):
            preview.changed(card, before)
            assert page.evaluate("[...document.fonts].every((font) => font.status === 'loaded')")
