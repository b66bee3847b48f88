"""woodtype build: every piece of every game, into one folder."""

import glob
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from woodtype.diagnostics import Place, UsageError, carry_on, note, stop_on_errors, warn
from woodtype.documents.catalogue import Catalogue, catalogue, follows_others
from woodtype.documents.gallery import (
    GalleryFile,
    GallerySection,
    gallery_page,
    make_with_previews,
    summary_of,
    volume_game,
    volume_state,
)
from woodtype.documents.jobs import run_all
from woodtype.documents.orders import BookOrder, OutputFile, Printer
from woodtype.games.translations import languages_to_build
from woodtype.pipeline.output import deliver_folder
from woodtype.pipeline.run import Run, Written, setting_large_files_aside
from woodtype.pipeline.up_to_date import unless_up_to_date
from woodtype.pipeline.written_files import read_if_untouched

COMBINED = "combined-rulebook.pdf"
GALLERY = "index.html"
GALLERY_DATA = ".gallery.json"  # lets a build of one game keep the others in the gallery

Editions = dict[str, tuple[Path, Printer]]  # by their folders in the build


def build(games: Sequence[Path], folder: Path, printer: Printer, run: Run) -> Written:
    """Write every piece of the games, and the gallery."""
    folder = folder.absolute()
    write = partial(_build, games, folder, printer, run)
    return unless_up_to_date(write, folder, (games, printer)) if run.use_cache else write()


@setting_large_files_aside()
def _build(games: Sequence[Path], folder: Path, printer: Printer, run: Run) -> Written:
    with run.scheduler(repeats_jobs=True) as sources:
        editions = editions_of(games, printer)
        orders = plan(editions)
        in_turn = sorted(orders.values(), key=follows_others)
        made = dict(zip(in_turn, run_all(make_with_previews, in_turn, "Building"), strict=True))
        stop_on_errors()
        outputs, entries = {}, {}
        for name, order in orders.items():
            outputs[name], entries[name] = made[order]
        shown = _sections(folder, editions, entries)
        sections = json.dumps(shown)
        outputs[GALLERY] = OutputFile(GALLERY, run_all(gallery_page, [sections])[0])
    everything = {**outputs, GALLERY_DATA: OutputFile(GALLERY_DATA, f"{sections}\n".encode())}
    own = [f"{glob.escape(name)}/*" for name in editions]
    written = deliver_folder(folder, everything, sources, run.force, own)
    if (volume := volume_state(shown)) and volume.changed:
        [name] = shown[""]["exhibits"]
        note("this is out of date, until its games are built together", Place(folder / name))
    return {folder / name: outputs[name] for name in sorted(written) if name in outputs}


def editions_of(games: Sequence[Path], printer: Printer) -> Editions:
    """Each game in the language that was asked for; or else in its own, and in each translation."""
    editions = []
    for game in games:
        langs = [printer.lang] if printer.lang else ["", *languages_to_build(game)]
        for lang in langs:
            name = f"{game.name}-{lang}" if lang else game.name
            editions.append((name, (game, replace(printer, lang=lang))))
    if len({name.casefold() for name, _ in editions}) < len(editions):
        raise UsageError("two of these games' folders have one name; build them apart")
    return dict(editions)


def plan(editions: Editions) -> Catalogue:
    """Each piece by its path in the build. A game with errors is left out, and the rest go on."""
    orders: Catalogue = {}
    books: dict[Printer, list[Path]] = {}
    for edition, (game, printer) in editions.items():
        with carry_on():
            [own] = run_all(catalogue, [(game, printer)])
            orders |= {f"{edition}/{name}": order for name, order in own.items()}
            books.setdefault(printer, []).extend([game] if "rulebook.pdf" in own else [])
            if not own:
                hint = "give it a rulebook or decks folder, or a character.yaml"
                warn(Place(game), f"{game.name} has nothing to print yet", hint)
    for printer, games in list(books.items())[:1]:  # translations are not gathered into volumes
        if len(games) > 1:
            name = f"combined-{printer.lang}-rulebook.pdf" if printer.lang else COMBINED
            orders = {name: BookOrder(tuple(games), printer), **orders}
    return orders


def _sections(
    folder: Path, editions: Editions, entries: Mapping[str, GalleryFile]
) -> dict[str, GallerySection]:
    """What this build makes, and what earlier builds left in the folder, by subfolder."""
    stored = read_if_untouched(folder, GALLERY_DATA)
    sections: dict[str, GallerySection] = json.loads(stored or "{}")
    for section in sections.values():
        earlier = section["exhibits"].items()
        section["exhibits"] = {name: entry for name, entry in earlier if (folder / name).is_file()}
    for edition, (game, printer) in editions.items():
        [summary] = run_all(summary_of, [(game, printer.lang)])
        own = {name: shown for name, shown in entries.items() if name.startswith(f"{edition}/")}
        sections[edition] = GallerySection(sign=summary, exhibits=own, lang=printer.lang)
    if volumes := {name: shown for name, shown in entries.items() if "/" not in name}:
        [(_, printer), *_] = editions.values()
        games = {
            name: volume_game(name, sections[name])
            for name, (_, own_printer) in editions.items()
            if own_printer == printer and f"{name}/rulebook.pdf" in entries
        }
        sections[""] = GallerySection(sign=None, exhibits=volumes, lang=printer.lang, games=games)
    in_order = sorted(sections, key=lambda name: (not name, name))
    return {name: sections[name] for name in in_order if sections[name]["exhibits"]}
