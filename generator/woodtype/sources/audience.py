"""Whether a Markdown file is for the GM alone. An unclear mark keeps it from the players."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from woodtype.diagnostics import SourceError, excerpt
from woodtype.sources.code_fences import fenced_lines
from woodtype.sources.other_tools import COMMENT_SIGN
from woodtype.sources.values import Fields, Items, Node, Text
from woodtype.sources.yes_no import yes_or_no

KEY = Text("audience")

_GM = (
    "gm, dm, mc, game master, dungeon master, referee, judge, keeper, warden, narrator, "
    "storyteller, mj, maître du jeu, maitre du jeu, meneur, meneur de jeu, sl, spielleiter, "
    "spielleiterin, spielleitung, meister, dj, director de juego, máster, master, narrador, "
    "narratore, maestro di gioco, mestre, mestre do jogo, mg, mistrz gry, mistrza gry, "
    "мастер, мастера, мастер игры, ведущий, ведущего, гм, дм"
)
_PUBLIC_NAMES = {"all", "everyone", "everybody", "public", "player", "both", "alle", "spieler"}
_PUBLIC_NAMES |= {"tou", "joueur", "todo", "jugadore", "jogadore", "tutti", "giocatori"}
_PUBLIC_NAMES |= {"wszyscy", "gracze", "все", "игроки"}
_SECRET_WORDS = {"secret", "private", "hidden", "spoiler", "geheim", "secreto", "segreto", "секрет"}
_FOREIGN_KEYS = {"publikum", "zielgruppe", "public", "público", "publico", "pubblico"}
_FOREIGN_KEYS |= {"odbiorca", "odbiorcy", "аудитория"}
# Their values are words to print, a language or a web site's menus: "Warden" there marks nothing.
_TITLE_KEYS = {"title", "subtitle", "tagline", "author", "parent", "grand_parent", "description"}
_TITLE_KEYS |= {"lang", "language"}
_HINT = 'to keep it from the players, give it a file that starts "---", "audience: gm", "---"'

_ONLY = r"only|nur|seulement|uniquement|s[oó]lo|apenas|somente|tylko|только"
_MINOR_WORDS = re.compile(
    rf"\b(?:{_ONLY}|the|for|eyes|just|für|den|pour|le|para|el|o|per|il|dla|для)\b|['’]s\b|[\W_]"
)
_ABOUT = re.compile(r"(?<=.)(?:note|info|secret|section|chapter|content|material|only)$")
_SEPARATOR = re.compile(r"[,;/&+|]|\band\b")
_ASSIGNMENT = re.compile(r"(?<!\w)([^\W\d_]{6,10})[\"'*_ ]{0,4}[:=：]([^#}>]{0,60})")
_BARE_SETTING = re.compile(r"^\W{0,9}([^\W\d_]{6,10})[\s-]{1,9}(.{1,30})$")
_KEY_FIRST = re.compile(r"\s*audience\s*[:=](.*)")
# A comment, box, class or callout that is named for its readers: <!-- GM only -->, ::: gm, [!gm]
_LABEL = re.compile(
    r"<!--([^<>]{1,30})-->|%%([^%]{1,30})%%|^\s*:{3,}\s*([\w-]{1,30})|\[!([\w -]{1,30})"
    r"|<\w{1,9} (hidden)>"
)
# Lists of classes, any of which may be such a name: {.note .gm}, {{note,gm, [!note|gm]
_CLASSES = re.compile(
    r"\{:? ?[.#]([^{}]{1,200})|\{\{([^\s{}]{1,200}+(?: ?[\w,]++$)?)"
    r"|\[![\w -]{1,30}\|([^\[\]]{1,80})"
    r"|class=(?:[\"']([\w -]{1,200})|([\w-]{1,30}))"
)
_HIDDEN_BY_STYLE = re.compile(r"<\w[^<>]{1,200}(?:display: ?none|visibility: ?hidden)")
_COMMENT = re.compile(rf"{COMMENT_SIGN}(?:.*?(%%))?", re.DOTALL)
# A heading, the title of a box or a callout, or words in bold or brackets that start a line.
_TITLE = re.compile(r"\s*(?:#|:{3,}\s*[\w-]*|>|\*\*|[(\[])(.*)")
_PHRASE = re.compile(r"[^()\[\]{}:—–|*#>,.!]+")
_BRACKETED_GM = re.compile(r"[(\[][gd]m(?: notes?)?[)\]]")


def is_for_gm(front_matter: Fields, gm_name: str = "") -> bool:
    """Whether a file's `audience` is the GM, whom the game calls `gm_name`."""
    if KEY not in front_matter:
        return False
    names, gm_names = _names(front_matter[KEY]), _gm_names(gm_name)
    if not names or not names <= gm_names | _PUBLIC_NAMES:
        hint = 'write "audience: gm" or "audience: all"'
        message = "this audience is neither the GM nor everyone"
        raise SourceError(front_matter[KEY].place, message, hint)
    return names <= gm_names


def other_marks(
    front_matter: Fields, text: Text, gm_name: str = "", is_game: bool = False
) -> list[Text]:
    """All else in a file that seems to keep it, or a part of it, from the players."""
    gm_names = _gm_names(gm_name) - {"master"}  # which is as often a rank
    others = Fields({key: value for key, value in front_matter.items() if key != KEY})
    marks = [*_marks_in_settings(others, gm_names), *_marks_in_text(text, gm_names)]
    return marks if is_game else [*marks, *_unclosed_comments(text)]


