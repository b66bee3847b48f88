"""The cache's entries give back what was put in, and can hold nothing to run."""

import hashlib
import pickle
from fractions import Fraction
from pathlib import Path

import msgpack
import pytest
from markupsafe import Markup
from woodtype.diagnostics import Place, Problem, Transient
from woodtype.documents.orders import OutputFile
from woodtype.engine.lines import Break
from woodtype.pipeline.cache import Cache
from woodtype.rules.dice import RolledDice
from woodtype.sources import files
from woodtype.sources.records import Record
from woodtype.sources.stored_values import from_bytes, to_bytes
from woodtype.sources.values import Fields, Items, Text, Translated, placed

PLACE = Place(Path("caf\udce9.yaml"), 3, 4)


def test_values_come_back_with_their_classes():
    values = [
        *(None, True, 1.5, -(10**5000), "a\udce9", "long " * 99, b"\xff", Fraction(1, 6**99)),
        *((1, [2]), {(1, 2): {3}}, frozenset("a"), range(1, 9, 2), [], (), Markup("<b>")),
        *(next(iter(Break)), OutputFile("a.pdf", b"%PDF"), PLACE, PLACE.path),
        *(Problem("note", PLACE, "a"), Transient("error", None, "b")),
    ]
    back = from_bytes(to_bytes(values))
    assert back == values
    assert list(map(type, back)) == list(map(type, values))


def test_text_and_collections_keep_their_places():
    text = Translated.of("Axe", Text("Hache 2", PLACE, ((6, 7),)))
    stored = placed(Fields({text: placed(Items([RolledDice([2, 5], 6)]), PLACE)}), PLACE)
    back = from_bytes(to_bytes(stored))
    [(key, items)] = back.items()
    assert (key, key.place, key.values, key.original) == ("Hache 2", PLACE, ((6, 7),), "Axe")
    assert (back.place, items.place, items, items[0].faces) == (PLACE, PLACE, [7], (2, 5))


def test_what_many_pieces_share_is_stored_once():
    pdf = bytes(10_000)
    data = to_bytes([OutputFile(str(number), pdf) for number in range(50)])
    first, *_, last = from_bytes(data)
    assert len(data) < 15_000
    assert (last.name, last.content is first.content) == ("49", True)


@pytest.mark.parametrize("result", [print, object(), (letter for letter in "ab")])
def test_a_result_that_is_not_data_fails_any_test(result):
    with pytest.raises(RuntimeWarning, match="cannot cache a result"):
        Cache(Path("cache")).put(Path("cache/entry"), Record((result,), {}, ()))


class MakesAFolder:
    def __reduce__(self):
        return Path.mkdir, (Path("made"),)


@pytest.mark.parametrize(
    "body",
    [
        pickle.dumps(MakesAFolder()),
        msgpack.packb(["os.mkdir", "made"]),
        msgpack.packb(["woodtype.pipeline.atomic.write_atomically", "made", b""]),
        msgpack.packb(["woodtype.pipeline.pool.Worker", None]),
        msgpack.packb(["woodtype.__main__.main"]),
        msgpack.packb(["woodtype.sources.records.Record", 1]),
        msgpack.packb([7]),
        to_bytes("no record"),
    ],
    ids=range(8),
)
def test_an_entry_that_woodtype_did_not_write_is_a_miss(write, body):
    entry = write("cache/entry", hashlib.sha256(body).digest() + body)
    assert Cache(Path("cache")).get(entry, files.answer) is None
    assert not Path("made").exists()
