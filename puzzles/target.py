"""Reads what the command line asks the window to open: a game, a tool, a file, an ID or a code."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from puzzles import texts
from puzzles.arguments import make_parser
from puzzles.catalogue import CATALOGUE
from puzzles.core.errors import InputError
from puzzles.core.language import Language, listed
from puzzles.core.tool import OpenTool

if TYPE_CHECKING:
    from puzzles.ui.shell.navigator import Destination


def read_target(
    arguments: Sequence[str], language: Language, commands: Sequence[str]
) -> Destination | Path | None:
    """Return what to open: None for the launcher, or a path if the window must read the file.

    `commands` are the names that open no window. They are listed when a name is mistyped.
    """
    screens = [name for name in (*CATALOGUE.games, *CATALOGUE.tools) if name not in commands]
    parser = make_parser("pathplay", texts.ABOUT, language)
    parser.epilog = texts.COMMANDS.in_language(language)
    what = texts.TARGET(games=listed(screens)).in_language(language)
    parser.add_argument("target", nargs="?", metavar="GAME|GAME-ID|FILE", help=what)
    target = parser.parse_known_args(arguments)[0].target
    first = None if target is None else _find(target, names=[*screens, *commands])
    parser.parse_args(arguments)  # only now, or a mistyped command would blame its arguments
    return first


def _find(target: str, names: Sequence[str]) -> Destination | Path:
    if target.lower() in CATALOGUE.games:
        return CATALOGUE.games[target.lower()].load_game()
    if target.lower() in CATALOGUE.tools:
        return OpenTool(target.lower())
    return _read_file(Path(target)) if os.path.exists(target) else _read_code(target, names)


def _read_file(path: Path) -> Destination | Path:
    from puzzles.core.worker import TooSlow, read_at_once

    if sys.stderr is None:  # there is no console, so only the window can say what is wrong
        return path
    try:
        return read_at_once(path, lambda: CATALOGUE.registry.open_file(path))
    except TooSlow:
        return path  # for the window to read, with progress and Cancel


def _read_code(target: str, names: Sequence[str]) -> Destination:
    from puzzles.classroom.homework.tool import is_an_exercise_id
    from puzzles.classroom.map_maker.code import is_a_map_code
    from puzzles.core.formats.codes import looks_like_a_code
    from puzzles.core.game.game_id import looks_like_game_id

    if is_an_exercise_id(target) or is_a_map_code(target) or looks_like_a_code(target):
        return CATALOGUE.registry.open_text(target)
    if looks_like_game_id(target) and not target.lower().endswith(".txt"):
        return CATALOGUE.registry.open_game_id(target)
    raise InputError(texts.UNKNOWN_TARGET(target=target, names=listed(names)))
