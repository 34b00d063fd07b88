"""What a stone would threaten, worked out from the rules rather than from patterns.

A four is one move from five. An open three is one move from a four that has two ways to five.
"""

from collections.abc import Set

from puzzles.games.gomoku.rules import LINES, Colour, Position
from puzzles.games.gomoku.shapes import FIVE
from puzzles.search.cells import Cell, Direction, moved


def fives(position: Position, colour: Colour) -> list[Cell]:
    """The cells on which this colour would win at once."""
    return [cell for cell in position.empty_cells() if position.makes_five(cell, colour)]


def ways_to_five(position: Position, cell: Cell, colour: Colour) -> set[Cell]:
    """The winning cells that a stone here would create. Two cannot both be blocked."""
    return {way for line in LINES for way in _ways_along(position, cell, line, colour, {cell})}


def double_fours(position: Position, colour: Colour) -> list[Cell]:
    """The cells that would give this colour two ways to five, as an open four does."""
    cells = position.empty_cells()
    return [cell for cell in cells if len(ways_to_five(position, cell, colour)) > 1]


def open_threes(position: Position, cell: Cell, colour: Colour) -> int:
    """On how many lines a stone here would make an open three."""
    return sum(_makes_open_three(position, cell, line, colour) for line in LINES)


def has_open_three_at(position: Position, cell: Cell, colour: Colour) -> bool:
    """Whether a stone here would turn a three of this colour into an open four."""
    return any(len(_ways_along(position, cell, line, colour, {cell})) > 1 for line in LINES)


def _makes_open_three(position: Position, cell: Cell, line: Direction, colour: Colour) -> bool:
    if _ways_along(position, cell, line, colour, {cell}):
        return False  # that is a four
    nearby = (moved(cell, line, steps) for steps in (-3, -2, -1, 1, 2, 3))
    return any(
        len(_ways_along(position, cell, line, colour, {cell, other})) > 1
        for other in nearby
        if position.is_empty(other)
    )


def _ways_along(
    position: Position, cell: Cell, line: Direction, colour: Colour, added: Set[Cell]
) -> set[Cell]:
    """The one gap of each window through `cell` that holds four, counting the `added` stones."""
    strip = [moved(cell, line, steps) for steps in range(1 - FIVE, FIVE)]
    own = [c in added or position.stones.get(c) is colour for c in strip]
    gaps = (own.index(False, n) for n in range(FIVE) if sum(own[n : n + FIVE]) == FIVE - 1)
    return {strip[gap] for gap in gaps if position.is_empty(strip[gap])}
