"""The ways from screen to screen."""

import tkinter as tk
from collections.abc import Callable
from pathlib import Path

from puzzles.core.dice import fresh_seed
from puzzles.core.errors import InputError
from puzzles.core.game import AnyGame
from puzzles.core.game_id import GameId
from puzzles.core.library import Library
from puzzles.core.options import Options
from puzzles.core.play import AnyPlay, Play
from puzzles.ui import texts
from puzzles.ui.launcher import Launcher
from puzzles.ui.play_screen import PlayScreen
from puzzles.ui.window import Window


class Navigator:
    """Whatever cannot be opened gets a notice, and the game in progress stays."""

    def __init__(self, window: Window, library: Library) -> None:
        self.window, self.library = window, library

    def show_launcher(self) -> None:
        self.window.show(Launcher(self))

    def unfinished_play(self, game: AnyGame) -> AnyPlay | None:
        play = self.window.store.saved_play(game)
        return play if play and play.outcome is None else None

    def open_game(self, game: AnyGame) -> None:
        if play := self.unfinished_play(game):
            self.window.show(PlayScreen(self, play))
        else:
            self.new_game(game, self.window.settings.options(game))

    def new_game(self, game: AnyGame, options: Options) -> None:
        self._try(lambda: Play.deal(GameId(game, options, fresh_seed())))

    def open_play(self, play: AnyPlay) -> None:
        """Opening the puzzle that is already in progress continues it."""
        saved = self.unfinished_play(play.game) if play.game_id else None
        is_same = saved is not None and saved.game_id == play.game_id
        if is_same and isinstance(self.window.screen, PlayScreen):
            shown = self.window.screen.session.play
            saved = shown if shown.game is play.game else saved  # its clock is ahead of the save
        self.window.show(PlayScreen(self, saved if saved and is_same else play))

    def open_typed(self, text: str) -> None:
        self._try(lambda: self.library.open_pasted(text))

    def open_clipboard(self) -> None:
        self.open_typed(self.clipboard())

    def clipboard(self) -> str:
        try:
            return self.window.top.clipboard_get()
        except tk.TclError:  # empty, or not text
            return ""

    def choose_file(self) -> None:
        from tkinter import filedialog

        say = self.window.look.say
        kinds = [(say(texts.PUZZLE_FILES), "*.txt"), (say(texts.ALL_FILES), "*")]
        title = f"{say(texts.OPEN_FILE)} Pathplay"
        if name := filedialog.askopenfilename(parent=self.window.top, title=title, filetypes=kinds):
            self._try(lambda: self.library.open_file(Path(name)))

    def _try(self, make_play: Callable[[], AnyPlay]) -> None:
        try:
            play = make_play()
        except InputError as error:
            self.window.notify(error.cause)
        else:
            self.open_play(play)
