"""Finished games, and what they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass

from puzzles.core.game import Ending


@dataclass(frozen=True)
class Record:
    """An attempt has one record for each ending it reached: it may be lost, undone, and won."""

    attempt: str
    game: str
    level: str
    ending: str
    score: int | None
    stars: int | None
    seconds: float
    assisted: bool
    game_id: str | None


@dataclass(frozen=True)
class Tally:
    played: int
    won: int
    won_assisted: int
    best: Record | None  # of the wins without help
    best_assisted: Record | None


def tally(records: Sequence[Record]) -> Tally:
    wins = [record for record in records if record.ending == Ending.WON]
    assisted = [record for record in wins if record.assisted]
    return Tally(
        played=len({record.attempt for record in records}),
        won=len(wins),
        won_assisted=len(assisted),
        best=_best([record for record in wins if not record.assisted]),
        best_assisted=_best(assisted),
    )


def _best(wins: Sequence[Record]) -> Record | None:
    """The highest score, and among equal scores or none, the quickest."""
    return max(wins, key=lambda record: (record.score or 0, -record.seconds), default=None)
