"""The server's side of the preview: it asks the workers, and keeps the last good answers."""

import threading
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from woodtype.api.preview import renderer
from woodtype.api.preview.choices import with_choices
from woodtype.api.preview.messages import Download, Outline, PreviewPages, Request, Subject
from woodtype.api.preview.workers import RestartingWorker
from woodtype.bundle import SETTINGS_FILE, TEMPLATES
from woodtype.diagnostics import Place, Problem, has_errors, in_order
from woodtype.pdf.raster import pictures, png
from woodtype.preview.background_check import BackgroundCheck
from woodtype.preview.problems import Json, SourceLines, carried_over, place_json, problem_json
from woodtype.preview.watch import Watcher
from woodtype.sources import files, limits
from woodtype.sources.records import Record

FIRST_PROBLEMS = 200  # that are sent, until the page asks for more
KEPT_BYTES = 256 * limits.MEGABYTE
LONGEST_SIDE = 3000  # pixels
_PATIENCE = 0.3  # seconds that a question waits for the check to finish

Query = Mapping[str, str]  # the part of an address after its "?"


class PreviewState:
    """What the page shows: the workers' answers as JSON, and their pages as pictures."""

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        # Two workers, since a whole kit or book takes seconds and must not hold up a card.
        self._quick, self._slow = RestartingWorker(subject.cache), RestartingWorker(subject.cache)
        self._quick.start()
        source, settings_file = subject.source, Path.cwd() / SETTINGS_FILE
        project_templates = Path.cwd() / "templates"
        homes = (source if source.is_dir() else source.parent, Path.cwd())
        themes = [theme for home in homes for theme in home.glob("themes/*/")]
        own = [source / "templates", project_templates, *themes]
        quotable = (source, project_templates, settings_file, *themes)
        self._quotable = [*(path.resolve() for path in quotable), TEMPLATES]
        # A template that stops its worker leaves no list of what it read.
        templates = [folder / "*" for top in own for folder in (top, *top.glob("*/"))]
        self.watcher = Watcher(
            [source / "*" if source.is_dir() else source, settings_file, *templates]
        )
        self._check = BackgroundCheck(subject.cache, self.watcher, self._quotable)
        self._good = _GoodPages()
        self._pdfium_lock = threading.Lock()

    def outline(self, query: Query) -> Json:
        """The menu, and what a view holds; while there are errors, what it last held."""
        done = self._ask(self._quick, renderer.outline, query, version=query.get("version", ""))
        found = done.results[0] if done.results else Outline(self.subject.source.name)
        return {
            **vars(found),
            "units": found.units and found.units._asdict(),
            "edited_at": place_json(found.edited_at),
            "problems": self._errors(done.problems),
        }

    def unit(self, query: Query) -> Json:
        """A card's or chapter's pages; while it has errors, those that it last had."""
        view, key = query.get("view", ""), query.get("key", "")
        worker = self._slow if view.endswith(".pdf") or "later" in query else self._quick
        done = self._ask(worker, renderer.pages, query, unit=key)
        latest: PreviewPages | None = done.results[0] if done.results else None
        is_good = latest and latest.pdf and not has_errors(done.problems)
        name = repr(with_choices(self.subject, query)), view, key
        answer: Json = {"problems": self._errors(done.problems)}
        if kept := self._good.keep(name, latest if is_good else None):
            answer |= {"digest": kept[0], **_pages_json(kept[1])}
        if latest:
            answer |= {"place": place_json(latest.place)}
        return answer

    def check(self, query: Query) -> Json:
        """What `woodtype check` finds. Until it is done, what it last found that may still hold."""
        patience = _PATIENCE if "wait" in query else 0
        found, is_done = self._check.findings(with_choices(self.subject, query), patience)
        problems, lines = found.problems, found.lines or SourceLines(self._quotable)
        if not is_done:
            earlier, lines = lines, SourceLines(self._quotable)
            problems = carried_over(problems, earlier, lines)
        ranks = {"error": 0, "warning": 1, "note": 2}
        ranked = sorted(problems, key=lambda problem: ranks[problem.severity])
        most = _number(query.get("most", "")) or FIRST_PROBLEMS
        return {
            "isDone": is_done,
            "progress": self._check.progress,
            "counts": Counter(problem.severity for problem in problems),
            "problems": [problem_json(problem, lines) for problem in ranked[:most]],
        }

    def words(self, query: Query) -> Json:
        """The text of each of a view's cards."""
        return {"words": next(iter(self._ask(self._quick, renderer.words, query).results), [])}

    def numbers(self, query: Query) -> Json:
        """The numeric columns of a view's cards."""
        done = self._ask(self._quick, renderer.numbers, query)
        return {"columns": list(done.results[0].items()) if done.results else []}

    def find(self, query: Query) -> Json:
        """The view and the unit that a problem is in. The path is only compared, never opened."""
        line, worksheet = _number(query.get("line", "")), query.get("worksheet", "")
        place = Place(Path(query.get("path", "")), line, worksheet=worksheet)
        about = query.get("message", "")
        done = self._ask(self._quick, renderer.find, query, place=place, about=about)
        view, key = (done.results and done.results[0]) or ("", "")
        return {"view": view, "key": key}

    def download(self, query: Query) -> Download | Json:
        """The file for a view, or else the errors that stop it."""
        only = (query["type"],) if "type" in query else ()
        done = self._ask(self._slow, renderer.download, query, only=only)
        if done.results and not has_errors(done.problems):
            made: Download = done.results[0]
            return made
        return {"problems": self._errors(done.problems)}

    def pages(self, digest: str) -> PreviewPages | None:
        """The kept pages whose PDF has this digest."""
        return self._good.with_digest(digest)

    def picture(self, digest: str, page: int, width: int) -> bytes | None:
        """A kept page as a PNG, about `width` pixels wide."""
        pages = self.pages(digest)
        if not pages or page >= len(pages.sizes):
            return None
        size = pages.sizes[page]
        dpi = 25.4 * min(max(width, 50) / size.width, LONGEST_SIDE / max(size))
        with self._pdfium_lock:  # pdfium is not safe among threads
            [picture] = pictures(pages.pdf, dpi, [page])
        return png(picture, effort=1)

    def close(self) -> None:
        """Stop the workers and the watcher."""
        self.watcher.close()
        for worker in (self._check, self._quick, self._slow):
            worker.close()

    def _ask(
        self, worker: RestartingWorker, work: Callable[[Request], Any], query: Query, **more: Any
    ) -> Record[Any]:
        subject = with_choices(self.subject, query)
        request = Request(subject, self.watcher.generation, query.get("view", ""), **more)
        done = worker.do(work, request)
        self.watcher.follow(done.reads)
        return done

    def _errors(self, problems: Iterable[Problem]) -> list[Json]:
        """The errors that stop a picture. The check has them too, with all the warnings."""
        errors = [problem for problem in in_order(problems) if problem.severity == "error"]
        lines = SourceLines(self._quotable)
        return [problem_json(problem, lines) for problem in errors[:FIRST_PROBLEMS]]


