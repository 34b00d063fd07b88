"""Proves wins by continuous threats: fours (VCF), and threes or any move that prepares fours (VCT).

Only the attacker's moves are selective. Every defence is answered, so a win that is found is sure.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import reduce
from itertools import count

from puzzles.games.gomoku.engine.board import Board
from puzzles.games.gomoku.engine.budget import Budget, Spent
from puzzles.games.gomoku.engine.codes import (
    CLOSED_THREE,
    FIVE,
    FORBIDDEN,
    THEIR_FIVE,
    THEIR_WINNING_FOUR,
)
from puzzles.games.gomoku.engine.fours import Line, shortest_win_by_fours, win_by_fours
from puzzles.games.gomoku.engine.judge import NOWHERE, Judge, defences
from puzzles.games.gomoku.engine.tables import Tables, shipped_tables
from puzzles.games.gomoku.rules import Position, play
from puzzles.games.gomoku.threats import fives
from puzzles.search.cells import Cell

_THREATENING = range(CLOSED_THREE, FIVE)
_THREAT_COST = 1.0  # besides its surprise, as in `alphabeta`
_SURPRISE_COST = 0.5
_SHARE_FOR_FOURS = 0.4
_MOST_REMEMBERED = 200_000


def forced_win(
    position: Position, budget: Budget, tables: Tables | None = None
) -> list[Cell] | None:
    """Both sides' moves up to the five, against the longest defence. None proves nothing."""
    board = Board(position)
    line = shortest_win_by_fours(board, budget.part(_SHARE_FOR_FOURS))
    line = line or _deepen(board, Prover(board, tables, budget), Prover.attack)
    return _up_to_the_five(position, map(board.cell, line)) if line else None


def forced_loss(position: Position, budget: Budget) -> list[Cell] | None:
    """The same for a mover who is under threat, and loses whatever it does."""
    board = Board(position)
    line = _deepen(board, Prover(board, None, budget), Prover.defend)
    return None if line is None else _up_to_the_five(position, map(board.cell, line))


class Prover:
    """A line ends with a four that cannot be blocked."""

    def __init__(self, board: Board, tables: Tables | None, budget: Budget) -> None:
        self._board, self._budget = board, budget
        self._judge = Judge(board, tables or shipped_tables())
        self._wins: dict[int, Line] = {}
        self._failed_at: dict[int, float] = {}
        self.has_left_a_move_out = False

    def attack(self, depth: float, last: int = NOWHERE, before: int = NOWHERE) -> Line | None:
        board = self._board
        if board.hash in self._wins:
            return self._wins[board.hash]
        if self._failed_at.get(board.hash, -1) >= depth:
            return None
        self._budget.count_a_node()
        threats = board.threats()
        if FIVE in threats:
            return [threats.find(FIVE) % board.area]
        if line := win_by_fours(board, threats):
            return line
        saved = board.save()
        for cell, cost in self._threatening_moves(threats, last, before):
            if cost > depth:
                self.has_left_a_move_out = True
                break
            board.place(cell)
            rest = self.defend(depth - cost, cell, last)
            board.restore(saved)
            if rest is not None:
                self._wins[board.hash] = [cell, *rest]
                return [cell, *rest]
        if len(self._failed_at) > _MOST_REMEMBERED:
            self._failed_at.clear()
        self._failed_at[board.hash] = depth
        return None

    def defend(self, depth: float, last: int = NOWHERE, before: int = NOWHERE) -> Line | None:
        """The longest of the ways to lose, or None if the mover may escape."""
        self._budget.count_a_node()
        board = self._board
        threats = board.threats()
        if FIVE in threats:
            return None
        if THEIR_FIVE in threats:
            block = threats.find(THEIR_FIVE) % board.area
            if threats.count(THEIR_FIVE) > 1 or threats[block] == FORBIDDEN:
                return []
            replies = [block]
        elif win_by_fours(board, threats):
            return None
        else:
            replies = self._defences(threats, last, before)
        longest, saved = None, board.save()
        for cell in replies:
            board.place(cell)
            rest = self.attack(depth, cell, last)
            board.restore(saved)
            if rest is None:
                return None
            if longest is None or len(rest) >= len(longest):
                longest = [cell, *rest]
        return longest

    def _threatening_moves(self, threats: bytes, last: int, before: int) -> list[tuple[int, float]]:
        """Each with its cost, the cheapest first."""
        board = self._board
        if THEIR_FIVE in threats:
            block = threats.find(THEIR_FIVE) % board.area
            return [] if threats[block] == FORBIDDEN else [(block, 0)]
        cells = {cell for kind in _THREATENING for cell in board.cells_with(kind, threats)}
        if THEIR_WINNING_FOUR in threats:
            cells &= defences(board, threats)
        moves = self._judge.ranked(cells, threats, last, before)
        return [(cell, _THREAT_COST + _SURPRISE_COST * surprise) for cell, surprise in moves]

    def _defences(self, threats: bytes, last: int, before: int) -> list[int]:
        """The likeliest first, and none at all if nothing is threatened."""
        board, judge = self._board, self._judge
        if THEIR_WINNING_FOUR in threats and not board.may_become_forbidden(threats):
            # Other moves lose at once. Taking the four's own point makes the line look natural.
            cells = defences(board, threats) | set(board.cells_with(THEIR_WINNING_FOUR, threats))
            if moves := judge.ranked(cells, threats, last, before):
                return [cell for cell, _ in moves]
        board.pass_turn()
        is_threatened = win_by_fours(board, board.threats())
        board.pass_turn()
        if not is_threatened:
            return []
        return [
            cell for cell, _ in judge.ranked(board.empty_cells(), board.threats(), last, before)
        ]


def _deepen(
    board: Board, prover: Prover, search: Callable[[Prover, float], Line | None]
) -> Line | None:
    line, saved = None, board.save()
    with suppress(Spent):
        for depth in count():
            prover.has_left_a_move_out = False
            line = search(prover, depth)
            if line is not None or not prover.has_left_a_move_out:
                break
    board.restore(saved)
    return line


def _up_to_the_five(position: Position, line: Iterable[Cell]) -> list[Cell]:
    """Adds the last, hopeless block, and the five."""
    end = reduce(play, line, position)
    if not end.is_over:
        ways = fives(end, end.turn.other)
        end = play(end, min(end.legal_moves(), key=lambda cell: cell not in ways))
        end = play(end, fives(end, end.turn)[0])
    return list(end.moves[len(position.moves) :])
