"""Guesses at the cost between two cells. Each is exact on an empty grid of its kind."""

import math

from puzzles.search.cells import Cell


def manhattan(a: Cell, b: Cell) -> float:
    """Four directions."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def octile(a: Cell, b: Cell) -> float:
    """Eight directions, a diagonal costing sqrt(2)."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return abs(across - down) + math.sqrt(2) * min(across, down)
