"""A whole TrueType font in a PDF, for viewers to type with."""

from io import BytesIO
from pathlib import Path

from pikepdf import Dictionary, Name, Object, Pdf

_CODES = range(32, 256)
_NONSYMBOLIC = 32


def embed(pdf: Pdf, path: Path) -> Object:
    from fontTools.ttLib import TTFont

    data = path.read_bytes()
    font = TTFont(BytesIO(data), lazy=True)
    head, metrics, glyphs = font["head"], font["OS/2"], font.getBestCmap()
    name = Name("/" + font["name"].getDebugName(6))

    def thousandths(units: int) -> int:
        return round(units * 1000 / int(head.unitsPerEm))

    letters = bytes(_CODES).decode("cp1252", "replace")
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=name,
        Flags=_NONSYMBOLIC,
        FontBBox=[thousandths(edge) for edge in (head.xMin, head.yMin, head.xMax, head.yMax)],
        ItalicAngle=font["post"].italicAngle,
        # Viewers space lines by these two, and the fonts' own would fit too few in a field.
        Ascent=900,
        Descent=-250,
        CapHeight=thousandths(metrics.sCapHeight),
        StemV=80,
        FontFile2=pdf.make_stream(data, Length1=len(data)),
    )
    return pdf.make_indirect(
        Dictionary(
            Type=Name.Font,
            Subtype=Name.TrueType,
            BaseFont=name,
            Encoding=Name.WinAnsiEncoding,
            FirstChar=_CODES[0],
            LastChar=_CODES[-1],
            Widths=[thousandths(font["hmtx"][glyphs.get(ord(c), ".notdef")][0]) for c in letters],
            FontDescriptor=pdf.make_indirect(descriptor),
        )
    )
