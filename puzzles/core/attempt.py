"""What a play of any game has: its options, its clock, how it ended, and whether there was help."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from typing import Any, Generic

from puzzles.core.clock import Clock
from puzzles.core.game import CUSTOM, BaseGame, Ending, Outcome, State
from puzzles.core.options import Options
from puzzles.core.records import Record


class Attempt(ABC, Generic[State]):
    clock: Clock
    attempt: str  # tells this play from every other in the records

    def __init__(
        self, game: BaseGame[State], options: Options, game_id: str | None, seed: int
    ) -> None:
        """A puzzle from a file has no game ID."""
        self.game, self.options, self.game_id, self.seed = game, options, game_id, seed
        self.assisted = False
        self.is_a_trial = False  # then it is not saved, so the game in progress stays
        self._begin()

    @property
    @abstractmethod
    def state(self) -> State: ...

    @property
    @abstractmethod
    def file_text(self) -> str:
        """The puzzle as a file, for one that has no game ID."""

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    @property
    def score(self) -> int | None:
        won = self.outcome is not None and self.outcome.ending is Ending.WON
        return self.game.score(self.state, (self.clock.left or 0) if won else 0)

    @property
    def records_level(self) -> str | None:
        return self.game.records_level(self.options) if self.game_id else CUSTOM

    def restart(self) -> None:
        """A new attempt, in which help once seen still counts."""
        if self.outcome and self.game.result_shows_answer:
            self.assisted = True
        self._begin()

    def record(self) -> Record | None:
        outcome, level = self.outcome, self.records_level
        if outcome is None or level is None:
            return None
        return Record(
            attempt=self.attempt,
            game=self.game.name,
            level=level,
            ending=outcome.ending,
            score=self.score,
            stars=outcome.stars,
            seconds=self.clock.elapsed,
            assisted=self.assisted,
            game_id=self.game_id,
        )

    def _begin(self) -> None:
        self.attempt = os.urandom(8).hex()


AnyPlay = Attempt[Any]
