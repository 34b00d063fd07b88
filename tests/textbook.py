"""A search as a pupil does it on paper, sharing no code with the one under test."""

import math
from dataclasses import dataclass


@dataclass
class Note:
    g: float
    h: float
    depth: int
    joined: int
    parent: tuple | None


def guess(setup, cell):
    method, goal = setup.methods[0], setup.terrain.goal
    dx, dy = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    straight, diagonal = (10, 14) if setup.in_tens else (1, math.sqrt(2))
    h = {
        "manhattan": straight * (dx + dy),
        "octile": straight * max(dx, dy) + (diagonal - straight) * min(dx, dy),
        "euclidean": straight * math.hypot(dx, dy),
        "chebyshev": straight * max(dx, dy),
        "zero": 0,
    }[method.heuristic or ("manhattan" if setup.diagonals == "no" else "octile")]
    return h * {"astar": method.weight, "greedy": 1}.get(method.algorithm, 0)


def moves(setup, cell):
    (x, y), is_free = cell, setup.terrain.is_passable
    for dx, dy in setup.order:
        sides_free = is_free((x + dx, y)) and is_free((x, y + dy))
        allowed = not (dx and dy) or {"no": False, "yes": sides_free, "cut": True}[setup.diagonals]
        if allowed and is_free(target := (x + dx, y + dy)):
            length = ((1, math.sqrt(2)), (10, 14))[setup.in_tens][bool(dx and dy)]
            yield target, length * int(setup.terrain.kind(target).replace(".", "1"))


def first_key(method, note):
    keys = {"astar": note.g + note.h, "dijkstra": note.g, "greedy": note.h, "bfs": note.depth}
    return round(keys.get(method.algorithm, -note.depth), 9)


def by_hand(setup):
    """Yields the open list, best first, before each cell is taken from it."""
    method, start, closed, count = setup.methods[0], setup.terrain.start, set(), 0
    waiting = {start: Note(0, guess(setup, start), 0, 0, None)}

    def rank(item):
        cell, note = item
        by_h = round(note.h, 9) if method.algorithm == "astar" else 0
        tie = {"h": by_h, "oldest": 0, "newest": -note.joined, "name": cell}[method.ties]
        return first_key(method, note), tie, note.joined

    while waiting:
        yield (ordered := sorted(waiting.items(), key=rank))
        cell, note = ordered[0]
        if cell == setup.terrain.goal:
            return
        del waiting[cell]
        closed.add(cell)
        for target, cost in moves(setup, cell):
            old, g = waiting.get(target), note.g + cost
            renews = old and {"bfs": False, "dfs": True}.get(method.algorithm, g < old.g - 1e-9)
            if target not in closed and (not old or renews):
                count += 1
                waiting[target] = Note(g, guess(setup, target), note.depth + 1, count, cell)


def true_costs(setup):
    """To the goal from each cell, by Bellman-Ford."""
    cells = list(setup.terrain.costs())
    steps = [(cell, target, cost) for cell in cells for target, cost in moves(setup, cell)]
    best = dict.fromkeys(cells, math.inf) | {setup.terrain.goal: 0}
    for _ in cells:
        for cell, target, cost in steps:
            best[cell] = min(best[cell], cost + best[target])
    return best
