"""One play of one puzzle: its moves, its clock, and whether the player had help."""

from __future__ import annotations

import os
from typing import Any, Generic

from puzzles.core import texts
from puzzles.core.clock import Clock
from puzzles.core.dice import Dice
from puzzles.core.errors import IllegalMove
from puzzles.core.game import CUSTOM, Ending, Game, Move, Outcome, State
from puzzles.core.game_id import GameId
from puzzles.core.history import History
from puzzles.core.options import Options
from puzzles.core.records import Record


class Play(Generic[State, Move]):
    clock: Clock
    attempt: str  # tells this play from every other in the records

    def __init__(
        self,
        game: Game[State, Move],
        options: Options,
        start: State,
        game_id: str | None = None,  # a puzzle from a file has none
        seed: int = 0,
    ) -> None:
        self.game = game
        self.options = options
        self.game_id = game_id
        self.seed = seed
        self.history = History(game, start)
        self.assisted = False
        self.is_a_trial = False  # then it is not saved, so the game in progress stays
        self._begin_attempt()

    @staticmethod
    def deal(game_id: GameId) -> Play[Any, Any]:
        return Play.dealt(game_id, game_id.game.deal(game_id.options, game_id.seed))

    @staticmethod
    def dealt(game_id: GameId, start: object) -> Play[Any, Any]:
        return Play(game_id.game, game_id.options, start, str(game_id), game_id.seed)

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def outcome(self) -> Outcome | None:
        ended = self.game.outcome(self.state)
        if ended is None and self.clock.run_out:
            return Outcome(Ending.LOST, texts.TIME_UP, texts.TIME_UP_DETAIL)
        return ended

    @property
    def score(self) -> int | None:
        won = self.outcome is not None and self.outcome.ending is Ending.WON
        return self.game.score(self.state, (self.clock.left or 0) if won else 0)

    @property
    def records_level(self) -> str | None:
        return self.game.records_level(self.options) if self.game_id else CUSTOM

    def dice(self) -> Dice:
        """Chance for the next move: one game ID, played one way, goes one way."""
        return Dice(self.seed * 100_003 + self.history.position)

    def move(self, move: Move) -> None:
        if self.outcome:
            raise IllegalMove(texts.GAME_OVER)
        self.history.play(move)

    def undo_position(self) -> int | None:
        """Where Undo goes. After the time ran out, it takes back only the running out."""
        return self.history.position if self.clock.run_out else self.history.undo_position()

    def go_to(self, position: int) -> None:
        """Undo or redo until that many moves are on the board."""
        self.assisted = True
        self.history.position = position
        if self.clock.run_out:
            self.clock = Clock(None, self.clock.elapsed)

    def restart(self) -> None:
        """A new attempt. The moves stay there to redo, and help once seen still counts."""
        if self.outcome and self.game.result_shows_answer:
            self.assisted = True
        self._begin_attempt()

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

    def _begin_attempt(self) -> None:
        self.attempt = os.urandom(8).hex()
        self.history.position = 0
        relaxed = self.options.get("clock") == "relaxed"
        self.clock = Clock(None if relaxed else self.game.time_limit(self.state, self.options))


AnyPlay = Play[Any, Any]