def check_for_players(
    front_matter: Fields, text: Text, gm_name: str = "", is_game: bool = False
) -> None:
    """Refuse to give the players a file that has other marks."""
    for mark in other_marks(front_matter, text, gm_name, is_game):
        words = excerpt(mark, 60)
        message = f'"{words}" seems to say who may read this, in a way that is not understood'
        raise SourceError(mark.place, message, _HINT)


def _name(words: str) -> str:
    """A name without its spelling: "the GM's eyes only", "GMs" and "G.M." are all "gm"."""
    return _MINOR_WORDS.sub("", words.casefold().replace("_", " ")).removesuffix("s")


def _gm_names(own: str) -> set[str]:
    return set(map(_name, [*_GM.split(","), own])) - {""}


def _names(value: Node) -> set[str]:
    if isinstance(value, Text):
        return set(map(_name, _SEPARATOR.split(value)))
    parts = value if isinstance(value, Items) else [Text("?")]
    return {name for part in parts for name in _names(part)}


def _says_secret(names: Iterable[str], gm_names: set[str]) -> bool:
    """Whether one of the names is like "gm", "gm-notes" or "secret"."""
    return any(name in _SECRET_WORDS or _ABOUT.sub("", name) in gm_names for name in names)


def _is_like_key(word: str) -> bool:
    word = word.casefold()
    return word in _FOREIGN_KEYS or SequenceMatcher(None, word, KEY).ratio() >= 0.75


def _marks_in_settings(fields: Fields, gm_names: set[str]) -> Iterator[Text]:
    """Settings such as "audiance: gm", "gm_only: yes" and "visibility: dm"."""
    for key, value in fields.items():
        if isinstance(value, Fields):
            yield from _marks_in_settings(value, gm_names)
        said = value.lower() if isinstance(value, Text) else ""
        key_words, names = {_name(key), *map(_name, re.split(r"[\W_]+", key))}, _names(value)
        if key == "tags" and "secrets" in str(value).lower():  # a topic
            names -= {"secret"}
        if yes_or_no(said) is False:
            is_mark = bool(key_words & {*_PUBLIC_NAMES, "publish"})
        elif yes_or_no(said) or said == "only":
            is_mark = _says_secret(key_words, gm_names)
        else:  # "gm: Alice" only says who runs the game
            is_mark = (
                (any(map(_is_like_key, key_words)) and not names <= _PUBLIC_NAMES)
                or bool(key_words & _SECRET_WORDS)
                or (key not in _TITLE_KEYS and _says_secret(names, gm_names))
            )
        if is_mark:
            yield key


def _marks_in_text(text: Text, gm_names: set[str]) -> Iterator[Text]:
    """Lines such as front matter that is broken or not at the top, and marks on a passage."""
    lines = text.split("\n")
    offset, fenced, is_above_title = 0, fenced_lines(lines), True
    for number, line in enumerate(lines):
        is_code = number in fenced
        # Code above the title may be front matter between the wrong fences.
        if (is_above_title or not is_code) and _is_mark(line, gm_names, is_above_title):
            yield Text(line.strip(), text.place_at(offset))
        is_above_title = is_above_title and not line.startswith("#")
        offset += len(line) + 1


def _unclosed_comments(text: Text) -> Iterator[Text]:
    """Obsidian hides all that follows a comment with no end, but it would print."""
    lines = text.split("\n")
    fenced = fenced_lines(lines)
    prose = "\n".join(
        " " * len(line) if number in fenced else re.sub("`[^`]*`", lambda c: " " * len(c[0]), line)
        for number, line in enumerate(lines)
    )
    for comment in _COMMENT.finditer(prose):
        if not comment[1]:
            yield Text("%%", text.place_at(comment.start()))


def _is_mark(line: str, gm_names: set[str], is_above_title: bool) -> bool:
    for key, value in (*_ASSIGNMENT.findall(line), *_BARE_SETTING.findall(line)):
        if _says_secret(_names(Text(value)), gm_names) and _is_like_key(key):
            return True
    if is_above_title and (setting := _KEY_FIRST.match(line)):
        return _name(setting[1]) not in _PUBLIC_NAMES
    if (title := _TITLE.match(line)) and _says_gm_only(title[1].casefold(), gm_names):
        return True
    if _HIDDEN_BY_STYLE.search(line):
        return True
    labels = ["".join(label) for label in _LABEL.findall(line)]
    for classes in _CLASSES.findall(line):
        labels += re.findall(r"(?<![\w:=\"-])[\w-]++(?![:=])", "".join(classes))
    return _says_secret(map(_name, labels), gm_names)


def _says_gm_only(title: str, gm_names: set[str]) -> bool:
    """True of "Twist (GM only)" and "Twist (GM)"; not of "For the GM" or "Game Master (GM)"."""
    if _BRACKETED_GM.search(title) and "master" not in title:
        return True
    phrases = _PHRASE.findall(title.replace(" - ", ":"))
    return any(_name(phrase) in gm_names and re.search(_ONLY, phrase) for phrase in phrases)
