"""Clears a board whose tiles slide. There the order of moves matters, so every order is tried.

An early mistake can take long to disprove, so the search starts again in another order now and
then. Positions proven dead stay so, which keeps it complete.
"""

from collections import Counter

from puzzles.core.clock import Deadline
from puzzles.core.dice import Dice
from puzzles.games.link.board import Board, Pair
from puzzles.games.link.sight import open_pairs
from puzzles.search.cells import all_cells

_DEAD_ENDS_BEFORE_RESTART = 60


def clear_shifting(start: Board, deadline: Deadline) -> list[Pair] | None:
    """A clearing order, or None if there is none."""
    cells = all_cells(start.width, start.height)
    dead: set[tuple[str | None, ...]] = set()
    dice = Dice(0)
    stack = [(start, _likeliest_last(start, dice))]
    moves: list[Pair] = []
    while stack[-1][0].tiles:
        deadline.check()
        board, untried = stack[-1]
        if untried:
            pair = untried.pop()
            after = board.without(pair)
            if tuple(map(after.tiles.get, cells)) not in dead:
                stack.append((after, _likeliest_last(after, dice)))
                moves.append(pair)
        elif not moves:
            return None
        else:
            dead.add(tuple(map(board.tiles.get, cells)))
            del stack[-1], moves[-1]
            if len(dead) % _DEAD_ENDS_BEFORE_RESTART == 0:
                stack, moves = [(start, _likeliest_last(start, dice))], []
    return moves


def _likeliest_last(board: Board, dice: Dice) -> list[Pair]:
    """The open pairs. Best is the dealer's next; then two that have no other twin left."""
    planned = board.plan()[:1]
    left = Counter(board.tiles.values())
    pairs = dice.shuffled(open_pairs(board))
    return sorted(pairs, key=lambda pair: (pair in planned, left[board.tiles[pair[0]]] == 2))
