"""Form fields that carry their own appearance, so that every viewer and printer shows them."""

from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path

from pikepdf import Array, Dictionary, Name, Object, Operator, Pdf, String

from woodtype.impose.geometry import POINTS, Size, Spot
from woodtype.impose.pieces import Control, FormField
from woodtype.pdf.typing_font import embed

_PRINTS = 4
_MULTILINE, _NO_SPELLING = 1 << 12, 1 << 22
_DROP_DOWN, _EDITABLE, _COMMITS_AT_ONCE = 1 << 17, 1 << 18, 1 << 26
_KINDS = {
    "line": ("/Tx", _NO_SPELLING),
    "lines": ("/Tx", _NO_SPELLING | _MULTILINE),
    "choice": ("/Ch", _NO_SPELLING | _DROP_DOWN | _EDITABLE | _COMMITS_AT_ONCE),
}
_NO_CHOICE = " "  # the first option, which empties a drop-down
# Chrome's viewer (pdfium) sets all but Western letters in a font of the computer's, which it does
# not embed, unless the field's font goes by the name of a symbol font. It reads the first font that
# a field names, and looks for it in the field's appearance. The last one named is the real name.
_ANY_LETTER = "/Webdings"
_QUADDING = {"left": 0, "center": 1, "right": 2}

Drawing = tuple[int, int] | None  # the object number of a value or tick as drawn, if there is one


