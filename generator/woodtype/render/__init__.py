"""Jinja to HTML to pages. The only importer of WeasyPrint."""
