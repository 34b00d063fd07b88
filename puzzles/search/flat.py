"""A fast twin of `Grid.route` for large maps. It gives costs only, and tests hold the two equal.

A cell is one number, its index in a flat list, so that a step is an addition.
"""

import math
from heapq import heappop, heappush

import numpy as np
from numpy.typing import NDArray

from puzzles.search.cells import DIAGONAL, STRAIGHT, Cell
from puzzles.search.grid import Diagonals, Grid

_SLACK = 1e-9  # sums of sqrt(2) that are equal on paper differ in their last bits


class FlatGrid:
    def __init__(self, grid: Grid, width: int, height: int) -> None:
        self._grid, self._shape = grid, (height, width)
        costs = np.zeros(self._shape, np.uint8)
        xs, ys = np.array(list(grid.costs), np.intp).reshape(-1, 2).T
        costs[ys, xs] = list(grid.costs.values())
        self._costs: list[int] = costs.ravel().tolist()
        steps = [(dy * width + dx, grid.step_length((dx, dy))) for dx, dy in grid.directions]
        # Cells with the same ways out share one list of steps.
        by_mask = [
            [step for bit, step in enumerate(steps) if mask >> bit & 1]
            for mask in range(2 ** len(steps))
        ]
        self._steps = [by_mask[mask] for mask in self._ways_out(costs > 0).ravel().tolist()]

    def cost(self, start: Cell, goal: Cell) -> float | None:
        """A*."""
        grid, width, costs, steps = self._grid, self._shape[1], self._costs, self._steps
        if start not in grid.costs or goal not in grid.costs:
            return None
        straight = grid.step_length(STRAIGHT[0])
        diagonal = 2 * straight if grid.diagonals is Diagonals.NO else grid.step_length(DIAGONAL[0])
        saved = 2 * straight - diagonal
        across = [abs(x - goal[0]) for x in range(width)]
        down = [abs(y - goal[1]) for y in range(self._shape[0])]
        first, last = self._index(start), self._index(goal)
        best = [math.inf] * len(costs)
        best[first] = 0
        queue = [(0.0, 0.0, first)]
        while queue:
            _, minus_g, here = heappop(queue)
            g = -minus_g
            if here == last:
                return g
            if g > best[here]:
                continue
            for offset, length in steps[here]:
                there = here + offset
                new_g = g + costs[there] * length
                if new_g + _SLACK < best[there]:
                    best[there] = new_g
                    dx, dy = across[there % width], down[there // width]
                    h = straight * (dx + dy) - saved * (dx if dx < dy else dy)
                    heappush(queue, (new_g + h, -new_g, there))
        return None

    def costs_to(self, goal: Cell) -> NDArray[np.float64]:
        """Dijkstra, backwards: what the goal truly costs from each cell, by row and column."""
        costs, steps, last = self._costs, self._steps, self._index(goal)
        best = [math.inf] * len(costs)
        best[last] = 0
        queue = [(0.0, last)]
        while queue:
            rest, here = heappop(queue)
            if rest > best[here]:
                continue
            for offset, length in steps[here]:
                new_rest = rest + costs[here] * length
                if new_rest + _SLACK < best[here + offset]:
                    best[here + offset] = new_rest
                    heappush(queue, (new_rest, here + offset))
        return np.array(best, np.float64).reshape(self._shape)

    def _index(self, cell: Cell) -> int:
        return cell[1] * self._shape[1] + cell[0]

    def _ways_out(self, passable: NDArray[np.bool_]) -> NDArray[np.intp]:
        """For each cell, a bit for each of the grid's directions in which it can be left."""
        (height, width), walled = self._shape, np.pad(passable, 1)

        def is_free(dx: int, dy: int) -> NDArray[np.bool_]:
            return walled[1 + dy : 1 + dy + height, 1 + dx : 1 + dx + width]

        masks = np.zeros(self._shape, np.intp)
        for bit, (dx, dy) in enumerate(self._grid.directions):
            may_step = passable & is_free(dx, dy)
            if self._grid.diagonals is Diagonals.YES:
                may_step &= is_free(dx, 0) & is_free(0, dy)
            masks |= may_step.astype(np.intp) << bit
        return masks
