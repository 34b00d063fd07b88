"""A map of cells that cost something to enter, and routes across it."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from puzzles.search.best_first import ASTAR, Result, Strategy, best_first
from puzzles.search.cells import DIAGONAL, STRAIGHT, Cell, Direction, moved
from puzzles.search.heuristics import manhattan, octile


class Diagonals(StrEnum):
    NO = "no"
    YES = "yes"  # only where both cells beside the step are passable
    CUT = "cut"  # corners may be cut


@dataclass(frozen=True)
class Grid:
    costs: Mapping[Cell, int]  # the passable cells, each with its cost of at least 1 to enter
    diagonals: Diagonals = Diagonals.NO

    @property
    def directions(self) -> tuple[Direction, ...]:
        return STRAIGHT if self.diagonals is Diagonals.NO else STRAIGHT + DIAGONAL

    def corner_blocks(self, cell: Cell, direction: Direction) -> bool:
        """Whether this is a diagonal step past a corner that may not be cut."""
        (x, y), (dx, dy) = cell, direction
        if self.diagonals is Diagonals.CUT or not (dx and dy):
            return False
        return (x + dx, y) not in self.costs or (x, y + dy) not in self.costs

    def neighbours(self, cell: Cell) -> Iterator[tuple[Cell, float]]:
        for direction in self.directions:
            target = moved(cell, direction)
            if target in self.costs and not self.corner_blocks(cell, direction):
                yield target, self.costs[target] * step_length(direction)

    def estimate(self, cell: Cell, goal: Cell) -> float:
        return manhattan(cell, goal) if self.diagonals is Diagonals.NO else octile(cell, goal)

    def route(self, start: Cell, goal: Cell, strategy: Strategy = ASTAR) -> Result[Cell]:
        if start not in self.costs:
            return Result([], None, 0)
        return best_first(
            start,
            is_goal=lambda cell: cell == goal,
            neighbours=self.neighbours,
            heuristic=lambda cell: self.estimate(cell, goal),
            strategy=strategy,
        )


def step_length(direction: Direction) -> float:
    return math.sqrt(2) if all(direction) else 1
