"""Which tiles connect, for dealing and solving: a fast twin of `route`, held equal by tests.

A set of cells is one integer with a bit for each cell, so one shift moves them all by a step.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations

from puzzles.games.link.board import Board, Pair
from puzzles.search.cells import Cell


class Sight:
    def __init__(self, board: Board) -> None:
        self._board = board
        # A row holds the outside ring, and one bit that is never free, so that rays cannot wrap.
        self._stride = board.width + 3
        self._tiles = self._bits(board.tiles)
        margin = int(board.outside)
        row = (1 << board.width + 2 * margin) - 1
        area = sum(row << self._index((-margin, y)) for y in range(-margin, board.height + margin))
        self._free = area & ~self._tiles & ~self._bits(board.stones)

    def reach(self, cell: Cell) -> list[Cell]:
        """The tiles of any name that a route from this cell can end on."""
        return list(self._cells(self._seen_from(cell) & self._tiles))

    def joined(self, cells: list[Cell]) -> list[Pair]:
        """The pairs among these cells that a route joins."""
        seen = {cell: self._seen_from(cell) for cell in cells[:-1]}
        return [(a, b) for a, b in combinations(cells, 2) if seen[a] >> self._index(b) & 1]

    def _seen_from(self, cell: Cell) -> int:
        """Cast rays from the cell, then from every free cell they lit, once for each corner."""
        origin = 1 << self._index(cell)
        seen = sources = origin
        corners = 0
        while sources:
            lit = self._rays(sources) & ~seen
            seen |= lit
            if corners == self._board.corners:
                break
            sources = lit & self._free
            corners += 1
        return seen ^ origin

    def _rays(self, sources: int) -> int:
        """Every cell in a straight line from a source, up to and including what blocks it."""
        lit = 0
        for step in (1, self._stride):
            forward, backward = sources << step, sources >> step
            while forward or backward:
                lit |= forward | backward
                forward = (forward & self._free) << step
                backward = (backward & self._free) >> step
        return lit

    def _index(self, cell: Cell) -> int:
        return (cell[1] + 1) * self._stride + cell[0] + 1

    def _bits(self, cells: Iterable[Cell]) -> int:
        return sum(1 << self._index(cell) for cell in cells)

    def _cells(self, bits: int) -> Iterator[Cell]:
        while bits:
            y, x = divmod((bits & -bits).bit_length() - 1, self._stride)
            yield x - 1, y - 1
            bits &= bits - 1


def open_pairs(board: Board) -> Iterator[Pair]:
    """Every pair that may be taken now."""
    sight = Sight(board)
    for cells in board.twins().values():
        yield from sight.joined(cells)
