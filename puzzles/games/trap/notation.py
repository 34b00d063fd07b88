"""Maps as text."""

from collections.abc import Mapping, Sequence

from puzzles.core import puzzle_file
from puzzles.core.errors import InputError
from puzzles.core.language import Text
from puzzles.core.notation import plain, write_cell
from puzzles.core.options import settle
from puzzles.core.puzzle_file import Line, PuzzleFile
from puzzles.core.texts import LINE_AND_COLUMN
from puzzles.games.trap import texts
from puzzles.games.trap.options import HEADER_OPTIONS
from puzzles.games.trap.rules import COSTS, FLOOR, TRAP, WALL, TrapMap
from puzzles.search.cells import Cell
from puzzles.search.grid import Diagonals

LONGEST_SIDE = 2048
START, GOAL = "S", "G"
_SYMBOLS = {*COSTS, WALL, TRAP, START, GOAL}


def read_map(file: PuzzleFile, start: Cell | None = None, goal: Cell | None = None) -> TrapMap:
    """`start` and `goal`, if given, take the place of the map's own S and G."""
    options = settle(HEADER_OPTIONS, file.options(HEADER_OPTIONS))
    rows = [_symbols(line, file) for line in file.rows]
    file.check_rectangle(rows, LONGEST_SIDE)
    symbols = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    ground = {cell: FLOOR if kind in (START, GOAL) else kind for cell, kind in symbols.items()}
    for cell in filter(None, (start, goal)):
        if cell not in ground:
            size = {"width": len(rows[0]), "height": len(rows)}
            raise InputError(texts.OFF_THE_MAP(cell=write_cell(cell), **size))
    return TrapMap(
        width=len(rows[0]),
        height=len(rows),
        ground=ground,
        start=start or _only(START, texts.START, symbols, file.rows),
        goal=goal or _only(GOAL, texts.GOAL, symbols, file.rows),
        diagonals=Diagonals(options["diagonals"]),
        spare=int(options["spare"]),
    )


def write_map(trap_map: TrapMap) -> str:
    headers = {"diagonals": trap_map.diagonals.value, "spare": str(trap_map.spare)}
    return puzzle_file.compose("trap", headers, draw_rows(trap_map))


def draw_rows(trap_map: TrapMap, path: Sequence[Cell] = ()) -> list[str]:
    ends = {trap_map.start: START, trap_map.goal: GOAL}
    symbols = {**trap_map.ground, **dict.fromkeys(path, "*"), **ends}
    return ["".join(symbols[x, y] for x in range(trap_map.width)) for y in range(trap_map.height)]


def _symbols(line: Line, file: PuzzleFile) -> str:
    """A row's cells, without the spaces that people set between them."""
    row = "".join(line.text.split())
    spaced_out = len(line.text.split()) == len(row)
    standard = {typed: plain(typed).upper().replace("。", FLOOR) for typed in set(row)}
    first = len(line.text) - len(line.text.lstrip())
    for column, typed in enumerate(line.text.strip(), first + 1):
        if not (spaced_out if typed.isspace() else standard[typed] in _SYMBOLS):
            cause = texts.UNKNOWN_SYMBOL(symbol=repr(typed)[1:-1])
            if file.game is None:
                cause = texts.READ_AS_A_MAP(cause=cause)
            raise InputError(cause).at(LINE_AND_COLUMN(number=line.number, column=column))
    return "".join(standard[typed] for typed in row)


def _only(symbol: str, name: Text, symbols: Mapping[Cell, str], rows: Sequence[Line]) -> Cell:
    cells = [cell for cell, found in symbols.items() if found == symbol]
    if not cells:
        raise InputError(texts.MISSING_END(name=name, symbol=symbol))
    if len(cells) > 1:
        x, y = cells[1]
        columns = [n for n, typed in enumerate(rows[y].text, 1) if not typed.isspace()]
        place = LINE_AND_COLUMN(number=rows[y].number, column=columns[x])
        raise InputError(texts.SECOND_END(name=name, symbol=symbol)).at(place)
    return cells[0]
