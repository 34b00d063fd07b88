"""The computer's move, from the table."""

from puzzles.core.dice import Dice
from puzzles.games.gomoku.rules import Position
from puzzles.games.gomoku.table import scores
from puzzles.games.gomoku.threats import fives
from puzzles.games.gomoku.weights import STANDARD, Weights
from puzzles.search.cells import Cell

# A level picks among the cells that score at least this share of the best.
STRAY = {"easy": 0.35, "normal": 0.75, "hard": 1.0}


def choose_move(position: Position, level: str, dice: Dice, weights: Weights = STANDARD) -> Cell:
    """An edited table is followed to the letter, so that what was changed shows in its play."""
    if not position.moves:
        return position.size // 2, position.size // 2
    if weights != STANDARD:
        return dice.pick(candidates(position, 1, weights))
    return dice.pick(urgent_cells(position) or candidates(position, STRAY[level], weights))


def urgent_cells(position: Position) -> list[Cell]:
    """Those that make five; or if there are none, those that stop one."""
    return fives(position, position.turn) or fives(position, position.turn.other)


def candidates(position: Position, share: float, weights: Weights) -> list[Cell]:
    worth = scores(position, weights)
    least = share * max(worth.values())
    return [cell for cell, score in worth.items() if score >= least]
