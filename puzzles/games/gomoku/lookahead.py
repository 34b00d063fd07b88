"""A game tree of two plies over the shapes: each good move, and each good reply to it.

A line is worth the move's score, less what the reply makes, plus the shapes left on the board.
Each of those lies one ply further off, and is discounted once more.
"""

from puzzles.games.gomoku import shape_scores
from puzzles.games.gomoku.engine.board import Board
from puzzles.games.gomoku.rules import Position, play
from puzzles.games.gomoku.shape_scores import attack_and_defence
from puzzles.search.cells import Cell

MOVES, REPLIES = 6, 4
DISCOUNT = 0.8
WIN = 1_000_000


def values(position: Position) -> dict[Cell, int]:
    """Of the moves that it considers, each against its best reply."""
    return {
        move: _after_the_best_reply(play(position, move), score)
        for move, score in _best(position, MOVES)
    }


def _after_the_best_reply(position: Position, score: int) -> int:
    if position.is_over:
        return WIN if position.winner is not None else 0
    board = Board(position)
    made, _ = attack_and_defence(board)
    return min(
        _value(play(position, reply), score, int(made[board.number(reply)]))
        for reply, _ in _best(position, REPLIES)
    )


def _value(end: Position, score: int, made_by_the_reply: int) -> int:
    if end.is_over:
        return -WIN if end.winner is not None else 0
    mine, theirs = attack_and_defence(Board(end))
    outlook = int(mine.sum() - theirs.sum())
    return round(score - DISCOUNT * made_by_the_reply + DISCOUNT**2 * outlook)


def _best(position: Position, count: int) -> list[tuple[Cell, int]]:
    return sorted(shape_scores.scores(position).items(), key=lambda item: -item[1])[:count]