class _GoodPages:
    """The last pages without errors of each unit, for as many as there is room for."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, ...], tuple[str, PreviewPages]] = {}
        self._bytes = 0
        self._lock = threading.Lock()

    def keep(
        self, name: tuple[str, ...], pages: PreviewPages | None
    ) -> tuple[str, PreviewPages] | None:
        """Keep a unit's pages, if it has new ones. Returns those kept, and their digest."""
        with self._lock:
            kept = self._kept.pop(name, None)
            self._bytes -= len(kept[1].pdf) if kept else 0
            if pages:
                kept = files.digest(pages.pdf)[:32], pages
            if kept:
                self._bytes += len(kept[1].pdf)
                while self._kept and self._bytes > KEPT_BYTES:
                    self._bytes -= len(self._kept.pop(next(iter(self._kept)))[1].pdf)
                self._kept[name] = kept
            return kept

    def with_digest(self, digest: str) -> PreviewPages | None:
        with self._lock:
            return next((p for known, p in reversed(self._kept.values()) if known == digest), None)


def _pages_json(pages: PreviewPages) -> Json:
    """Each block names its file by a position in `files`."""
    paths = dict.fromkeys(place.path for *_, place, _ in pages.blocks if place)
    positions = {path: at for at, path in enumerate(paths)}
    return {
        "caption": pages.caption,
        "sizes": pages.sizes,
        "firstSide": pages.first_side,
        "place": place_json(pages.place),
        "files": [place_json(Place(path)) for path in paths],
        "blocks": [
            {"page": page, "box": box, "text": text, "level": level}
            | ({"file": positions[place.path], "line": place.line} if place else {})
            for page, box, text, place, level in pages.blocks
        ],
    }


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 10 else 0
