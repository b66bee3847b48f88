"""A template's picture that has no alt prints, and screen readers skip it."""

import pikepdf
import readback

PICTURES = """\
{% extends "book.html" %}
{% block kind %}poster{% endblock %}
{% block body %}<div id="{{ anchor }}"><style>img { width: 20mm }</style>
<p>Words <img src="{{ url('red.svg') }}" alt=""></p>
<img src="{{ url('red.svg') }}" style="display: block; opacity: .9">
<img src="{{ url('red.svg') }}" style="position: absolute; top: 90mm">
<div style="display: flex"><img src="{{ url('red.svg') }}"></div>
<img src="{{ url('red.svg') }}" alt="A square"></div>
{% endblock %}
"""
RED = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">
<path d="M0 0h1v1H0z" fill="red"/></svg>"""


def test_a_picture_with_no_alt_is_drawn_and_not_tagged(game, write, book):
    folder = game("# One\n\nText.")
    write("salvage/templates/book-poster.html", PICTURES)
    write("salvage/red.svg", RED)
    path = book(folder)
    assert "alt" not in book.said
    colours = readback.picture(path, 0, 25.4).convert("RGB").getcolors(1 << 16)
    assert sum(count for count, (red, green, _) in colours if red - green > 150) > 4.5 * 20 * 20
    with pikepdf.open(path) as pdf:
        elements = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary)]
        on_cover = [each for each in elements if each.get("/Pg") == pdf.pages[0].obj]
        assert [str(each.Alt) for each in on_cover if each.get("/S") == "/Figure"] == ["A square"]
        assert pdf.pages[0].Contents.read_bytes().count(b"/Figure") == 1
