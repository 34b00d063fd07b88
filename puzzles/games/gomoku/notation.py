"""Points as players name them: h8 is the centre. Letters include i, and row 1 is at the bottom."""

import string

from puzzles.games.gomoku.rules import SIZE
from puzzles.search.cells import Cell


def point_name(cell: Cell) -> str:
    return f"{string.ascii_lowercase[cell[0]]}{SIZE - cell[1]}"


def read_point(name: str) -> Cell:
    return string.ascii_lowercase.index(name[0]), SIZE - int(name[1:])
