"""Every change that Woodtype makes to WeasyPrint 70 and its libraries.

They are in force only within `PATCHES.applied()`. The speed-ups change no byte of any PDF. The
fixes and the text effects do, so they pass over the calls of any thread that is not within it.
"""

from functools import partial
from importlib import import_module

from woodtype.engine.patching import Patches, ours_only
from woodtype.engine.quick_import import import_weasyprint

import_weasyprint()
# ruff: noqa: E402
import cssselect2
import pydyf
import pyphen
import tinycss2
from tinyhtml5 import inputstream
from weasyprint import css, document, draw, svg
from weasyprint import pdf as pdf_writing
from weasyprint.css import validation
from weasyprint.draw import text as text_drawing
from weasyprint.formatting_structure import boxes
from weasyprint.formatting_structure import text as text_transforms
from weasyprint.layout import background, block, inline, page, preferred
from weasyprint.matrix import Matrix
from weasyprint.pdf import fonts as pdf_fonts
from weasyprint.pdf import tags
from weasyprint.pdf.stream import Stream
from weasyprint.text.line_break import Layout

from woodtype.engine import (
    decorations,
    effect_styles,
    joined_lines,
    ligatures,
    line_fixes,
    missing_styles,
    quick_boxes,
    quick_calls,
    quick_drawing,
    quick_lines,
    quick_styles,
    quick_svg,
    svg_text,
    text_effects,
)
from woodtype.engine.floats import avoid_floats, end_line
from woodtype.engine.images import load_image
from woodtype.sources import capitals

FIXES = (
    ours_only(inline, "split_first_line", line_fixes.first_line),
    ours_only(inline, "split_inline_level", line_fixes.inline_level),
    ours_only(inline, "can_break_text", line_fixes.can_break_between),
    ours_only(inline, "avoid_collisions", avoid_floats),
    ours_only(inline, "remove_last_whitespace", end_line),
    ours_only(pyphen.Pyphen, "iterate", line_fixes.plain_hyphenations),
    # So that capitals print as templates have measured them. WeasyPrint's also change a Greek ε.
    ours_only(text_transforms, "uppercase", capitals.upper),
    ours_only(draw, "draw_inline_level", joined_lines.draw_inline_level),
    ours_only(Stream, "marked", decorations.marked),
    ours_only(tags, "_build_box_tree", decorations.build_box_tree),
    ours_only(document, "original_get_image_from_uri", load_image),
    ours_only(pdf_writing, "build_fonts_dictionary", ligatures.write_fonts),
    ours_only(pdf_fonts.Font, "__init__", missing_styles.set_up_font),
    ours_only(pdf_fonts.Font, "clean", missing_styles.clean_font),
    # A variable font would be stamped with the time of day.
    ours_only(pdf_fonts, "TTFont", partial(pdf_fonts.TTFont, recalcTimestamp=False)),
    ours_only(svg.Node, "text_children", svg_text.text_children),
    (svg.Node, "text", property(svg_text.text_of_node)),
)
TEXT_EFFECTS = (
    (validation, "EXPANDERS", effect_styles.EXPANDERS),
    (css, "INITIAL_VALUES", effect_styles.INITIAL_VALUES),
    (css, "COMPUTER_FUNCTIONS", effect_styles.COMPUTER_FUNCTIONS),
    (css, "INITIAL_NOT_COMPUTED", effect_styles.INITIAL_NOT_COMPUTED),
    (css, "INHERITED", effect_styles.INHERITED),
    (inline, "INHERITED", effect_styles.INHERITED),
    ours_only(css, "preprocess_declarations", effect_styles.read_declarations),
    ours_only(validation, "preprocess_declarations", effect_styles.read_declarations),
    ours_only(draw, "draw_stacking_context", text_effects.draw_stacking_context),
    ours_only(draw, "draw_text", text_effects.draw_text),
)
SPEED_UPS = (
    ours_only(tinycss2, "parse_blocks_contents", quick_styles.parse_blocks_contents),
    (css.StyleFor, "set_computed_styles", quick_styles.set_computed_styles),
    (cssselect2.ElementWrapper, "query_all", quick_styles.query_all),
    (css.ComputedStyle, "__missing__", quick_styles.computed_value),
    (text_drawing, "draw_first_line", quick_drawing.draw_first_line),
    (line_fixes, "split_first_line", quick_lines.split_first_line),  # under its fixes
    (preferred, "split_first_line", quick_lines.measure_first_line),
    (inline, "get_next_linebox", quick_boxes.get_next_linebox),
    *((step, "resolve_percentages", quick_boxes.resolve_sizes) for step in (block, inline, page)),
    (boxes.Box, "is_in_normal_flow", quick_boxes.is_in_normal_flow),
    (background, "layout_box_backgrounds", quick_boxes.layout_box_backgrounds),
    (inline, "strut", quick_calls.kept_strut),
    (Layout, "setup", quick_calls.copied_layout),
    (svg.SVG, "draw_node", quick_svg.draw_node),
    (svg, "TAGS", {**svg.TAGS, "path": quick_svg.draw_path}),
    *(
        (import_module(f"weasyprint.svg.{step}"), "point", quick_svg.point)
        for step in ("path", "shapes")
    ),
    *((svg, name, remembered) for name, remembered in quick_svg.READERS.items()),
    (Matrix, "__matmul__", quick_calls.matrix_product),
    (pdf_fonts, "ffi", quick_calls.OpenArrays()),
    (pydyf.PDF, "page_references", property(quick_calls.kept_references)),
    (inputstream, "characters_until_regex", quick_calls.Patterns()),
)
PATCHES = Patches(*FIXES, *TEXT_EFFECTS, *SPEED_UPS)
