"""A file's own checksum, kept inside it, so that any later run can tell whether it was changed."""

import re

from woodtype.sources.files import digest

_SEALS = re.compile(rb"(?:%W|# w)oodtype \w{32}\n|<!-- \w{32} -->\n\Z|(?<=})[ \t]{128}(?=\n\Z)")
_BITS = str.maketrans("01", " \t")


def sealed(data: bytes, suffix: str) -> bytes:
    checksum = digest(data)[:32]
    if suffix == ".pdf":
        # A comment before the last pointer moves no object.
        body, pointer, end = data.rpartition(b"startxref")
        return body + f"%Woodtype {checksum}\n".encode() + pointer + end
    if suffix in (".yaml", ".yml"):
        return f"# woodtype {checksum}\n".encode() + data
    if suffix == ".html":
        return data + f"<!-- {checksum} -->\n".encode()
    if suffix == ".json":
        # JSON has no comments, so the checksum is spaces and tabs at the end of its last line.
        return data.removesuffix(b"\n") + f"{int(checksum, 16):0128b}\n".translate(_BITS).encode()
    return data


def is_untouched(data: bytes, suffix: str) -> bool:
    """Whether this is exactly a file that Woodtype wrote."""
    bodies = (data[: seal.start()] + data[seal.end() :] for seal in _SEALS.finditer(data))
    return sealed(next(bodies, data), suffix) == data and has_seal(data)


def has_seal(data: bytes) -> bool:
    return _SEALS.search(data) is not None
