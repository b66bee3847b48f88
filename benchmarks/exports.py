"""Each export of something small by the API, and one of each kind at length by the command line."""

from pathlib import Path

import inputs
from both_ways import by_api, by_command, new_game, themes
from measure import row

SMALL = {
    "dungeon": ("drivethrurpg", "kdp", "lulu", "mixam", "epub", "web", "markdown", "itch"),
    "18-cards.yaml": ("drivethrucards", "gamecrafter", "mpc", "tts"),
}
LARGE = {
    "legends-of-the-west": ("drivethrurpg", "epub"),
    "540-cards.yaml": ("drivethrucards", "gamecrafter", "tts"),
}


def run(seed: int) -> None:
    """Time each in the next theme, and print its row."""
    new_game("dungeon")
    for count in (18, 540):
        inputs.write_deck(Path(f"{count}-cards.yaml"), inputs.cards(count, seed + count))
    in_turn = themes(seed)
    for source, targets in SMALL.items():
        for target, theme in zip(targets, in_turn, strict=False):
            call = f'export("{source}", "{target}")'
            row(f"API, `{call}`, in `{theme}`", by_api(call, theme), "", "")
    for source, targets in LARGE.items():
        for target, theme in zip(targets, in_turn, strict=False):
            command = f"export {source} --for {target} --theme {theme}"
            row(f"`{command}`", by_command(command), "", "")
