"""Every other command: on the bundled games by the command line, and on starters by the API."""

from pathlib import Path

import inputs
from both_ways import by_api, by_command, new_game, themes
from measure import row

COMMANDS = (
    "check 18-cards.yaml",
    "check legends-of-the-west",
    "odds fill-your-hands",
    "sheet legends-of-the-west",
    "box only-a-hammer",
    "kit only-a-hammer --players 8 --seed 1",
)
CALLS = (
    'odds("dungeon")',
    'sheet("dungeon")',
    'sheet("playbooks", each="playbook")',
    'pregens("dungeon", count=6)',
    'box("18-cards.yaml")',
    'kit("dungeon", lean=True)',
    'kit("playbooks")',
    'check("dungeon")',
)


def run(seed: int) -> None:
    """Time each command, and print its row."""
    for game in ("rattlesnakes", "legends-of-the-west"):
        some, many = (by_command(f"pregens {game} --seed {seed} -n {n}") for n in (100, 1000))
        ratio = f"{many.seconds / some.seconds:.1f} times the time"
        row(f"1,000 pregens, `{game}`", f"{many}, {many.megabytes:.0f} MB", f"100: {some}", ratio)

    for starter in ("dungeon", "playbooks"):
        row(f"`new game --starter {starter}`", new_game(starter), "", "")
    inputs.write_deck(Path("18-cards.yaml"), inputs.cards(18, seed + 18))
    for command in COMMANDS:
        row(f"`{command}`", by_command(command), "", "")
    for call, theme in zip(CALLS, themes(seed), strict=False):
        row(f"API, `{call}`, in `{theme}`", by_api(call, theme), "", "")
