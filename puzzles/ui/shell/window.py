"""The one window. It shows a screen or a dialog in its place, with any notice over it."""

from __future__ import annotations

import tkinter as tk
from functools import cached_property, partial
from pathlib import Path
from tkinter import ttk
from typing import TYPE_CHECKING

from puzzles.core.language import Language, Text
from puzzles.core.memory import return_free_memory
from puzzles.core.storage.settings import Settings
from puzzles.core.storage.store import Store
from puzzles.draw.font_advice import font_advice
from puzzles.draw.theme import THEMES
from puzzles.ui import texts
from puzzles.ui.shell import win32
from puzzles.ui.shell.blank import BLANK_KEYS, Blank
from puzzles.ui.shell.notice import build_notice, seconds_to_read
from puzzles.ui.shell.page import Page, Screen
from puzzles.ui.shell.sound import Sound
from puzzles.ui.shell.startup import StartupQueue
from puzzles.ui.widgets import keys
from puzzles.ui.widgets.box import Box
from puzzles.ui.widgets.double_click import install_guard
from puzzles.ui.widgets.fonts import Fonts
from puzzles.ui.widgets.look import (
    DESIGN_HEIGHT,
    DESIGN_WIDTH,
    PROJECTOR_TYPE_SCALE,
    SMALLEST_SCALE,
    Look,
    scale_for,
)
from puzzles.ui.widgets.styles import Styles
from puzzles.ui.widgets.timers import AFTER_RESIZING, Timers

if TYPE_CHECKING:
    from puzzles.core.worker import Worker

_FIRST_SIZE = (1200, 720)
_LARGEST_STEP_OF_A_DRAG = 0.25  # in scale; after a jump, as to full screen, no more sizes follow
_KEYS_PAST_A_PARAGRAPH = ("escape", "f1", "f5", "f11")
_KEYS_PAST_AN_ENTRY = (*_KEYS_PAST_A_PARAGRAPH, "up", "down", "ctrl+o")


