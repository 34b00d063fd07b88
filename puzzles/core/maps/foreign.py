"""Moving AI `.map` files and Berkeley `.lay` files. Each is known by its text, not its name."""

import re
from collections.abc import Mapping, Sequence

from puzzles.core.errors import InputError, excerpt
from puzzles.core.language import Text
from puzzles.core.maps import texts
from puzzles.core.maps.marks import cells_marked, only_cell
from puzzles.core.maps.terrain import FLOOR, LONGEST_SIDE, WALL, Terrain
from puzzles.core.notation import plain
from puzzles.core.puzzle_file import Line, PuzzleFile, check_rectangle
from puzzles.search.best_first import BREADTH_FIRST, best_first
from puzzles.search.cells import Cell
from puzzles.search.grid import Grid

_MOVING_AI_GROUND = {**dict.fromkeys(".GS", FLOOR), **dict.fromkeys("@OTW", WALL)}
_LAYOUT_GROUND = {"%": WALL, **dict.fromkeys(" _=.oPG1234", FLOOR)}
_PLAYER, _FOOD = "P", "."
_MOST_TITLE_LINES = 3


def is_moving_ai(file: PuzzleFile) -> bool:
    return bool(_lines_from(r"type\s+octile", file))


def is_layout(file: PuzzleFile) -> bool:
    return bool(layout_lines(file))


def layout_lines(file: PuzzleFile) -> Sequence[Line]:
    return _lines_from("%{2,}", file)


def read_moving_ai(file: PuzzleFile) -> tuple[str, ...]:
    kind, *lines = _lines_from(r"type\s+octile", file)
    stated: dict[str, tuple[Line, int]] = {}
    while lines and plain(lines[0].text) != "map":
        line = lines.pop(0)
        found = re.fullmatch(r"(height|width)\s+([0-9]{1,9})", plain(line.text))
        if not found:
            raise InputError(texts.BAD_MAP_HEADER(found=excerpt(line.text))).at(line.place)
        stated[found[1]] = line, int(found[2])
    if len(stated) < 2 or not lines:
        raise InputError(texts.SHORT_MAP_HEADER).at(kind.place)
    rows = translated(lines[1:], _MOVING_AI_GROUND)
    for key, actual in (("height", len(rows)), ("width", len(rows[0]))):
        line, size = stated[key]
        if size != actual:
            raise InputError(texts.WRONG_SIZE(key=key, stated=size, actual=actual)).at(line.place)
    return rows


def read_layout(
    file: PuzzleFile, start: Cell | None, goal: Cell | None
) -> tuple[tuple[str, ...], Cell, Cell]:
    """Unless they are given, the ends are the player and the food that is fewest steps away."""
    lines = layout_lines(file)
    rows, typed = translated(lines, _LAYOUT_GROUND), [line.text.strip() for line in lines]
    start = start or only_cell(_PLAYER, texts.START, typed, lines, place_of)
    if goal is None:
        food = set(cells_marked(_FOOD, typed))
        if not food:
            cause = texts.MISSING_END(name=texts.GOAL, symbol=f'"{_FOOD}"')
            raise InputError(cause).at(place_of(lines[0], 0))
        grid = Grid(Terrain(rows, start, start).costs())
        way = best_first(start, food.__contains__, grid.neighbours, strategy=BREADTH_FIRST).path
        goal = way[-1] if way else min(food)
    return rows, start, goal


def _lines_from(pattern: str, file: PuzzleFile) -> Sequence[Line]:
    """The lines from the one that opens a format, below any title. Empty if none does."""
    first_lines = () if file.game else file.rows[: _MOST_TITLE_LINES + 1]
    opening = (n for n, line in enumerate(first_lines) if re.fullmatch(pattern, plain(line.text)))
    return file.rows[next(opening, len(file.rows)) :]


def translated(
    lines: Sequence[Line], meanings: Mapping[str, str], most: int = LONGEST_SIDE
) -> tuple[str, ...]:
    rows = [line.text.strip() for line in lines]
    for line, row in zip(lines, rows, strict=True):
        if unknown := set(row) - meanings.keys():
            x = min(map(row.index, unknown))
            symbols = " ".join(filter(str.strip, meanings))
            cause = texts.UNKNOWN_SYMBOL(symbol=repr(row[x])[1:-1], symbols=symbols)
            raise InputError(cause).at(place_of(line, x))
    check_rectangle(lines, rows, most, place_of)
    table = str.maketrans(dict(meanings))
    return tuple(row.translate(table) for row in rows)


def place_of(line: Line, x: int) -> Text:
    return line.at_column(len(line.text) - len(line.text.lstrip()) + x + 1)
