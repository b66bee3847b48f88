"""Quotation marks, spaces, capitals, hyphens and the index follow the language."""

import subprocess
import sys
from xml.etree.ElementTree import fromstring

import pytest
from woodtype.documents.book.contents import index_of
from woodtype.markup.card_blocks import blocks_html
from woodtype.markup.document import DocumentReader
from woodtype.markup.icons import Icons
from woodtype.markup.spacing import space_tree, spaced
from woodtype.sources.capitals import accents, capital, title, upper
from woodtype.sources.values import Text

NESTED = """"Go to "Pat's" now," and 'so'"""


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("de-AT", NESTED, "„Go to ‚Pat’s‘ now,“ and ‚so‘"),
        ("fr", NESTED, "«Go to “Pat’s” now,» and “so”"),
        ("fr-CA", '"a "b" c"', "«a “b” c»"),
        ("fr-CH", '"a "b" c"', "«a ‹b› c»"),
        ("pl", "\"a 'b' c\"", "„a «b» c”"),
        ("ru", '«a "b" c» "d"', "«a „b“ c» «d»"),
        ("tlh", NESTED, "“Go to ‘Pat’s’ now,” and ‘so’"),
        ("fr", 'l\'"épée" et “ceci” de 6"', 'l’«épée» et “ceci” de 6"'),
        ("it", 'un po\' di "pane"', "un po’ di «pane»"),
    ],
)
def test_quotation_marks_in_books_and_on_cards(language, typed, printed):
    root = DocumentReader(None, lambda _: False, language=language).read(Text(typed))
    assert "".join(root.itertext()) == printed
    card = blocks_html(typed, Icons(lambda _: "", lambda _: ""), language)
    assert card == f"<p>{printed}</p>"


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("fr", "Qui? Moi ! Voici: «un»; « deux » ?!", "Qui~? Moi~! Voici~: «~un~»~; «~deux~»~?!"),
        ("fr", "À 10:30 (?) :skull: 3d6! et:) http://a.fr/b?c=1", None),
        ("fr-CA", "Qui? Moi ! Voici: «un»;", "Qui? Moi~! Voici~: «~un~»;"),
        ("fr-CH", "Qui? Moi ! Voici: «un»;", "Qui? Moi~! Voici: «un»;"),
        ("pl", "W lesie i w domu o\nświcie, to", "W~lesie i~w~domu o~świcie, to"),
        ("de", "Wer ? a b: «c»", None),
    ],
)
def test_no_break_spaces(language, typed, printed):
    once = spaced(typed, language)
    assert once.replace("\u00a0", "~").replace("~:skull", " :skull") == (printed or typed)
    assert spaced(once, language) == once


def test_spaces_cross_emphasis_but_not_blocks_code_or_fields():
    root = fromstring(
        "<div><p><b>a</b>: b <i>!</i> <code>c? d</code>; <img/>?</p><p>? e</p>"
        '<p lang="en">f?</p><p data-values="">g?</p></div>'
    )
    space_tree(root, "fr")
    assert "".join(root.itertext()).replace("\u00a0", "~") == "a~: b~! c? d~; ~?? ef?g?"


@pytest.mark.parametrize(
    ("language", "groups"),
    [
        ("sv", [["Anka"], ["Zon"], ["Åska"], ["Älg"], ["Öl"]]),
        ("es", [["Nube"], ["Ñu"], ["Ogro"], ["¿Qué?"]]),
        ("pl", [["Luk"], ["Łąka"], ["Zamek"], ["Źle"], ["Żaba"]]),
        ("de", [["2W6"], ["Affe", "Ärger", "Axt"], ["Stufe 2", "Stufe 10", "Stufen"]]),
        ("ru", [["Еда", "Ёж", "Ель"], ["Жук"], ["Hp"]]),
        ("cs", [["Cesta"], ["Hrad"], ["Chata"], ["Idol"]]),
        ("tr", [["Işık"], ["İksir"]]),
    ],
)
def test_the_index_is_in_the_languages_order(language, groups):
    terms = [term for group in groups for term in group]
    entries = index_of([(term, "", "a") for term in reversed(terms)], {"a": 1}, language)
    assert [entry.term for entry in entries] == terms
    initials = dict.fromkeys(entry.initial for entry in entries)
    assert [[e.term for e in entries if e.initial == letter] for letter in initials] == groups


def test_turkish_terms_are_one_entry_whatever_their_capitals():
    terms = [(term, "", "a") for term in ("iksir", "İksir", "ışık", "Işık")]
    assert [entry.term for entry in index_of(terms, {"a": 1}, "tr")] == ["Işık", "İksir"]


def test_capitals():
    assert upper("iksir ışık", "az-Latn") == "İKSİR IŞIK"
    assert title("ilk IŞIK", "tr") == "İlk Işık"
    assert (accents("İŞ"), accents("ŁØ")) == ({"above", "below"}, set())
    assert accents("¡YA!") == {"below"}
    assert upper("δράκος", "el") == "ΔΡΑΚΟΣ"
    assert upper("Straße", "de") == "STRASSE"
    assert (capital("ένα", "el"), capital("ijs", "nl")) == ("Ένα", "IJs")


def test_english_loads_no_data_of_other_languages(tmp_path):
    (tmp_path / "a.md").write_text('# "A"\n\nA [[term]]: "b".\n')
    code = (
        "import sys; from woodtype.cli.main import main\n"
        "sys.argv[1:] = ['book', 'a.md', '-o', 'a.pdf']\n"
        "try: main()\n"
        "finally: print(sorted({'babel', 'icu', 'unicode_rbnf', 'weasyprint'} & {*sys.modules}))"
    )
    run = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert run.stdout.splitlines()[-1] == "['weasyprint']", run.stderr
