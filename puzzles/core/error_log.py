"""Unexpected errors go to a file; the user gets one calm line."""

import time
import traceback

from puzzles import __version__
from puzzles.core import texts
from puzzles.core.language import Text
from puzzles.core.store import data_folder


def log_error(error: BaseException) -> Text:
    path = data_folder() / "pathplay.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as log:
            print(time.strftime("%Y-%m-%d %H:%M:%S"), "Pathplay", __version__, file=log)
            traceback.print_exception(error, file=log)
    except OSError:
        return texts.UNEXPECTED(details=repr(error))
    return texts.UNEXPECTED(details=path)
