"""Functions of Pango and its libraries, declared apart from WeasyPrint's `ffi`, which is shared.

Open every library here: `quick_import` imports this while Pango's folder is on the search path.
"""

from typing import Any

from weasyprint.text.ffi import _dlopen, ffi

own_ffi = type(ffi)()
own_ffi.cdef("""
    void *pango_layout_copy(void *layout);
    unsigned char *pango_log2vis_get_embedding_levels(const char *text, int length, int *direction);
    void *pango_fc_font_get_pattern(void *font);
    int FcPatternGetBool(void *pattern, const char *name, int number, int *value);
    void *FcConfigGetFontDirs(void *config);
    void *FcConfigGetConfigFiles(void *config);
    char *FcStrListNext(void *list);
    void FcStrListDone(void *list);
    void g_free(void *memory);
""")


def _opened(name: str, version: int) -> Any:
    """A library, by its name on Linux, in MSYS2, in Conda on Windows, or on macOS."""
    names = f"lib{name}.so.{version}", f"lib{name}-{version}", f"{name}-{version}"
    return _dlopen(own_ffi, *names, f"lib{name}.{version}.dylib", f"lib{name}.dylib")


own_pango, own_pangoft2 = _opened("pango-1.0", 0), _opened("pangoft2-1.0", 0)
own_fontconfig, own_glib = _opened("fontconfig", 1), _opened("glib-2.0", 0)
