"""Open a workbook with the reader for its format, whatever its name ends in."""

import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from io import BytesIO
from pathlib import Path

from woodtype.diagnostics import Place, SourceError
from woodtype.sources import files, limits
from woodtype.sources.records import cached_in_memory
from woodtype.sources.rows import TableRows, Worksheet
from woodtype.sources.workbooks import ods, xls, xlsx
from woodtype.sources.workbooks.grid import Grid


@cached_in_memory  # it is read to list its decks, and again for each of them
def read_workbook(path: Path) -> list[Worksheet]:
    """The worksheets of an XLSX, XLS or ODS file."""
    data = files.read_bytes(path)
    with _explaining(path):
        if not data.startswith(b"PK"):
            sheets = xls.worksheets(data, path)
        elif "content.xml" in (parts := _unpacked(data, path)):
            sheets = ods.worksheets(parts, path)
        else:
            sheets = xlsx.worksheets(data, parts, path)
        return [
            Worksheet(name, hidden, partial(_copy, cache(partial(_table, read, path, name))))
            for name, hidden, read in sheets
        ]


def _copy(read: Callable[[], TableRows]) -> TableRows:
    """Rows that the caller may change."""
    table = read()
    return table._replace(rows=[replace(row, cells=row.cells[:]) for row in table.rows])


def _table(read: Callable[[], Grid], path: Path, name: str) -> TableRows:
    try:
        with _explaining(path):
            return read().table(name)
    except SourceError as failure:
        fault = failure.problem
        place = (fault.place or Place(path))._replace(worksheet=name)
        raise SourceError(place, fault.message, fault.hint) from None


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except (SourceError, MemoryError):
        raise
    except Exception as failure:  # on a damaged file, the parsers raise every kind there is
        hint = "open it in a spreadsheet program, and save it again with no password"
        raise SourceError(Place(path), f"cannot read the workbook: {failure}", hint) from None


def _unpacked(data: bytes, path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        wanted = [p for p in archive.infolist() if p.filename.lower().endswith((".xml", ".rels"))]
        if sum(part.file_size for part in wanted) > limits.ASSET_BYTES:
            limit = limits.ASSET_BYTES // limits.MEGABYTE
            raise SourceError(Place(path), f"unpacked, it is larger than the limit of {limit} MB")
        return {part.filename.replace("\\", "/").lower(): archive.read(part) for part in wanted}
