"""Fits what a position is worth."""

import numpy as np

from puzzles.games.gomoku.engine.tables import GRAINS, POINTS, Floats
from tools.fit_gomoku import features
from tools.fit_gomoku.descent import BATCH, Batch, descend
from tools.fit_gomoku.examples import Examples

TRAITS = 16
_NO_FLOOR = 1e3


def fit_values(examples: Examples, steps: int, chance: np.random.Generator) -> dict[str, Floats]:
    """The fields of `Tables` that give a value. The first trait has no floor."""
    taught = examples["teaches_value"]
    counts = examples["features"][taught].reshape(taught.sum(), -1)
    targets = examples["chance"][taught]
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

    descend([into, bias, worth, tempo], gradients, len(counts), steps, 0.004, 2e-4, chance)

    # The engine adds up plain counts, so the scaling and the bias move into the other numbers.
    into *= scale[:, np.newaxis]
    bias -= centre @ into
    grains = np.abs(worth) * POINTS * GRAINS
    return {
        "traits": np.rint(features.for_values() @ into.reshape(2, -1, TRAITS) * grains),
        "floors": np.rint((floors - bias) * grains),
        "worth": np.sign(worth),
        "tempo": np.asarray(np.rint((tempo[0] + bias @ worth) * POINTS)),
    }


def values_of(examples: Examples, fitted: dict[str, Floats]) -> Floats:
    """As `Judge.value` would give them."""
    traits = [
        fitted["traits"][0].take(mine, 0).sum(0) + fitted["traits"][1].take(theirs, 0).sum(0)
        for mine, theirs in examples["patterns"]
    ]
    values = np.maximum(traits, fitted["floors"]) @ fitted["worth"] // GRAINS + fitted["tempo"]
    return np.asarray(values)
