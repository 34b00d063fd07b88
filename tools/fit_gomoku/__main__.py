"""Fits the master's tables from nothing: `python -m tools.fit_gomoku`.

Each generation plays itself with the last one's tables, and new tables are fitted to the latest
games. The first tables know only that a longer shape is better.
"""

import argparse
import pickle
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from puzzles.games.gomoku.engine.codes import PATTERNS
from puzzles.games.gomoku.engine.tables import REACH, SHIPPED, SITUATIONS, Tables
from puzzles.games.gomoku.shapes import Shape
from tools.fit_gomoku.examples import Example, examples_of
from tools.fit_gomoku.moves import fit_moves
from tools.fit_gomoku.selfplay import Game, self_play
from tools.fit_gomoku.values import fit_values

# Games, and nodes for each move.
GENERATIONS = ((200, 200), (300, 300), (500, 400), (1000, 600))
REMEMBERED = 3  # generations, whose games are fitted together


def first_tables() -> Tables:
    length = np.array(PATTERNS, np.float32) / Shape.FIVE
    strength = (length**3).sum(axis=1)
    return Tables(
        traits=np.array([0.3 * strength, -0.25 * strength])[..., np.newaxis],
        floors=np.array([-np.inf], np.float32),
        worth=np.ones(1, np.float32),
        tempo=np.zeros((), np.float32),
        appeal=np.array([[4 * np.sqrt(strength)] * 2 for _ in SITUATIONS]),
        nearness=np.zeros((len(SITUATIONS), 2, REACH + 1, REACH + 1), np.float32),
    )


def fit(examples: list[Example], seed: int) -> Tables:
    chance, steps = np.random.default_rng(seed), 500 + len(examples) // 25
    return Tables(**fit_values(examples, steps, chance), **fit_moves(examples, steps // 4, chance))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--processes", type=int, help="as many as there are cores, unless given")
    parser.add_argument("--out", type=Path, default=SHIPPED)
    parser.add_argument("--games", type=Path, help="a folder that keeps the games, to resume from")
    flags = parser.parse_args()

    tables, lately = first_tables(), list[list[Example]]()
    for number, (count, nodes) in enumerate(GENERATIONS):
        first_seed = (flags.seed * 1000 + number) * 1_000_000
        kept = flags.games and flags.games / f"{first_seed}-{count}-{nodes}.pickle"
        games: list[Game]
        if kept and kept.exists():
            games = pickle.loads(kept.read_bytes())
        else:
            with ProcessPoolExecutor(flags.processes) as pool:
                seeds = range(first_seed, first_seed + count)
                games = list(pool.map(partial(self_play, tables, nodes), seeds, chunksize=25))
            if kept:
                kept.write_bytes(pickle.dumps(games))
        lately = [*lately, [e for game in games for e in examples_of(game)]][-REMEMBERED:]
        examples = [example for generation in lately for example in generation]
        tables = fit(examples, first_seed)
        tables.save(flags.out)
        print(
            f"generation {number}: {count} games, fitted to {len(examples)} positions", flush=True
        )


if __name__ == "__main__":
    main()
