"""A book from Markdown files that belong to no game."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile
from pathlib import Path
from xml.etree.ElementTree import Element

from woodtype.diagnostics import (
    Place,
    SourceError,
    Stopped,
    carry_on,
    error,
    report,
    stop_on_errors,
)
from woodtype.documents.book.reading import read_files
from woodtype.documents.book.rulebook import Rulebook, check_length, copyright_of
from woodtype.documents.book.sections import Section, is_part_title, sections_of, set_look
from woodtype.documents.prose.reader import ProseReader
from woodtype.games.book_settings import settings_in, with_look
from woodtype.games.chapters import columns_in
from woodtype.markup.brew_pages import take_cover
from woodtype.markup.tree import BREAKS, HEADINGS, text_of
from woodtype.sources.audience import check_for_players, is_for_gm
from woodtype.sources.front_matter import read_markdown
from woodtype.sources.languages import language_code
from woodtype.sources.scripts import language_of
from woodtype.sources.values import Fields, Text
from woodtype.theme.appearance import Appearance
from woodtype.theme.pictures import find_picture
from woodtype.theme.theme import loose_theme, theme_folder_for

_MENU_KEYS = ("nav_order", "parent", "has_children", "sidebar_position")  # a page's place in a site


def loose_rulebook(paths: Sequence[Path], appearance: Appearance, for_players: bool) -> Rulebook:
    """Read the files as one book, with its title and settings from the first one."""
    files = [(path, *read_markdown(path)) for path in paths]
    check_length([(path, len(text)) for path, _, text in files])
    secret = _for_gm(files) if for_players else set()
    # The cover's words must not come from a file that is left out.
    first, front = next((path, fields) for path, fields, _ in files if path not in secret)
    language = language_code(_field(front, "lang", "language"))
    language = language or language_of(" ".join(text for *_, text in files)) or "en"
    name = appearance.theme or _theme_in(with_look(front), first.parent)
    settings = settings_in(front)
    # Each file's pictures come from its own folder.
    themes = {
        folder: replace(loose_theme(folder, appearance, language, name), mount=f"files{number}")
        for number, folder in enumerate(dict.fromkeys(path.parent for path in paths))
    }
    if settings.accent:
        themes = {at: replace(theme, accent=settings.accent) for at, theme in themes.items()}
    if settings.cover_picture:
        with carry_on():
            theme = themes[first.parent]
            picture = find_picture(settings.cover_picture, [first.parent], theme)
            themes[first.parent] = replace(theme, cover=picture)
    title, tagline = _field(front, "title"), _field(front, "subtitle", "tagline")
    sections: list[Section] = []
    left_out: list[Section] = []
    on_cover = []
    texts = [
        (
            ProseReader(None, themes[path.parent], for_players=for_players and path not in secret),
            text,
        )
        for path, _, text in files
    ]
    for (path, fields, _), (reader, _), root in zip(files, texts, read_files(texts), strict=True):
        if root is None:
            raise Stopped
        columns = columns_in(fields)
        if path == first and (cover := take_cover(root)):
            title, *below = map(text_of, cover)
            tagline = below[0] if below else tagline
            on_cover += cover
        elif len(paths) == 1 and (heading := _title_heading(root, fields)) is not None:
            title = text_of(heading)
            columns = int(heading.get("data-columns", 0)) or columns
            on_cover.append(heading)
            root.remove(heading)
        elif len(paths) > 1 and root.find("h1") is None and _field(fields, "title"):
            root.insert(0, Element("h1"))
            root[0].text = _field(fields, "title")
        _promote_headings(root)
        chapters = sections_of(path, list(root), reader, columns=columns)
        (left_out if path in secret else sections).extend(chapters)
    blocks = (block for section in sections for block in section.blocks)
    if all(block.get("class") in BREAKS for block in blocks) and not on_cover:
        raise SourceError(Place(first), "there is no text to print")
    return Rulebook(
        themes[first.parent],
        title or next((s.title for s in sections[:1] if s.title), first.stem),
        sections,
        tagline=tagline,
        blurb=blurb if isinstance(blurb := front.get(Text("blurb")), Text) else Text(),
        left_out=left_out,
        on_cover=on_cover,
        settings=settings,
        covers=settings,
        copyright=copyright_of(settings, ProseReader(None, themes[first.parent])),
        has_own_title=bool(title),
    ).without_empty_parts()


def _theme_in(front_matter: Fields, folder: Path) -> str:
    """A file's `theme`. Web sites use that key too, so an unknown one is only a warning."""
    name = front_matter.get(Text("theme"))
    if not (name and isinstance(name, Text)):
        return ""
    try:
        theme_folder_for(name, folder)
    except SourceError as failure:
        report(failure.problem._replace(severity="warning"))
        return ""
    return name


def _for_gm(files: Sequence[tuple[Path, Fields, Text]]) -> set[Path]:
    """The files that a players' guide leaves out."""
    secret = set()
    for path, fields, text in files:
        with carry_on():
            if is_for_gm(fields):
                secret.add(path)
            else:
                check_for_players(fields, text)
    if len(secret) == len(files):
        error(Place(files[0][0]), "every chapter is for the GM alone")
    stop_on_errors()
    return secret


def _field(fields: Fields, *names: str) -> str:
    found = (fields.get(Text(name)) for name in names)
    return next((str(value) for value in found if isinstance(value, Text)), "")


def _title_heading(root: Element, fields: Fields) -> Element | None:
    """The first heading, if it names the book and not a chapter."""
    first = next((block for block in root if block.tag in HEADINGS), None)
    if first is None or first.tag != "h1" or is_part_title(first):
        return None
    if any(element.tag in ("img", "sup") for element in first.iter()):
        return None
    rivals = [h for h in root.findall("h1") if h is not first and not is_part_title(h)]
    is_only = not rivals and _field(fields, "title") in ("", text_of(first))
    # A web site's page has a short title for the site's menus, and its real one as its heading.
    return first if is_only or any(key in fields for key in _MENU_KEYS) else None


def _promote_headings(root: Element) -> None:
    """Chapters' titles are the top headings, or lower ones that come first, as in a part."""
    levels = [int(b.tag[1]) for b in root if b.tag in HEADINGS and not is_part_title(b)]
    promotion = int(levels[:1] == [2] or 1 not in levels)
    in_parts = dropwhile(lambda block: not is_part_title(block), root)
    if tags := [b.tag for b in in_parts if b.tag in HEADINGS and not is_part_title(b)]:
        promotion = int(tags[0][1]) - 1
    for heading in root.iter():
        if heading.tag in HEADINGS:
            set_look(heading, f"h{max(1, int(heading.tag[1]) - promotion)}")
