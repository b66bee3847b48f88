"""`woodtype serve` in Chromium: a deck, as its rows are edited."""

import openpyxl
import pytest
import readback
from playwright.sync_api import expect
from preview_page import previewing
from serving import edit, save, serving

HEADER = "title,type,text,count,Cost\n"
ROWS = [f"Card {n},{'foe' if n % 3 else 'gear'},Words of {n}.,1,{n % 4}\n" for n in range(1, 41)]
TOO_LONG = "word " * 900


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    save(path := tmp_path_factory.mktemp("deck") / "cards.csv", HEADER + "".join(ROWS))
    with serving(path) as server:
        yield server


@pytest.fixture
def deck(server):
    return server.state.subject.source


@pytest.fixture
def preview(browser, server, deck):
    save(deck, HEADER + "".join(ROWS))
    with previewing(browser, server, 900, 600) as preview:
        preview.open()
        expect(preview.page.locator("#types")).to_have_text("All40foe27gear13")
        expect(preview.figure("Card 1")).to_have_attribute("data-unit", "0")
        preview.says("No problems, 1 note")
        yield preview


def cards_in_sight(preview):
    preview.drawn()
    return [(f.inner_text(), preview.picture(f)) for f in preview.view.locator("figure").all()[:2]]


def test_rows_are_inserted_deleted_and_moved(preview, deck):
    preview.go_to(21)
    preview.picture(card := preview.figure("Card 21"))
    rows = [ROWS[39], "New,foe,Fresh.,1,2\n", *ROWS[:4], *ROWS[8:39]]
    save(deck, HEADER + "".join(rows).replace("Words of 22.", "Other words."))
    expect(card.locator("figcaption")).to_have_text("19. Card 21")
    expect(card).to_be_in_viewport()
    expect(preview.view.locator(".edited")).to_have_text("20. Card 22")
    expect(preview.page.locator("#jump span")).to_have_text("2. New and 1 more")
    running = cards_in_sight(preview)
    assert "Other words" in preview.words(preview.figure("Card 22"))
    assert "Fresh" in preview.words(preview.page.locator("#latest"))

    preview.is_at(at="Card 21")
    preview.page.reload()
    expect(card).to_be_in_viewport()
    assert cards_in_sight(preview) == running
    preview.press("e")
    expect(preview.figure("New")).to_be_in_viewport()


def test_a_card_is_followed_among_others_of_its_name_and_into_another_size(preview, deck):
    selected = preview.view.locator(".selected")
    rows = [f"Rope,gear,Length {n}.,1,1\n" for n in range(1, 31)]
    save(deck, HEADER + "".join(rows))
    expect(preview.page.locator("#status")).to_have_text("of 30 cards")
    preview.go_to(21)
    save(deck, HEADER + "".join(rows[5:]))
    expect(selected).to_have_text("16. Rope")
    edit(deck, "Length 21.", "Frayed.")
    expect(preview.view.locator(".selected.edited")).to_have_text("16. Rope")
    preview.says("No problems, 1 note")
    assert "Frayed" in preview.words(selected)
    good = preview.picture(selected)
    edit(deck, "Frayed.", TOO_LONG)
    expect(preview.view.locator(".selected.faulty img").first).to_have_attribute("src", good)
    preview.page.get_by_label("Size").select_option("tarot")
    expect(preview.view.locator(".selected.edited.undrawn")).to_have_text("16. Rope")


def test_an_overflow_out_of_sight_is_found_and_follows_its_row(preview, deck):
    rows = "".join(ROWS).replace("Words of 20.", "Short.").replace("Words of 30.", TOO_LONG)
    save(deck, HEADER + rows)
    preview.says("1 error, 1 note")
    preview.lists("cards.csv:31")
    save(deck, HEADER + "A,foe,a,1,1\nB,foe,b,1,1\n" + rows)
    preview.lists("cards.csv:33")
    preview.says("1 error, 1 note")
    expect(preview.view.locator(".faulty")).to_have_count(0)

    preview.problems.locator(".message").first.click()
    expect(preview.view.locator(".faulty")).to_have_text("32. Card 30")
    expect(preview.page.locator("#source .where")).to_contain_text("cards.csv:33")
    edit(deck, TOO_LONG, "Mended.")
    preview.says("No problems, 1 note")
    expect(preview.page.locator("#problems")).to_be_hidden()


def test_an_error_lies_under_the_last_good_card_as_text(preview, deck):
    before = preview.picture(preview.figure("Card 1"))
    edit(deck, "Card 1,", "<img src=x>,")
    card = preview.view.locator("figure", has_text="1. <img src=x>")
    good = preview.changed(card, before)
    edit(deck, "Words of 1.,1", "<script>alert(1)</script>,many")
    preview.lists("cards.csv:2")
    expect(preview.problems.locator("pre")).to_contain_text("<script>alert(1)</script>,many")
    expect(preview.problems.locator(".hint")).to_contain_text("digits")
    preview.page.reload()
    assert preview.picture(card) == good
    edit(deck, "<script>alert(1)</script>,many", f"{TOO_LONG},1")
    expect(preview.view.locator(".faulty img").first).to_have_attribute("src", good)


