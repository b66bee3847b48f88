"""A whole TrueType font in a PDF, for viewers to type with."""

from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from itertools import groupby
from pathlib import Path

from pikepdf import Array, Dictionary, Name, Object, Pdf, String

from woodtype.impose.batches import batched
from woodtype.pdf.finish import save

_FONTS_KEPT = 16
_SYMBOLIC = 4
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
%s
endcmap CMapName currentdict /CMap defineresource pop end end"""
_CMAP_BLOCK = 100  # the most entries that one block may have


def embed(pdf: Pdf, path: Path) -> Object:
    """A font in which each letter's code is its Unicode number, so that all can be typed."""
    with Pdf.open(BytesIO(_in_a_pdf(path.read_bytes()))) as source:
        return pdf.copy_foreign(source.Root.Font)


@lru_cache(_FONTS_KEPT)
def _in_a_pdf(data: bytes) -> bytes:
    """A PDF that holds only the font, so that it is measured and compressed once for all files."""
    with Pdf.new() as pdf:
        pdf.Root.Font = _described(pdf, data)
        save(pdf, out := BytesIO())
    return out.getvalue()


def _described(pdf: Pdf, data: bytes) -> Object:
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(data), lazy=True)
    head, metrics = font["head"], font["OS/2"]
    glyphs = {code: glyph for code, glyph in sorted(font.getBestCmap().items()) if code <= 0xFFFF}
    name = Name("/" + font["name"].getDebugName(6))

    def thousandths(units: int) -> int:
        return round(units * 1000 / int(head.unitsPerEm))

    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=name,
        Flags=_SYMBOLIC,
        FontBBox=[thousandths(edge) for edge in (head.xMin, head.yMin, head.xMax, head.yMax)],
        ItalicAngle=font["post"].italicAngle,
        # Viewers space lines by these two, and the fonts' own would fit too few in a field.
        Ascent=900,
        Descent=-250,
        CapHeight=thousandths(metrics.sCapHeight),
        StemV=80,
        FontFile2=pdf.make_stream(data, Length1=len(data)),
    )
    runs = _runs(glyphs)
    widths: list[int | list[int]] = []
    for run in runs:
        widths += [run[0], [thousandths(font["hmtx"][glyphs[code]][0]) for code in run]]
    numbers = bytearray(2 * (max(glyphs) + 1))
    for code, glyph in glyphs.items():
        numbers[2 * code : 2 * code + 2] = font.getGlyphID(glyph).to_bytes(2, "big")
    outlines = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType2,
        BaseFont=name,
        CIDSystemInfo=Dictionary(
            Registry=String("Adobe"), Ordering=String("Identity"), Supplement=0
        ),
        FontDescriptor=pdf.make_indirect(descriptor),
        W=Array(widths),
        CIDToGIDMap=pdf.make_stream(bytes(numbers)),
    )
    return pdf.make_indirect(
        Dictionary(
            Type=Name.Font,
            Subtype=Name.Type0,
            BaseFont=name,
            Encoding=Name("/Identity-H"),
            DescendantFonts=[pdf.make_indirect(outlines)],
            ToUnicode=pdf.make_stream(_to_unicode(runs)),
        )
    )


def _runs(codes: Iterable[int]) -> list[list[int]]:
    """Rising codes, in unbroken runs. A map's range must keep to one high byte."""
    runs = groupby(enumerate(codes), lambda pair: (pair[1] - pair[0], pair[1] >> 8))
    return [[code for _, code in run] for _, run in runs]


def _to_unicode(runs: list[list[int]]) -> bytes:
    """The map from codes to letters. Viewers also learn from it which letters the font has."""
    ranges = [f"<{run[0]:04X}> <{run[-1]:04X}> <{run[0]:04X}>" for run in runs]
    lines = []
    for block in batched(ranges, _CMAP_BLOCK):
        lines += [f"{len(block)} beginbfrange", *block, "endbfrange"]
    return (_CMAP % "\n".join(lines)).encode()
