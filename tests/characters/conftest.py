from functools import cache
from pathlib import Path

import pytest
from woodtype.games.creation import load_creation
from woodtype.games.finder import find_game
from woodtype.games.game import load_game


@pytest.fixture(scope="session")
def creation():
    return cache(lambda name: load_creation(load_game(find_game(name))))


@pytest.fixture(scope="session")
def salvage():
    """A game unlike the bundled ones: rolled attributes, bought gear and a deck of items."""
    return Path(__file__).parents[1] / "fixtures" / "deep-salvage"
