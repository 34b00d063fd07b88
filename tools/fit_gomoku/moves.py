"""Fits how likely each cell is to be the best move."""

from collections.abc import Sequence

import numpy as np

from puzzles.games.gomoku.engine.codes import PATTERNS
from puzzles.games.gomoku.engine.tables import REACH, SITUATIONS, Floats
from puzzles.games.gomoku.rules import SIZE
from tools.fit_gomoku import features
from tools.fit_gomoku.descent import BATCH, Batch, descend
from tools.fit_gomoku.examples import Example

_SPAN = REACH + 1


def fit_moves(
    examples: Sequence[Example], steps: int, chance: np.random.Generator
) -> dict[str, Floats]:
    """The fields of `Tables` that rank moves."""
    fits = [
        _fit([e for e in examples if e.teaches_move and e.situation == situation], steps, chance)
        for situation in SITUATIONS
    ]
    appeal, nearness = map(np.array, zip(*fits, strict=True))
    return {"appeal": appeal, "nearness": nearness}


def _fit(
    examples: Sequence[Example], steps: int, chance: np.random.Generator
) -> tuple[Floats, Floats]:
    patterns = np.array([example.patterns for example in examples])
    shut = np.array([~example.allowed for example in examples])
    last_moves = np.array([example.last_moves for example in examples])
    best = np.array([example.best for example in examples])

    # Across and down are alike, so a distance is named by the lesser and then the greater.
    lesser, greater = np.sort(np.indices((_SPAN, _SPAN)), axis=0)
    distances = lesser * _SPAN + greater
    down, across = np.divmod(np.arange(SIZE**2), SIZE)
    apart = distances[tuple(np.abs(n[:, np.newaxis] - n).clip(max=REACH) for n in (across, down))]

    matrix = features.for_moves()
    shapes = np.zeros((2, matrix.shape[1]), np.float32)
    nearness = np.zeros((2, _SPAN**2), np.float32)
    side = np.arange(2)[:, np.newaxis]

    def gradients(batch: Batch) -> list[Floats]:
        tables = (shapes @ matrix.T, nearness)
        places = (
            patterns[batch] + side * len(PATTERNS),
            apart[last_moves[batch]] + side * _SPAN**2,
        )
        logits = (tables[0].take(places[0]) + tables[1].take(places[1])).sum(axis=1)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True)) * ~shut[batch]
        errors = odds / odds.sum(axis=1, keepdims=True)
        errors[range(BATCH), best[batch]] -= 1
        blame = errors.repeat(2, axis=0).ravel() / BATCH
        by_pattern, by_distance = (
            np.bincount(at.ravel(), blame, table.size).reshape(2, -1).astype(np.float32)
            for at, table in zip(places, tables, strict=True)
        )
        return [by_pattern @ matrix, by_distance]

    descend([shapes, nearness], gradients, len(examples), steps, 0.03, 1e-4, chance)
    return shapes @ matrix.T, nearness[:, distances]
