"""Whether a board can be cleared: proven so by a clearing order, proven not, or undecided."""

from dataclasses import dataclass

from puzzles.core.clock import Deadline, OutOfTime
from puzzles.games.link.board import Board, Pair
from puzzles.games.link.solve_shifting import clear_shifting
from puzzles.games.link.solve_still import clear_still


@dataclass(frozen=True)
class Verdict:
    clearable: bool | None  # None: undecided by the deadline
    moves: tuple[Pair, ...] = ()


def solve(board: Board, deadline: Deadline) -> Verdict:
    if board.unpaired():
        return Verdict(False)
    clear = clear_still if board.shift == "none" else clear_shifting
    try:
        moves = clear(board, deadline)
    except OutOfTime:
        return Verdict(None)
    return Verdict(False) if moves is None else Verdict(True, tuple(moves))