class Form:
    """A PDF's fields. They share what they safely can, since a file may hold 200,000.

    pikepdf holds about 350 bytes for each entry of a dictionary. So a field's entries that refer to
    no other object are kept as one text, in PDF's own syntax, which is written as it stands.
    """

    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self._fields: list[Object] = []
        self._calculated: list[Object] = []
        self._fonts: dict[Path, str] = {}
        self._font = cache(partial(embed, pdf))
        self._own_font = cache(self._new_own_font)
        self._stream_entries = cache(self._new_stream_entries)
        self._states = cache(self._new_states)  # a check box only ever switches between its two
        self._common_entries = cache(self._new_common_entries)
        self._rectangle = cache(_rectangle)
        self._options = cache(self._new_options)

    def add(
        self, page: Object, paper: Size, fields: Iterable[tuple[FormField, Spot, Object | None]]
    ) -> None:
        """Put fields on a page, in the Tab key's order. Each has its value or tick as drawn."""
        widgets = [self._widget(page, paper, field, spot, drawn) for field, spot, drawn in fields]
        if widgets:
            page.Annots, page.Tabs = Array(widgets), Name.S
            self._fields += widgets

    def close(self) -> None:
        """List the fields and their fonts in the PDF's catalogue."""
        if not self._fields:
            return
        fonts = Dictionary({name: self._font(path) for path, name in self._fonts.items()})
        # For a program that reads the first name and looks here: the font with the most letters.
        fonts[_ANY_LETTER] = self._font(max(self._fonts, key=lambda path: path.stat().st_size))
        form = Dictionary(
            Fields=Array(self._fields),
            NeedAppearances=False,
            DR=Dictionary(Font=fonts),
            DA=String(f"{min(self._fonts.values())} 0 Tf 0 g"),
        )
        if self._calculated:
            form.CO = Array(self._calculated)
        self._pdf.Root.AcroForm = self._pdf.make_indirect(form)

    def _widget(
        self, page: Object, paper: Size, field: FormField, spot: Spot, drawn: Object | None
    ) -> Object:
        control = field.control
        entries = [self._common_entries(control), self._rectangle(spot, control.size, paper)]
        entries.append(f"/T {_text(field.name)}")
        if control.kind == "check":
            entries.append("/V /Yes /AS /Yes" if field.value else "/V /Off /AS /Off")
        elif field.value:
            entries.append(f"/V {_text(field.value)}")
        if field.script:
            entries.append(f"/AA << /C << /S /JavaScript /JS {_text(field.script)} >> >>")
        widget = self._pdf.make_indirect(
            Dictionary(
                Type=Operator(f"/Annot {' '.join(entries)}"),
                P=page,
                AP=self._appearances(control, drawn.objgen if drawn is not None else None),
            )
        )
        if control.kind == "choice":
            is_unlisted = field.value and field.value not in control.options
            own = (str(field.value),) if is_unlisted else ()
            widget.Opt = self._options((*control.options, *own))
        if field.script:
            self._calculated.append(widget)
        return widget

    def _new_common_entries(self, control: Control) -> str:
        font = self._fonts.setdefault(control.font, f"/Typing{len(self._fonts) + 1}")
        entries = f"/Subtype /Widget /F {_PRINTS} /TU {_text(control.tip)}"
        if control.kind == "check":
            return f"{entries} /FT /Btn"
        kind, flags = _KINDS[control.kind]
        # As with the font's name, Chrome reads the first size and Firefox the last.
        first, last = control.font_size, control.long_size or control.font_size
        style = _text(f"{_ANY_LETTER} {first:g} Tf {font} {last:g} Tf 0 g")
        return f"{entries} /FT {kind} /Ff {flags} /Q {_QUADDING[control.align]} /DA {style}"

    def _new_options(self, options: tuple[str, ...]) -> Object:
        return self._pdf.make_indirect(Array([String(name) for name in (_NO_CHOICE, *options)]))

    def _appearances(self, control: Control, drawn: Drawing) -> Object:
        """A field's own appearance. If it were shared, a viewer would redraw all that share it."""
        if control.kind == "check":
            return Dictionary(N=self._states(control.size, drawn))
        # A viewer replaces what lies between these marks (ISO 32000-1, 12.7.3.3).
        content = f"/Tx BMC {_centred(control.size, drawn)} EMC"
        return Dictionary(N=self._stream(content, control.size, drawn, control.font))

    def _new_states(self, size: Size, tick: Drawing) -> Object:
        contents = {"/Yes": _centred(size, tick), "/Off": ""}
        return Dictionary({name: self._stream(one, size, tick) for name, one in contents.items()})

    def _stream(self, content: str, size: Size, drawn: Drawing, font: Path | None = None) -> Object:
        stream = self._pdf.make_stream(content.encode())
        stream.stream_dict = self._stream_entries(
            size, drawn, font
        )  # its length is found on saving
        return stream

    def _new_stream_entries(self, size: Size, drawn: Drawing, font: Path | None) -> Dictionary:
        forms = {"/Look": self._pdf.get_object(drawn)} if drawn else {}
        resources = Dictionary(XObject=Dictionary(forms))
        if font:
            resources.Font = self._own_font(font)
        box = Operator("[0 0 {:g} {:g}]".format(*_points(size)))
        return Dictionary(Subtype=Name.Form, BBox=box, Resources=resources)

    def _new_own_font(self, path: Path) -> Object:
        names = _ANY_LETTER, self._fonts[path]  # pdf.js looks here for the real name
        return self._pdf.make_indirect(Dictionary(dict.fromkeys(names, self._font(path))))


def _text(text: str) -> str:
    """A string in PDF's syntax."""
    string = String(str(text))
    written = string.unparse()
    return written.decode() if written.isascii() else f"<{bytes(string).hex()}>"


def _rectangle(spot: Spot, size: Size, paper: Size) -> str:
    left, bottom = spot.x - size.width / 2, paper.height - spot.y - size.height / 2
    edges = left, bottom, left + size.width, bottom + size.height
    return "/Rect [{:.2f} {:.2f} {:.2f} {:.2f}]".format(*(edge * POINTS for edge in edges))


def _centred(size: Size, drawn: Drawing) -> str:
    """The commands that put a drawing in the middle of a field."""
    width, height = _points(size)
    return f"q 1 0 0 1 {width / 2:g} {height / 2:g} cm /Look Do Q" if drawn else ""


def _points(size: Size) -> tuple[float, float]:
    return round(size.width * POINTS, 2), round(size.height * POINTS, 2)
