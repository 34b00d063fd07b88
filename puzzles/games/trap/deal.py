"""Random maps that have a route and are worth playing.

Obstacles are scattered, and then dropped onto the easy way, for as long as A* still finds a route.
"""

from dataclasses import dataclass, replace

from puzzles.core.dice import Dice
from puzzles.core.maps.terrain import FLOOR, TRAP, WALL
from puzzles.games.trap.rules import TrapMap
from puzzles.search.cells import DOWN, RIGHT, Cell, all_cells, moved
from puzzles.search.grid import Diagonals
from puzzles.search.method import Method

_ATTEMPTS = 30
_TRAPS_AN_ATTEMPT = 40
_CELLS_IN_ALL_ATTEMPTS = 9_000  # bounds the work on very large maps


@dataclass(frozen=True)
class Style:
    density: float  # the share of cells that are scattered with walls and traps
    detour: float  # the shortest route is at least this many times the open-ground distance
    misleading: bool  # always heading for the flag must run out of steps


STYLES = {
    "easy": Style(density=0.20, detour=1.15, misleading=False),
    "normal": Style(density=0.26, detour=1.3, misleading=False),
    "hard": Style(density=0.30, detour=1.4, misleading=True),
}


def deal(
    size: tuple[int, int], level: str, diagonals: Diagonals, spare: int, dice: Dice
) -> TrapMap:
    """A map that meets its level's style or, at a size where none is found, the longest found."""
    width, height = size
    style = STYLES[level]
    start, goal = (0, dice.below(height)), (width - 1, dice.below(height))
    ground = dict.fromkeys(all_cells(width, height), FLOOR)
    longest = blank = TrapMap(width, height, ground, start, goal, diagonals, spare)
    for _ in range(min(_ATTEMPTS, 1 + _CELLS_IN_ALL_ATTEMPTS // (width * height))):
        trap_map = _block_easy_ways(_scatter(blank, style, dice), style, dice)
        if not _easy_way(trap_map, style):
            return trap_map
        longest = max(longest, trap_map, key=lambda found: found.fewest_steps)
    return longest


def _block_easy_ways(trap_map: TrapMap, style: Style, dice: Dice) -> TrapMap:
    vital: set[Cell] = set()  # no route is left without these
    easy_way = _easy_way(trap_map, style)
    for _ in range(_TRAPS_AN_ATTEMPT):
        candidates = [cell for cell in easy_way if cell not in vital]
        if not candidates:
            break
        cell = dice.pick(candidates)
        blocked = _with(trap_map, {cell: TRAP})
        if blocked.best.path:
            trap_map, easy_way = blocked, _easy_way(blocked, style)
        else:
            vital.add(cell)
    return trap_map


def detour(trap_map: TrapMap) -> float:
    return trap_map.fewest_steps / trap_map.grid.estimate(trap_map.goal)(trap_map.start)


def _easy_way(trap_map: TrapMap, style: Style) -> list[Cell]:
    """The inner cells of a route that makes the map too easy; none once the style is met."""
    if detour(trap_map) < style.detour:
        return trap_map.best.path[1:-1]
    if style.misleading:
        obvious = trap_map.grid.route(trap_map.start, trap_map.goal, Method("greedy"))
        if (obvious.cost or 0) <= trap_map.fewest_steps + trap_map.spare + 0.01:
            return obvious.path[1:-1]
    return []


def _scatter(blank: TrapMap, style: Style, dice: Dice) -> TrapMap:
    """Short walls and single traps, thinned out until there is a route."""
    cells = list(blank.ground)
    obstacles: dict[Cell, str] = {}
    while len(obstacles) < style.density * len(cells):
        first, direction = dice.pick(cells), dice.pick([DOWN, DOWN, RIGHT])
        kind, length = (WALL, 2 + dice.below(3)) if dice.chance(0.4) else (TRAP, 1)
        for cell in (moved(first, direction, steps) for steps in range(length)):
            if cell in blank.ground and cell not in (blank.start, blank.goal):
                obstacles[cell] = kind
    while not (trap_map := _with(blank, obstacles)).best.path:
        for cell in dice.shuffled(obstacles)[: 1 + len(obstacles) // 20]:
            del obstacles[cell]
    return trap_map


def _with(trap_map: TrapMap, obstacles: dict[Cell, str]) -> TrapMap:
    return replace(trap_map, ground={**trap_map.ground, **obstacles})
