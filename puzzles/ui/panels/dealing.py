"""Shown while the worker deals a puzzle, which with custom options can take seconds."""

from collections.abc import Callable
from functools import partial

from puzzles.core.game_id import GameId
from puzzles.core.language import Text
from puzzles.core.play import AnyPlay, Play
from puzzles.ui import texts
from puzzles.ui.jobs import await_job
from puzzles.ui.panels.panel import Panel
from puzzles.ui.timers import Timers
from puzzles.ui.widgets import Box, Command
from puzzles.ui.window import Window


class DealingPanel(Panel):
    def __init__(self, window: Window, game_id: GameId) -> None:
        super().__init__(window, texts.NEW_GAME(game=game_id.game.title))
        self._game_id, self._timers = game_id, Timers(window.top)

    def deal(self, take: Callable[[AnyPlay], object]) -> None:
        game_id = self._game_id
        self.window.open_panel(self)  # first, since the game behind gives up the worker
        await_job(
            self.window.worker,
            self._timers,
            partial(game_id.game.deal, game_id.options, game_id.seed),
            lambda start: take(Play.dealt(game_id, start)),
            self._refuse,
        )

    def build_body(self, body: Box) -> None:
        body.label(texts.DEALING).pack(anchor="w")

    def buttons(self) -> list[tuple[Text, Command]]:
        return [(texts.CANCEL, self.window.close_panel)]

    def close(self) -> None:
        self._timers.cancel_all()
        self.window.worker.cancel()

    def _refuse(self, cause: Text) -> None:
        self.window.close_panel()
        self.window.notify(cause)
