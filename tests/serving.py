"""Run the preview's server beside a test, and save files as editors do."""

import json
import threading
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from io import BytesIO
from urllib.parse import urlencode

import readback
from PIL import Image
from woodtype.api import Shop
from woodtype.api.preview.workers import subject_of
from woodtype.preview.server import listening

CARDS = "cards/core.yaml"
GAME = {
    "game.yaml": "format: 1\ntitle: Deep Salvage\n",
    "rules.yaml": "air: 3\n",
    "rulebook/01-dive.md": "# The Dive\n\nYou have {{ air }} tanks.\n",
    "rulebook/02-rise.md": "# The Rise\n\nGo slowly.\n",
    "decks/core.yaml": "- title: Rope\n  text: Lasts {{ air }} dives.\n"
    "- title: Lamp\n  text: Bright.\n",
}


@contextmanager
def serving(source, port=0, **cards):
    with listening(subject_of(Shop(), source, **cards), port) as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.05])
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()


def write_game(folder):
    for name, text in GAME.items():
        save(folder / name, text)
    return folder


def save(path, text):
    """Write beside the file, and rename over it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    aside = path.with_name(f".{path.name}.tmp")
    aside.write_text(text)
    aside.replace(path)


def edit(path, old, new):
    assert old in path.read_text()
    save(path, path.read_text().replace(old, new))


class Client:
    """Asks the server what the page would."""

    def __init__(self, server):
        self.server, self.folder = server, server.state.subject.source

    def get(self, path, start=None, **headers):
        start = f"/{self.server.secret}" if start is None else start
        connection = HTTPConnection(*self.server.server_address, timeout=120)
        try:
            connection.request("GET", start + path, headers=headers)
            answer = connection.getresponse()
            return answer.status, answer.headers, answer.read()
        finally:
            connection.close()

    def ask(self, question, view=CARDS, **query):
        return json.loads(self.get(f"/{question}?{urlencode({'view': view, **query})}")[2])

    def outline(self, view=CARDS):
        return self.ask("outline", view)

    def unit(self, number=0, view=CARDS):
        keys = (self.outline(view)["units"] or {}).get("keys", [])
        return self.ask("unit", view, key=keys[number]) if keys[number:] else {"problems": []}

    def check(self):
        while not (found := self.ask("check", wait=1))["isDone"]:
            pass
        return found

    def picture(self, number=0, view=CARDS, page=0, width=300):
        digest = self.unit(number, view)["digest"]
        return Image.open(BytesIO(self.get(f"/picture/{digest}/{page}/{width}.png")[2]))

    def words(self, number=0, view=CARDS):
        pages = self.server.state.pages(self.unit(number, view).get("digest"))
        return readback.text(pages.pdf) if pages else ""

    def until(self, is_so):
        """Like the page, look again only when the server tells of a change."""
        watcher, end = self.server.state.watcher, time.monotonic() + 60
        while True:
            seen = watcher.generation
            if found := is_so():
                return found
            assert watcher.wait(seen, end - time.monotonic()) != seen, "no change was noticed"
