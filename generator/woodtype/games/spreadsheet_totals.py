"""Tell a row of totals from a card, by its words and by whether its numbers add up."""

import re
from collections.abc import Sequence
from math import isclose
from typing import Literal, NamedTuple

from woodtype.games.cards import copies_in
from woodtype.games.spreadsheet_header import Header
from woodtype.sources.rows import Row
from woodtype.sources.suffixes import PICTURES

Verdict = Literal["card", "total", "unclear"]

_TOTAL = re.compile(
    r"(?:sub|grand|sous)?total(?:s|e|es|t|i)?|(?:sub)?totaal|totaux|(?:ins)?gesamt(?:summe|zahl)?"
    r"|zwischensumme|razem|łącznie|ogółem|celkem|spolu|összesen|yhteensä|toplam|ukupno|σύνολο"
    r"|итого?|всего|разом|всього|усього|合计|合計|总计|總計|小计|小計|합계"
)
# As likely to name a card.
_SUM = re.compile(r"sum(?:s|me|ma|a)?|som(?:me|ma|a)?|сумма|altogether|overall")
_DECK = re.compile(r"deck|cards|copies|karten|cart[ae]s|kart|карт")
_MINOR_WORDS = re.compile(
    r"sub|grand|sous|all|the|of|in|number|no|size|count|card|qty|g[eé]n[eé]ral|geral"
)
_WORD = re.compile(r"[^\W\d_]+")
_NUMBER = re.compile(r"[$€£¥]?\s?([-+]?\d[\d.,\s]{0,18})(?:[%$€£]|(?<=\s)[^\W\d]{1,6})?")
_LABEL_LENGTH = 60
_PICTURE_FIELDS = ("image", "front_image")


def _number(cell: str) -> float | None:
    """The amount in "3", "$1,200.50", "2,5" or "12 gp"."""
    if not (found := _NUMBER.fullmatch(cell)):
        return None
    digits = re.sub(r"\s|[.,](?=\d{3}(?!\d))", "", found[1]).replace(",", ".")
    return float(digits) if digits.count(".") < 2 else None


def may_be_total(row: Row, header: Header) -> bool:
    """Whether a row could be a total: it says Total, or is only numbers and a label."""
    pictures = (row.cells[header.fed[name]] for name in _PICTURE_FIELDS if name in header.fed)
    if any(cell.lower().endswith(PICTURES) for cell in pictures):
        return False
    title = row.cells[header.name_column]
    if len(title) <= _LABEL_LENGTH and _TOTAL.search(title.casefold()):
        return True
    labels = 0
    for cell in row.cells:
        if cell and not _NUMBER.fullmatch(cell) and _WORD.search(cell):
            labels += 1
            if labels > 1 or len(cell) > _LABEL_LENGTH:
                return False
    return any(_NUMBER.fullmatch(cell) for cell in row.cells)


class _Reading(NamedTuple):
    """What a row holds, as far as that tells a total from a card."""

    label: Literal["none", "sum", "total", "total cards"]  # from least to most sure
    amounts: dict[int, float]
    has_text: bool  # besides its label


class _Sums:
    """What some cards add up to, column by column."""

    def __init__(self, header: Header) -> None:
        self.count_column = header.fed.get("count")
        self.cards = self.copies = 0
        self.amounts: dict[int, float] = {}

    def add(self, row: Row, amounts: dict[int, float]) -> None:
        self.cards += 1
        count = "" if self.count_column is None else row.cells[self.count_column]
        self.copies += copies_in(count) or 0
        for at, amount in amounts.items():
            self.amounts[at] = self.amounts.get(at, 0) + amount

    def explain(self, column: int, amount: float, may_count: bool) -> bool:
        """Whether the amount is the column's sum, or the number of cards where that may stand."""
        is_sum = isclose(self.amounts.get(column, 0), amount)
        if column == self.count_column:  # an empty count is one copy, but adds nothing to a SUM
            is_sum = amount == self.copies or (is_sum and column in self.amounts)
        else:
            may_count |= column not in self.amounts
        return self.cards > 0 and (is_sum or (may_count and amount in (self.cards, self.copies)))


