"""Fits what a position is worth."""

from collections.abc import Sequence

import numpy as np

from puzzles.games.gomoku.engine.tables import Floats
from tools.fit_gomoku import features
from tools.fit_gomoku.descent import BATCH, Batch, descend
from tools.fit_gomoku.examples import Example

TRAITS = 16
_NO_FLOOR = 1e4


def fit_values(
    examples: Sequence[Example], steps: int, chance: np.random.Generator, decay: float = 2e-4
) -> dict[str, Floats]:
    """The fields of `Tables` that give a value. The first trait has no floor."""
    taught = [example for example in examples if example.teaches_value]
    counts = np.array([example.features.ravel() for example in taught])
    targets = np.array([example.chance for example in taught], np.float32)
    sample = counts[:: len(counts) // 20_000 + 1]
    centre = sample.mean(axis=0, dtype=np.float32)
    scale = 1 / np.sqrt(sample.var(axis=0, dtype=np.float32) + 1)

    into = chance.normal(0, 0.03, (len(centre), TRAITS)).astype(np.float32)
    bias, tempo = np.zeros(TRAITS, np.float32), np.zeros(1, np.float32)
    worth = np.resize(np.array([0.3, -0.3], np.float32), TRAITS)
    floors = np.array([-_NO_FLOOR] + [0] * (TRAITS - 1), np.float32)

    def gradients(batch: Batch) -> list[Floats]:
        inputs = (counts[batch] - centre) * scale
        traits = np.maximum(inputs @ into + bias, floors)
        guesses = (1 + np.tanh((traits @ worth + tempo) / 2)) / 2
        errors = (guesses - targets[batch]) / BATCH
        blame = errors[:, np.newaxis] * worth * (traits > floors)
        return [inputs.T @ blame, blame.sum(axis=0), errors @ traits, errors.sum(keepdims=True)]

    descend([into, bias, worth, tempo], gradients, len(taught), steps, 0.004, decay, chance)

    # The engine adds up plain counts, so the scaling and the bias move into the other numbers.
    into *= scale[:, np.newaxis]
    bias -= centre @ into
    return {
        "traits": features.for_values() @ into.reshape(2, -1, TRAITS),
        "floors": floors - bias,
        "worth": worth,
        "tempo": np.asarray(tempo[0] + bias @ worth),
    }
