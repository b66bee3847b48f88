"""The printer's settings, as kept in woodtype.yaml."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, get_args

from woodtype.bundle import SETTINGS_FILE
from woodtype.diagnostics import SourceError, did_you_mean, error, note, stop_on_errors
from woodtype.documents.orders import Printer
from woodtype.games.page_names import Paper
from woodtype.impose.geometry import Flip
from woodtype.pipeline.atomic import change_files
from woodtype.sources import files
from woodtype.sources.languages import language_code
from woodtype.sources.values import Fields, Items
from woodtype.sources.yes_no import yes_or_no

LARGEST_OFFSET = 10.0

_NUMBER = r"([-+]?(?:\d+\.?\d*|\.\d+))\s*(?:mm)?"
_OFFSET = re.compile(rf"\s*{_NUMBER}\s*[,; ]\s*{_NUMBER}\s*")


def offset(text: str) -> tuple[float, float]:
    """The mm by which backs are shifted right and down, from text such as "0.5,-1"."""
    if not (found := _OFFSET.fullmatch(text.replace("−", "-"))):
        raise ValueError(f'"{text}" is not an offset; write two lengths in mm, such as 0.5,-1')
    right, down = float(found[1]), float(found[2])
    if max(abs(right), abs(down)) > LARGEST_OFFSET:
        raise ValueError(f"the backs can be shifted by at most {LARGEST_OFFSET:g} mm")
    return right, down


def _one_of(*choices: str) -> Callable[[str], str]:
    def choose(text: str) -> str:
        if text.lower() not in choices:
            raise ValueError(f'"{text}" is not one of: {", ".join(choices)}')
        return text.lower()

    return choose


def _dpi(text: str) -> int | None:
    if text.lower() == "original":
        return None
    if not (found := re.fullmatch(r"(\d{2,4})(\.0*)? *(dpi)?", text, re.IGNORECASE)):
        raise ValueError(f'"{text}" is not a resolution; write a number such as 300, or original')
    return int(found[1])


def _language(text: str) -> str:
    if not (code := language_code(text)):
        raise ValueError(f'"{text}" is not a language code; write en, de or pt-BR')
    return code


def _switch(text: str) -> bool:
    if (answer := yes_or_no(text)) is None:
        raise ValueError(f'"{text}" is neither yes nor no')
    return answer


READERS: dict[str, Callable[[str], Any]] = {
    "paper": _one_of(*get_args(Paper)),
    "flip": _one_of(*get_args(Flip)),
    "back_offset": offset,
    "dpi": _dpi,
    "theme": lambda text: text,
    "lang": _language,
    "low_ink": _switch,
}


def printer(given: Mapping[str, Any]) -> Printer:
    """The settings that are given, and for the rest those in the current folder's file."""
    return Printer(**{**_read_file(Path(SETTINGS_FILE).absolute()), **given})


def remember(given: dict[str, Any]) -> None:
    """Write these settings into woodtype.yaml, and leave its other lines as they are."""
    path = Path(SETTINGS_FILE).absolute()
    text = files.read_text(path).rstrip("\n") + "\n" if path.exists() else ""
    for name, value in given.items():
        written = ",".join(f"{n:g}" for n in value) if isinstance(value, tuple) else value
        old = rf"(?im)^{name.replace('_', '[-_ ]')}\s*:.*\n(?:[ \t]*- .*\n)*"
        text = re.sub(old, "", text) + f"{name.replace('_', '-')}: {written}\n"
    change_files({path.resolve(): text.encode()})
    note(f"kept in {SETTINGS_FILE}, for every command in this folder")


def _read_file(path: Path) -> dict[str, Any]:
    if not path.exists():
        return {}
    from woodtype.sources.yaml_file import read_yaml

    source = read_yaml(path)
    if not isinstance(source, Fields):
        raise SourceError(source.place, 'write one setting on each line, as in "paper: a4"')
    found = {}
    for key, value in source.items():
        name = re.sub("[- ]", "_", key.lower())
        text = ",".join(map(str, value)) if isinstance(value, Items) else str(value)
        try:
            if name not in READERS:
                hint = did_you_mean(key, [known.replace("_", "-") for known in READERS])
                error(key.place, f'unknown setting "{key}"', hint)
            elif text:
                found[name] = READERS[name](text)
        except ValueError as failure:
            error(value.place, str(failure))
    stop_on_errors()
    return found
