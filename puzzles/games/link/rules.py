"""The rules of Link Match: a state and a move give the next state."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from puzzles.core.errors import IllegalMove
from puzzles.games.link import texts
from puzzles.games.link.board import Board, Pair
from puzzles.games.link.route import corners_of, fewest_corners, find_route
from puzzles.search.cells import Cell

PAIR_POINTS = 20
CORNER_POINTS = 10
SHUFFLE_COST = 100


@dataclass(frozen=True)
class Match:
    pair: Pair


@dataclass(frozen=True)
class Shuffle:
    tiles: Mapping[Cell, str]  # the result, so that replaying it needs no dealer


LinkMove = Match | Shuffle


@dataclass(frozen=True)
class LinkState:
    board: Board
    points: int = 0
    shuffles: int = 0

    @property
    def pairs_left(self) -> int:
        return len(self.board.tiles) // 2


def play(state: LinkState, move: LinkMove) -> LinkState:
    if isinstance(move, Shuffle):
        board = replace(state.board, tiles=move.tiles)
        return LinkState(board, max(0, state.points - SHUFFLE_COST), state.shuffles + 1)
    corners = corners_of(joining_route(state.board, *move.pair))
    points = state.points + PAIR_POINTS + CORNER_POINTS * len(corners)
    return LinkState(state.board.without(move.pair), points, state.shuffles)


def are_twins(board: Board, a: Cell, b: Cell) -> bool:
    return a != b and a in board.tiles and board.tiles[a] == board.tiles.get(b)


def joining_route(board: Board, a: Cell, b: Cell) -> list[Cell]:
    """The route between two tiles that may be taken, or `IllegalMove` with the reason."""
    if not are_twins(board, a, b):
        raise IllegalMove(texts.NOT_TWINS)
    if route := find_route(board, a, b):
        return route
    needed = fewest_corners(board, a, b)
    if needed is None:
        raise IllegalMove(texts.NO_WAY)
    raise IllegalMove(texts.NEEDS_CORNERS(needed=needed, limit=board.corners))
