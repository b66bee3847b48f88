"""What a formula can call, and how its values read as numbers and as text."""

import math
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from woodtype.rules.dice import FUDGE, Dice, RolledDice
from woodtype.sources import capitals, cldr
from woodtype.sources.languages import base_language
from woodtype.sources.values import Text

MINUS = "−"
_NUMERAL = re.compile(r"[-+−]?\d{1,18}(\.\d{1,18})?")
_FUDGE_ICONS = {-1: "square-minus", 0: "square", 1: "square-plus"}
_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_GENDERS = ("masculine", "feminine", "neuter")  # these may be asked of a language that has none
_WITH_PLURAL_S = ("af", "ca", "de", "es", "fr", "gl", "nl", "pt")  # besides English
_LONG_NUMBER = re.compile(r"\d{5,}")  # shorter ones, such as years, are not grouped
_THOUSANDS = re.compile(r"(?<=\d)(?=(?:\d{3})+$)")


class Numeral(Text):
    """A number with a language's own signs, as "1,5", which formulas can still calculate with."""

    __slots__ = ("digits",)
    digits: str  # as a formula writes it: "1.5"

    @classmethod
    def of(cls, text: str, digits: str) -> "Numeral":
        made = cls(text)
        made.digits = digits
        return made


class _Spelled(str):
    """A number in words, which `plural` can still count by."""

    __slots__ = ("amount",)
    amount: int

    @classmethod
    def of(cls, text: str, amount: int) -> "_Spelled":
        made = cls(text)
        made.amount = amount
        return made


def digits_of(text: str) -> str:
    """A `Numeral` as a formula writes it, and any other text as it is."""
    return text.digits if isinstance(text, Numeral) else text


def is_numeric(value: object) -> bool:
    """Whether a value is a number, or text that spells one."""
    if isinstance(value, str):
        return bool(_NUMERAL.fullmatch(digits_of(value)))
    return isinstance(value, int | Fraction)


def number(value: Any) -> int | Fraction:
    """The value as an exact number. Raises ValueError if it is none."""
    if not is_numeric(value):
        raise ValueError(f'"{as_text(value)}" is not a number')
    if isinstance(value, int):
        return value
    exact = Fraction(digits_of(value).replace(MINUS, "-")) if isinstance(value, str) else value
    return int(exact) if exact.denominator == 1 else exact


def whole(value: Any) -> int:
    """The value as an int. Raises ValueError if it is not a whole number."""
    exact = number(value)
    if not isinstance(exact, int):
        raise ValueError(f"{as_text(value)} is not a whole number")
    return int(exact)


def truth(value: Any) -> bool:
    """Whether a value counts as true. The text "0" does not."""
    return bool(number(value) if is_numeric(value) else value)


def as_text(value: Any, language: str = "en") -> str:
    """A value as it prints: yes or no, a true minus sign, at most two decimals."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return _in_language(f"{value:d}".replace("-", MINUS), language)
    if isinstance(value, Fraction):
        rounded = Decimal(nearest(value * 100)).scaleb(-2)  # as a sheet's script rounds it
        digits = f"{rounded:f}".rstrip("0").rstrip(".").replace("-", MINUS)
        return _in_language(digits, language)
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {as_text(item, language)}" for key, item in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(as_text(item, language) for item in value)
    return str(value)


def _in_language(digits: str, language: str) -> str:
    """A number with the language's decimal sign, and with its thousands apart from 10,000 up."""
    units, point, decimals = digits.partition(".")
    is_long = _LONG_NUMBER.search(units)
    if cldr.is_english(language) or not (point or is_long):
        return digits
    decimal_sign, group_sign = cldr.number_signs(language)
    units = _THOUSANDS.sub(group_sign, units) if is_long else units
    return Numeral.of(units + (point and decimal_sign) + decimals, digits)


def nearest(value: Any) -> int:
    """Round to a whole number, with halves going up."""
    return math.floor(number(value) + Fraction(1, 2))


def words(value: Any, form: str = "", *, language: str = "en") -> str:
    """A number from 0 to 99 in words; any other in digits.

    `form` is a gender or a case, or "alone" for a number that stands before no noun.
    """
    count, form = whole(value), "-".join(str(form).lower().replace("_", " ").split())
    if cldr.is_english(language):
        text = _english_words(count) if 0 <= count < 100 else ""
    else:
        forms = cldr.number_forms(language)
        if form and not (form in forms or form in _GENDERS or form == "alone"):
            known = series([*forms, "alone"], "or")
            raise ValueError(f'numbers in "{language}" have no form "{form}", only {known}')
        text = cldr.spelled(count, form or "masculine", language) if 0 <= count < 100 else ""
    return _Spelled.of(text, count) if text else as_text(count, language)


