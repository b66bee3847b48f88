"""Compose one picture from icons, by a recipe such as "moon 70 30 20 white, cat 40 50 30 flip"."""

import re
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from math import atan2, hypot, radians
from typing import NamedTuple

from fontTools.misc.transform import Transform
from markupsafe import Markup, escape

from woodtype.diagnostics import SourceError, carry_on, did_you_mean, error
from woodtype.sources.values import Text, place_of
from woodtype.theme.collage_parts import Ink, Part, read_part
from woodtype.theme.theme import Theme

WIDTH = 100  # of every collage, in a recipe's numbers
_NUMBER = re.compile(r"[-+]?(\d{1,4}(\.\d*)?|\.\d+)")
_HOW = 'write "NAME ACROSS DOWN HEIGHT" or "NAME on MARK", and then any ink, "flip" or "turn 30"'
_IMAGE = Markup(
    '<img class="collage" src="data:image/svg+xml;base64,{}" data-icons="{}" alt="">',
)


class _RecipeStep(NamedTuple):
    """One entry of a recipe."""

    entry: Text
    name: str
    numbers: tuple[float, ...]  # across, down and height; with a mark, at most the height
    mark: str
    is_centred: bool  # "in" a mark, and not "on" it
    ink: str
    is_flipped: bool
    turn: float  # degrees, clockwise


def collage_function(theme: Theme) -> Callable[..., Markup]:
    """A template's `collage`. It reads each icon once, so it must not outlive one job."""
    find_part = cache(partial(read_part, theme))
    # Wrapped, so that a template holds no way to the theme and its paths.
    return lambda *args, **named: _collage(theme, find_part, *args, **named)


def _collage(
    theme: Theme,
    find_part: Callable[[Text], Part | None],
    /,
    recipe: str | Sequence[str],
    height: float = 60,
    inks: Mapping[str, Sequence[str]] | None = None,
    outline: float = 0.7,
) -> Markup:
    """The <img> of a recipe. `inks` gives a fill and an outline by name; the first is the usual."""
    inks = inks or {
        "black": ("#000000", "#ffffff"),
        "white": ("#ffffff", "#000000"),
        "accent": (theme.accent, "#ffffff"),
    }
    named_inks = {name.casefold(): Ink(*map(escape, colours)) for name, colours in inks.items()}
    steps = []
    for entry in _entries(recipe):
        with carry_on():
            steps.append(_read_step(entry, list(named_inks)))
    marks: dict[str, tuple[Transform, float]] = {}
    drawn, names = [], []
    for step in steps:
        if not (part := find_part(Text(step.name, step.entry.place))):
            continue
        if step.mark and step.mark not in marks:
            message = f'in "{step.entry}", no earlier part has a mark "{step.mark}"'
            error(step.entry.place, message, did_you_mean(step.mark, marks))
            continue
        placing = _placing(step, part, marks, height)
        marks |= {name: _placed_mark(line, placing) for name, line in part.marks.items()}
        names.append(part.name)
        if (ink := named_inks[step.ink]).fill:
            matrix = " ".join(f"{value:.5g}" for value in placing)
            shapes = part.drawn(ink, outline / hypot(placing.xx, placing.xy))
            drawn.append(f'<g transform="matrix({matrix})">{shapes}</g>')
    # The inner <svg> trims what runs past the edges.
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height:g}">'
        f'<svg width="{WIDTH}" height="{height:g}">{"".join(drawn)}</svg></svg>'
    )
    return _IMAGE.format(b64encode(svg.encode()).decode(), " ".join(dict.fromkeys(names)))


def _entries(recipe: str | Sequence[str]) -> list[Text]:
    """A recipe's entries, which commas, semicolons or lines divide."""
    return [
        Text(entry.strip(), place_of(text))
        for text in ([recipe] if isinstance(recipe, str) else recipe)
        for entry in re.split(r"[,;\n]", str(text))
        if entry.strip()
    ]


def _read_step(entry: Text, inks: Sequence[str]) -> _RecipeStep:
    name, *rest = entry.replace("\N{MINUS SIGN}", "-").split()
    words = iter(word.casefold() for word in rest)
    numbers: list[float] = []
    mark, is_centred, ink, is_flipped, turn = "", False, inks[0], False, 0.0
    for word in words:
        if _NUMBER.fullmatch(word):
            numbers.append(float(word))
        elif word in ("on", "in") and (mark := next(words, "")):
            is_centred = word == "in"
        elif word == "turn" and _NUMBER.fullmatch(degrees := next(words, "")):
            turn = float(degrees)
        elif word == "flip":
            is_flipped = True
        elif word in inks:
            ink = word
        else:
            is_unfinished = word in ("on", "in", "turn")
            hint = _HOW if is_unfinished else did_you_mean(word, [*inks, "flip", "turn"])
            raise SourceError(entry.place, f'in "{entry}", "{word}" is not understood', hint)
    if len(numbers) not in ((0, 1) if mark else (0, 3)):
        raise SourceError(entry.place, f'"{entry}" has too many numbers, or too few', _HOW)
    if numbers and numbers[-1] <= 0:
        raise SourceError(entry.place, f'in "{entry}", the height must be more than 0', _HOW)
    return _RecipeStep(entry, name, tuple(numbers), mark, is_centred, ink, is_flipped, turn)


def _placing(
    step: _RecipeStep, part: Part, marks: Mapping[str, tuple[Transform, float]], height: float
) -> Transform:
    """The transform from a part's own coordinates to the picture's."""
    if step.mark:
        origin, size = marks[step.mark]
        size = step.numbers[0] if step.numbers else size
        origin = origin.rotate(radians(step.turn)).translate(0, 0 if step.is_centred else -size / 2)
    else:
        across, down, size = step.numbers or (WIDTH / 2, height, height)
        origin = Transform().translate(across, down - size / 2).rotate(radians(step.turn))
    scale = size / part.height
    return origin.scale(-scale if step.is_flipped else scale, scale).translate(-part.x, -part.y)


def _placed_mark(line: Sequence[float], placing: Transform) -> tuple[Transform, float]:
    """A mark's start, turned and flipped as it lies in the picture, and its length there."""
    (x, y), (top_x, top_y) = placing.transformPoints([line[:2], line[2:]])
    is_flipped = placing.xx * placing.yy < placing.xy * placing.yx
    origin = Transform().translate(x, y).rotate(atan2(top_x - x, y - top_y))
    return origin.scale(-1 if is_flipped else 1, 1), hypot(top_x - x, top_y - y)
