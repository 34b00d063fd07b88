"""Where a game ID is typed or pasted."""

from __future__ import annotations

from tkinter import ttk
from typing import TYPE_CHECKING

from puzzles.ui import texts
from puzzles.ui.widgets import Box

if TYPE_CHECKING:
    from puzzles.ui.navigator import Navigator


def game_id_field(parent: Box, navigator: Navigator, letters: int) -> Box:
    look, field = parent.look, parent.box()
    style = parent.styles.entry(look, parent.fill)
    entry = ttk.Entry(field, style=style, font=look.font(16), width=letters)

    def paste() -> None:
        entry.delete(0, "end")
        entry.insert(0, navigator.clipboard().strip())
        entry.focus_set()

    def open_it() -> None:
        navigator.open_typed(entry.get())

    entry.bind("<Return>", lambda event: open_it())
    entry.pack(side="left", fill="x", expand=True)
    for text, command in ((texts.PASTE, paste), (texts.OPEN, open_it)):
        field.button(text, command, padding=(20, 7)).pack(side="left", padx=(look.px(8), 0))
    return field
