"""Bring a template that was copied from an earlier release up to date, as it is read."""

import re

# 0.1.0's cover asked Python for its title's lines. The woodtype theme now has a macro for them.
_LINES_FOR = re.compile(r"\{%(-?)\s*set\s+(\w+)\s*=\s*lines_for\((.*?)\)\s*(-?)%\}", re.DOTALL)
_POSTER_LINES = (
    r'{%\1 from "poster-lines.html" import poster_lines with context %}'
    r"{% set poster = namespace() %}"
    r"{% call(found) poster_lines(name, title_lines, \3) %}{% set poster.lines = found %}"
    r"{% endcall %}{% set \2 = poster.lines \4%}"
)


def migrated(source: str) -> str:
    """A template's text in today's terms. Each line keeps its number."""
    return _LINES_FOR.sub(_POSTER_LINES, source)
