"""Turns a game into examples: what each position was worth, and which move was best."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from puzzles.games.gomoku.engine.board import Board
from puzzles.games.gomoku.engine.codes import (
    CODES,
    FIVE,
    THEIR_FIVE,
    WINNING_FOUR,
    pattern_of_code,
)
from puzzles.games.gomoku.engine.fours import win_by_fours
from puzzles.games.gomoku.engine.judge import defences, situation_of
from puzzles.games.gomoku.engine.tables import DEFENDING
from puzzles.games.gomoku.rules import Position
from tools.fit_gomoku import features
from tools.fit_gomoku.selfplay import Game, Turn

HINDSIGHT = 0.7  # lambda of TD(lambda): how much of a position's worth comes from later searches


@dataclass(frozen=True)
class Example:
    patterns: NDArray[np.uint16]  # [side, cell]
    features: NDArray[np.uint8]  # summed over the cells, the mover's and then the opponent's
    chance: float
    teaches_value: bool  # the search never asks for the value of a position won by fours
    situation: int
    allowed: NDArray[np.bool_]  # [cell]
    last_moves: tuple[int, int]  # [side]
    best: int
    teaches_move: bool


def examples_of(game: Game) -> Iterator[Example]:
    board = Board(Position(game.opening))
    before, last = map(board.number, game.opening[-2:])
    for turn, chance in zip(game.turns, _in_hindsight(game.turns), strict=True):
        threats = board.threats()
        if not any(threat in threats for threat in (FIVE, THEIR_FIVE, WINNING_FOUR)):
            by_colour = pattern_of_code()[board.codes % CODES].reshape(2, -1)
            patterns = by_colour[[board.turn, 1 - board.turn]]
            situation, best = situation_of(threats), board.number(turn.best)
            allowed = np.full(board.area, situation != DEFENDING)
            if situation == DEFENDING:
                allowed[list(defences(board, threats))] = True
            yield Example(
                patterns=patterns.astype(np.uint16),
                features=features.for_values()[patterns].sum(axis=1).clip(max=255).astype(np.uint8),
                chance=chance,
                teaches_value=not win_by_fours(board, threats),
                situation=situation,
                allowed=allowed,
                last_moves=(before, last),
                best=best,
                teaches_move=bool(allowed[best]) and turn.chance > 0,  # all moves lose alike
            )
        before, last = last, board.number(turn.played)
        board.place(last)


def _in_hindsight(turns: Sequence[Turn]) -> list[float]:
    """What followed a stray move says nothing of the position before it."""
    chances = [turn.chance for turn in turns]
    for n in reversed(range(len(turns) - 1)):
        if turns[n].played == turns[n].best:
            chances[n] += HINDSIGHT * (1 - chances[n + 1] - chances[n])
    return chances
