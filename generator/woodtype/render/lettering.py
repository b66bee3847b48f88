"""The type that a stylesheet gives to a box, as plain values."""

from pathlib import Path
from typing import NamedTuple

from woodtype.render import fonts
from woodtype.render.boxes import Box

_ALIGNS = {"center": "center", "right": "right", "end": "right"}


class Lettering(NamedTuple):
    use: str
    weight: int
    italic: bool
    size: float  # in points
    align: str

    @property
    def bundled_font(self) -> Path:
        """The nearest of Woodtype's own faces, whose licences let viewers type with them."""
        kin = [face for face in fonts.bundled_faces() if face.family.endswith(f" {self.use}")]
        return min(kin, key=lambda f: (f.italic != self.italic, abs(f.weight - self.weight))).path


def lettering_of(box: Box) -> Lettering:
    style = box.source.style
    uses = (family.rpartition(" ")[2] for family in style["font_family"])
    return Lettering(
        next((use for use in uses if use in fonts.USES), "text"),
        style["font_weight"],
        style["font_style"] != "normal",
        round(box.font_size, 2),
        _ALIGNS.get(style["text_align_all"], "left"),
    )
