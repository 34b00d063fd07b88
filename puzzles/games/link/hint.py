"""A pair that keeps the board clearable, or else the ways out."""

from collections.abc import Sequence

from puzzles.core.clock import Deadline
from puzzles.core.dice import Dice
from puzzles.core.game import Action, Hint
from puzzles.games.link import texts
from puzzles.games.link.board import Board, Pair
from puzzles.games.link.deal import shuffle
from puzzles.games.link.route import corners_of, find_route
from puzzles.games.link.rules import LinkMove, LinkState, Shuffle
from puzzles.games.link.sight import open_pairs
from puzzles.games.link.solver import solve

SECONDS_FOR_NOW = 3
SECONDS_FOR_EACH_EARLIER = 0.7


def _shuffle_move(state: LinkState, dice: Dice) -> LinkMove:
    return Shuffle(shuffle(state.board, dice).tiles)


SHUFFLE = Action(texts.SHUFFLE, "x", _shuffle_move)


def has_no_pair(board: Board) -> bool:
    return not any(open_pairs(board))


def hint(history: Sequence[LinkState]) -> Hint:
    board = history[-1].board
    verdict = solve(board, Deadline(SECONDS_FOR_NOW))
    if verdict.clearable:
        return _show_pair(board, verdict.moves[0])
    if verdict.clearable is None:
        message = texts.UNDECIDED
    else:
        message = texts.NO_PAIR_LEFT if has_no_pair(board) else texts.SPOILED
    back_to = last_clearable(history)
    if back_to is None:
        return Hint(message + texts.SHUFFLE_ONLY, actions=[SHUFFLE])
    message += texts.BACK_OR_SHUFFLE(moves=len(history) - 1 - back_to)
    return Hint(message, back_to=back_to, actions=[SHUFFLE])


def last_clearable(history: Sequence[LinkState]) -> int | None:
    """The latest earlier position that is proven clearable.

    Between shuffles a spoiled board stays spoiled, so halving finds the move that did it.
    """
    low = [state.shuffles for state in history].index(history[-1].shuffles)
    high = len(history) - 2
    proven = None
    while low <= high:
        middle = (low + high) // 2
        if solve(history[middle].board, Deadline(SECONDS_FOR_EACH_EARLIER)).clearable:
            proven, low = middle, middle + 1
        else:
            high = middle - 1
    return proven


def _show_pair(board: Board, pair: Pair) -> Hint:
    route = find_route(board, *pair)
    corners = len(corners_of(route))
    if corners == 0:
        how = texts.JOIN_STRAIGHT
    elif all(board.holds(cell) for cell in route):
        how = texts.JOIN_INSIDE(corners=corners)
    else:
        how = texts.JOIN_OUTSIDE(corners=corners)
    return Hint(how + texts.STAYS_CLEARABLE if len(board.tiles) > 2 else how, route)
