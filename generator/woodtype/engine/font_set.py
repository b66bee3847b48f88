"""The fonts that a layout may use. WeasyPrint keeps a copy of each in the temporary folder."""

from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from fontTools.ttLib import TTFont, TTLibError
from weasyprint.text.ffi import ffi, fontconfig, pangoft2
from weasyprint.text.fonts import FontConfiguration

_NAMED_WEIGHTS = {"normal": 400, "bold": 700}
_SLANTS = ("ital", "slnt")  # axes that follow each text's font-style
# For Fontconfig: a file's variations, wherever a style gives none of its own.
_VARIATIONS = """<fontconfig><match target="font">
<test name="file"><string>{file}</string></test>
<test name="fontvariations" target="pattern" qual="all"><string></string></test>
<edit name="fontvariations" mode="assign_replace"><string>{variations}</string></edit>
</match></fontconfig>"""


class FontSet(FontConfiguration):  # type: ignore[misc]
    """WeasyPrint's fonts, with a note of which were loaded from files."""

    def __init__(self) -> None:
        super().__init__()
        self.supplied: set[str] = set()  # the families that come from files, not from the computer

    def add_font_face(self, rule_descriptors: dict[str, Any], url_fetcher: Any) -> None:
        """Load one @font-face, and leave no partial copy if that fails."""
        copies = self._copies()
        try:
            super().add_font_face(rule_descriptors, url_fetcher)
        except OSError:
            # Next time, half a copy would be taken for the font.
            for copy in self._copies() - copies:
                copy.unlink()
            raise
        if weight := rule_descriptors.get("font_weight"):
            for copy in self._copies() - copies:
                self._set_axes(copy, _NAMED_WEIGHTS.get(weight, weight))
        if any(kind == "external" for kind, _ in rule_descriptors["src"]):
            self.supplied.add(rule_descriptors["font_family"].casefold())

    def _set_axes(self, copy: Path, weight: int) -> None:
        """Have a variable font spaced as it is drawn. Pango would space any weight as its first."""
        if not (axes := _axes_of(copy)):
            return
        values = {
            name: min(most, max(least, weight)) if name == "wght" else usual
            for name, (least, usual, most) in axes.items()
            if name not in _SLANTS
        }
        variations = ",".join(f"{name}={value:g}" for name, value in values.items())
        rule = _VARIATIONS.format(file=escape(copy.as_posix()), variations=escape(variations))
        fontconfig.FcConfigParseAndLoadFromMemory(self._config, rule.encode(), True)
        pangoft2.pango_fc_font_map_config_changed(ffi.cast("PangoFcFontMap *", self.font_map))

    def _copies(self) -> set[Path]:
        return set(self._folder.glob("*")) if self._folder else set()


def _axes_of(path: Path) -> dict[str, tuple[float, float, float]]:
    """The least, default and greatest value on each axis of a font."""
    try:
        with TTFont(path, lazy=True, fontNumber=0) as font:
            return font["fvar"].getAxes() if "fvar" in font else {}
    except TTLibError:  # it is no font, which WeasyPrint has reported
        return {}
