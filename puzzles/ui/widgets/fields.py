"""Fields for typing and choosing. Each reports every change, so that a rebuild loses nothing."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import font as tkfont
from tkinter import ttk
from typing import Any

from puzzles.core.language import Text, width_in_letters
from puzzles.draw.theme import Theme
from puzzles.ui.widgets.box import Box

Typed = Callable[[str], object]

_MOST_LETTERS = 30


def letters_to_hold(text: str, fewest: int) -> int:
    """The width in letters of a field that grows with its text.

    It has an upper limit, since X11 ends a program whose widget is over 32,767 pixels wide.
    """
    return min(max(fewest, width_in_letters(text) + 1), _MOST_LETTERS)


def plain_colours(theme: Theme, fill: str) -> dict[str, Any]:
    """The options that give a plain Tk widget the theme's colours, and no border."""
    return {
        "background": fill,
        "foreground": theme.ink,
        "selectbackground": theme.accent,
        "selectforeground": theme.on_accent,
        "borderwidth": 0,
        "highlightthickness": 0,
    }


class TextField(ttk.Entry):
    def __init__(self, parent: Box, text: str, typed: Typed, letters: int = 8) -> None:
        look = parent.look
        self._text = tk.StringVar(parent, text)
        style = parent.styles.entry(look, parent.fill)
        super().__init__(
            parent, style=style, font=look.font(16), width=letters, textvariable=self._text
        )
        trace = self._text.trace_add("write", lambda *_: typed(self._text.get()))
        self.bind("<Destroy>", lambda event: self._text.trace_remove("write", trace))

    def select_all(self) -> None:
        """Take the focus, so that what is typed replaces the text."""
        self.focus_set()
        self.selection_range(0, "end")

    def show(self, text: str) -> None:
        """Replace the text, and show its end."""
        self._text.set(text)
        self.icursor("end")
        self.xview_moveto(1)


class Paragraph(Box):
    """A field for a few lines of text. Tab leaves it."""

    def __init__(self, parent: Box, text: str, typed: Typed, is_chinese: bool) -> None:
        look, theme = parent.look, parent.look.theme
        style = parent.styles.surface(look, theme.paper, parent.fill, radius=9)
        padding = look.px(10), look.px(7)
        super().__init__(parent, parent.styles, look, theme.paper, style=style, padding=padding)
        self._typed = typed
        self.text = tk.Text(
            self,
            font=look._replace(language="zh" if is_chinese else "en").font(16),
            width=1,
            height=3,
            wrap="char" if is_chinese else "word",
            insertbackground=theme.ink,
            **plain_colours(theme, self.fill),
        )
        self.text.insert("1.0", text)
        self.text.configure(undo=True)
        self.text.edit_modified(False)
        self.text.pack(fill="both", expand=True)
        self.text.bind("<<Modified>>", self._on_change)
        self.text.bind("<<Paste>>", self._on_paste)
        self.text.bind("<Tab>", self._on_tab)
        self.text.bind("<FocusIn>", lambda event: self.state(["active"]))
        self.text.bind("<FocusOut>", lambda event: self.state(["!active"]))

    def show(self, text: str) -> None:
        """Replace the text. That is not reported as typing, and cannot be undone."""
        self.text.replace("1.0", "end", text)
        self.text.edit_reset()
        self.text.edit_modified(False)

    def _on_change(self, event: "tk.Event[tk.Text]") -> None:
        if self.text.edit_modified():
            self.text.edit_modified(False)
            self._typed(self.text.get("1.0", "end-1c"))

    def _on_paste(self, event: "tk.Event[tk.Text]") -> None:
        """Paste in place of the selection, which Tk on Linux would keep."""
        if self.text.tag_ranges("sel"):
            self.text.delete("sel.first", "sel.last")

    def _on_tab(self, event: "tk.Event[tk.Text]") -> str:
        self.tk.call("tk::TabToWindow", self.text.tk_focusNext())
        return "break"


class Listing(Paragraph):
    """A field for the text of a file, in type of one width, in which a line can be marked."""

    def __init__(self, parent: Box, text: str, typed: Typed) -> None:
        super().__init__(parent, text, typed, is_chinese=False)
        family = tkfont.nametofont("TkFixedFont", self).actual("family")
        self.text.configure(font=(family, self.look.font(16)[1]), wrap="none")
        self.text.tag_configure("marked", background=self.look.theme.alert)
        self.text.tag_raise("sel")

    def mark_line(self, number: int | None) -> None:
        self.text.tag_remove("marked", "1.0", "end")
        if number:
            self.text.tag_add("marked", f"{number}.0", f"{number + 1}.0")


class ListField(Box):
    """A list with one line chosen. The wheel, the arrows and a drag past its edge scroll it."""

    def __init__(self, parent: Box, choose: Callable[[int], object]) -> None:
        look, theme = parent.look, parent.look.theme
        style = parent.styles.surface(look, theme.paper, parent.fill, radius=9)
        super().__init__(parent, parent.styles, look, theme.paper, style=style, padding=look.px(7))
        self.items = tk.Listbox(
            self,
            font=look.font(15),
            width=1,
            height=1,
            activestyle="none",
            exportselection=False,
            **plain_colours(theme, self.fill),
        )
        self.items.pack(fill="both", expand=True)
        self.items.bind("<<ListboxSelect>>", lambda event: [choose(n) for n in self._selection()])

    def show(self, lines: Sequence[Text], chosen: int) -> None:
        self.items.delete(0, "end")
        self.items.insert(0, *(f" {self.look.say(line)}" for line in lines))
        self.items.selection_set(chosen)
        self.items.activate(chosen)
        self.items.see(chosen)

    def _selection(self) -> list[int]:
        return [n for n in range(self.items.size()) if self.items.selection_includes(n)]
