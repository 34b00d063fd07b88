"""Whether a board can be cleared: proven so by a clearing order, proven not, or undecided."""

from dataclasses import dataclass

from puzzles.core.clock import Deadline, OutOfTime
from puzzles.games.link.board import Board, Pair
from puzzles.games.link.packed import PackedRules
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
        planned = _follow_plan(board, deadline)
        moves = clear(board, deadline) if planned is None else planned
    except OutOfTime:
        return Verdict(None)
    return Verdict(False) if moves is None else Verdict(True, tuple(moves))


def _follow_plan(start: Board, deadline: Deadline) -> list[Pair] | None:
    """The pairs in the order in which the tiles are listed, if each is open in its turn."""
    rules = PackedRules(start)
    letters = {cell: chr(number) for number, cell in enumerate(start.tiles, 1)}
    position, moves = "".join(start.packed(letters)), []
    for a, b in start.plan():
        deadline.check()
        pair = position.index(letters[a]), position.index(letters[b])
        if not rules.joins(position, pair):
            return None
        position = rules.after(position, pair)
        moves.append(rules.cells(pair))
    return moves
