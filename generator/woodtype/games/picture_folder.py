"""A folder of finished pictures, as a deck. The files' names give the order, backs and copies."""

import re
import unicodedata
from pathlib import Path

from woodtype.bundle import SETTINGS_FILE
from woodtype.diagnostics import Place, SourceError, did_you_mean, error, first_few, note
from woodtype.games.cards import without_copies
from woodtype.games.finder import check_name
from woodtype.sources import files
from woodtype.sources.alphabets import natural_key, without_accents
from woodtype.sources.suffixes import PICTURES
from woodtype.sources.values import Fields, Node, Text, placed

_BACK = re.compile(r"(?:(.*)([-_ ]))?back", re.DOTALL)
_CLUTTER = ("thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "__macosx", SETTINGS_FILE)
_NO_FRONT = 'name it back.png if it is the back of all; if it is a front, end it in " back"'
_OTHER_PICTURES = (".heic", ".heif", ".avif", ".jxl", ".jfif", ".tga")


def picture_entries(folder: Path) -> list[Node]:
    """An entry for each front in the folder, with its back and its count."""
    fronts: list[Text] = []
    backs: dict[str, Text] = {}  # by the name of the front; that of all cards has none
    pictures = _pictures(folder)
    keys = {_key(Path(picture).stem) for picture in pictures}
    for picture in pictures:
        back = _BACK.fullmatch(_key(Path(picture).stem))
        owner = _key(back[1] or "") if back else ""
        # "Fall back" is a front, unless there is a "Fall".
        if not back or (back[2] == " " and owner not in keys and not back[1].endswith("-")):
            fronts.append(picture)
        elif (first := backs.setdefault(owner, picture)) != picture:
            error(picture.place, f'"{first}" is already this back', "rename or remove one")
    names = {_key(Path(front).stem): Path(front).stem for front in fronts}
    for key, picture in backs.items():
        if key and key not in names:
            hint = did_you_mean(key, names.values(), _NO_FRONT)
            error(picture.place, "this is a back, and no front has its name", hint)
    if not fronts:
        raise SourceError(Place(folder), "there are no pictures of cards' fronts in this folder")
    entries: list[Node] = []
    for front in fronts:
        stem = Path(front).stem
        entry = {
            "front_image": front,
            "back_image": backs.get(_key(stem)) or backs.get("", Text()),
            "count": Text(without_copies(stem)[1], front.place),
        }
        fields = Fields({Text(name): value for name, value in entry.items()})
        entries.append(placed(fields, Place(folder / front)))
    return entries


def _pictures(folder: Path) -> list[Text]:
    """The pictures' names in natural order, each with its file as its place. Names the rest."""
    names = [name for name in files.full_listing(folder) if name.casefold() not in _CLUTTER]
    pictures = [name for name in names if name.lower().endswith(PICTURES)]
    stems = {Path(name).stem for name in pictures}
    left_out = []
    for path in (folder / name for name in names):
        check_name(path)
        if path.suffix.lower() in _OTHER_PICTURES and path.stem not in stems:
            error(Place(path), "this kind of picture cannot be printed", "save it as PNG or JPEG")
        elif path.suffix.lower() not in PICTURES and not path.name.startswith(f"{folder.name}-"):
            left_out.append(f"{path.name}/" if path.is_dir() else path.name)
    if left_out:
        note(f"these are not pictures, so they are left out: {first_few(left_out, 12)}")
    return [Text(name, Place(folder / name)) for name in sorted(pictures, key=_natural_order)]


def _key(stem: str) -> str:
    """What a front and its back share: "Orc x3", "orc-front" and "orc" are one card's."""
    name = unicodedata.normalize("NFC", without_copies(stem)[0]).casefold()
    return re.sub(r"(?<=.)[-_]front$", "", name).strip("-_ ")


def _natural_order(name: str) -> tuple[str, str]:
    return natural_key(without_accents(without_copies(Path(name).stem)[0])), name
