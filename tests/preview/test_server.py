import shutil
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import openpyxl
import pytest
import readback
from PIL import ImageChops, ImageStat
from serving import CARDS, GAME, Client, edit, save, serving, write_game
from woodtype.preview.secret import secret_for

SQUARE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<path d="M0 0h9v9H0z" fill="{}"/></svg>"""


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = write_game(tmp_path_factory.mktemp("preview") / "salvage")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder.parent)
        with serving(folder) as server:
            yield Client(server)


@pytest.fixture
def client(running):
    """One server for all, since a worker is slow to start. Its game is put back each time."""
    for name in ("templates", "art"):
        shutil.rmtree(running.folder / name, ignore_errors=True)
    write_game(running.folder)
    running.until(lambda: "Lasts 3 dives" in running.words() and not running.outline()["problems"])
    running.until(lambda: not running.unit()["problems"])
    return running


def test_every_piece_of_the_game_is_listed_and_drawn(client):
    views = [view for view, _, _ in client.outline()["entries"]]
    assert views == ["chapters", CARDS, "rulebook.pdf", "deck.pdf"]
    assert "Lamp" in client.words(view="deck.pdf")
    assert client.picture(view="deck.pdf", width=425).size == (425, 550)


def test_a_card_is_the_picture_that_prints(client, woodtype):
    woodtype("deck", client.folder, "--layout", "single", "--bleed", "0.125in", "-o", "d.pdf")
    for page in (0, 1):
        shown = client.picture(1, page=page, width=275)
        printed = readback.picture("d.pdf", 2 + page).resize(shown.size)
        other = readback.picture("d.pdf", 0).resize(shown.size)
        near, far = (ImageStat.Stat(ImageChops.difference(shown, p)).mean for p in (printed, other))
        assert sum(near) < sum(far) / 4


def test_a_saved_card_is_marked_and_the_other_is_left(client):
    before = client.unit(0)["digest"]
    edit(client.folder / "decks/core.yaml", "Bright", "Dim")
    client.until(lambda: "Dim" in client.words(1))
    assert client.outline()["edited"] == [1]
    assert client.unit(0)["digest"] == before


def test_a_rule_reaches_the_cards_and_the_chapters(client):
    assert "have 3 tanks" in client.words(view="chapters")
    (client.folder / "rules.yaml").write_text("air: 8\n")
    client.until(lambda: "Lasts 8 dives" in client.words())
    assert "have 8 tanks" in client.words(view="chapters")


def test_a_chapter_is_set_alone(client):
    client.outline("chapters")
    edit(client.folder / "rulebook/02-rise.md", "slowly", "back to [the dive](#the-dive)")
    client.until(lambda: "back to the dive" in client.words(1, "chapters"))
    assert "tanks" not in client.words(1, "chapters")
    assert client.outline("chapters")["edited"] == [1]


@pytest.mark.slow
def test_the_check_finds_what_the_command_does(client, woodtype):
    edit(client.folder / "rulebook/02-rise.md", "slowly", "to [the wreck](#wreck)")
    edit(client.folder / "decks/core.yaml", "Bright.", "word " * 900)
    found = client.until(lambda: len(errors := client.check()["problems"]) > 1 and errors)
    said = woodtype("check", client.folder, status=1).err
    assert len(found) == said.count(": error: ") + said.count(": warning: ")
    for problem in found:
        assert (
            f"{problem['where'].split('salvage/')[-1]}: {problem['severity']}: {problem['message']}"
            in said
        )


@pytest.mark.slow
def test_a_save_ends_a_check_that_it_has_outdated(client):
    save(client.folder / "decks/core.yaml", "".join(f"- Card {n}\n" for n in range(20_000)))
    client.until(lambda: client.outline()["count"] == 20_000)
    assert not client.ask("check", wait=1)["isDone"]
    checker = client.server.state._check._worker
    outdated = checker.start()
    write_game(client.folder)
    client.until(lambda: "Rope" in client.words())
    assert client.check()["problems"] == []
    assert checker.start() is not outdated


def test_a_file_that_nothing_reads_starts_no_new_check(client):
    client.check()
    watcher = client.server.state.watcher
    assert not watcher._matters(None, str(client.folder.parent / "download.part"))
    assert watcher._matters(None, str(client.folder / "rulebook/03-new.md"))


def test_templates_and_art_are_followed_into_new_folders(client):
    save(client.folder / "templates/card.html", "<p>Own {{ card.title }}</p>")
    client.until(lambda: "Own Rope" in client.words())
    for colour in ((0, 0, 255), (0, 255, 0)):
        save(client.folder / "art/back.svg", SQUARE.format(f"rgb{colour}"))
        client.until(lambda c=colour: client.picture(page=1).getpixel((150, 90)) == c)


def test_a_folder_that_is_replaced_is_still_followed(client):
    for word in ("First", "Second"):
        shutil.rmtree(client.folder / "decks")
        save(client.folder / "decks/core.yaml", f"- {word}\n")
        client.until(lambda word=word: word in client.words())
    save(client.folder / "decks/core.yaml", "- Third\n")
    client.until(lambda: "Third" in client.words())


def test_a_deck_whose_file_is_gone_leaves_the_list_until_it_is_back(client):
    (client.folder / "decks/core.yaml").unlink()
    client.until(lambda: not client.outline()["view"])
    assert [view for view, _, _ in client.outline()["entries"]] == ["chapters", "rulebook.pdf"]
    write_game(client.folder)
    client.until(lambda: "Rope" in client.words())


def test_an_error_comes_with_its_line_and_the_last_good_card(client):
    good = client.unit(1)["digest"]
    edit(client.folder / "decks/core.yaml", "Bright.", "Note: bright.")
    [problem] = client.until(lambda: [p for p in client.outline()["problems"] if "quote" in p])
    assert problem["where"].endswith("core.yaml:4:13")
    assert problem["quote"] == ["  text: Note", ": bright."]
    assert "quotes" in problem["hint"]
    assert client.unit(1)["digest"] == good


def test_a_cards_error_names_the_line_that_it_has_moved_to(client):
    path = client.folder / "decks/core.yaml"
    filler = "".join(f"- Card {number}\n" for number in range(8))
    save(path, f"{filler}- title: Tome\n  text: {'word ' * 900}\n")
    for line in (10, 12):
        client.until(lambda at=line: f"core.yaml:{at}:" in str(client.unit(8)["problems"]))
        edit(path, "- Card 1\n", "- Card 1\n\n\n")


@pytest.mark.slow
def test_a_template_that_loops_is_an_error_until_it_is_fixed(client):
    good, template = client.unit()["digest"], client.folder / "templates/card.html"
    loop = "{% for _ in range(99999) %}"
    save(template, f"{loop}{loop}{{% endfor %}}{{% endfor %}}")
    [problem] = client.until(lambda: client.unit()["problems"])
    assert "card.html" in problem["where"]
    assert "limit" in problem["message"]
    assert client.unit()["digest"] == good
    save(template, "<p>Own {{ card.title }}</p>")
    client.until(lambda: "Own Rope" in client.words())


def test_it_starts_on_a_broken_game_and_recovers(tmp_path):
    folder = write_game(tmp_path / "salvage")
    save(folder / "game.yaml", "format: 1\ntitle: [Deep\n")
    with serving(folder) as server:
        client = Client(server)
        assert "game.yaml:2" in client.outline()["problems"][0]["where"]
        assert "digest" not in client.unit()
        save(folder / "game.yaml", GAME["game.yaml"])
        client.until(lambda: "Lasts 3 dives" in client.words())
        assert not client.outline()["problems"]


def test_a_file_that_went_and_came_back_is_checked_again(write):
    path = write("cards.csv", text := "title,text\nRope,Long.\n")
    with serving(path) as server:
        client = Client(server)
        path.unlink()
        client.until(lambda: client.check()["problems"])
        save(path, text)
        client.until(lambda: not client.check()["problems"])


def test_a_problem_leads_to_its_own_worksheet_where_titles_and_rows_repeat(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Heroes"
    for sheet, text in ((book.active, "Short."), (book.create_sheet("Foes"), "word " * 600)):
        sheet.append(["Name", "Text"])
        sheet.append(["Scout", text])
    book.save(path := tmp_path / "all.xlsx")
    with serving(path) as server:
        client = Client(server)
        [problem] = client.unit(view="cards/Foes")["problems"]
        place = {name: problem["place"][name] for name in ("path", "line", "worksheet")}
        found = client.ask("find", "cards/Heroes", **place)
        assert found == {"view": "cards/Foes", "key": "Scout"}


def test_loose_markdown_is_followed_through_its_link(write, tmp_path):
    real = write("elsewhere/notes.md", "# Notes\n\nKeep {{ this }}.\n")
    (tmp_path / "notes.md").symlink_to(real)
    with serving(tmp_path / "notes.md") as server:
        client = Client(server)
        assert "Keep {{ this }}" in client.words(view="chapters")
        edit(real, "Keep", "Drop")
        client.until(lambda: "Drop" in client.words(view="chapters"))


@pytest.mark.parametrize(
    "host", ["example.com", "localhost.example.com", "127.0.0.1@example.com", ""]
)
def test_other_hosts_are_refused(running, host):
    for path in ("/", "/outline", "/changes"):  # the last would never end, if it were answered
        assert running.get(path, Host=host)[0] == 403


def test_it_answers_its_own_page_on_loopback(running):
    assert running.server.server_address[0] == "127.0.0.1"
    status, headers, _ = running.get("/", Host="localhost:8870")
    assert status == 200
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert running.get("/outline", **{"Sec-Fetch-Site": "cross-site"})[0] == 403


def test_nothing_is_answered_without_the_secret(running):
    secret = running.server.secret
    for start in ("", "/", f"/{secret[:-1]}", f"/{secret}0", "/%C3%A9"):
        for path in ("/", "/outline", "/changes", "/preview.js"):
            status, _, body = running.get(path, start=start)
            assert status == 403
            assert secret.encode() not in body


def test_the_address_that_starts_a_browser_works_once(running):
    start = urlsplit(running.server.one_time_url()).path.rstrip("/")
    assert running.server.secret not in start
    assert running.server.secret.encode() in running.get("/", start=start)[2]
    assert running.get("/", start=start)[0] == 403


def test_the_secret_lasts_only_while_its_key_is_private(tmp_path):
    def secret(name="a.csv"):
        return secret_for(tmp_path / name, tmp_path / "cache")

    assert secret() == secret() != secret("b.csv")
    assert secret_for(tmp_path, None) != secret_for(tmp_path, None)
    (tmp_path / "cache/preview-key").chmod(0o644)
    assert secret() != secret()


def test_no_address_names_a_file(client):
    game, proof = client.folder / "game.yaml", client.unit()["digest"]
    paths = ["/game.yaml", "/salvage/game.yaml", f"/fonts/../../..{game}", str(game), "/unit/-1"]
    paths += [f"/picture/{'0' * 32}/0/300.png", f"/picture/{proof}/2/300.png"]
    assert {client.get(path)[0] for path in paths} == {404}
    assert client.ask("unit", view=game) == client.ask("unit", key=game) == {"problems": []}
    assert client.ask("find", path=game, line=1) == {"view": "", "key": ""}
    assert client.get("/outline?paper=papyrus")[0] == 400
    assert max(client.picture(width=99999).size) <= 3000


def test_a_link_out_of_the_game_is_not_quoted(client, write):
    deck = client.folder / "decks/core.yaml"
    deck.unlink()
    deck.symlink_to(write("private.yaml", "- title: Secret: yes\n"))
    client.until(lambda: "leads outside" in str(client.outline()))
    assert "Secret" not in str(client.outline())


def test_a_port_that_is_taken_is_said_plainly(woodtype):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = woodtype("serve", "rattlesnakes", "--port", port, status=2).err
    assert f"port {port} is already in use" in said


def test_with_several_games_it_asks_which(woodtype):
    assert "rattlesnakes" in woodtype("serve", status=2).err


def test_ctrl_c_stops_it_and_leaves_nothing(write, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    command = [
        sys.executable,
        "-m",
        "woodtype",
        "serve",
        write("d.csv", "title\nAce\n"),
        "--port=0",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as server:
        try:
            address = urlsplit(server.stdout.readline().decode().strip())
            tab = HTTPConnection(address.netloc, timeout=60)
            tab.request("GET", f"{address.path}changes")
            stream = tab.getresponse()
            assert stream.status == 200
            server.send_signal(signal.SIGINT)
            # The pipes end only once the worker, which shares one, has gone too.
            assert b"Traceback" not in server.communicate(timeout=60)[1]
            stream.close()
        finally:
            server.kill()
    assert server.returncode == 0
    assert not list(scratch.iterdir())
