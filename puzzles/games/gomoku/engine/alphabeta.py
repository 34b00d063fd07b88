"""The master's search: alpha-beta with a transposition table, which goes deepest on likely moves.

Depth is not counted in moves. A move costs its surprise, so a forced one is free, and a line of
natural moves is followed much further than a line of odd ones.
"""

from itertools import chain

from puzzles.games.gomoku.engine.board import Board
from puzzles.games.gomoku.engine.budget import Budget
from puzzles.games.gomoku.engine.codes import (
    FORBIDDEN,
    FOUR_CLOSED_THREE,
    FOUR_THREE,
    THEIR_FIVE,
    THEIR_WINNING_FOUR,
    WINNING_FOUR,
)
from puzzles.games.gomoku.engine.fours import win_by_fours
from puzzles.games.gomoku.engine.judge import NOWHERE, Judge, Moves

# A won position scores this, less the number of stones on the board when the five is made.
WIN = 30_000
DECIDED = WIN - 1_000

LEAST_COST = 0.8
SURPRISE_COST = 0.9
BEYOND = 1.5
BEYOND_WHEN_LOST = 3.5
MARGIN = 120

SLOTS = 2**19  # about 100 MB when full
# A position's hash, the depth searched, the least and the most it is worth, and its best move.
Memory = list[tuple[int, float, int, int, int]]


def fresh_memory() -> Memory:
    return [(-1, 0, -WIN, WIN, NOWHERE)] * SLOTS


class AlphaBeta:
    def __init__(self, board: Board, judge: Judge, memory: Memory, budget: Budget) -> None:
        self._board, self._judge, self._memory = board, judge, memory
        self._count_a_node = budget.count_a_node

    def value_of_move(
        self, cell: int, cost: float, alpha: int, beta: int, depth: float, stones: int, last: int
    ) -> int:
        """To the side that makes it. The caller must restore the board."""
        board = self._board
        board.place(cell)
        if cost > LEAST_COST:  # most likely no better than the best so far, which is quick to show
            value = -self._value(-alpha - 1, -alpha, depth - cost, stones + 1, cell, last)
            if value <= alpha or (depth <= LEAST_COST and beta == alpha + 1):
                return value
        return -self._value(-beta, -alpha, depth - LEAST_COST, stones + 1, cell, last)

    def remembered_move(self) -> int:
        key, *_, move = self._memory[self._board.hash % SLOTS]
        return int(move) if key == self._board.hash else NOWHERE

    def _value(
        self, alpha: int, beta: int, depth: float, stones: int, last: int, before: int
    ) -> int:
        """To the mover. Outside alpha and beta it is only a bound."""
        self._count_a_node()
        board = self._board
        threats = board.threats()
        if THEIR_FIVE in threats:
            block = threats.find(THEIR_FIVE) % board.area
            if threats.count(THEIR_FIVE) > 1 or threats[block] == FORBIDDEN:
                return stones + 2 - WIN
            saved = board.save()
            board.place(block)
            value = -self._value(-beta, -alpha, depth, stones + 1, block, last)
            board.restore(saved)
            return value
        if WINNING_FOUR in threats:
            return WIN - stones - 3
        if alpha >= WIN - stones - 5:  # a quicker win is known already
            return alpha

        standing = self._judge.value()
        if depth <= 0:
            may_win = standing < beta and (FOUR_THREE in threats or FOUR_CLOSED_THREE in threats)
            line = win_by_fours(board, threats) if may_win else None
            return WIN - stones - len(line) - 2 if line else standing
        if standing - MARGIN * depth >= beta > -DECIDED and THEIR_WINNING_FOUR not in threats:
            return standing

        key, slot = board.hash, board.hash % SLOTS
        known, known_depth, least, most, first = self._memory[slot]
        moves: Moves = self._judge.moves(threats, last, before)
        if known != key:
            first = NOWHERE
        elif least >= beta and (known_depth >= depth or least > DECIDED):
            return least
        elif most <= alpha and known_depth >= depth:
            return most
        elif first != NOWHERE:
            moves = chain([(first, 0.0)], moves)

        best, best_move, floor, saved, tried = -WIN, first, alpha, board.save(), 0
        for cell, surprise in moves:
            if not tried:
                cost = LEAST_COST
            elif cell == first:
                continue
            else:
                cost = LEAST_COST + SURPRISE_COST * surprise
                if cost > depth + (BEYOND if best > -DECIDED else BEYOND_WHEN_LOST) + LEAST_COST:
                    break
            tried += 1
            value = self.value_of_move(cell, cost, alpha, beta, depth, stones, last)
            board.restore(saved)
            if value > best:
                best = value
                if value > alpha:
                    alpha, best_move = value, cell
                    if value >= beta:
                        break
        if not tried:
            return stones + 4 - WIN if THEIR_WINNING_FOUR in threats else 0
        least, most = (best if best > floor else -WIN), (best if best < beta else WIN)
        self._memory[slot] = key, depth, least, most, best_move
        return best
