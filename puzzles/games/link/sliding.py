"""How tiles close up after a match.

A board is packed into a string, a letter for each cell, so that a line of it is one slice.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from puzzles.games.link.layout import layout_of
from puzzles.search.cells import DOWN, LEFT, RIGHT, UP, Cell, Direction

VACANT = "\0"

Pass = Sequence[slice]  # stretches of cells, each from the end that its tiles slide to

# For each pass: whether the board is cut into left and right halves (0) or upper and lower (1),
# and which way each half slides. An odd middle line belongs to the first half.
_X, _Y = 0, 1
SHIFTS: dict[str, Sequence[tuple[int, Direction, Direction]]] = {
    "none": [],
    "down": [(_X, DOWN, DOWN)],
    "up": [(_X, UP, UP)],
    "left": [(_Y, LEFT, LEFT)],
    "right": [(_Y, RIGHT, RIGHT)],
    "vsplit": [(_Y, UP, DOWN)],
    "hsplit": [(_X, LEFT, RIGHT)],
    "vgather": [(_Y, DOWN, UP)],
    "hgather": [(_X, RIGHT, LEFT)],
    "vshear": [(_X, DOWN, UP)],
    "hshear": [(_Y, LEFT, RIGHT)],
    "outward": [(_X, LEFT, RIGHT), (_Y, UP, DOWN)],
    "inward": [(_X, RIGHT, LEFT), (_Y, DOWN, UP)],
}


def closed_up(letters: list[str], passes: Sequence[Pass]) -> str:
    """Make the passes in turn, again and again, until no tile can slide."""
    packed, at_rest = "".join(letters), 0
    while at_rest < len(passes):
        for stretches in passes:
            at_rest += 1
            for stretch in stretches:
                line = packed[stretch]
                if VACANT in line.rstrip(VACANT):
                    letters[stretch] = line.replace(VACANT, "").ljust(len(line), VACANT)
                    at_rest = 1
            if at_rest == 1:
                packed = "".join(letters)
    return packed


def drift(shift: str, size: tuple[int, int], cell: Cell) -> Direction:
    """Which way a tile on this cell is drawn: a diagonal, if it slides both ways."""
    ways = [first if 2 * cell[cut] < size[cut] else second for cut, first, second in SHIFTS[shift]]
    return sum(dx for dx, _ in ways), sum(dy for _, dy in ways)


@lru_cache(maxsize=32)
def passes_of(shift: str, size: tuple[int, int], stones: frozenset[Cell]) -> Sequence[Pass]:
    return [list(_stretches(size, stones, *ways)) for ways in SHIFTS[shift]]


def _stretches(
    size: tuple[int, int], stones: frozenset[Cell], cut: int, first: Direction, second: Direction
) -> Iterator[slice]:
    """A stretch ends at an edge, at a stone, and where tiles slide another way."""

    def way(cell: Cell) -> Direction | None:
        return None if cell in stones else first if 2 * cell[cut] < size[cut] else second

    layout = layout_of(*size)
    rows = [[(x, y) for x in range(size[0])] for y in range(size[1])]
    for line in rows if first[0] else zip(*rows, strict=True):
        for direction, cells in groupby(line, way):
            if direction:
                places = [layout.places[cell] for cell in cells]
                step = -(direction[0] + direction[1] * layout.stride)
                start = places[0] if step > 0 else places[-1]
                yield slice(start, start + step * len(places), step)
