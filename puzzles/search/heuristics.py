"""Guesses at the cost between two cells, where a straight step costs 1."""

import math
from collections.abc import Callable

from puzzles.search.cells import Cell


def manhattan(a: Cell, b: Cell) -> float:
    """Exact on an empty grid with four directions. Too high with eight."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def octile(a: Cell, b: Cell, diagonal: float = math.sqrt(2)) -> float:
    """Exact on an empty grid with eight directions."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return abs(across - down) + diagonal * min(across, down)


def euclidean(a: Cell, b: Cell) -> float:
    """The straight line."""
    return math.dist(a, b)


def chebyshev(a: Cell, b: Cell) -> float:
    """As if a diagonal step cost no more than a straight one."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def zero(a: Cell, b: Cell) -> float:
    """No guess at all, which makes A* into Dijkstra."""
    return 0


HEURISTICS: dict[str, Callable[[Cell, Cell], float]] = {
    guess.__name__: guess for guess in (manhattan, octile, euclidean, chebyshev, zero)
}
