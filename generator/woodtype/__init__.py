"""Rulebooks, fillable sheets, pregens and card decks from YAML and Markdown."""

__version__ = "0.1.0"
