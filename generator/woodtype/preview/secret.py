"""The secret in the preview's address, which keeps out the computer's other users."""

import hmac
import os
import secrets
import sys
from contextlib import suppress
from pathlib import Path

_KEY_FILE = "preview-key"
_KEY_BYTES = 32


def secret_for(source: Path, cache: Path | None) -> str:
    """The same for each run on one source, so that an open page outlasts a restart."""
    key = (cache and _stored_key(cache / _KEY_FILE)) or secrets.token_bytes(_KEY_BYTES)
    return hmac.new(key, os.fsencode(source), "sha256").hexdigest()[:24]


def _stored_key(path: Path) -> bytes | None:
    """A key that only this user can read. It is made if there is none."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
        with os.fdopen(os.open(path, flags, 0o600), "wb") as file:
            file.write(secrets.token_bytes(_KEY_BYTES))
    with suppress(OSError), path.open("rb") as stored:
        facts, key = os.fstat(stored.fileno()), stored.read(_KEY_BYTES)
        if sys.platform != "win32" and (facts.st_uid != os.getuid() or facts.st_mode & 0o077):
            return None
        return key if len(key) == _KEY_BYTES else None
    return None
