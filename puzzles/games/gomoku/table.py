"""The five-tuple evaluation table.

Every window of five cells in a line gets a score from the stones in it, and an empty cell scores
the sum of the windows through it. A window with both colours can never hold a five: it scores 0.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from puzzles.games.gomoku.rules import FIVE, LINES, Position
from puzzles.search.cells import Cell, all_cells, moved

# By the number of stones in the window, from none to five.
ATTACK = np.array([0, 35, 800, 15_000, 800_000, 0])
DEFENCE = np.array([0, 15, 400, 1_800, 100_000, 0])


def scores(position: Position) -> dict[Cell, int]:
    """What each empty cell is worth to the side to move."""
    size = position.size
    board = np.full(size * size, -1)
    for (x, y), colour in position.stones.items():
        board[y * size + x] = colour

    windows = _windows(size)
    mine = (board[windows] == position.turn).sum(axis=1)
    theirs = (board[windows] == position.turn.other).sum(axis=1)
    window_scores = ATTACK[mine] * (theirs == 0) + DEFENCE[theirs] * (mine == 0)

    totals = np.zeros(size * size, dtype=np.int64)
    np.add.at(totals, windows, window_scores[:, np.newaxis])
    return {(x, y): int(totals[y * size + x]) for x, y in position.empty_cells()}


@cache
def _windows(size: int) -> NDArray[np.intp]:
    """A row for each window, holding the indices of its five cells."""
    index = {cell: number for number, cell in enumerate(all_cells(size, size))}
    windows = ([moved(cell, line, n) for n in range(FIVE)] for cell in index for line in LINES)
    return np.array([[index[cell] for cell in window] for window in windows if window[-1] in index])