def _english_words(count: int) -> str:
    if count < 20:
        return _SMALL[count]
    return _TENS[count // 10 - 2] + (f"-{_SMALL[count % 10]}" if count % 10 else "")


def capital(value: Any, *, language: str = "en") -> str:
    """A value with its first letter a capital."""
    text = capitals.capital(as_text(value, language), language)
    return _Spelled.of(text, value.amount) if isinstance(value, _Spelled) else text


def signed(value: Any, *, language: str = "en") -> str:
    """A number with its sign, as in +2."""
    return _in_language(("+" if number(value) >= 0 else "") + as_text(number(value)), language)


def plural(count: Any, one: str, many: str = "", *more: str, language: str = "en") -> str:
    """A count and its noun: "1 card", "2 cards". A language may have more forms than two."""
    amount = count.amount if isinstance(count, _Spelled) else 1 if count == "one" else count
    is_one = is_numeric(amount) and number(amount) == 1
    if cldr.is_english(language):
        return f"{as_text(count)} {one if is_one else many or one + 's'}"
    if not many and base_language(language) in _WITH_PLURAL_S:
        many = one if one.endswith(("s", "x", "z")) else one + "s"
    forms, categories = [one, many or one, *more], cldr.counts_by_form(language)
    category = "other"
    if is_numeric(amount):
        printed = as_text(abs(number(amount)))  # the noun agrees with the digits that are printed
        category = cldr.plural_rule(language)(Decimal(printed))
    if not more:
        noun = forms[0 if is_one or category == "one" else 1]
    else:  # fractions may have a form of their own, after those of whole numbers
        noun = forms[min([*categories, category].index(category), len(forms) - 1)]
    return f"{as_text(count, language)} {noun}"


def series(items: Sequence[Any], last: str = "and", *, language: str = "en") -> str:
    """A list as prose: "a, b and c". "and" and "or" stand for the language's own words."""
    *rest, final = [as_text(item, language) for item in items] or [""]
    if rest and last in ("and", "or") and not cldr.is_english(language):
        return cldr.joined([*rest, final], last == "or", language)
    return f"{', '.join(rest)} {last} {final}" if rest else final


def percent(chance: Any, *, language: str = "en") -> str:
    """Whole percent, but never 0% or 100% for what is merely very near."""
    exact, written = number(chance) * 100, cldr.percent_pattern(language).format
    if 0 < exact < 1:
        return f"<{written(1)}"
    return f">{written(99)}" if 99 < exact < 100 else written(nearest(exact))


def dice(count: Any, sides: Any, letter: Any = "d") -> Dice:
    """The dice that 2d6, d% or 4dF stands for in a formula."""
    is_percent = sides == "%"
    sides = FUDGE if sides in ("F", "f") else 100 if is_percent else max(0, whole(sides))
    return Dice(whole(count), sides, is_percent, as_text(letter))


def faces(*rolls: Any) -> str:
    """The icons of the faces that some rolls showed, as Markdown."""
    return " ".join(f":{_icon(*die)}:" for roll in rolls for die in _rolled(roll).as_thrown())


def _icon(face: int, sides: int) -> str:
    if sides == FUDGE:
        return _FUDGE_ICONS[face]
    return f"die-{face}" if sides == 6 else f"d{sides}-{face}"


def highest(count: Any, roll: Any) -> RolledDice:
    """The highest `count` dice of a roll."""
    return _rolled(roll).kept(whole(count), is_highest=True)


def lowest(count: Any, roll: Any) -> RolledDice:
    """The lowest `count` dice of a roll."""
    return _rolled(roll).kept(whole(count), is_highest=False)


def count_faces(roll: Any, least: Any, most: Any = None) -> int:
    """How many dice of a roll show one face, or any from `least` to `most`."""
    low, high = whole(least), whole(least if most is None else most)
    return sum(low <= face <= high for face in _rolled(roll).faces)


def matching(roll: Any) -> int:
    """The most dice of a roll that show the same face."""
    return max(Counter(face for face, _ in _rolled(roll).as_thrown()).values(), default=0)


def _rolled(value: Any) -> RolledDice:
    if not isinstance(value, RolledDice):
        raise ValueError(f'"{as_text(value)}" is not a roll of dice')
    return value


def _of_numbers(combine: Callable[[list[Any]], Any]) -> Callable[..., Any]:
    """A function of several numbers, or of one list, mapping or roll of them."""

    def combined(*values: Any) -> Any:
        items: Any = values
        if len(values) == 1 and isinstance(only := values[0], Mapping | list | tuple | RolledDice):
            items = only.values() if isinstance(only, Mapping) else getattr(only, "faces", only)
        return combine([number(item) for item in items])

    return combined


# These take the language to write in.
WORDED: dict[str, Callable[..., str]] = {
    function.__name__: function for function in (words, capital, signed, plural, series, percent)
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "min": _of_numbers(min),
    "max": _of_numbers(max),
    "sum": _of_numbers(sum),
    "len": lambda items: len(items.faces if isinstance(items, RolledDice) else items),
    "abs": lambda value: abs(number(value)),
    "floor": lambda value: math.floor(number(value)),
    "ceil": lambda value: math.ceil(number(value)),
    "round": nearest,
    "dice": dice,
    "highest": highest,
    "alike": lambda roll: len({face for face, _ in _rolled(roll).as_thrown()}) == 1,
    "faces": faces,
    **WORDED,
}
# A game may have rules of its own with these names, which then come first.
ROLL_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "lowest": lowest,
    "count": count_faces,
    "matching": matching,
}
