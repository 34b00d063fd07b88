"""The ways from screen to screen."""

import tkinter as tk
from collections.abc import Callable
from pathlib import Path

from puzzles.core.dice import fresh_seed
from puzzles.core.errors import InputError
from puzzles.core.game import CUSTOM, AnyGame
from puzzles.core.game_id import GameId
from puzzles.core.library import Library
from puzzles.core.options import Options
from puzzles.core.play import AnyPlay, Play
from puzzles.ui import texts
from puzzles.ui.launcher import Launcher
from puzzles.ui.panels.dealing import DealingPanel
from puzzles.ui.play_screen import PlayScreen
from puzzles.ui.window import Window

_TK_LOCALES = {"en": "en", "zh": "zh_cn"}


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
        self._deal(GameId(game, options, fresh_seed()))

    def open_play(self, play: AnyPlay) -> None:
        """The puzzle that was played last continues, or restarts with any help still counting."""
        last = self._last_play(play.game) if play.game_id else None
        if last and last.game_id == play.game_id:
            play = last
            if play.outcome:
                play.restart()
        self.window.show(PlayScreen(self, play))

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

        assert self.window.screen
        self.window.screen.interrupted()
        say, tcl = self.window.look.say, self.window.top.tk
        # On Linux the dialog is Tk's own, in the words of its message catalogue.
        tcl.call("msgcat::mclocale", _TK_LOCALES[self.window.look.language])
        tcl.eval("msgcat::mcload [file join $tk_library msgs]")
        kinds = [(say(texts.PUZZLE_FILES), "*.txt"), (say(texts.ALL_FILES), "*")]
        title = f"{say(texts.OPEN_FILE)} Pathplay"
        if name := filedialog.askopenfilename(parent=self.window.top, title=title, filetypes=kinds):
            self._try(lambda: self.library.open_file(Path(name)))

    def _last_play(self, game: AnyGame) -> AnyPlay | None:
        screen = self.window.screen
        if isinstance(screen, PlayScreen) and screen.session.game is game:
            return screen.session.play  # its clock is ahead of the save
        return self.window.store.saved_play(game)

    def _deal(self, game_id: GameId) -> None:
        if game_id.game.records_level(game_id.options) == CUSTOM:
            DealingPanel(self.window, game_id).deal(self.open_play)
        else:  # a level as it is set deals faster than the worker starts
            self.open_play(Play.deal(game_id))

    def _try(self, read: Callable[[], GameId | AnyPlay]) -> None:
        try:
            found = read()
        except InputError as error:
            self.window.notify(error.cause)
            return
        if isinstance(found, GameId):
            self._deal(found)
        else:
            self.open_play(found)
