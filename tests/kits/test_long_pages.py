"""A long page is laid out once for the full kit and the lean one, unless its words differ."""

from functools import wraps

import pytest
import readback
from woodtype.documents.kit import faces


@pytest.mark.slow
def test_both_kits_share_a_long_page(woodtype, write, monkeypatch):
    text = "\n\n".join(f"Scene {n}. " + "The road goes on and on. " * 16 for n in range(26))
    write("g/game.yaml", "title: T")
    write("g/kit.yaml", "without: [tents, safety]\ncontents: [{page: a.md}, {page: b.md}]")
    write("g/a.md", f"# Same\n\n{text}")
    write("g/b.md", f'# Other\n\n{text}\n\nUse {{{{ "coins" if lean else "tokens" }}}}.')
    drawn, draw_columns = [], faces.draw_columns

    @wraps(draw_columns)
    def counted(job):
        drawn.append(job.title)
        return draw_columns(job)

    monkeypatch.setattr(faces, "draw_columns", counted)
    monkeypatch.setenv("WOODTYPE_CACHE", "cache")
    for name, options in (("tokens", []), ("coins", ["--lean"])):
        woodtype("kit", "g", *options, "-o", f"{name}.pdf")
        printed = readback.text(f"{name}.pdf")
        assert printed.count("Scene 25.") == 2
        assert f"Use {name}." in printed
    assert drawn == ["Same", "Other", "Other"]
