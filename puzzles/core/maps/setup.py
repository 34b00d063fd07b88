"""A map, the rules for moving on it, and the methods to search it with."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from puzzles.core import puzzle_file
from puzzles.core.maps import foreign, options
from puzzles.core.maps.notation import read_terrain
from puzzles.core.maps.terrain import Terrain
from puzzles.core.options import Option, settle
from puzzles.core.puzzle_file import PuzzleFile
from puzzles.search.cells import DIAGONAL, STRAIGHT, Cell, Direction
from puzzles.search.grid import Diagonals, Grid
from puzzles.search.method import Method, Ties

LAB = "lab"


@dataclass(frozen=True)
class Setup:
    terrain: Terrain
    diagonals: Diagonals = Diagonals.NO
    in_tens: bool = False
    order: tuple[Direction, ...] = STRAIGHT + DIAGONAL
    methods: tuple[Method, ...] = (Method(),)  # two or more race

    def grid(self) -> Grid:
        return Grid(self.terrain.costs(), self.diagonals, self.order, self.in_tens)

    @property
    def directions(self) -> tuple[Direction, ...]:
        return Grid({}, self.diagonals, self.order).directions

    @property
    def is_race(self) -> bool:
        return len(self.methods) > 1

    def write(self) -> str:
        headers = {
            "diagonals": self.diagonals.value,
            "costs": "10" if self.in_tens else "1",
            "order": options.write_order(self.order),
        }
        for usual in (options.STEP_COSTS, options.ORDER):
            if headers[usual.key] == usual.default:
                del headers[usual.key]
        if self.is_race:
            headers["race"] = options.write_race(self.methods)
        else:
            headers |= options.method_headers(self.methods[0])
        return puzzle_file.compose(LAB, headers, self.terrain.drawn())


def read_setup(
    file: PuzzleFile,
    known: Sequence[Option] = options.SETUP_OPTIONS,
    start: Cell | None = None,
    goal: Cell | None = None,
) -> Setup:
    """`known` are the header keys that this kind of file may have."""
    if foreign.is_moving_ai(file):
        given = {"diagonals": "yes"}
    else:
        given = {} if foreign.is_layout(file) else dict(file.options(known))
    keys = {option.key for option in options.SETUP_OPTIONS}
    headers = settle(options.SETUP_OPTIONS, {key: given[key] for key in keys & given.keys()})
    method = Method(
        headers["algorithm"],
        None if headers["heuristic"] == options.AUTO else headers["heuristic"],
        options.read_weight(headers["weight"]),
        Ties(headers["ties"]),
    )
    return Setup(
        read_terrain(file, start, goal),
        Diagonals(headers["diagonals"]),
        in_tens=headers["costs"] == "10",
        order=options.read_order(headers["order"]),
        methods=options.read_race(headers["race"]) if headers["race"] else (method,),
    )
