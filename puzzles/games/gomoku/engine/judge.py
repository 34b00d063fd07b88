"""Judges without searching: how good a position is, and which moves deserve a look."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import log

import numpy as np
from numpy.typing import NDArray

from puzzles.games.gomoku.engine.board import Board
from puzzles.games.gomoku.engine.codes import (
    CODES,
    FORBIDDEN,
    FOURS_BEST_FIRST,
    THEIR_DOUBLE_THREE,
    THEIR_FOUR_THREE,
    THEIR_WINNING_FOUR,
    pattern_of_code,
)
from puzzles.games.gomoku.engine.tables import CALM, DEFENDING, REACH, WARY, Floats, Tables

POINTS = 200  # to each factor of e in the odds of winning
NOWHERE = -1  # in place of a last move that is not known

Moves = Iterator[tuple[int, float]]


class Judge:
    """Each method needs the board's `threats` to have been called since its last change."""

    def __init__(self, board: Board, tables: Tables) -> None:
        self._board = board
        self._traits, self._appeal = _by_code(tables)
        self._nearness = _by_cell(tables, board.size)
        self._floors, self._worth = tables.floors, tables.worth * POINTS
        self._tempo = round(float(tables.tempo) * POINTS)
        self._every_cell = np.ones(2 * board.area, np.float32)

    def value(self) -> int:
        """To the mover: look up every cell, add up the traits, and weigh them."""
        board = self._board
        traits = self._every_cell.dot(self._traits[board.turn].take(board.codes, 0))
        return int(np.maximum(traits, self._floors).dot(self._worth)) + self._tempo

    def moves(self, threats: bytes, last: int = NOWHERE, before: int = NOWHERE) -> Moves:
        """The likeliest first, each with its surprise: -ln of the chance that it is the best."""
        return self._moves(self._board.codes, threats, situation_of(threats), last, before)

    def any_moves(self, threats: bytes) -> Moves:
        """The same, but not only those that meet an open three."""
        return self._moves(self._board.codes, threats, WARY, NOWHERE, NOWHERE)

    def ranked(
        self, cells: Iterable[int], threats: bytes, last: int, before: int
    ) -> list[tuple[int, float]]:
        """The same, for those of these empty cells that are not forbidden."""
        odds = self._odds(self._board.codes, threats, situation_of(threats), last, before)
        return _ranked(cells, odds)

    def _odds(
        self, codes: NDArray[np.intp], threats: bytes, situation: int, last: int, before: int
    ) -> Floats:
        board = self._board
        appeal = self._appeal[situation][board.turn].take(codes)
        near_mine, near_theirs = self._nearness[situation]
        odds = appeal[: board.area] * appeal[board.area :] * near_theirs[last] * near_mine[before]
        if board.is_renju:
            odds[list(board.cells_with(FORBIDDEN, threats))] = 0
        return odds

    def _moves(
        self, codes: NDArray[np.intp], threats: bytes, situation: int, last: int, before: int
    ) -> Moves:
        board, odds = self._board, self._odds(codes, threats, situation, last, before)
        if situation == DEFENDING:
            yield from _ranked(defences(board, threats), odds)
            return
        # Most nodes need one move or two, so the rest are never sorted.
        total = float(odds.sum())
        while weight := odds.item(cell := int(odds.argmax())):
            if codes.item(cell) or codes.item(cell + board.area) > CODES:  # else taken, or dead
                yield cell, log(total / weight)
            odds[cell] = 0


def _ranked(cells: Iterable[int], odds: Floats) -> list[tuple[int, float]]:
    weighed = sorted(
        [(weight, cell) for cell in cells if (weight := odds.item(cell))], reverse=True
    )
    total = sum([weight for weight, _ in weighed])
    return [(cell, log(total / weight)) for weight, cell in weighed]


def situation_of(threats: bytes) -> int:
    if THEIR_WINNING_FOUR in threats:
        return DEFENDING
    return WARY if THEIR_FOUR_THREE in threats or THEIR_DOUBLE_THREE in threats else CALM


def defences(board: Board, threats: bytes) -> set[int]:
    """Against an open three, the only moves: those that spoil it, and fours of one's own."""
    dangers = board.cells_with(THEIR_WINNING_FOUR, threats)
    cells = set.intersection(*[board.spoilers(cell, 1 - board.turn) for cell in dangers])
    for four in FOURS_BEST_FIRST:
        if four in threats:
            cells.update(board.cells_with(four, threats))
    return cells


@lru_cache(maxsize=2)
def _by_code(tables: Tables) -> tuple[list[Floats], list[list[Floats]]]:
    """For each side to move, Black's codes and then White's."""

    def spread(by_side: Floats) -> list[Floats]:
        mine, theirs = by_side.take(pattern_of_code(), 1)
        return [np.concatenate([mine, theirs]), np.concatenate([theirs, mine])]

    odds = np.exp(tables.appeal)
    appeal = [spread(by_side) for by_side in odds]
    return spread(tables.traits), appeal


@lru_cache(maxsize=2)
def _by_cell(tables: Tables, size: int) -> list[list[list[Floats]]]:
    """By situation, side and that side's last move: a factor for every cell."""
    down, across = np.divmod(np.arange(size**2), size)
    apart = [np.abs(n[:, np.newaxis] - n).clip(max=REACH) for n in (across, down)]
    unknown = np.ones(size**2, np.float32)
    return [
        [[*np.exp(nearness)[apart[0], apart[1]], unknown] for nearness in by_side]
        for by_side in tables.nearness
    ]
