"""What a text's letters say about it: which way it runs, and where its lines may break."""

import re
import unicodedata
from functools import cache

ARABIC = "\u0620-\u06d5\u06ee-\u06ff\u0750-\u077f\u08a0-\u08ff\ufb50-\ufdff\ufe70-\ufefc"
HEBREW = "\u0591-\u05f4\ufb1d-\ufb4f"
KANA = "\u3041-\u30ff\u31f0-\u31ff\uff66-\uff9f"
HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
# Chinese and Japanese, with their punctuation. Korean is written with spaces, and is left out.
UNSPACED = f"{KANA}{HAN}\u2e80-\u2fdf\u3000-\u303f\u3100-\u312f\ufe30-\ufe4f\uff01-\uff65"

# The letters of every script that runs from right to left, and the marks that turn other text.
RIGHT_TO_LEFT = (
    "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u2067"
    "\U00010800-\U00010fff\U0001e800-\U0001efff"
)
HAS_RIGHT_TO_LEFT = re.compile(f"[{RIGHT_TO_LEFT}]")
HAS_UNSPACED = re.compile(f"[{UNSPACED}]")

_RIGHT_TO_LEFT_SCRIPTS = {
    "Arab": ("ar", "arz", "ary", "ckb", "fa", "ks", "prs", "ps", "sd", "ug", "ur"),
    "Hebr": ("he", "iw", "yi"),
    "Syrc": ("syr",),
    "Thaa": ("dv",),
}
_LETTERS = re.compile(r"[^\W\d_]+")
_MARKS = re.compile("[\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u0670\u200c\u200d]")
_CLEAR_MAJORITY = 2  # a Hebrew or Arabic line may quote more English words than it has of its own
# Each language is told by letters that the later ones lack.
_TELLING_LETTERS = (("ur", "[ٹڈڑںے]"), ("fa", "[کی]"), ("ar", f"[{ARABIC}]"))


def right_to_left_script(language: str) -> str:
    """The script of a language such as "he" or "pa-Arab", if it runs from right to left; or ""."""
    name, *parts = language.lower().split("-")
    if given := next((part.title() for part in parts if len(part) == 4), None):
        return given if given in _RIGHT_TO_LEFT_SCRIPTS else ""
    return next((script for script, names in _RIGHT_TO_LEFT_SCRIPTS.items() if name in names), "")


def is_right_to_left(language: str) -> bool:
    """Whether a language is written from right to left."""
    return bool(right_to_left_script(language))


def _word_directions(text: str) -> list[bool]:
    """For each word, whether it runs from right to left. The d of 2d6 is no word."""
    words = _LETTERS.findall(_MARKS.sub("", text))
    turned = ((word, bool(HAS_RIGHT_TO_LEFT.search(word))) for word in words)
    return [is_turned for word, is_turned in turned if is_turned or len(word) > 1]


def reads_right_to_left(text: str, around: bool = False) -> bool:
    """Which way a paragraph runs, by most of its words. `around` is the way of its neighbours."""
    if not around and not HAS_RIGHT_TO_LEFT.search(text):
        return False
    if not (words := _word_directions(text)):
        return around
    turned, others = sum(words), words.count(False)
    if around:
        return words[0] or others <= turned * (_CLEAR_MAJORITY if words[-1] else 1)
    return turned > others or (turned == others and words[0])


def language_of(text: str) -> str:
    """The language that a text's script points to, for a file that names none; or else ""."""
    if HAS_RIGHT_TO_LEFT.search(text) and reads_right_to_left(text):
        arabic = len(re.findall(f"[{ARABIC}]", text))
        if len(re.findall(f"[{HEBREW}]", text)) > arabic:
            return "he"
        for language, letters in _TELLING_LETTERS:
            if len(re.findall(letters, text)) > arabic / 100:
                return language
    unspaced = len(HAS_UNSPACED.findall(text))
    if unspaced and unspaced > len(re.findall("[A-Za-z]+", text)):
        return "ja" if len(re.findall(f"[{KANA}]", text)) > unspaced / 20 else "zh"
    return ""


def may_break_between(before: str, after: str) -> bool:
    """Whether a line may end between two characters with no space, as in Chinese and Japanese."""
    if not (HAS_UNSPACED.match(before) or HAS_UNSPACED.match(after)):
        return False
    return _may_end_line(before) and _may_start_line(after)


def _may_end_line(letter: str) -> bool:
    """Not so a quotation mark, a joiner, opening punctuation or a currency's sign."""
    kind = unicodedata.category(letter)
    return letter not in "\"'\u00a0\u2060" and kind not in ("Ps", "Pi", "Sc")


@cache
def _may_start_line(letter: str) -> bool:
    """Not so closing punctuation, a mark that repeats or lengthens a sound, or a small kana."""
    kind = unicodedata.category(letter)
    if kind in ("Pe", "Pf", "Po", "Pd", "Lm", "Sk", "Mn", "Zs", "Cf"):
        return False
    return not (HAS_UNSPACED.match(letter) and "LETTER SMALL" in unicodedata.name(letter, ""))
