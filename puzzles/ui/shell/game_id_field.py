"""The field in which a game ID is typed or pasted."""

from collections.abc import Callable
from functools import partial

from puzzles.ui import texts
from puzzles.ui.shell.window import Window
from puzzles.ui.widgets.box import Box
from puzzles.ui.widgets.fields import TextField


class GameIdField:
    """It keeps what was typed, so that a change of size or language loses nothing."""

    def __init__(self, window: Window, open_typed: Callable[[str], object]) -> None:
        self._window, self._open_typed, self._typed = window, open_typed, ""

    def build(self, parent: Box, letters: int) -> Box:
        row = parent.box()
        self._entry = TextField(row, self._typed, partial(setattr, self, "_typed"), letters)
        self._entry.bind("<Return>", self._on_return)
        self._entry.bind("<<Paste>>", self._on_paste)
        self._entry.pack(side="left", fill="x", expand=True)
        for text, command in ((texts.PASTE, self._paste), (texts.OPEN, self.open)):
            row.button(text, command, padding=(11, 7)).pack(side="left", padx=(row.look.px(6), 0))
        return row

    @property
    def is_filled(self) -> bool:
        return bool(self._typed.strip())

    def open(self) -> None:
        self._open_typed(self._typed)

    def _on_return(self, event: object) -> str:
        self.open()
        return "break"  # or a dialog would take the key as well

    def _on_paste(self, event: object) -> str | None:
        """Paste as the button does if the text has a line break. Else leave it to Tk."""
        if "\n" not in self._window.clipboard:
            return None
        self._paste()
        return "break"

    def _paste(self) -> None:
        pasted = self._window.clipboard.strip()
        if "\n" in pasted:  # the field would show a box for each line break
            self._open_typed(pasted)
        else:
            self._entry.show(pasted)
            self._entry.focus_set()
