"""The computer's move, from the table."""

from puzzles.core.dice import Dice
from puzzles.games.gomoku.rules import Position
from puzzles.games.gomoku.table import scores
from puzzles.games.gomoku.threats import fives
from puzzles.search.cells import Cell

# A level picks among the cells that score at least this share of the best.
STRAY = {"easy": 0.35, "normal": 0.75, "hard": 1.0}


def choose_move(position: Position, level: str, dice: Dice) -> Cell:
    if not position.moves:
        return position.size // 2, position.size // 2
    urgent = fives(position, position.turn) or fives(position, position.turn.other)
    worth = scores(position)
    least = STRAY[level] * max(worth.values())
    return dice.pick(urgent or [cell for cell, score in worth.items() if score >= least])
