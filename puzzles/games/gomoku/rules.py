"""The rules of freestyle gomoku: five or more in a row wins, and a full board is a draw."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property

from puzzles.core.errors import IllegalMove
from puzzles.games.gomoku import texts
from puzzles.search.cells import Cell, Direction, all_cells, moved

SIZE = 15
FIVE = 5
LINES: tuple[Direction, ...] = ((1, 0), (0, 1), (1, 1), (1, -1))


class Colour(IntEnum):
    BLACK = 0
    WHITE = 1

    @property
    def other(self) -> "Colour":
        return Colour(1 - self)


@dataclass(frozen=True)
class Position:
    moves: tuple[Cell, ...] = ()  # Black plays first
    size: int = SIZE
    computer: Colour | None = None  # None when two people play

    @cached_property
    def stones(self) -> dict[Cell, Colour]:
        return {cell: Colour(number % 2) for number, cell in enumerate(self.moves)}

    @property
    def turn(self) -> Colour:
        return Colour(len(self.moves) % 2)

    def is_empty(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.size and 0 <= cell[1] < self.size and cell not in self.stones

    def empty_cells(self) -> list[Cell]:
        return [cell for cell in all_cells(self.size, self.size) if cell not in self.stones]

    def row_through(self, cell: Cell, line: Direction, colour: Colour) -> list[Cell]:
        """The unbroken row along this line that a stone on this cell would be part of."""
        behind, ahead = (list(self._run(cell, line, step, colour)) for step in (-1, 1))
        return [*reversed(behind), cell, *ahead]

    def makes_five(self, cell: Cell, colour: Colour) -> bool:
        return any(len(self.row_through(cell, line, colour)) >= FIVE for line in LINES)

    @cached_property
    def winning_rows(self) -> list[list[Cell]]:
        """Only the last move can have won, and it may have made more than one five."""
        if not self.moves:
            return []
        rows = (self.row_through(self.moves[-1], line, self.turn.other) for line in LINES)
        return [row for row in rows if len(row) >= FIVE]

    @property
    def winner(self) -> Colour | None:
        return self.turn.other if self.winning_rows else None

    @property
    def is_over(self) -> bool:
        return self.winner is not None or len(self.moves) == self.size**2

    def _run(self, cell: Cell, line: Direction, step: int, colour: Colour) -> Iterator[Cell]:
        while self.stones.get(cell := moved(cell, line, step)) is colour:
            yield cell


def play(state: Position, move: Cell) -> Position:
    if not state.is_empty(move):
        raise IllegalMove(texts.TAKEN)
    return replace(state, moves=(*state.moves, move))
