"""Finished games, and what they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass

from puzzles.core.game import Ending


@dataclass(frozen=True)
class Record:
    """Undo lets an attempt end again. It keeps its best of each ending, with help and without."""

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
    alone = [record for record in wins if not record.assisted]
    return Tally(
        played=_attempts(records),
        won=_attempts(wins),
        won_assisted=_attempts(wins) - _attempts(alone),
        best=_best(alone),
        best_assisted=_best([record for record in wins if record.assisted]),
    )


def _attempts(records: Sequence[Record]) -> int:
    return len({record.attempt for record in records})


def _best(wins: Sequence[Record]) -> Record | None:
    """The highest score, and among equal scores or none, the quickest."""
    return max(wins, key=lambda record: (record.score or 0, -record.seconds), default=None)