class Window:
    def __init__(
        self, top: tk.Tk | tk.Toplevel, styles: Styles, folder: Path, language: Language | None
    ) -> None:
        self.top, self._styles, self.folder = top, styles, folder
        self.timers = Timers(top)
        self._areas: dict[str, Box] = {}
        self.screen: Screen | None = None
        self.dialog: Page | None = None
        self._under_help: Page | None = None  # the screen or dialog that Help is covering
        self.notice: Text | None = None
        self.is_projecting = False
        self.is_half_built = False  # true afterwards only if an error cut the building short
        self._warning: Text | None = None
        self.store = Store(folder, self.warn)
        self.settings = Settings(self.store)
        self.sound = Sound(self.settings)
        self.startup = StartupQueue(top, self.timers)
        self._fonts = Fonts(top)
        self._language: Language = language or self.settings["language"]
        self._size = self._opening_size = self._first_size()
        self.look = self._due_look()
        self._set_up_top()

    @cached_property
    def worker(self) -> Worker:
        from puzzles.core.worker import Worker

        return Worker()

    def show(self, screen: Screen) -> None:
        self.is_half_built = True
        if self.screen:
            self._dismiss_notice()
        self.clear()
        self.screen = screen
        self._build_all()
        self._come_on_screen(screen)

    def clear(self) -> None:
        """Close the screen and its dialog, and forget both even if closing one fails."""
        screen, self.screen = self.screen, None
        try:
            self._set_dialog(None)
        finally:
            if screen:
                screen.close()

    def open_dialog(self, dialog: Page) -> None:
        assert self.screen
        self.screen.set_on_screen(False)
        self._set_dialog(dialog)
        self._build_dialog()
        dialog.take_focus()

    def close_dialog(self) -> None:
        assert self.screen
        if self._under_help and self._under_help is not self.screen:
            self.open_dialog(self._under_help)
            return
        self._set_dialog(None)
        self._drop_area("dialog")
        self._areas["screen"].grid()
        self._come_on_screen(self.screen)

    def open_help(self) -> None:
        """Show the screen's help. Closing it brings back any dialog, as it was filled in."""
        assert self.screen
        under = self.dialog or self.screen
        if not (self._under_help or under.is_busy):
            self.open_dialog(self.screen.help())
            self._under_help = under

    def notify(self, notice: Text | None, is_error: bool = True) -> None:
        """Show a notice until the next click. Good news also goes once it has been read."""
        self.notice, self._is_error = notice, is_error
        self._drop_area("notice")
        self.timers.after("notice", 0, self._build_notice)  # later, since any code may call this

    def warn(self, notice: Text) -> None:
        """Show a notice that stays until it is closed."""
        self._warning = notice
        self.notify(notice)

    def interrupt(self) -> None:
        """Pause a game, unless a dialog has stopped it already."""
        if self.screen and not self.dialog:
            self.screen.interrupted()

    @property
    def clipboard(self) -> str:
        try:
            return self.top.clipboard_get()
        except tk.TclError:  # empty, or not text
            return ""

    def set_language(self, language: Language) -> None:
        self.settings["language"] = self._language = language
        self._restyle()

    def set_theme(self, name: str) -> None:
        self.settings["theme"] = name
        self._restyle()

    @property
    def is_full_screen(self) -> bool:
        return bool(self.top.attributes("-fullscreen"))

    def set_full_screen(self, full: bool) -> None:
        self.top.attributes("-fullscreen", full)

    def toggle_projector(self) -> None:
        """Turn projector mode on or off: full screen, large type and high contrast."""
        self.is_projecting = not self.is_projecting
        self.set_full_screen(self.is_projecting)
        self._restyle()

    def rebuild(self) -> None:
        """Build the page again, after its layout has changed."""
        page = self.dialog or self.screen
        assert page
        if self.dialog:
            self._build_dialog()
        else:
            self._build_all()
        page.take_focus()

    def close(self) -> None:
        try:
            self.clear()
            if not self.is_full_screen and self._size != self._opening_size:
                self.settings["window size"] = self._size
        finally:
            self.sound.set_music(False)
            if "worker" in vars(self):
                self.worker.close()
            self.store.close()
            self.timers.cancel_all()
            win32.keep_the_clipboard()
            self.top.destroy()

    def _come_on_screen(self, screen: Screen) -> None:
        if not screen.has_music:
            self.sound.set_music(False)
        screen.set_on_screen(True)
        screen.take_focus()

    def _set_dialog(self, dialog: Page | None) -> None:
        left, self.dialog = self.dialog, dialog
        self._under_help = None
        if left:
            left.close()

    def _set_up_top(self) -> None:
        top = self.top
        top.geometry("{}x{}".format(*self._size))
        top.minsize(round(DESIGN_WIDTH * SMALLEST_SCALE), round(DESIGN_HEIGHT * SMALLEST_SCALE))
        top.grid_propagate(False)
        top.columnconfigure(0, weight=1)
        top.rowconfigure(0, weight=1)
        top.protocol("WM_DELETE_WINDOW", self.close)
        only_top = f"Only{top}"  # a binding on `top` itself hears every widget inside it too
        top.bindtags([only_top, *top.bindtags()])
        on_resize = top.register(lambda width, height: self._on_resize(int(width), int(height)))
        top.bind_class(only_top, "<Configure>", f"{on_resize} %w %h")
        top.bind("<Unmap>", self._on_unmap)
        top.bind("<Button-1>", self._on_click)
        top.bind("<KeyPress>", self._on_key)
        top.bind("<KP_Enter>", lambda event: event.widget.event_generate("<Return>"))
        top.bind("<KeyRelease>", self._on_key_up)
        top.bind("<FocusIn>", self._on_focus)
        top.bind("<FocusOut>", lambda event: self.timers.after("focus", 0, self._check_focus))
        install_guard(top)
        keys.bind_editing_keys(top)

    def _first_size(self) -> tuple[int, int]:
        scale = self._fonts.screen_scale
        width, height = self.settings["window size"] or [round(n * scale) for n in _FIRST_SIZE]
        room_for_bars = round(90 * scale)
        return (
            min(width, self.top.winfo_screenwidth()),
            min(height, self.top.winfo_screenheight() - room_for_bars),
        )

    def _due_look(self) -> Look:
        if self._language == "zh" and not self._fonts.has_chinese:
            self._language = "en"
            self.notify(texts.NO_CHINESE_FONT(advice=font_advice(for_tk=True)))
        name = "projector" if self.is_projecting else self.settings["theme"]
        theme = THEMES.get(name, THEMES["light"])
        type_scale = PROJECTOR_TYPE_SCALE if self.is_projecting else 1
        return Look(theme, scale_for(*self._size), self._language, self._fonts, type_scale)

    def _restyle(self) -> None:
        look = self._due_look()
        if look != self.look:
            self.look = look
            focus = str(self.top.tk.call("focus", "-lastfor", self.top))
            self._build_all()
            if self.top.tk.call("winfo", "exists", focus):  # the new widget has the same name
                self.top.tk.call("focus", focus)

    def _build_all(self) -> None:
        assert self.screen
        had_a_screen = "screen" in self._areas
        self.top.configure(background=self.look.theme.paper)
        self._drop_area("dialog")
        self._build(self.screen, "screen")
        self._build_dialog()
        self._build_notice()
        if had_a_screen:
            return_free_memory()

    def _build_dialog(self) -> None:
        if self.dialog:
            self._areas["screen"].grid_remove()
            self._build(self.dialog, "dialog")

    def _build(self, page: Page, area: str) -> None:
        self.is_half_built = True
        box = self._new_area(area, self.look.theme.paper)
        box.grid(row=0, column=0, sticky="nsew")
        box.lower()  # under any notice
        page.build(box)
        self.is_half_built = False

    def _build_notice(self) -> None:
        if self.notice:
            area = self._new_area("notice", self.look.theme.muted)
            close = partial(self.notify, None)
            build_notice(area, self.notice, self._is_error, close)
            if not self._is_error:
                self.timers.after("notice", seconds_to_read(self.notice), close)

    def _dismiss_notice(self) -> None:
        if self.notice is not self._warning:
            self.notify(None)

    def _new_area(self, name: str, fill: str) -> Box:
        self._drop_area(name)
        self._areas[name] = Box(self.top, self._styles, self.look, fill, name=name)
        return self._areas[name]

    def _drop_area(self, name: str) -> None:
        if name in self._areas:
            self._areas.pop(name).destroy()

    def _on_resize(self, width: int, height: int) -> None:
        if (width, height) != self._size:
            self._size = width, height
            is_a_jump = abs(scale_for(*self._size) - self.look.scale) > _LARGEST_STEP_OF_A_DRAG
            self.timers.after("resize", 0 if is_a_jump else AFTER_RESIZING, self._restyle)

    def _on_click(self, event: tk.Event[tk.Misc]) -> None:
        if "notice" in self._areas:  # one that this click has caused is not built yet
            self._dismiss_notice()

    def _on_unmap(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is self.top and self.top.state() == "iconic":
            self.interrupt()

    def _on_focus(self, event: tk.Event[tk.Misc]) -> None:
        focus = str(self.top.tk.call("focus", "-lastfor", self.top))
        is_a_field = str(self.top.tk.call("winfo", "class", focus)) in keys.TEXT_FIELDS
        win32.allow_input_method(self.top, is_a_field)

    def _check_focus(self) -> None:
        focus = str(self.top.tk.call("focus"))  # empty while another program has it
        is_ours = focus and str(self.top.tk.call("winfo", "toplevel", focus)) == str(self.top)
        if self.screen and not is_ours:
            self.screen.lost_focus()

    def _on_key_up(self, event: tk.Event[tk.Misc]) -> None:
        if self.screen:
            self.screen.key_up(keys.bare_key_name(event))

    def _on_key(self, event: tk.Event[tk.Misc]) -> None:
        name, page = keys.key_name(event), self.dialog or self.screen
        # A widget that the key has already destroyed arrives as its name.
        if page is None or not isinstance(event.widget, tk.Misc):
            return
        if isinstance(page, Blank):
            self.close_dialog()
            return
        submits = self.dialog and name == "return"
        if isinstance(event.widget, ttk.Entry) and not (submits or name in _KEYS_PAST_AN_ENTRY):
            return
        if isinstance(event.widget, tk.Text) and name not in _KEYS_PAST_A_PARAGRAPH:
            return
        if isinstance(event.widget, ttk.Button | ttk.Frame) and name in keys.PRESS:
            return
        if name == "f1":
            self.open_help()
        elif name == "f11":
            self.set_full_screen(not self.is_full_screen)
        elif name == "escape" and self.notice:
            self.notify(None)
        elif name == "escape" and self.dialog:
            self.close_dialog()
        elif name == "f5" or (name == "escape" and self.is_projecting):
            self.toggle_projector()
        elif not page.key(name):
            self._on_unused_key(name, event.widget)

    def _on_unused_key(self, name: str, focus: tk.Misc) -> None:
        has_a_class = self.is_projecting or (self.screen and self.screen.is_for_a_class)
        if name in keys.ARROWS:
            area = self._areas["dialog" if self.dialog else "screen"]
            keys.move_focus(area, focus, keys.ARROWS[name])
        elif name in BLANK_KEYS and has_a_class and not self.dialog:
            self.open_dialog(Blank(self.close_dialog))
