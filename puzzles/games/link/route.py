"""Whether two tiles connect: A* over (cell, heading, corners used).

A* over cells alone gets this wrong. It closes a cell the first time it arrives there, though a
later arrival, with another heading or fewer corners spent, may be the only one that can go on.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzles.games.link.board import Board
from puzzles.search.best_first import Strategy, best_first, is_cheaper
from puzzles.search.cells import STRAIGHT, Cell, Direction, moved, offset
from puzzles.search.heuristics import manhattan


class Walker(NamedTuple):
    cell: Cell
    heading: Direction | None = None  # None before the first step
    corners: int = 0


# A*, with ties going to fewer corners: of two routes as short, the plainer one is drawn.
_ASTAR = Strategy(lambda node: (node.f, node.state.corners, node.h), is_cheaper)


def find_route(board: Board, start: Cell, goal: Cell) -> list[Cell]:
    """The shortest route within the corner limit, with both ends; empty if there is none."""
    limit = fewest_corners(board, start, goal) if board.corners is None else board.corners
    if limit is None:
        return []

    def neighbours(walker: Walker) -> Iterator[tuple[Walker, float]]:
        for cell, heading, turned in _steps(board, walker, goal):
            if walker.corners + turned <= limit:
                yield Walker(cell, heading, walker.corners + turned), 1

    result = best_first(
        Walker(start),
        is_goal=lambda walker: walker.cell == goal,
        neighbours=neighbours,
        heuristic=lambda walker: manhattan(walker.cell, goal),
        strategy=_ASTAR,
    )
    return [walker.cell for walker in result.path]


def fewest_corners(board: Board, start: Cell, goal: Cell) -> int | None:
    """What the pair would need, whatever the limit: the same search, paying only for turns."""

    def neighbours(walker: Walker) -> Iterator[tuple[Walker, float]]:
        for cell, heading, turned in _steps(board, walker, goal):
            yield Walker(cell, heading), turned

    cost = best_first(Walker(start), lambda walker: walker.cell == goal, neighbours).cost
    return None if cost is None else int(cost)


def corners_of(route: Sequence[Cell]) -> list[Cell]:
    triples = zip(route, route[1:], route[2:], strict=False)
    return [cell for before, cell, after in triples if offset(before, cell) != offset(cell, after)]


def _steps(board: Board, walker: Walker, goal: Cell) -> Iterator[tuple[Cell, Direction, bool]]:
    """Each cell that the walker can step to, with its new heading and whether it turned."""
    for heading in STRAIGHT:
        cell = moved(walker.cell, heading)
        going_back = walker.heading == (-heading[0], -heading[1])
        if not going_back and (cell == goal or board.is_free(cell)):
            yield cell, heading, walker.heading not in (None, heading)
