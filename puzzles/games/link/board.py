"""The tiles, and how they close up when a pair is taken."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from puzzles.search.cells import DOWN, LEFT, RIGHT, UP, Cell, moved

Pair = tuple[Cell, Cell]

SHIFTS = {"down": DOWN, "up": UP, "left": LEFT, "right": RIGHT}


@dataclass(frozen=True)
class Board:
    """A dealer lists the tiles in the order in which it took them. That is never shown: it is
    the solver's first guess, so that Hint cannot be at a loss on a board as it was dealt.
    """

    width: int
    height: int
    tiles: Mapping[Cell, str]  # equal names are twins
    stones: frozenset[Cell] = frozenset()
    corners: int | None = 2  # the most that a route may turn; None for any number
    outside: bool = True  # whether routes may use the ring of cells around the board
    shift: str = "none"

    def holds(self, cell: Cell, margin: int = 0) -> bool:
        x, y = cell
        return -margin <= x < self.width + margin and -margin <= y < self.height + margin

    def is_free(self, cell: Cell) -> bool:
        """Whether a route may cross this cell."""
        taken = cell in self.tiles or cell in self.stones
        return not taken and self.holds(cell, margin=1 if self.outside else 0)

    def twins(self) -> dict[str, list[Cell]]:
        """The cells of each name."""
        cells: dict[str, list[Cell]] = {}
        for cell, name in sorted(self.tiles.items()):
            cells.setdefault(name, []).append(cell)
        return cells

    def plan(self) -> list[Pair]:
        """Twins paired off in the order in which the tiles are listed."""
        waiting: dict[str, Cell] = {}
        pairs = []
        for cell, name in self.tiles.items():
            if other := waiting.pop(name, None):
                pairs.append((min(cell, other), max(cell, other)))
            else:
                waiting[name] = cell
        return pairs

    def without(self, pair: Pair) -> "Board":
        return replace(self, tiles={to: self.tiles[cell] for cell, to in self.slides(pair).items()})

    def slides(self, pair: Pair) -> dict[Cell, Cell]:
        """Where every other tile ends up when this pair is taken."""
        staying = {cell: cell for cell in self.tiles if cell not in pair}
        if self.shift == "none":
            return staying
        for run in self._runs():
            staying.update(zip([cell for cell in run if cell in staying], run, strict=False))
        return staying

    def _runs(self) -> Iterator[list[Cell]]:
        """The stretches of cells between edges and stones, from the end that tiles slide to."""
        dx, dy = SHIFTS[self.shift]
        if dx:
            ends = [(self.width - 1 if dx > 0 else 0, y) for y in range(self.height)]
        else:
            ends = [(x, self.height - 1 if dy > 0 else 0) for x in range(self.width)]
        for end in ends:
            run: list[Cell] = []
            for steps in range(self.width if dx else self.height):
                cell = moved(end, (dx, dy), -steps)
                if cell in self.stones:
                    yield run
                    run = []
                else:
                    run.append(cell)
            yield run
