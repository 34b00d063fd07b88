"""The shortest way from where the player stands."""

from collections.abc import Sequence

from puzzles.core.game import Hint
from puzzles.games.trap import texts
from puzzles.games.trap.rules import TrapState, in_steps
from puzzles.search.best_first import Result
from puzzles.search.cells import Cell


def hint(history: Sequence[TrapState]) -> Hint:
    state = history[-1]
    way = _way_from(state)
    figures = {"needed": in_steps(way.cost or 0), "left": in_steps(state.steps_left)}
    if _can_finish(state):
        return Hint(texts.SHORTEST_WAY(**figures), way.path)
    back_to = next(n for n in reversed(range(len(history))) if _can_finish(history[n]))
    message = texts.TOO_FEW_STEPS(**figures, moves=len(history) - 1 - back_to)
    return Hint(message, way.path, back_to)


def _way_from(state: TrapState) -> Result[Cell]:
    return state.map.grid.route(state.cell, state.map.goal)


def _can_finish(state: TrapState) -> bool:
    cost = _way_from(state).cost
    return cost is not None and state.can_afford(cost)
