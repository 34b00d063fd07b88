"""What Explain shows of Gomoku, and how a lesson's page holds it."""

from dataclasses import dataclass, replace

from puzzles.core import puzzle_file
from puzzles.core.errors import InputError, errors_at, excerpt
from puzzles.core.notation import plain
from puzzles.core.options import FreeOption, Option, settle
from puzzles.core.puzzle_file import PuzzleFile
from puzzles.core.texts import GAME_OVER
from puzzles.games.gomoku import rules, texts
from puzzles.games.gomoku.notation import point_name, read_point
from puzzles.games.gomoku.rules import Position
from puzzles.games.gomoku.weights import STANDARD, TABLE, Weights, read_weights
from puzzles.search.cells import Cell

_MOVE = Option(key="move", label=texts.MOVE, choices=texts.WHICH_MOVE, default="next")
_POINT = FreeOption(
    key="point", label=texts.POINT, default="", read=read_point, wanted=texts.A_POINT
)


@dataclass(frozen=True)
class GomokuScene:
    position: Position
    weights: Weights = STANDARD
    looks_back: bool = False  # at the choice of the last move, not of the next
    point: Cell | None = None  # whose windows are listed

    @property
    def scored(self) -> Position:
        """The position that the table is applied to."""
        moves = self.position.moves
        return replace(self.position, moves=moves[:-1]) if self.looks_back else self.position

    def write(self) -> str:
        headers = {"move": "last" if self.looks_back else "next"}
        if self.weights != STANDARD:
            headers[TABLE.key] = self.weights.write()
        if self.point:
            headers[_POINT.key] = point_name(self.point)
        return puzzle_file.compose(
            "gomoku", headers, [" ".join(map(point_name, self.position.moves))]
        )


def read_scene(file: PuzzleFile) -> GomokuScene:
    known = (_MOVE, TABLE, _POINT)
    options, position = settle(known, file.options(known)), Position()
    for line in file.rows:
        for name in line.text.split():
            with errors_at(line.place), errors_at(excerpt(name)):
                position = _after(position, plain(name))
    looks_back = bool(position.moves) and (options["move"] == "last" or position.is_over)
    point = read_point(options["point"]) if options["point"] else None
    return GomokuScene(position, read_weights(options["table"]), looks_back, point)


def _after(position: Position, name: str) -> Position:
    if position.is_over:
        raise InputError(GAME_OVER)
    try:
        return rules.play(position, read_point(name))
    except ValueError:
        raise InputError(texts.NOT_A_POINT(expected=texts.A_POINT)) from None
