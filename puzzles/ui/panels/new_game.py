"""A game's options, or a game ID to open."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from puzzles.core.game import AnyGame
from puzzles.core.language import Text
from puzzles.core.options import Option, Options
from puzzles.ui import texts
from puzzles.ui.game_id_field import GameIdField
from puzzles.ui.panels.panel import Panel, form_row
from puzzles.ui.widgets import Box, Command

if TYPE_CHECKING:
    from puzzles.ui.navigator import Navigator


class NewGamePanel(Panel):
    def __init__(self, navigator: Navigator, game: AnyGame, options: Options) -> None:
        super().__init__(navigator.window, texts.NEW_GAME(game=game.title))
        self._navigator, self._game = navigator, game
        self._options = dict(options)

    def build_body(self, body: Box) -> None:
        self._rows = {}
        for option in self._game.options:
            row = body.choice(
                option.choices, self._options[option.key], partial(self._choose, option)
            )
            self._rows[option.key] = row
            form_row(body, option.label, row)
        body.rule().grid(columnspan=2, sticky="ew", pady=body.look.px(9))
        self._id_field = GameIdField(body, self._navigator, letters=10)
        form_row(body, texts.OR_GAME_ID, self._id_field)

    def buttons(self) -> list[tuple[Text, Command]]:
        return [(texts.CANCEL, self.window.close_panel), (texts.START, self._start)]

    def _choose(self, option: Option, value: str) -> None:
        self._options[option.key] = value
        if option.key == "level":
            for other in self._game.options:
                if not isinstance(other.default, str):
                    self._options[other.key] = other.default_at(value)
                    self._rows[other.key].show(other.default_at(value))

    def _start(self) -> None:
        if self._id_field.is_filled:
            self._id_field.open()
        else:
            self.window.settings.keep_options(self._game, self._options)
            self._navigator.new_game(self._game, self._options)
