"""The master's thinking: ever deeper searches, until its time is spent."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from math import tanh

from puzzles.games.gomoku.engine import alphabeta
from puzzles.games.gomoku.engine.alphabeta import DECIDED, WIN, AlphaBeta, fresh_memory
from puzzles.games.gomoku.engine.board import Board
from puzzles.games.gomoku.engine.budget import Budget, Spent
from puzzles.games.gomoku.engine.codes import FIVE, FORBIDDEN, THEIR_FIVE, WINNING_FOUR
from puzzles.games.gomoku.engine.fours import win_by_fours
from puzzles.games.gomoku.engine.judge import NOWHERE, POINTS, Judge
from puzzles.games.gomoku.engine.tables import Tables, shipped_tables
from puzzles.games.gomoku.rules import Position, Rule
from puzzles.search.cells import Cell

_DEEPEST = 40
_PASSES_AFTER_A_WIN = 3  # to make sure of it, and to look for a shorter one


@dataclass(frozen=True)
class Thought:
    line: tuple[Cell, ...]  # the best move, and the play that it expects after that
    score: int  # to the mover
    depth: int = 0
    nodes: int = 0

    @property
    def move(self) -> Cell:
        return self.line[0]

    @property
    def chance(self) -> float:
        """That the mover wins, from 0 to 1."""
        return (1 + tanh(self.score / POINTS / 2)) / 2


class Master:
    """It remembers its searches from move to move, so keep one for each size and rule."""

    def __init__(self, tables: Tables | None = None) -> None:
        self._tables = tables or shipped_tables()
        self._memory = fresh_memory()

    def choose(self, position: Position, budget: Budget) -> Thought:
        *_, thought = self.think(position, budget)
        return thought

    def think(self, position: Position, budget: Budget) -> Iterator[Thought]:
        """Each better than the one before, and at least one. The game must not be over."""
        board = Board(position)
        judge, threats, stones = Judge(board, self._tables), board.threats(), len(position.stones)
        if FIVE in threats:
            yield Thought((board.cell(threats.find(FIVE) % board.area),), WIN - stones - 1)
            return
        if not stones:
            yield Thought((position.centre,), judge.value())
            return
        before, last = [NOWHERE, NOWHERE, *map(board.number, position.moves[-2:])][-2:]
        moves = _candidates(board, judge, threats, last, before)
        moves = moves or [(board.number(next(position.legal_moves())), 0)]
        yield Thought((board.cell(moves[0][0]),), judge.value())

        search = AlphaBeta(board, judge, self._memory, budget)
        deepening = _deepen(board, search, moves, stones, last)
        decided_at = _DEEPEST
        with suppress(Spent):
            for depth, cell, score in deepening:
                line = _expected_line(board, search, cell)
                yield Thought(tuple(map(board.cell, line)), score, depth, budget.nodes)
                decided_at = min(decided_at, depth) if abs(score) > DECIDED else _DEEPEST
                if depth >= min(_DEEPEST, decided_at + _PASSES_AFTER_A_WIN):
                    return
                if len(moves) == 1 and depth >= 3:
                    return


@lru_cache(maxsize=1)
def master_for(size: int, rule: Rule) -> Master:
    """This process's master, which forgets all when the size or the rule changes."""
    return Master()


def _candidates(
    board: Board, judge: Judge, threats: bytes, last: int, before: int
) -> list[tuple[int, float]]:
    """With no defence against an open three, it still blocks one, as a person would."""
    if THEIR_FIVE in threats:
        blocks = board.cells_with(THEIR_FIVE, threats)
        return [(cell, 0.0) for cell in blocks if threats[cell] != FORBIDDEN][:1]
    if WINNING_FOUR in threats:
        return [(threats.find(WINNING_FOUR) % board.area, 0)]
    return list(judge.moves(threats, last, before)) or list(judge.any_moves(threats))


def _deepen(
    board: Board, search: AlphaBeta, moves: list[tuple[int, float]], stones: int, last: int
) -> Iterator[tuple[int, int, int]]:
    """The depth, the best move and its score: after each pass, and whenever the move changes."""
    saved = board.save()
    for depth in count(1):
        best = -WIN
        for place, (cell, surprise) in enumerate(moves):
            cost = alphabeta.LEAST_COST + alphabeta.SURPRISE_COST * surprise * bool(place)
            if cost > depth + alphabeta.BEYOND_WHEN_LOST and best > -DECIDED:
                continue
            value = search.value_of_move(cell, cost, best, WIN, depth, stones, last)
            board.restore(saved)
            if value > best:
                best = value
                moves.insert(0, moves.pop(place))
                if place and value > -DECIDED:
                    yield depth, cell, best
        yield depth, moves[0][0], best


def _expected_line(board: Board, search: AlphaBeta, cell: int) -> list[int]:
    saved, line = board.save(), []
    while cell != NOWHERE:
        line.append(cell)
        board.place(cell)
        threats = board.threats()
        if FIVE in threats:
            line.append(threats.find(FIVE) % board.area)
            break
        if THEIR_FIVE in threats:
            cell = threats.find(THEIR_FIVE) % board.area
            cell = NOWHERE if threats[cell] == FORBIDDEN else cell
        else:
            cell = (win_by_fours(board, threats) or [search.remembered_move()])[0]
    board.restore(saved)
    return line
