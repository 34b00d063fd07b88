"""The rules of Trap Map: a state and a step give the next state."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from puzzles.core.errors import IllegalMove
from puzzles.core.maps.terrain import COSTS, TRAP, WALL, Terrain
from puzzles.games.trap import texts
from puzzles.search.best_first import Result
from puzzles.search.cells import Cell, Direction, moved
from puzzles.search.grid import Diagonals, Grid

_ROUNDING = 1e-6  # sums of diagonal steps differ in their last bits


@dataclass(frozen=True)
class TrapMap:
    width: int
    height: int
    ground: Mapping[Cell, str]  # every cell: floor, wall, trap, or a digit that it costs to enter
    start: Cell
    goal: Cell
    diagonals: Diagonals = Diagonals.NO
    spare: int = 0  # the steps allowed beyond the fewest

    @cached_property
    def grid(self) -> Grid:
        """The map as a route sees it: a trap is a wall."""
        costs = {cell: COSTS[kind] for cell, kind in self.ground.items() if kind in COSTS}
        return Grid(costs, self.diagonals)

    @property
    def terrain(self) -> Terrain:
        rows = ("".join(self.ground[x, y] for x in range(self.width)) for y in range(self.height))
        return Terrain(tuple(rows), self.start, self.goal)

    @cached_property
    def best(self) -> Result[Cell]:
        return self.grid.route(self.start, self.goal)

    @cached_property
    def has_costly_ground(self) -> bool:
        return any(cost > 1 for cost in self.grid.costs.values())

    @property
    def fewest_steps(self) -> float:
        return self.best.cost or 0


@dataclass(frozen=True)
class TrapState:
    map: TrapMap
    trail: tuple[Cell, ...]  # every cell stood on, from the start to now
    steps: float = 0

    @property
    def cell(self) -> Cell:
        return self.trail[-1]

    @property
    def steps_left(self) -> float:
        return self.map.fewest_steps + self.map.spare - self.steps

    def can_afford(self, cost: float) -> bool:
        return cost <= self.steps_left + _ROUNDING

    @property
    def on_trap(self) -> bool:
        return self.map.ground[self.cell] == TRAP

    @property
    def arrived(self) -> bool:
        return self.cell == self.map.goal and self.can_afford(0)

    @property
    def out_of_steps(self) -> bool:
        return not self.arrived and not self.can_afford(1)

    @property
    def stars(self) -> int:
        """Three for a shortest route, two for using at most half of the spare steps."""
        extra = self.steps - self.map.fewest_steps - _ROUNDING
        return 3 if extra <= 0 else 2 if extra <= self.map.spare / 2 else 1


def begin(trap_map: TrapMap) -> TrapState:
    return TrapState(trap_map, (trap_map.start,))


def play(state: TrapState, move: Direction) -> TrapState:
    grid, target = state.map.grid, moved(state.cell, move)
    if move not in grid.directions:
        raise IllegalMove(texts.NOT_A_NEIGHBOUR if len(grid.directions) > 4 else texts.NOT_BESIDE)
    if target not in state.map.ground:
        raise IllegalMove(texts.EDGE)
    if state.map.ground[target] == WALL:
        raise IllegalMove(texts.WALL)
    if grid.corner_blocks(state.cell, move):
        raise IllegalMove(texts.CORNER)
    cost = grid.costs.get(target, 1) * grid.step_length(move)
    return replace(state, trail=(*state.trail, target), steps=state.steps + cost)


def in_steps(cost: float) -> str:
    """A cost as the player reads it: 12, or 12.4 after a diagonal."""
    return f"{round(max(cost, 0), 1):g}"
