"""What `pathplay solve` says of a map."""

from puzzles.core.game import Answer
from puzzles.core.language import verbatim
from puzzles.core.notation import write_cell
from puzzles.games.trap import texts
from puzzles.games.trap.notation import draw_rows
from puzzles.games.trap.rules import TrapMap
from puzzles.search.best_first import STRATEGIES


def answer(trap_map: TrapMap, algorithm: str) -> Answer:
    result = trap_map.grid.route(trap_map.start, trap_map.goal, STRATEGIES[algorithm])
    data = {"cost": result.cost, "path": result.path, "expanded": result.expanded}
    if result.cost is None:
        ends = dict.fromkeys([trap_map.start, trap_map.goal])
        blocked = [cell for cell in ends if cell not in trap_map.grid.costs]
        causes = [texts.END_BLOCKED(cell=write_cell(cell)) for cell in blocked]
        return Answer([texts.NO_ROUTE_FOUND(expanded=result.expanded), *causes], data)
    summary = texts.ROUTE_FOUND(
        cost=round(result.cost, 3), moves=len(result.path) - 1, expanded=result.expanded
    )
    cells = " ".join(map(write_cell, result.path))
    return Answer([summary, *map(verbatim, [*draw_rows(trap_map, result.path), cells])], data)