def test_a_count_of_0_is_no_error_and_a_long_title_hides_no_count(preview, deck):
    title = "The Long and Winding Name of a Card That Goes On"
    save(deck, f"{HEADER}Cut,foe,{TOO_LONG},0,1\n{title},foe,Short.,12,1\n")
    expect(preview.figure("Cut").locator(".remark")).to_have_text("×0, not printed")
    preview.says("No problems, 2 notes")
    expect(preview.view.locator(".faulty")).to_have_count(0)
    count = preview.figure(title).locator(".remark")
    expect(count).to_have_text("×12")
    expect(count).to_be_in_viewport(ratio=1)
    inner, outer = count.bounding_box(), preview.figure(title).bounding_box()
    assert inner["x"] + inner["width"] <= outer["x"] + outer["width"]


def test_a_deck_is_filtered_charted_searched_and_downloaded(preview):
    page = preview.page
    bars = page.locator("#histogram .count")
    expect(bars).to_have_text(["10", "10", "10", "10"])
    page.locator("#types button", has_text="gear").click()
    expect(preview.view.locator("figcaption").first).to_have_text("3. Card 3")
    expect(bars).to_have_text(["3", "3", "3", "4"])
    preview.is_at(type="gear")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
    assert download.value.suggested_filename == "cards-deck.pdf"
    assert readback.text(download.value.path()).count("Words of") == 13

    preview.press("/")
    page.keyboard.type("WÓRDS of 3")
    expect(page.locator("#found")).to_have_text("18 matches")
    preview.press("ArrowDown", "ArrowDown", "Enter")
    expect(preview.view.locator(".selected")).to_have_text("31. Card 31")
    preview.press("n")
    expect(preview.view.locator(".selected")).to_have_text("32. Card 32")
    preview.press("k", "k")
    expect(page.locator("#source .where")).to_contain_text("cards.csv:31")


def test_a_card_links_to_its_line_in_the_chosen_editor(preview, deck):
    page = preview.page
    preview.figure("Card 2").click()
    link = page.locator("#source a")
    expect(link).to_have_attribute("href", f"vscode://file{deck}:3:1")
    page.get_by_role("button", name="Keys and settings").click()
    page.get_by_label("Open files in").select_option("PyCharm")
    expect(link).to_have_attribute("href", f"pycharm://open?file={deck}&line=3")
    page.locator("#editor-link").fill("javascript:alert({line})")
    expect(link).to_have_count(0)


def test_lines_backs_and_another_size(preview):
    front = preview.picture(card := preview.figure("Card 1"))
    expect(card.locator("img").last).to_be_hidden()
    expect(card.locator(".safe").first).to_have_css("outline-style", "none")
    preview.press("b", "l")
    assert preview.picture(card.locator(".face").last) != front
    expect(card.locator(".safe").first).to_have_css("outline-style", "dashed")
    cut, safe = (card.locator(line).first.bounding_box() for line in (".cut", ".safe"))
    assert (safe["x"] - cut["x"]) / cut["width"] == pytest.approx(3.175 / 63.5, abs=0.003)
    front = preview.picture(card)
    preview.page.get_by_label("Size").select_option("tarot")
    preview.changed(card, front)
    cut = card.locator(".cut").first.bounding_box()
    assert cut["height"] / cut["width"] == pytest.approx(120.65 / 69.85, abs=0.01)


def test_each_worksheet_is_a_view_and_each_run_on_card_has_its_own_room(browser, tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Heroes"
    for row in (["Name", "Text"], ["Saga", "Sing of it. " * 120], ["Ysolde", "Parry."]):
        book.active.append(row)
    foes = book.create_sheet("Foes")
    for row in (["Name", "Text"], ["Wight", "Chill."]):
        foes.append(row)
    book.save(path := tmp_path / "all.xlsx")
    with serving(path, overflow="continue") as server, previewing(browser, server) as preview:
        preview.open()
        links = ["Cards: Heroes", "Cards: Foes", "Deck sheets: Heroes", "Deck sheets: Foes"]
        expect(preview.page.locator("#pieces a")).to_have_text(links)
        expect(preview.figure("Saga").locator(".remark")).to_have_text(["1 of 2", "2 of 2"])
        figures = preview.view.locator("figure").all()
        assert len({preview.picture(figure) for figure in figures}) == 3
        a, b, c = (figure.locator(".face").first.bounding_box() for figure in figures)
        assert a["width"] == b["width"] == c["width"] <= b["x"] - a["x"]
        expect(preview.page.locator("[data-check=done] #verdict")).to_contain_text("No problems")

        preview.press("]")
        before = preview.picture(card := preview.figure("Wight"))
        foes["B2"] = "Thaw."
        book.save(path)
        preview.changed(card, before)
        card.click()
        expect(preview.page.locator("#source .where")).to_contain_text("all.xlsx, Foes, row 2")