def classify_rows(rows: Sequence[Row], header: Header) -> list[Verdict]:
    """Say whether each row is a card, a total or unclear. Rows must be as wide as the header."""
    suspects = [may_be_total(row, header) for row in rows]
    if len(rows) < 2 or not any(suspects):
        return ["card"] * len(rows)
    types = (row.cells[header.fed["type"]] for row in rows if "type" in header.fed)
    known = header.known | {word for cell in types for word in _WORD.findall(cell.casefold())}
    readings = [_read(row, header, known) for row in rows]
    without_text = sum(r.label == "none" and not r.has_text for r in readings)
    any_text = any(reading.has_text for reading in readings)
    # All the cards above, those since the last total, and those since an empty row.
    spans = [_Sums(header), _Sums(header), _Sums(header)]
    verdicts: list[Verdict] = []
    for row, reading, is_suspect in zip(rows, readings, suspects, strict=True):
        is_bare = any_text and not reading.has_text and without_text == (reading.label == "none")
        verdict = _classify(reading, spans, is_bare, row is rows[-1]) if is_suspect else "card"
        verdicts.append(verdict)
        if verdict != "card":
            spans[1:] = _Sums(header), _Sums(header)
            continue
        if row.follows_gap:
            spans[2] = _Sums(header)
        for sums in spans:
            sums.add(row, reading.amounts)
    return verdicts


def _read(row: Row, header: Header, known: set[str]) -> _Reading:
    """`known` are the headers and the types of card, which a total may name: "Total spells"."""
    amounts = {at: n for at, cell in enumerate(row.cells) if (n := _number(cell)) is not None}
    texts = [at for at, cell in enumerate(row.cells) if at not in amounts and _WORD.search(cell)]
    title = header.name_column
    if not texts:
        return _Reading("none" if row.cells[title] else "total", amounts, False)
    at = title if row.cells[title] else texts[0]
    has_text, label = any(other != at for other in texts), row.cells[at][:_LABEL_LENGTH]
    words = _WORD.findall(label.casefold().partition("(")[0])
    usual = (_TOTAL, _SUM, _DECK, _MINOR_WORDS)
    own = [word for word in words if not any(kind.fullmatch(word) for kind in usual)]
    # "Total spells" and "Weapons total" are no names for a card, but "Total Recall" is.
    is_plain = all(word in known or word.removesuffix("s") in known for word in own)
    if any(map(_TOTAL.fullmatch, words if is_plain else words[-1:])):
        if not amounts and (stated := re.search(r"\d+", label)):  # "Total: 52 cards"
            amounts = {at: int(stated[0])}
        return _Reading("total cards" if words[1:] and not own else "total", amounts, has_text)
    says_sum = is_plain and any(_SUM.fullmatch(word) or _DECK.fullmatch(word) for word in words)
    says_sum |= words == ["card", "count"]
    return _Reading("sum" if says_sum else "none", amounts, has_text)


def _classify(reading: _Reading, spans: list[_Sums], is_bare: bool, is_last: bool) -> Verdict:
    """A total has a total's label, numbers that add up, and nothing else.

    A row `is_bare` if it has no text, where every card has some.
    """
    label, amounts, has_text = reading
    may_count = label == "total cards" or (is_bare and label != "none")
    adding = [
        any(sums.explain(at, amount, may_count) for sums in spans) for at, amount in amounts.items()
    ]
    if not adding:
        return "card"
    if label == "none":  # perhaps a total in other words; but 1, 1, 2 adds up by chance
        is_odd = is_bare and is_last and max(amounts.values()) > spans[0].cards > 1
        return "unclear" if is_odd and all(adding) else "card"
    if has_text:
        return "unclear" if label != "sum" and all(adding) else "card"
    if all(adding):
        return "total" if label != "sum" or is_bare else "unclear"
    return "unclear" if is_bare or label == "total cards" or any(adding) else "card"
