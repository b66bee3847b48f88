"""A one-shot kit: all that one table needs for one evening, in one PDF."""
