"""The list of games, in the launcher's order."""

from importlib import import_module

from puzzles.core.library import Library
from puzzles.games.trap.game import GAME as TRAP_MAP

FOLDERS = ("link", "trap", "gomoku")

LIBRARY = Library(
    (import_module(f"puzzles.games.{folder}.game").GAME for folder in FOLDERS), bare_rows=TRAP_MAP
)
