"""Imposition, booklets and form fields. The only importer of pikepdf."""
