"""Writes the files that users ask for."""

import os
from contextlib import suppress
from pathlib import Path

from puzzles.core import texts
from puzzles.core.errors import InputError


def write_file(path: Path, data: bytes) -> None:
    """All or nothing: a failure leaves any earlier file as it was."""
    unfinished = path.parent / f".pathplay-{os.getpid()}.part"
    try:
        unfinished.write_bytes(data)
        unfinished.replace(path)
    except OSError as error:
        with suppress(OSError):
            unfinished.unlink()
        raise InputError(texts.CANNOT_WRITE(reason=error.strerror)).at(str(path)) from None
