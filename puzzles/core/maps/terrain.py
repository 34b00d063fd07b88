"""The ground of a map, and its two ends."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from puzzles.search.cells import Cell

FLOOR, WALL, TRAP = ".", "#", "^"
START, GOAL = "S", "G"
COSTS = {FLOOR: 1, **{str(cost): cost for cost in range(2, 10)}}
LONGEST_SIDE = 2048


@dataclass(frozen=True)
class Terrain:
    """Rows of text, so that an edit or a step of undo shares all the rows that it left alone."""

    rows: tuple[str, ...]  # floor, walls, traps, and digits that it costs to enter
    start: Cell
    goal: Cell

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def kind(self, cell: Cell) -> str:
        return self.rows[cell[1]][cell[0]]

    def is_passable(self, cell: Cell) -> bool:
        return self.holds(cell) and self.kind(cell) in COSTS

    def costs(self) -> dict[Cell, int]:
        """The map as a route sees it: a trap is a wall."""
        return {
            (x, y): COSTS[kind]
            for y, row in enumerate(self.rows)
            for x, kind in enumerate(row)
            if kind in COSTS
        }

    def painted(self, cells: Iterable[Cell], kind: str) -> Terrain:
        """The ends are left as they are."""
        between = (cell for cell in cells if cell not in (self.start, self.goal))
        return replace(self, rows=overwritten(self.rows, filter(self.holds, between), kind))

    def with_ends(self, start: Cell, goal: Cell) -> Terrain:
        """Both on plain floor, as a file has them."""
        return Terrain(overwritten(self.rows, (start, goal), FLOOR), start, goal)

    def drawn(self, path: Iterable[Cell] = ()) -> tuple[str, ...]:
        """The rows as a file has them, with stars on a path."""
        rows = overwritten(self.rows, path, "*")
        return overwritten(overwritten(rows, [self.start], START), [self.goal], GOAL)


def overwritten(rows: Sequence[str], cells: Iterable[Cell], symbol: str) -> tuple[str, ...]:
    changed = list(rows)
    for x, y in cells:
        changed[y] = changed[y][:x] + symbol + changed[y][x + 1 :]
    return tuple(changed)
