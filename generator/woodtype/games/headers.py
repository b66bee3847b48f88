"""Which column feeds each field of a card."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from woodtype.sources.alphabets import without_accents
from woodtype.sources.languages import base_language

# Each field's headers, the likeliest first.
_USUAL = {
    "title": ("title", "name", "card_title", "card_name", "card"),
    "text": ("text", "description", "desc", "effect", "rules", "card_text"),
    "count": ("count", "qty", "quantity", "copies"),
    "type": ("type", "card_type"),
    "back": ("back",),
    "image": ("image",),
    "front_image": ("front_image",),
    "back_image": ("back_image",),
}
# These, and those in other languages, are left to a game's template that reads them by name.
_LESS_USUAL = {
    "text": ("oracle_text", "rules_text", "effect_text", "ability_text", "what_it_does"),
    "count": ("how_many", "number_of_copies", "card_count"),
    "image": ("pic", "img", "image_file", "picture_file", "art_file"),
    "front_image": ("frontimage",),
    "back_image": ("backimage",),
}
_ENGLISH = {name: (*usual, *_LESS_USUAL.get(name, ())) for name, usual in _USUAL.items()}
# The same in French, German, Spanish, Italian, Portuguese, Polish and Russian.
_FOREIGN = {
    "title": "titre titel título titolo tytuł название заголовок nom nome nazwa имя nombre "
    "nom_de_la_carte kartenname nombre_de_la_carta nome_da_carta nazwa_karty название_карты",
    "text": "texte texto testo tekst treść текст beschreibung descripción descrizione descrição "
    "opis описание effet effekt wirkung efecto effetto efeito efekt эффект kartentext",
    "count": "quantité qté exemplaires anzahl menge stückzahl cantidad copias quantità quantidade "
    "qtd cópias ilość liczba количество кол_во",
    "type": "typ kartentyp tipo rodzaj тип",
    "back": "rückseite reverso dorso rewers tył рубашка оборот",
    "image": "bild imagen immagine imagem obraz obrazek изображение картинка",
}
# And in Hebrew, Arabic, Chinese and Japanese.
_IN_OTHER_SCRIPTS = {
    "title": "כותרת שם العنوان عنوان الاسم اسم 标题 標題 名称 名稱 タイトル 名前 カード名",
    "text": "טקסט תיאור النص نص الوصف وصف 描述 效果 テキスト 説明 効果",
    "count": "כמות الكمية العدد 数量 數量 枚数",
    "type": "סוג النوع نوع 类型 類型 タイプ 種類",
    "image": "תמונה الصورة صورة 图片 圖片 画像",
}
_FOREIGN = {name: f"{words} {_IN_OTHER_SCRIPTS.get(name, '')}" for name, words in _FOREIGN.items()}
# These have other meanings, so they count only beside a title that is not headed in English.
_BESIDE_FOREIGN_TITLE = {"count": ("nombre", "copie"), "back": ("dos", "verso", "retro")}
_GERMAN_TEXT = ("beschreibung", "effekt", "wirkung", "kartentext")
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ü": "ue"})


def _spellings(words: str) -> list[str]:
    """Each word, and also as it is typed without accents."""
    plain = without_accents(f"{words} {words.translate(_PLAIN_LETTERS)}")
    return list(dict.fromkeys(f"{words} {plain}".split()))


HEADERS = {name: (*own, *_spellings(_FOREIGN.get(name, ""))) for name, own in _ENGLISH.items()}
FOREIGN_HEADERS = frozenset(_spellings(" ".join(_FOREIGN.values())))
FLAVOR = ("flavor", "flavour", "flavor_text", "flavour_text")  # printed last, with no label
_NUMBER = re.compile(r"[-+−#]?[\d.,/]{0,12}")


@dataclass(frozen=True)
class Columns:
    """The columns that the user chose for a card's fields, and those to skip."""

    chosen: tuple[tuple[str, str], ...] = ()  # field, header
    skipped: tuple[str, ...] = ()
    language: str = ""  # the game's, or that of --lang; empty if nothing says
    in_templates: frozenset[str] = frozenset()  # the fields that the game's templates read by name

    def is_header(self, cell: str) -> bool:
        return any(key_of(cell) in self.headers(name) for name in HEADERS)

    def headers(self, name: str) -> tuple[str, ...]:
        if chosen := [key_of(header) for target, header in self.chosen if target == name]:
            return (chosen[-1],)
        taken = {key_of(header) for header in (*self.skipped, *(h for _, h in self.chosen))}
        taken |= self.in_templates.difference(_USUAL[name])
        return tuple(header for header in HEADERS[name] if header not in taken)


@lru_cache(maxsize=1024)
def key_of(header: str) -> str:
    """A header as templates spell it: "Mana Cost" is mana_cost."""
    return re.sub(r"\W+", "_", header.casefold()).strip("_") or header.strip()


@lru_cache(maxsize=256)
def field_headers(headers: tuple[str, ...], columns: Columns) -> dict[str, str]:
    """For each field that these headers fill, which of them does."""
    present = {key_of(header): header for header in reversed(headers)}
    found = {}
    for name in HEADERS:
        if candidates := [present[key] for key in columns.headers(name) if key in present]:
            found[name] = candidates[0]
    if _is_english(found, columns):
        chosen = dict(columns.chosen)
        return {n: h for n, h in found.items() if n in chosen or key_of(h) not in FOREIGN_HEADERS}
    if "title" in found and key_of(found["title"]) in FOREIGN_HEADERS:
        taken = set(map(key_of, [*found.values(), *columns.skipped, *columns.in_templates]))
        for name, keys in _BESIDE_FOREIGN_TITLE.items():
            free = (present[key] for key in keys if key in present and key not in taken)
            if name not in dict(columns.chosen) and (header := next(free, None)):
                found.setdefault(name, header)
    return found


def _is_english(found: dict[str, str], columns: Columns) -> bool:
    """Whether a deck is headed in English, so that a column such as Tipo is one of its own."""
    language, title = base_language(columns.language), key_of(found.get("title", ""))
    if title in FOREIGN_HEADERS and "title" not in dict(columns.chosen):
        return False
    if language == "en":
        return True
    if title == "name":  # which is German too
        return language != "de" and key_of(found.get("text", "")) not in _GERMAN_TEXT
    if title in HEADERS["title"]:
        return title in _ENGLISH["title"]
    return not language and key_of(found.get("text", "")) in _ENGLISH["text"]


def needs_no_title(
    headers: Sequence[str], rows: Iterable[Sequence[object]], columns: Columns
) -> bool:
    """Whether cards with these headers, of which none is a title's, are meant to have no title.

    They are if they have finished fronts; or text or a picture, and no column that may be titles.
    """
    fed = field_headers(tuple(headers), columns)
    if "front_image" in fed or not fed.keys() & {"text", "image"}:
        return "front_image" in fed
    known = {key_of(header) for header in (*fed.values(), *columns.skipped)}
    others = [at for at, header in enumerate(headers) if key_of(header) not in known]
    cells = (row[at] for row in rows for at in others if at < len(row))
    return all(isinstance(cell, str) and _NUMBER.fullmatch(cell) for cell in cells)
