"""A deck that is updated from its new entries must be the deck that a whole read gives."""

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from woodtype.api.preview.live_deck import LiveDeck
from woodtype.games.decks import read_deck
from woodtype.games.headers import Columns
from woodtype.sources import files
from woodtype.sources.records import record

COUNT = 130
LARGE = 100
DECKS = {
    "list.yaml": ("", "- title: Card {0}\n  text: Words of {0}\n"),
    "keyed.yml": (
        "title: Spells\ncards:\n",
        "  # {0}\n  - title: Card {0}\n    text: |\n      A {0}\n\n",
    ),
    "flow.yaml": ("cards:\n", "- {{title: Card {0}, count: 2}}\n"),
    "plain.csv": ("title,text\n", "Card {0},Words of {0}\n"),
    "counted.csv": ("title,text,qty\n", "Card {0},Words,1\n"),
    "tall.csv": ("My deck\n\nname;text;cost\n", 'Card {0};"Words\nof {0}";1\n'),
}
TYPED = [
    *("", "x", "\n", '"', "'", ",", ";", " ", "  ", "- ", ": ", "[", "{", "|", "\t", "\u2028"),
    *(" # why", "\n# note\n", "\n\n", "&a ", "*a", "\n---\n", "\nmark: star\n", "\nother:\n"),
    *("\n- title: New\n", "\n  - title: New\n", "\n- Bare\n", "\n-\n", "\n  cost: 3\n"),
    *("\nNew,Row\n", "\nNew;Row\n", "\ntitle,text\n", "\ntitle;text;type;count\n", "\n,,\n"),
    *("\nTotal,,130\n", "\n\nName,Cost\n", "\n```\n", "\n---\n"),
]


@pytest.fixture(autouse=True)
def _small_decks_count_as_large(monkeypatch):
    monkeypatch.setattr("woodtype.api.preview.live_deck.LARGE", LARGE)


def spelled(name, count=COUNT):
    head, card = DECKS[name]
    return head + "".join(card.format(number) for number in range(1, count + 1))


class Watched(LiveDeck):
    """Counts the characters that it has the reader read."""

    def __init__(self, path):
        super().__init__(path, self._read)
        self.characters = 0
        record(self.refresh)

    def _read(self):
        self.characters += len(files.read_text(self.path))
        return read_deck(self.path, Columns())

    def save(self, text):
        self.path.write_text(text)
        self.characters = 0
        return record(self.refresh)


def errors(done):
    return {problem for problem in done.problems if problem.severity == "error"}


def assert_as_read_whole(live, done):
    whole = record(read_deck, live.path, Columns())
    assert errors(done) == errors(whole)
    assert bool(done.results) != bool(errors(whole))
    if done.results:
        [deck], kept = whole.results, live.good
        assert (kept.deck.title, kept.deck.mark) == (deck.title, deck.mark)
        assert [card.as_data() for card in kept.deck.cards] == [c.as_data() for c in deck.cards]
        lines = [card.place.line + kept.moved(at) for at, card in enumerate(kept.deck.cards)]
        assert lines == [card.place.line for card in deck.cards]


edits = st.tuples(
    st.integers(-2, 102),  # how far down the file, in hundredths
    st.integers(0, 30),
    st.sampled_from([0, 0, 0, 1, 2, 9, 40, 2000]),
    st.sampled_from(TYPED),
)


@pytest.mark.parametrize("name", DECKS)
@settings(
    max_examples=20,
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(edits, min_size=1, max_size=4))
@pytest.mark.slow
def test_any_edits_give_the_deck_of_a_whole_read(write, name, changes):
    text = spelled(name)
    live = Watched(write(name, text))
    for where, further, cut, typed in changes:
        at = max(0, len(text) * where // 100 + further)
        edited = text[:at] + typed + text[at + cut :]
        done = live.save(edited)
        assert_as_read_whole(live, done)
        text = edited if done.results else text


@pytest.mark.parametrize("name", DECKS)
def test_only_the_first_entries_and_the_new_ones_are_read(write, name):
    head, card = DECKS[name]
    card = card.replace("# {0}", "# a comment, which goes with the card above")
    numbers = list(range(1, 400))
    live = Watched(write(name, head + "".join(map(card.format, numbers))))
    far_apart = [*numbers[:99], 1000, *numbers[99:300], 1001, *numbers[301:]]
    for edited in (far_apart, numbers[::-1], [0, *numbers, 400], numbers[60:]):
        text = head + "".join(map(card.format, edited))
        assert_as_read_whole(live, live.save(text))
        assert live.characters < len(text) / 3


def test_editing_an_anchor_changes_the_cards_that_use_it(write):
    text = (
        spelled("list.yaml").replace("Words of 5\n", "&same Old\n").replace("Words of 99", "*same")
    )
    live = Watched(write("list.yaml", text))
    live.save(text.replace("Old", "New"))
    assert live.good.deck.cards[98].text == "New"


def test_a_stray_quotation_mark_mixes_up_no_rows(write):
    text = spelled("tall.csv").replace("Card 39;", 'A 5" nail;')
    live = Watched(write("tall.csv", text))
    assert_as_read_whole(live, live.save(text.replace("Card 99;", "Other;")))


def test_a_total_is_judged_by_all_the_rows(write):
    text = spelled("counted.csv") + f"Sum,,{COUNT}\n"
    live = Watched(write("counted.csv", text))
    assert len(live.good.deck.cards) == COUNT
    assert_as_read_whole(live, done := live.save(text.replace("Card 9,Words,1\n", "")))
    # The sum no longer holds, so the row could be a card.
    assert [(p.severity, p.place.line) for p in done.problems] == [("error", COUNT + 1)]


def test_lists_by_type_are_read_whole(write):
    text = "role:\n- Cook\n- Heir\ngoal:\n- Win\n- Rest\n- Eat\n- Flee\n"
    live = Watched(write("typed.yaml", text))
    assert_as_read_whole(live, live.save(text.replace("Eat", "Dine")))


def test_an_error_keeps_the_last_good_deck_and_its_fix_is_read_in_part(write):
    text = spelled("list.yaml")
    live = Watched(write("list.yaml", text))
    [problem] = live.save(text.replace("Words of 60", "Note: words")).problems
    assert problem.place.line == 120
    assert live.good.deck.cards[59].text == "Words of 60"
    assert not live.save(text.replace("Words of 60", "Noted")).problems
    assert live.characters < len(text) / 2


def test_a_skipped_column_need_not_be_among_the_edited_cards(write):
    text = spelled("list.yaml").replace("of 90\n", "of 90\n  notes: private\n")
    path = write("list.yaml", text)
    live = LiveDeck(path, lambda: read_deck(path, Columns(skipped=("notes",))))
    live.refresh()
    path.write_text(text.replace("Card 9\n", "Nine\n"))
    live.refresh()
    assert live.good.deck.cards[8].title == "Nine"


def test_the_limit_on_cards_holds_across_the_whole_deck(write):
    text = "".join(f"- {{title: Card {number}, count: 250}}\n" for number in range(200))
    [problem] = Watched(write("many.yaml", text)).save(text + "- One more\n").problems
    assert "limit of 50,000 cards" in problem.message
