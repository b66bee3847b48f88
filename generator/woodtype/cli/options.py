"""The options that several commands share."""

import re
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from woodtype.pipeline import choices

if TYPE_CHECKING:
    from woodtype.documents.orders import Form, Printer

T = TypeVar("T")

Papers = StrEnum("Papers", ["letter", "a4"])
Flips = StrEnum("Flips", ["long", "short"])

Game = Annotated[str, typer.Argument(metavar="GAME", help="A bundled game, or a game's folder.")]
Source = Annotated[str, typer.Argument(metavar="GAME|FILE", help="A game, or a file of your own.")]
Out = Annotated[Path | None, typer.Option("-o", "--output", help="The file to write.")]
Folder = Annotated[Path | None, typer.Option("-o", "--output", help="The folder to write into.")]
Paper = Annotated[
    Papers | None, typer.Option(case_sensitive=False, help="The paper in the printer.")
]
Flip = Annotated[
    Flips | None, typer.Option(case_sensitive=False, help="The edge that duplex printing turns on.")
]
BackOffset = Annotated[
    str | None, typer.Option(metavar="X,Y", help="Shift the backs by mm, right and down.")
]
LowInk = Annotated[bool, typer.Option("--low-ink", help="Leave out fills.")]
NoCache = Annotated[bool, typer.Option("--no-cache", help="Neither read nor write the cache.")]
Force = Annotated[bool, typer.Option("--force", help="Replace a file that someone has changed.")]
Seed = Annotated[
    int | None, typer.Option(min=0, max=10**12, help="The same seed gives the same characters.")
]


def printer(paper: Paper, flip: Flip, back_offset: BackOffset, low_ink: bool) -> "Printer":
    from woodtype.pipeline import settings

    shift = parsed(settings.offset, back_offset, "--back-offset") if back_offset else None
    return settings.printer(
        paper=value_of(paper), flip=value_of(flip), back_offset=shift, low_ink=low_ink
    )


def seed_or_any(seed: int | None) -> int:
    from random import randrange

    return randrange(1, 100_000) if seed is None else seed


def value_of(choice: StrEnum | None) -> Any:
    return None if choice is None else choice.value


def parsed(read: Callable[[str], T], text: str, option: str) -> T:
    try:
        return read(text)
    except ValueError as failure:
        raise typer.BadParameter(str(failure), param_hint=option) from None


def output(out: Path | None, source: Path | None, piece: str) -> Path:
    """The file to write: the one named, or <game>-<piece>.pdf here or in the folder named."""
    stem = "woodtype" if source is None else source.name if source.is_dir() else source.stem
    name = re.sub(r'[\\/:*?"<>|]', "-", f"{stem}-{piece}.pdf")
    if out is None or out.is_dir():
        return (out or Path()) / name
    return out if out.suffix else out.with_suffix(".pdf")


def form_of(out: Path, data: bool = True) -> "Form":
    return parsed(lambda name: choices.form_of(Path(name), data), str(out), "-o")
