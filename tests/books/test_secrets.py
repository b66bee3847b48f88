"""A players' guide holds nothing of a GM's chapter, however that chapter is marked."""

import pikepdf
import pytest
import readback
from bookback import bookmarks
from woodtype.diagnostics import SourceError
from woodtype.sources.audience import check_for_players, is_for_gm
from woodtype.sources.front_matter import read_markdown

UNDERSTOOD = [
    "---\naudience: gm\n---\n",
    "\n\n---\naudience: gm\n---\n",
    "---\n\naudience: gm\n\n---\n",
    " --- \r\n# A comment\r\n\r\naudience: gm\r\n----\r\n",
    "\ufeff\ufeff---\n  audience: gm\n...\n",
    "---\naudience:gm\n---\n",
    "---\nlayout:page\nAudience : GM\n---\n",
    "---\naudience: [gm]\n---\n",
    "---\naudience:\n  - DM\n  - referee\n---\n",
    "---\naudience: dm\n---\n",
    "---\n'audience': \"Game Master\"\n---\n",
    "---\naudience: GM's eyes only\n---\n",
    "---\naudience:\u00a0gm-only\n---\n",
    *(
        f"---\naudience: {name}\n---\n"
        for name in ("MJ", "Maître du jeu", "nur SL", "Máster", "Master", "mestre", "MG", "Мастер")
    ),
]
UNCLEAR = [
    *(
        (f"---\n{setting}\n---\n", 2)
        for setting in ("Publikum: SL", "аудитория: мастер", "public: MJ", "zielgruppe: Erzähler")
    ),
    ("---\nodbiorca: MG\n---\n", 2),
    ("---\ntype: gm-notes\n---\n", 2),
    ("> [!gm]\n> Hush.\n", 1),
    ('<p style="display: none">Hush.</p>\n', 1),
    ("> [!secret]- GM only\n", 1),
    ("> [!note] For the DM's eyes only\n", 1),
    ("Roll. %% GM only %%\n", 1),
    ("::: sidebar GM only\nHush.\n:::\n", 1),
    ("## Twist (GM only)\n", 1),
    ("## Twist [GM]\n", 1),
    ("## Wendung - nur für den SL\n", 1),
    ("**GM only:** he lies.\n", 1),
    ("---\naudience: wizards\n---\n", 2),
    ("---\naudience: not players\n---\n", 2),
    ("---\naudience: [gm, ???]\n---\n", 2),
    ("---\naudience: []\n---\n", 2),
    ("---\naudience:\n---\n", 2),
    ("---\naudience: {gm: yes}\n---\n", 2),
    ("---\naudience: all\nAUDIENCE: gm\n---\n", 3),
    ("---\naudiance: gm\n---\n", 2),
    ("---\nvisibility: dm\n---\n", 2),
    ("---\ngm_only: true\n---\n", 2),
    ("---\nsecret: yes\n---\n", 2),
    ("---\nplayers: no\n---\n", 2),
    ("---\ntags: [lore, gm]\n---\n", 2),
    ("---\nextra:\n  audience: gm\n---\n", 3),
    ("---\naudience = gm\n---\n", 2),
    ("---\naudience gm\n---\n", 2),
    ("---\naudience: gm\n\n", 2),
    ("audience: gm\n---\n", 1),
    ("audience: meister\n\n", 1),
    ("—\nAudience: GM\n—\n", 2),
    ('+++\naudience = "gm"\n+++\n', 2),
    ("```yaml\naudience: gm\n```\n", 2),
    ("<!-- audience: gm -->\n", 1),
    ("<!-- GM only -->\n", 1),
    ("# Rules\n\nRoll.\n\n---\naudience: gm\n---\n", 6),
    ("# Rules\n\n**Audience:** DM\n\n", 3),
    ("# Rules {audience=gm}\n\n", 1),
    ("# Rules\n\n::: gm\nHush.\n:::\n", 3),
    ('# Rules\n\n<div class="gm-only">\n', 3),
]
PUBLIC = [
    "---\ngm: Alice\ntags: [rpg, secrets]\nlang: sl\npublic: true\nlevel: master\n---\n",
    "# For the GM\n\n## Running the game as GM\n\n## The Game Master (GM)\n",
    "## Only the GM rolls\n\nThe GM only rolls.\n\n> [!note] Ask the GM\n\n## Success (SL)\n",
    "",
    "---\naudience: all\n---\n",
    "---\naudience: Players\n---\n",
    "---\naudience: [gm, players]\n---\n",
    "---\n# audience: gm\ntitle: Warden\nhidden: false\n---\n",
    "# Court\n\nAudience: 2d6 nobles.\n\nAsk the GM for an audience: the Judge may refuse it.\n",
    "# Writing\n\n```\n---\naudience: gm\n---\n```\n",
    "Audience: ages ten and up\n\n",
]
SECRET = "# Abyss\n\n## Tentacles\n\nThe [[Kraken]] waits.\n"


