"""A game's options, or a game ID to open."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from puzzles.core.game import AnyGame
from puzzles.core.language import Text
from puzzles.core.options import FreeOption, Option, Options, SliderOption
from puzzles.ui import texts
from puzzles.ui.game_id_field import GameIdField
from puzzles.ui.panels.panel import Panel, form_row
from puzzles.ui.slider import Slider
from puzzles.ui.widgets import Box, Command

if TYPE_CHECKING:
    from puzzles.ui.navigator import Navigator


class NewGamePanel(Panel):
    def __init__(self, navigator: Navigator, game: AnyGame, options: Options) -> None:
        super().__init__(navigator.window, texts.NEW_GAME(game=game.title))
        self._navigator, self._game = navigator, game
        self._given, self._options = options, dict(options)

    def build_body(self, body: Box) -> None:
        self._rows: dict[str, Callable[[str], object]] = {}  # each shows a value
        for option in self._game.options:
            if isinstance(option, SliderOption):
                self._add_slider(body, option)
                continue
            value, choices = self._options[option.key], dict(option.choices)
            if isinstance(option, FreeOption):  # set elsewhere; here it can only be put back
                choices.setdefault(self._given[option.key], texts.EDITED)
            if len(choices) == 1:
                continue
            row = body.choice(choices, value, partial(self._choose, option))
            self._rows[option.key] = row.show
            form_row(body, option.label, row)
        body.rule().grid(columnspan=2, sticky="ew", pady=body.look.px(9))
        self._id_field = GameIdField(body, self._navigator, letters=10)
        form_row(body, texts.OR_GAME_ID, self._id_field)

    def buttons(self) -> list[tuple[Text, Command]]:
        return [(texts.CANCEL, self.window.close_panel), (texts.START, self._start)]

    def _add_slider(self, body: Box, option: SliderOption) -> None:
        row, span = body.box(), option.most - option.least

        def show(value: str) -> None:
            self._options[option.key] = value
            reading.show(option.reading(value=value))
            slider.show((int(value) - option.least) / span)

        slider = Slider(row, lambda share: show(str(option.least + round(share * span))))
        reading = row.label(size=15)
        row.columnconfigure(0, weight=1)
        row.columnconfigure(1, minsize=body.look.px(96))
        slider.grid(row=0, column=0, sticky="ew")
        reading.grid(row=0, column=1, sticky="e")
        self._rows[option.key] = show
        show(self._options[option.key])
        form_row(body, option.label, row)

    def _choose(self, option: Option, value: str) -> None:
        self._options[option.key] = value
        if option.key == "level":
            for other in self._game.options:
                if not isinstance(other.default, str):
                    self._options[other.key] = other.default_at(value)
                    self._rows[other.key](other.default_at(value))

    def _start(self) -> None:
        if self._id_field.is_filled:
            self._id_field.open()
        else:
            free = {o.key for o in self._game.options if isinstance(o, FreeOption)}
            lasting = {key: value for key, value in self._options.items() if key not in free}
            self.window.settings.keep_options(self._game, lasting)
            self._navigator.new_game(self._game, self._options)
