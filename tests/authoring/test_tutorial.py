"""The tutorial, followed word for word."""

import re
import shlex
from concurrent.futures import ThreadPoolExecutor
from urllib.request import urlopen

import manual
import pytest
import readback
import typer
from woodtype.preview.server import Server


@pytest.mark.slow
def test_it_leads_from_new_to_a_kit(woodtype, monkeypatch):
    opened = []

    def look_then_stop(server):
        with ThreadPoolExecutor() as browser:
            shown = browser.submit(lambda: urlopen(opened[0]).read())
            server.handle_request()
            assert b"<title>" in shown.result()
        raise KeyboardInterrupt

    monkeypatch.setattr(typer, "launch", opened.append)
    monkeypatch.setattr(Server, "serve_forever", look_then_stop)

    steps = manual.blocks("tutorial")
    for (words, language, text), (*_, following) in zip(steps, [*steps[1:], [""]], strict=True):
        if language == "sh":
            for program, *arguments in map(shlex.split, text.splitlines()):
                assert program == "woodtype"
                arguments += ["--port", "0"] * (arguments[0] == "serve")
                done = woodtype(*arguments, status=int("error:" in following))
                assert done.err.count("error:") == following.count("error:")
                assert "warning" not in done.err
        elif language == "text":
            assert all(line in done.out + done.err for line in text.splitlines())
        else:
            manual.edit_file(words, text)

    kit, book = (
        readback.text(name) for name in re.findall(r"`(\S+\.pdf)`", manual.page("tutorial"))
    )
    assert "three players" in kit
    assert "You need 7 or more" in kit
    assert "get back 2 Breath" in kit
    assert "Hail the size of sealing wax" in book
    assert "for a total of 6. That is short of 7" in book
    colors = readback.picture("night-post-kit-7.pdf", 0, 30).getcolors(1 << 20)
    assert (0x7A, 0x1D, 0x4E) in [color for _, color in colors]
