"""Check that a book's stylesheet still defines its pages."""

from woodtype.diagnostics import Place, SourceError
from woodtype.documents.book.formats import PageFormat
from woodtype.theme.templates import render
from woodtype.theme.theme import Theme

_STYLESHEET = "book.css"


def require_page_styles(theme: Theme, page: PageFormat) -> None:
    """Refuse a book.css that replaces the built-in one and lacks the page for measuring text."""
    if "@page galley" not in render(theme, _STYLESHEET, page=page, bleed=page.bleed):
        message = "this takes the place of Woodtype's own book.css, and lacks its rules for pages"
        hint = 'keep only your own rules, after a first line {% include "woodtype/book.css" %}'
        hint += '; in a theme, that is "shared/book.css"'
        raise SourceError(Place(theme.template(_STYLESHEET) or theme.root), message, hint)
