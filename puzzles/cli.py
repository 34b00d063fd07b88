"""Turns arguments into the window, or into a command that needs no display.

What the launcher does not need is imported late, so that the window opens sooner.
"""

from __future__ import annotations

import gc
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from puzzles import texts
from puzzles.core.errors import InputError
from puzzles.core.language import Language, Text, system_language

if TYPE_CHECKING:
    from puzzles.ui.entries import Catalogue
    from puzzles.ui.shell.navigator import Destination

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130
_COMMANDS = ("deal", "solve", "check", "engine", "worksheet", "mark", "tournament")


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows would not take Chinese
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # The master's matrices are so small that numpy's threads would only wait for each other.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    language = system_language()
    try:
        arguments = sys.argv[1:] if arguments is None else arguments
        if not arguments:
            return _open_window(None, language, None)
        from puzzles.arguments import take_language

        chosen, rest = take_language(arguments)
        language = chosen or language
        if rest and rest[0] in _COMMANDS:
            from puzzles.commands import COMMANDS

            COMMANDS[rest[0]](rest[1:], language)
            sys.stdout.flush()
            return 0
        from puzzles.target import read_target

        return _open_window(read_target(rest, language, _COMMANDS), language, chosen)
    except InputError as error:
        return _complain(error.cause, language, BAD_INPUT)
    except BrokenPipeError:  # the reader, such as `head`, has what it wanted
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        from puzzles.core.storage.error_log import log_error

        return _complain(log_error(error), language, FAILED)


def engine_main() -> int:
    """Run `pbrain-pathplay`. It is `pathplay engine`, for managers that pass no arguments."""
    return main(["engine", *sys.argv[1:]])


def _open_window(
    first: Destination | Path | None, language: Language, chosen: Language | None
) -> int:
    """`chosen` is the language that `--lang` asked for, if it did."""
    gc.disable()  # until the window is painted, since starting makes no garbage to look for
    try:
        from puzzles.ui.start import NoDisplay, run
    except ImportError as error:
        if error.name not in ("tkinter", "_tkinter"):
            raise
        return _cannot_show(first, texts.NO_TKINTER, language)
    try:
        run(_catalogue, first, chosen)
    except NoDisplay as error:
        return _cannot_show(first, texts.NO_DISPLAY(reason=str(error).splitlines()[0]), language)
    finally:
        gc.enable()
    return 0


def _catalogue() -> Catalogue:
    from puzzles.catalogue import CATALOGUE

    return CATALOGUE


def _cannot_show(first: object, cause: Text, language: Language) -> int:
    if isinstance(first, Path):
        _catalogue().registry.open_file(first)  # bad input has its own status, with a window or not
    return _complain(cause, language, FAILED)


def _complain(message: Text, language: Language, status: int) -> int:
    print("pathplay:", *message.in_language(language).splitlines(), file=sys.stderr)
    return status
