"""Bytes become the text that was typed, or an error with its line."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from woodtype.diagnostics import SourceError, collecting
from woodtype.sources.decoding import decode
from woodtype.sources.files import read_text


@pytest.mark.parametrize(
    ("encoding", "row"),
    [
        ("cp1250", "Miecz żelazny;Zadaje trzy obrażenia każdemu wrogowi, który się zbliży."),
        ("cp1250", "Příšera;Způsobí tři zranění každému nepříteli."),
        ("cp1251", "Меч;Наносит три единицы урона."),
        ("cp1251", "Їжак;Ні, він не завдає шкоди."),
        ("cp1252", "Château;Sharp"),
        ("cp1252", "Crate;Fills 2×3 squares"),
        ("cp1252", "Axe;Costs £5, ½ damage, 2×3 at 90°"),
        ("cp1252", "Naïve;Sharp"),
        ("cp1252", "Größe;Fügt drei Schäden zu – für 5 €."),
        ("cp1252", "Rope;It’s “never” enough…"),
        ("cp1253", "Σπαθί;Προκαλεί τρεις ζημιές."),
        ("cp1254", "Kılıç;Her düşmana üç hasar verir, ateş yağdırır."),
        ("cp1255", "חרב;גורמת שלוש נקודות נזק"),
        ("cp1256", "سيف;يسبب ثلاث نقاط من الضرر"),
        ("mac-roman", "Épée;Inflige trois dégâts à chaque ennemi près de vous."),
        ("mac-roman", "Rope;It’s “never” enough…"),
        ("cp866", "Меч;Наносит три единицы урона."),
        ("cp932", "剣の舞;すべての敵に三点のダメージを与える。"),
        ("gbk", "火球术;对每个敌人造成三点伤害。"),
        *((f"utf-{form}", "Меч;Żar") for form in ("8-sig", "16", "16-le", "16-be", "32")),
    ],
)
@pytest.mark.parametrize("rows", [1, 500])
def test_each_encoding_is_read(write, encoding, row, rows):
    text = "Name;Text\n" + f"{row}\n" * rows
    with collecting() as problems:
        assert read_text(write("d.csv", text.encode(encoding))) == text
    assert [p.severity for p in problems] == ([] if "utf" in encoding else ["note"])


def test_vietnamese_accents_are_read_and_composed(write):
    row = "Kiê\u0301m;Gây ba sa\u0301t thương cho mô\u0303i ke\u0309 đi\u0323ch"
    assert (
        read_text(write("d.csv", row.encode("cp1258"))) == "Kiếm;Gây ba sát thương cho mỗi kẻ địch"
    )


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff"), max_size=8))
def test_utf8_is_never_taken_for_anything_else(text):
    assert decode(text.encode(), None) == text


@pytest.mark.parametrize("start", ["Café", "Меч и щит", "\ufeffSword", "火球术"])
def test_a_stray_byte_garbles_nothing(write, start):
    with pytest.raises(SourceError, match=r"d\.csv:3: error: a character on this line"):
        read_text(write("d.csv", f"{start}\nRope\nIt".encode() + b"\x92s long\n"))


def test_a_pasted_sentence_can_break_and_a_short_phrase_stays_whole(write):
    pasted = "Deals~three~damage,~and~then~two~more."
    joined = "1~000~000~000~000 coins,«~Non~!~»,5~kilograms,3~metres,2~hours,7~pounds,9~days"
    path = write("d.csv", f"{pasted}\n{joined}".replace("~", "\u00a0"))
    assert read_text(path).replace("\u00a0", "~") == f"{pasted.replace('~', ' ')}\n{joined}"
