"""The words that Woodtype itself prints: the catalogues, and a user's changes to them."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest
import readback
from babel.messages.pofile import read_po
from woodtype.bundle import WORDING
from woodtype.diagnostics import collecting
from woodtype.games.game import load_game
from woodtype.sources.wording import Wording
from woodtype.sources.wording.catalogues import known_phrases, phrase_of
from woodtype.sources.wording.phrases import BOLD, placeholders
from woodtype.theme.appearance import Appearance
from woodtype.theme.templates import render
from woodtype.theme.theme import loose_theme, theme_of

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "update_wording.py"
LANGUAGES = ["de", "es", "fr", "it", "pl", "pt", "ru"]
REFRESH = "run scripts/update_wording.py"


def test_the_list_of_phrases_is_that_of_the_source():
    in_source = runpy.run_path(str(SCRIPT))["phrases_in_source"]()
    assert {phrase_of(each) for each in in_source if each.id} == set(known_phrases()), REFRESH


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_has_every_phrase_with_its_placeholders(language):
    with (WORDING / f"{language}.po").open("rb") as file:
        catalog = read_po(file, abort_invalid=True)
    assert "Model-translated" in catalog.header_comment
    messages = {phrase_of(each): each for each in catalog if each.id}
    assert set(messages) == set(known_phrases()), REFRESH
    for phrase, message in messages.items():
        forms = message.string if phrase.plural else [message.string]
        assert len(forms) == (catalog.num_plurals if phrase.plural else 1), phrase
        for form in forms:
            assert form, phrase
            assert not message.fuzzy, phrase
            assert phrase.required <= placeholders(form) <= phrase.allowed, form
            assert form.count(BOLD) == phrase.text.count(BOLD), form


def test_a_count_takes_its_plural_form():
    def cards(language):
        return [
            Wording(language).ngettext("{count} card", "{count} cards", n) for n in (1, 3, 12, 21)
        ]

    assert cards("en-GB") == ["1 card", "3 cards", "12 cards", "21 cards"]
    assert cards("pt-BR") == ["1 carta", "3 cartas", "12 cartas", "21 cartas"]
    assert cards("pl") == ["1 karta", "3 karty", "12 kart", "21 kart"]
    assert cards("ru") == ["1 карта", "3 карты", "12 карт", "21 карта"]


def test_english_loads_no_catalogue():
    code = (
        "import sys, pathlib, woodtype.cli.commands\n"
        "from woodtype.theme import templates as t, theme\n"
        "plain = theme.loose_theme(pathlib.Path.cwd())\n"
        "print(t.render(plain, 'book-sheet.html', title='', anchor='', name='A', sheet=''))\n"
        "print([name for name in sys.modules if name.startswith('babel')])"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "Sheet for A" in done.stdout
    assert done.stdout.endswith("[]\n")


def test_formulas_are_worded_in_the_games_language(write):
    write("g/rules.yaml", "life: max(1, size // 2)\nlucky: size > 2 and not size == 4")
    write("g/wording/de.yaml", '"{value}, rounded down": "{value} (ab)"')
    write("g/tables.yaml", 'checks:\n  rows: [{name: A, ok: "{{ 2 > 1 }}"}]')
    rules = load_game(write("g/game.yaml", "title: G\nlanguage: de").parent).rules
    assert rules.expand("{{ show(life) }}") == "Size ÷ 2 (ab), mindestens 1"
    assert rules.expand("{{ show(lucky) }}") == "Size > 2 und nicht (Size = 4)"
    assert rules.expand('{{ checks[0].ok }}, {{ checks[0].ok == "yes" }}') == "ja, ja"


def test_a_games_words_come_before_its_themes_and_stay_text(write, woodtype):
    folder = write("g/game.yaml", "title: G\nlanguage: de-AT\nlook: {theme: own}").parent
    woodtype("new", "theme", "g/themes/own")
    write("g/themes/own/wording/de.yaml", "Contents: Thema\nIndex: Thema")
    write("g/wording/de.yaml", "contents: Spiel\nNotes: Spiel\nHit points: Leben")
    write(
        "g/wording/DE_at.yml",
        "Notes: Österreich\nPlayers' guide: R&D <i>\n"
        '"This copy has an offset of {offset}": "<u> **{ Offset }**"',
    )
    write(
        "g/templates/try.html",
        '{{ _("Contents") }}|{{ _("Index") }}|{{ _("Notes") }}|{{ _("Name") }}|'
        '{{ _("Hit points") }}|{{ _("Players’ Guide") }}|'
        '{{ _("This copy has an offset of **{offset}**.", offset=text) }}|'
        '{{ _("Sheet for {name}", name=text) }}',
    )
    assert render(theme_of(load_game(folder)), "try.html", text="<a>**{name}**").split("|") == [
        *("Spiel", "Thema", "Österreich", "Name", "Leben", "R&amp;D &lt;i&gt;"),
        "&lt;u&gt; <b>&lt;a&gt;**{name}**</b>",
        "Bogen für &lt;a&gt;**{name}**",
    ]


def test_each_mistake_is_reported_with_its_line(write, woodtype):
    write("g/game.yaml", "title: G")
    write("g/rulebook/01.md", "# One\n\nText.")
    write(
        "g/wording/pl.yaml",
        "Contnets: Spis\n"
        "Turn to page {page}: Strona {strona}\n"
        "Version {number}: Wersja\n"
        '"{count} cards": {one: karta, few: karty}\n'
        "Notes: [a]\n",
    )
    said = " ".join(woodtype("check", "g", status=1).err.split())
    for line, words in enumerate(
        [
            'no phrase "Contnets"',
            "has no placeholder {strona}",
            "lack {number}",
            "lacks a plural form",
            "are not text",
        ],
        1,
    ):
        assert words in said.split(f"pl.yaml:{line}:")[1].split("pl.yaml")[0]
    assert 'did you mean "Contents"?' in said
    assert 'add "many", for 5, 6, 7' in said


@pytest.mark.parametrize("language", ["en", "fr", "ru"])
def test_the_list_of_words_reads_back_unchanged(woodtype, tmp_path, language):
    woodtype("words", "--lang", language, "-o", f"wording/{language}.yaml")
    listed = loose_theme(tmp_path, Appearance(lang=language)).wording
    for phrase in known_phrases():
        assert listed.find(phrase), phrase
        for count in (1, 2, 5):
            assert listed.pattern(phrase, count) == Wording(language).pattern(phrase, count)


def test_a_language_without_words_prints_english_with_one_note(write, woodtype):
    write("a.md", "---\nlang: nl\n---\n# Een\n\nZie [twee](#twee).\n\n# Twee\n\n[Een](#een)")
    assert woodtype("book", "a.md", "-o", "a.pdf").err.count("woodtype words --lang nl") == 1
    assert "(p. " in readback.text("a.pdf")
    write("wording/nl.yaml", "p. {page}: blz. {page}")
    woodtype("book", "a.md", "-o", "a.pdf")
    assert "(blz. " in readback.text("a.pdf")
    with collecting() as problems:
        Wording("fr-CA").gettext("Contents")
    assert not problems


@pytest.mark.parametrize(
    "text",
    [
        "greetings: [Howdy, Ahoy]\nnotes: Private\nfarewell: So long\n",
        "notes: Private\ntone: {formal: no}\n",
        "- Howdy\n- Ahoy\n",
        "greeting: {broken\n",
    ],
)
def test_a_file_of_something_else_is_not_taken_for_phrases(write, text):
    write("g/game.yaml", "format: 1\ntitle: G\n")
    path = write("g/wording/en.yaml", text)
    with collecting() as problems:
        assert theme_of(load_game(path.parents[1])).wording.gettext("Notes") == "Notes"
    assert {(each.severity, each.fails_check, each.place.path) for each in problems} == {
        ("warning", False, path)
    }


@pytest.mark.parametrize("text", ["Contnets: Within\n", "Contents: Within\nIndex: {broken\n"])
def test_a_short_file_of_phrases_still_has_its_errors(write, text):
    write("g/game.yaml", "format: 1\ntitle: G\n")
    path = write("g/wording/en.yaml", text)
    with collecting() as problems:
        theme_of(load_game(path.parents[1])).wording.gettext("Notes")
    assert {(each.severity, each.place.path) for each in problems} == {("error", path)}
