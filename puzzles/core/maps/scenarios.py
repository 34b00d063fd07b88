"""Moving AI `.scen` files: a start and a goal on each row."""

import re

from puzzles.core.errors import InputError, errors_at
from puzzles.core.maps import texts
from puzzles.core.maps.notation import check_on_map
from puzzles.core.maps.terrain import Terrain
from puzzles.core.notation import plain
from puzzles.core.puzzle_file import numbered_lines
from puzzles.search.cells import Cell

# The bucket and the map's path, which may hold spaces; its size; the two ends; the optimal length.
_ROW = re.compile(r"[0-9]+\s+\S.*?" + r"\s+([0-9]{1,9})" * 6 + r"\s+[0-9.e+-]+")


def read_scenarios(text: str, terrain: Terrain) -> list[tuple[Cell, Cell]]:
    """The size that a row states is not checked: in published files it can be stale."""
    lines = numbered_lines(text)
    versions = (n for n, line in enumerate(lines, 1) if plain(line.text).startswith("version"))
    queries = []
    for line in lines[next(versions, 0) :]:
        with errors_at(line.place):
            found = _ROW.fullmatch(plain(line.text))
            if not found:
                raise InputError(texts.BAD_SCENARIO)
            _, _, x, y, goal_x, goal_y = map(int, found.groups())
            check_on_map(terrain, (x, y), (goal_x, goal_y))
        queries.append(((x, y), (goal_x, goal_y)))
    if not queries:
        raise InputError(texts.NO_SCENARIOS)
    return queries
