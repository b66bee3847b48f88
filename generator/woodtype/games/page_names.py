"""The names of pages, which game.yaml and the options share. It is quick to import."""

from typing import Literal

Paper = Literal["letter", "a4"]
BookSize = Literal["digest", "a5", "6x9", "letter", "a4"]
