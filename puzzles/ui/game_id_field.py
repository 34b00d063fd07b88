"""Where a game ID is typed or pasted."""

from __future__ import annotations

from tkinter import ttk
from typing import TYPE_CHECKING

from puzzles.ui import dialogs, texts
from puzzles.ui.widgets import Box

if TYPE_CHECKING:
    from puzzles.ui.navigator import Navigator


class GameIdField(Box):
    def __init__(self, parent: Box, navigator: Navigator, letters: int) -> None:
        super().__init__(parent, parent.styles, parent.look, parent.fill)
        self._navigator, look = navigator, self.look
        style = self.styles.entry(look, self.fill)
        self._entry = ttk.Entry(self, style=style, font=look.font(16), width=letters)
        self._entry.bind("<Return>", lambda event: self.open())
        self._entry.pack(side="left", fill="x", expand=True)
        for text, command in ((texts.PASTE, self._paste), (texts.OPEN, self.open)):
            self.button(text, command, padding=(20, 7)).pack(side="left", padx=(look.px(8), 0))

    @property
    def is_filled(self) -> bool:
        return bool(self._entry.get().strip())

    def open(self) -> None:
        self._navigator.open_typed(self._entry.get())

    def _paste(self) -> None:
        self._entry.delete(0, "end")
        self._entry.insert(0, dialogs.clipboard(self._navigator.window).strip())
        self._entry.focus_set()
