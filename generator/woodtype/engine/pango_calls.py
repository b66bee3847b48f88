"""More of Pango's functions, declared apart, since WeasyPrint's `ffi` could not forget them."""

from weasyprint.text.ffi import _dlopen, ffi

own_ffi = type(ffi)()
own_ffi.cdef("""
    void *pango_layout_copy(void *layout);
    unsigned char *pango_log2vis_get_embedding_levels(const char *text, int length, int *direction);
""")
own_pango = _dlopen(
    own_ffi, "libpango-1.0.so.0", "libpango-1.0-0", "pango-1.0", "libpango-1.0.dylib"
)
