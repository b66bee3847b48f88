"""Time one job through the command line, or through the API. Neither uses the cache."""

import sys
from collections.abc import Iterator
from itertools import cycle

from measure import WOODTYPE, Timing, timed

THEMES = ("woodtype", "plain", "grimoire", "signal")


def themes(seed: int) -> Iterator[str]:
    """The themes in turn, from one that the seed chooses."""
    first = seed % len(THEMES)
    return cycle(THEMES[first:] + THEMES[:first])


def by_command(command: str) -> Timing:
    """One run of `woodtype COMMAND`."""
    return timed(WOODTYPE, *command.split(), "--no-cache", runs=1)


def by_api(call: str, theme: str) -> Timing:
    """One run of a program that makes this call of a Shop, such as `kit("dungeon")`."""
    program = f"from woodtype.api import Shop; Shop(cache=False, theme={theme!r}).{call}"
    return timed(sys.executable, "-c", program, runs=1)


def new_game(starter: str) -> Timing:
    """Write a starter game, in a folder of its name."""
    return timed(WOODTYPE, "new", "game", starter, "--starter", starter, runs=1)
