"""Where the templates and games that come with Woodtype are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent

# An editable install holds a stale copy, so a checkout's own folders win.
_ROOT = PACKAGE.parents[1] if PACKAGE.parent.name == "generator" else PACKAGE / "bundled"
TEMPLATES = _ROOT / "templates"
CONTENT = _ROOT / "content"

SETTINGS_FILE = "woodtype.yaml"  # in the current folder
TRANSLATIONS = "translations"  # in a game's folder

THEMES = TEMPLATES / "themes"
SHARED = TEMPLATES / "documents"  # the templates and pictures that every theme starts from
WORDING = TEMPLATES / "wording"  # the gettext catalogues
PRESS_PROFILE = TEMPLATES / "profiles" / "swop-240.icc"  # scripts/make_profile.py makes it
GAME_THEME, LOOSE_THEME = "woodtype", "plain"  # for a game, or a loose file, that names none
COVER, ORNAMENT = "art/cover.svg", "art/ornament.svg"
