"""Cards with no title, folders of finished pictures, and data that other programs export."""

import io
import json
import re

import pypdfium2
import pytest
from cardfiles import read_cards
from PIL import Image
from woodtype.api.preview import renderer
from woodtype.api.preview.messages import Request, Subject
from woodtype.diagnostics import collecting
from woodtype.documents.deck.selection import select
from woodtype.documents.orders import DeckOrder
from woodtype.games.decks import read_deck
from woodtype.games.headers import Columns
from woodtype.games.nested_values import readable
from woodtype.sources import suffixes
from woodtype.theme import pictures


def png(size=(50, 70), color="red"):
    data = io.BytesIO()
    Image.new("RGB", size, color).save(data, "PNG")
    return data.getvalue()


def selected(source, **options):
    with collecting() as problems:
        selection = select(DeckOrder((source,), **options))
    assert not [problem for problem in problems if problem.severity == "error"]
    return selection


@pytest.mark.parametrize(
    ("name", "content", "names"),
    [
        ("d.csv", "Text\nWho, me?\nA **bold** lie\n", ["Who, me?", "A bold lie"]),
        ("d.csv", "Party game\nText,Pick,Qty\nWhy?,2,1\nHow?,1,2\nTotal,,3", ["Why?", "How?"]),
        ("d.csv", "Front Image;Back Image;Set\nart\\Orc.png;b.png;core\n", ["Orc"]),
        ("d.csv", "Name,FrontImage\nElf,a.png\n,b.png\n", ["Elf", "b"]),
        ("d.csv", "Front Image,Qty,Set\na.png,1,x\nb.png,2,x\nc.png,3,\nTotal,6,", ["a", "b", "c"]),
        ("d.csv", "Image,Count\nowl.jpg,2\n", ["owl"]),
        ("d.csv", "Title,Text,Mood\n,Why?,grim\n", ["Why?"]),
        ("d.yaml", "- text: Why?\n- {image: owl.jpg, count: 2}", ["Why?", "owl"]),
        ("d.csv", "Monster,Description\nOrc,Big.\n", None),
        ("d.csv", "Monstre,Effet\nOrc,Grand.\nText,\n", None),
        ("d.csv", "Name,Text\nOrc,Big.\n,and green.\n", None),
        ("d.yaml", "- {titl: Orc, text: Big.}", None),
        ("d.yaml", "- title: Orc\n- text: Big.", None),
    ],
)
def test_cards_need_no_title_where_none_can_have_been_meant(write, name, content, names):
    found = None
    with collecting() as problems:
        found = [card.name for card in read_deck(write(name, content), Columns()).cards]
    errors = [str(problem) for problem in problems if problem.severity == "error"]
    if names:
        assert (found, errors) == (names, [])
    else:
        assert len(errors) == 1
        assert "title" in errors[0]


def test_a_folder_of_pictures_is_a_deck(write, tmp_path):
    fronts = ["#1.png", "2.PNG", "10.png", "Élan X3.png", "fall back.png", "Orc x2.jpeg", "Ox2.png"]
    for name in [*fronts, "BACK.png", "orc-Back.png", "._2.png", "Thumbs.db", "notes.txt"]:
        write(f"art/{name}", png())
    cards, said = read_cards(tmp_path / "art")
    assert [card["front_image"] for card in cards] == fronts
    assert [card["count"] for card in cards] == [1, 1, 1, 3, 1, 2, 1]
    assert [card["back_image"] for card in cards] == [*["BACK.png"] * 5, "orc-Back.png", "BACK.png"]
    assert said.endswith("left out: notes.txt")
    assert set(suffixes.PICTURES) == set(pictures.PICTURES)


@pytest.mark.parametrize(
    ("name", "message"),
    [("ork-back.png", "no front has"), ("back.jpg", "already this back"), ("a.heic", "save it as")],
)
def test_no_picture_of_a_folder_is_dropped(write, woodtype, name, message):
    for each in ("orc.png", "back.png", name):
        write(f"art/{each}", png())
    assert message in woodtype("check", "art", status=1).err


def test_the_preview_follows_a_folder_of_pictures(write):
    folder = write("art/2.png", png()).parent
    with collecting():
        before = renderer.outline(Request(Subject(folder), 1, "")).count
        write("art/1 x2.png", png())
        after = renderer.outline(Request(Subject(folder), 2, ""))
        caption = renderer.pages(Request(Subject(folder), 2, after.view)).caption
    assert (before, after.count, after.edited, caption) == (1, 2, (0,), "1. 1 ×2")