def reads_as_gm(write, opening, gm_name=""):
    front, text = read_markdown(write("chapter.md", opening + SECRET))
    return is_for_gm(front, gm_name) or check_for_players(front, text, gm_name)


@pytest.mark.parametrize("opening", UNDERSTOOD)
def test_a_mark_is_understood_as_people_type_it(write, opening):
    assert reads_as_gm(write, opening)
    assert read_markdown(write("chapter.md", opening + SECRET))[1] == SECRET


@pytest.mark.parametrize(("opening", "line"), UNCLEAR)
def test_an_unclear_mark_is_an_error_at_its_line(write, opening, line):
    with pytest.raises(SourceError) as failure:
        reads_as_gm(write, opening)
    assert failure.value.problem.place.line == line


@pytest.mark.parametrize("opening", PUBLIC)
def test_ordinary_text_marks_nothing(write, opening):
    assert not reads_as_gm(write, opening)


def test_a_game_may_use_its_own_name_for_the_gm(write):
    assert reads_as_gm(write, "---\naudience: the Dealer\n---\n", "Dealer")


def test_text_between_two_rules_is_no_front_matter(write):
    text = "---\n\nWarning: the bridge is out.\n\n---\n"
    assert read_markdown(write("chapter.md", text)) == ({}, text)


def assert_holds_no_secret(guide):
    with pikepdf.open(guide) as pdf:
        stored = str(pdf.docinfo) + pdf.Root.Metadata.read_bytes().decode()
    seen = f"{readback.text(guide)} {bookmarks(guide)} {stored}".casefold()
    assert "dive" in seen
    for word in ("abyss", "tentacles", "kraken", "audience", "betrayal"):
        assert word not in seen


def test_a_games_guide_has_no_trace_of_its_gm_chapters(game, book):
    chapters = [opening + SECRET for opening in UNDERSTOOD]
    assert_holds_no_secret(book(game("# Play\n\n[[Dive]].", *chapters), "--audience", "players"))


def test_a_loose_guide_takes_no_title_from_a_gm_file(write, book):
    front = "---\ntitle: Betrayal\nsubtitle: Kraken\nauthor: Abyss\naudience: dm\n---\n"
    files = write("betrayal.md", front + SECRET), write("play.md", "# Play\n\n[[Dive]].")
    assert_holds_no_secret(book(*files, "--audience", "players"))


def test_an_unclear_mark_stops_a_guide_but_not_the_full_book(write, book):
    files = write("a.md", "# Play\n\nDive."), write("b.md", "---\naudience: xy\n---\n" + SECRET)
    assert not book(*files, "--audience", "players", status=1).exists()
    assert "b.md:2" in book.said
    assert "Kraken" in readback.text(book(*files))


def test_a_mark_in_a_games_text_stops_only_its_guide(game, book):
    folder = game("# Play\n\n## Twist (GM only)\n\n<!-- secret -->\n\nKraken.")
    assert not book(folder, "--audience", "players", status=1).exists()
    assert ".md:3" in book.said
    assert "Kraken" in readback.text(book(folder))
