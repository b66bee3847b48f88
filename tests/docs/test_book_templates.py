"""docs/book-templates.md says what each template of a book is given."""

import re
from collections import defaultdict

import manual
import pytest
import readback
from jinja2 import Template
from PIL import Image
from woodtype.bundle import SHARED
from woodtype.documents.book.formats import PageFormat

PAGE = manual.page("book-templates")


def rows(heading):
    """The cells of each row in a section's tables."""
    section = PAGE.split(f"## {heading}\n")[1].split("\n## ")[0]
    return [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("| `")]


def names(cell):
    return set(re.findall(r"`([\w.-]+)`", cell))


def explained(heading):
    return {name for first, *_ in rows(heading) for name in names(first)}


COMMON = {name for name in explained("In every book template") if "." not in name}
TEMPLATES = {
    names(template).pop(): (given, names(blocks))
    for template, _, given, blocks in rows("The templates")
}


def test_every_template_block_stylesheet_and_name_is_described():
    frames = {"book.html", "book-parts.html"}  # which the others extend and import
    assert TEMPLATES.keys() | frames == {path.name for path in SHARED.glob("book*.html")}
    for template, (_, blocks) in TEMPLATES.items():
        found = re.findall(r"{% block (\w+)", (SHARED / template).read_text(encoding="utf-8"))
        assert blocks == set(found) - {"kind", "body"}, template
    assert explained("Styles") == {"prose.css", *(path.name for path in SHARED.glob("book*.css"))}
    listed = {name for given, _ in TEMPLATES.values() for name in names(given)}
    assert listed - explained("The game's values") == explained("The other names")
    for measurement in explained("In every book template") - COMMON:
        assert measurement.split(".")[1] in {*dir(PageFormat), *PageFormat.__annotations__}


@pytest.mark.slow
def test_each_template_is_given_what_the_page_says(woodtype, write, monkeypatch):
    given, generate = defaultdict(set), Template.generate

    def record(template, values):
        given[template.name].update(values)
        return generate(template, values)

    monkeypatch.setattr(Template, "generate", record)
    Image.new("RGB", (1200, 1800), "red").save(write("front.png", ""))
    write("a/game.yaml", "title: A\ncopyright: 2026 Ann")
    write("a/rulebook/1.md", "# Land {.part}\n\n# One\n\nA [[term]].")
    write("a/character.yaml", "steps:\n  luck: {roll: d6}")
    write("b/game.yaml", "title: B")
    write("b/rulebook/1.md", "# Two\n\nWords.")
    handout = "---\ntitle: C\ncopyright: 2026 Ann\nsize: 6x9\nfront_cover: front.png\n---\nWords."
    woodtype("book", "a", "b", "--no-cache")
    woodtype("book", write("c.md", handout), "--no-cache")
    woodtype("export", "a", "--for", "drivethrurpg", "--no-cache")
    for template, (listed, _) in TEMPLATES.items():
        game = explained("The game's values") if "The game" in listed else set()
        assert given[template] == COMMON | game | names(listed), template


@pytest.mark.slow
def test_the_examples_print(woodtype, write):
    title_page, cover, styles = (text for _, _, text in manual.blocks("book-templates"))
    write("g/game.yaml", "title: Tides\ntagline: Mind the water\ntitle_page: yes")
    write("g/rulebook/1.md", "# One\n\n## Low water\n\nWords.")
    write("g/templates/book-title.html", title_page)
    write("g/templates/book-poster.html", cover)
    write("g/templates/style.css", styles)
    assert woodtype("book", "g", "--theme", "plain").err == ""
    first, second, *rest = readback.page_texts("g-rulebook.pdf")
    assert first.split() == ["Tides", "Mind", "the", "water"]
    assert "For all who playtested Tides" in second
    assert "LOW WATER" in " ".join(rest)