def test_landscape_fronts_make_a_landscape_card(write, tmp_path):
    write("art/1.png", png((70, 50)))
    write("art/2.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 7 5"/>')
    assert selected(tmp_path / "art").design.size == (88.9, 63.5)
    write("art/3.png", png())
    assert selected(tmp_path / "art").design.size == (63.5, 88.9)


def test_a_deck_can_give_all_its_cards_a_back(write):
    write("art/all.png", png())
    write("art/own.png", png())
    cards = "[A, {title: B, back_image: art/own.png}]"
    deck = write("d.yaml", f"back_image: art/all.png\ncards: {cards}")
    backs = [chosen.card_text.back_image for chosen in selected(deck).cards]
    assert backs == ["art/all.png", "art/own.png"]
    assert selected(deck, numbers=((1, 1),), blanks=1).cards[1].card_text.back_image == backs[0]


GUST = {"name": "Gust", "desc": ["Wind.", None, "| d4 | Way |", "|---|---|", "| 1 | Up |", "Ends."]}
TEXT = "Wind.\n\n| d4 | Way |\n|---|---|\n| 1 | Up |\n\nEnds."


@pytest.mark.parametrize(
    "data",
    [
        [GUST],
        {"object": "list", "total_cards": 1, "has_more": False, "warnings": ["x"], "data": [GUST]},
        {"count": 1, "next": None, "results": [GUST]},
        {"name": "Airs", "data": [GUST]},
        {"_meta": {"sources": []}, "spell": [GUST]},
        {"meta": {"date": "2024"}, "data": {"code": "AIR", "name": "Airs", "cards": [GUST]}},
        {"meta": {"date": "2024"}, "data": {"Gust": [GUST]}},
        GUST | {"classes": [{"name": "Druid"}]} | dict.fromkeys("abcdefghi", 1),
    ],
)
def test_exported_json_gives_its_cards(write, data):
    cards, said = read_cards(write("d.json", json.dumps(data)))
    assert [(card["title"], card["text"]) for card in cards or ()] == [("Gust", TEXT)], said


def test_the_notation_of_rpg_cards_becomes_card_text(write):
    lines = [
        "subtitle | Potion",
        "rule",
        "property | Use | 1 turn",
        "fill | 2",
        "text | <b>Heal</b>.",
    ]
    lines += ["section | Later", "bullet | Nap", "bullet | Eat", "odd | kept"]
    card = {"count": 2, "color": "maroon", "title": "Tonic", "icon_back": "jar", "contents": lines}
    cards, said = read_cards(write("d.json", json.dumps([card])))
    text = "*Potion*\n\n**Use** 1 turn\n\n**Heal**.\n\n## Later\n\n- Nap\n- Eat\n\nodd | kept"
    assert cards == [{"type": "", "title": "Tonic", "text": text, "count": 2}]
    assert "left off: color, icon_back" in said


def test_a_list_in_yaml_is_paragraphs_unless_it_looks_like_text(write):
    cards, _ = read_cards(write("d.yaml", "- name: A\n  text:\n  - 'One: 1'\n  - Hit: 2\n  - End"))
    assert cards[0]["text"] == "One: 1\n\nHit: 2\n\nEnd"
    cards, said = read_cards(write("d.yaml", "- name: A\n  text: [Action]"))
    assert not cards
    assert "in quotes" in said


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ({"hp": "7", "armor_class": "12", "notes": ""}, "hp: 7, armor class: 12"),
        ({"index": "air", "name": "Air", "url": "/api/air"}, "Air"),
        ([{"name": "Druid", "url": "/a"}, {"name": "Bard", "url": "/b"}], "Druid, Bard"),
        (
            [{"name": "Bite", "desc": "It hurts.", "bonus": "4"}, {"name": "Run", "desc": "Far."}],
            "**Bite.** It hurts. (bonus: 4)\n**Run.** Far.",
        ),
        ({"speed": {"walk": "30", "fly": "60"}}, "speed (walk: 30, fly: 60)"),
        (["V", "S"], ["V", "S"]),
    ],
)
def test_a_nested_value_reads_as_words(value, text):
    assert readable(value) == text


@pytest.mark.slow
def test_nested_fields_print_in_the_built_in_template_and_in_a_games_own(write, woodtype):
    def printed():
        woodtype("deck", "g", "--layout", "single", "-o", "g.pdf")
        pages = pypdfium2.PdfDocument("g.pdf")
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())

    orc = {"name": "Orc", "stats": {"Hit Points": 7}, "flies": False}
    write("g/game.yaml", "title: G")
    write("g/decks/core.json", json.dumps({"data": [orc, {"name": "Bat", "flies": True}]}))
    assert "Stats: Hit Points: 7" in printed()
    words = "{{ card.title }} has [{{ card.stats.hit_points }}]{{ ' wings' if card.flies }}."
    write("g/templates/card.html", f"<p>{words}</p>")
    assert re.findall(r"\w+ has .*?\.", printed()) == ["Orc has [7].", "Bat has [] wings."]
