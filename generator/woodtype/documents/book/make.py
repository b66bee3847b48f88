"""A book, in the edition that was ordered."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from woodtype.diagnostics import Place, SourceError, UsageError, carry_on, stop_on_errors
from woodtype.documents.book.formats import HALVES, Edition, booklet_paper, format_of
from woodtype.documents.book.loose import loose_rulebook
from woodtype.documents.book.rulebook import Rulebook, game_rulebook
from woodtype.documents.book.volume import Volume
from woodtype.documents.orders import BookOrder, Order, OutputFile
from woodtype.engine.layout import collector_paused
from woodtype.engine.patches import PATCHES
from woodtype.games.game import load_game
from woodtype.games.page_names import Paper
from woodtype.impose.booklet import booklet, signatures
from woodtype.impose.imposer import impose
from woodtype.impose.sizes import PAPER_SIZES
from woodtype.pdf.finish import finish_book
from woodtype.pdf.sheet_writer import SheetWriter
from woodtype.rules.functions import plural, series
from woodtype.sources.suffixes import LOOSE_MARKDOWN
from woodtype.theme.theme import theme_of


@collector_paused()
def make(order: BookOrder) -> list[OutputFile]:
    """Make the rulebook or the players' guide."""
    rulebooks = read_rulebooks(order, order.audience == "players")
    printer, paper = order.printer, paper_for(order, rulebooks)
    size = order.size or own_size(rulebooks, order.edition, printer.paper)
    if order.edition == "booklet":
        paper = booklet_paper(size, printer.paper, paper)
    volume = Volume(rulebooks, format_of(order.edition, size, paper))
    book = volume.assemble({"screen": 1, "print": 2, "booklet": 4}[order.edition])
    data, pages = book.pdf(is_tagged=order.edition == "screen"), len(book.pages)
    flip = "long" if order.edition == "screen" else printer.flip
    printing = f"Print on both sides, flipping on the {flip} edge"
    if order.edition == "booklet":
        writer = SheetWriter()
        sheets = booklet(writer.pages_of(data), PAPER_SIZES[paper], book.binds_right)
        writer.add(impose(sheets, printer))
        data = writer.save(volume.title, flip, credits=volume.credits)
        printing, pages = f"{printing}; {_how_to_fold(signatures(pages))}", pages // 2
    else:
        data = finish_book(data, volume.title, flip, volume.credits)
    name = "players-guide.pdf" if order.audience == "players" else "rulebook.pdf"
    return [OutputFile(name, data, volume.title, pages, f"{printing}.")]


@PATCHES.applied()  # one of which speeds up the HTML parser
def read_rulebooks(order: Order, for_players: bool) -> list[Rulebook]:
    """Read a rulebook for each game, or one for all the loose Markdown files."""
    appearance = order.printer.appearance
    folders = [path for path in order.sources if path.is_dir()]
    if not folders:
        _require_markdown(order.sources)
        return [loose_rulebook(order.sources, appearance, for_players)]
    if len(folders) < len(order.sources):
        raise UsageError("a book is made of games or of Markdown files, not of both")
    rulebooks: list[Rulebook] = []
    for folder in folders:
        with carry_on():
            game = load_game(folder, appearance.lang)
            theme = theme_of(game, appearance)
            if any(rulebook.theme.mount == theme.mount for rulebook in rulebooks):
                theme = replace(theme, mount=f"{theme.mount}_{len(rulebooks)}")
            rulebooks.append(game_rulebook(game, theme, for_players))
    if len(rulebooks) < len(folders):
        stop_on_errors()
    return rulebooks


def paper_for(order: Order, rulebooks: Sequence[Rulebook]) -> Paper:
    """The paper that was asked for, or else the first game's."""
    game = rulebooks[0].game
    return order.printer.paper_name(game.manifest.paper if game else None)


def own_size(rulebooks: Sequence[Rulebook], edition: Edition, paper: Paper | None) -> str | None:
    """The size that the sources ask for, unless it cannot be printed as was ordered."""
    size, *others = dict.fromkeys(rulebook.settings.size for rulebook in rulebooks)
    if others:
        return None
    if edition == "booklet":
        halves = [HALVES[paper]] if paper else list(HALVES.values())
        return size if size in halves else None
    return paper if paper and size in HALVES else size


def _require_markdown(paths: Sequence[Path]) -> None:
    for path in paths:
        if path.suffix.lower() not in (*LOOSE_MARKDOWN, ".txt", ""):
            hint = "name a game, or files that end in .md"
            raise SourceError(Place(path), "a book is made from Markdown, and this is not", hint)


def _how_to_fold(sheets: list[int]) -> str:
    if len(sheets) == 1:
        return "fold the stack in half, and staple it"
    runs = [f"{sheets.count(n)} of {plural(n, 'sheet', 'sheets')}" for n in dict.fromkeys(sheets)]
    return f"fold it in order into signatures, {series(runs, 'then')}, and sew or bind them"
