"""Link Match's deals, hints and journey: `python -m benchmarks.link [deals|hints|journey]...`."""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterable
from statistics import correlation, median

from benchmarks.bots.link import effort
from puzzles.core.clock import Deadline
from puzzles.core.dice import Dice
from puzzles.core.options import Options, settle
from puzzles.games.link.board import Board
from puzzles.games.link.game import GAME
from puzzles.games.link.rules import LinkState, Match
from puzzles.games.link.sight import open_pairs
from puzzles.games.link.sliding import SHIFTS
from puzzles.games.link.solver import solve

RANDOM_MOVES = 10
PLAYS = 40


def _row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def _head(*names: str) -> None:
    print()
    _row(*names)
    print("|---" * len(names) + "|")


def _options(shift: str, size: str = "10x10") -> Options:
    return settle(GAME.options, {"shift": shift, "size": size})


def _milliseconds_to_deal(options: Options, seeds: Iterable[int]) -> list[float]:
    times = []
    for seed in seeds:
        started = time.perf_counter()
        GAME.deal(options, seed)
        times.append(1000 * (time.perf_counter() - started))
    return times


def is_cleared_by_hints(state: LinkState) -> bool:
    history = [state]
    while history[-1].board.tiles and (route := GAME.hint(history).cells):
        history.append(GAME.play(history[-1], Match((route[0], route[-1]))))
    return not history[-1].board.tiles


def after_random_moves(board: Board, dice: Dice) -> Board:
    for _ in range(RANDOM_MOVES):
        if pairs := list(open_pairs(board)):
            board = board.without(dice.pick(pairs))
    return board


def report_deals(seeds: range) -> None:
    """The large board gets a tenth of the seeds."""
    _head("Shift", "10x10: median, worst", "Ratio to `none`", "20x12: worst", "Cleared by Hint")
    still = 0.0
    for shift in SHIFTS:
        usual = _milliseconds_to_deal(_options(shift), seeds)
        large = _milliseconds_to_deal(_options(shift, "20x12"), seeds[::10])
        cleared = sum(is_cleared_by_hints(GAME.deal(_options(shift), seed)) for seed in seeds)
        still = still or median(usual)
        _row(
            f"`{shift}`",
            f"{median(usual):.0f} ms, {max(usual):.0f} ms",
            f"{median(usual) / still:.1f}x",
            f"{max(large):.0f} ms",
            f"{cleared} of {len(seeds)}",
        )


def report_hints(seeds: range) -> None:
    _head("Shift", "Decided in 1 s", "Clearable", "Not", "Undecided", "Median time")
    for shift in SHIFTS:
        verdicts: Counter[bool | None] = Counter()
        times = []
        for seed in seeds:
            board = after_random_moves(GAME.deal(_options(shift), seed).board, Dice(seed))
            started = time.perf_counter()
            verdicts[solve(board, Deadline(1)).clearable] += 1
            times.append(1000 * (time.perf_counter() - started))
        decided = f"{1 - verdicts[None] / len(seeds):.1%}"
        counts = (verdicts[verdict] for verdict in (True, False, None))
        _row(f"`{shift}`", decided, *counts, f"{median(times):.0f} ms")


def report_journey(seeds: range) -> None:
    """The levels were chosen on the first plays, so the next ones check the order."""
    _head("Level", "Name", "Options", "Looks a minute", "In fresh plays", "Shuffles a play")
    fresh_paces = []
    for number, stage in enumerate(GAME.journey, 1):
        options = settle(GAME.options, stage.options)
        first, fresh = (effort(options, stage.seed, range(n, n + PLAYS)) for n in (0, PLAYS))
        fresh_paces.append(fresh.looks_a_minute)
        own = (
            value if key in ("level", "size") else f"{key} {value}"
            for key, value in stage.options.items()
            if key != "mode"
        )
        paces = (f"{one.looks_a_minute:.1f}" for one in (first, fresh))
        _row(number, stage.title.en, ", ".join(own), *paces, f"{fresh.shuffles:.1f}")
    ranks = [sorted(fresh_paces).index(pace) for pace in fresh_paces]
    print(f"\nRank correlation of fresh plays: {correlation(range(len(ranks)), ranks):.3f}")


REPORTS: dict[str, Callable[[range], None]] = {
    "deals": report_deals,
    "hints": report_hints,
    "journey": report_journey,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="*", choices=[*REPORTS, "all"], default="all")
    parser.add_argument("--seeds", type=int, default=1000)
    flags = parser.parse_args()
    for name, report in REPORTS.items():
        if name in flags.reports or "all" in flags.reports:
            report(range(flags.seeds))
