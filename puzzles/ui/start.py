"""Opens the window and runs it.

Only the window and the launcher are loaded before the first frame. The navigator, the games and
Pillow follow once it has been painted, or as soon as the user asks for something.
"""

from __future__ import annotations

import gc
import sys
import tkinter as tk
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from puzzles.core.errors import InputError
from puzzles.core.language import Language, Text
from puzzles.core.storage.store import data_folder
from puzzles.draw.assets import IMAGES
from puzzles.ui.entries import Catalogue
from puzzles.ui.screens.launcher import Launcher
from puzzles.ui.shell import macos, win32
from puzzles.ui.shell.window import Window
from puzzles.ui.widgets.styles import Styles

if TYPE_CHECKING:
    from puzzles.ui.shell.navigator import Destination, Navigator


class NoDisplay(Exception):
    pass


def run(
    load_catalogue: Callable[[], Catalogue],
    first: Destination | Path | None,
    language: Language | None,
) -> None:
    """Show `first`, or else the launcher, and return when the window has been closed.

    If `first` is a file that cannot be opened, the window closes and `InputError` is raised.
    With no console to show that error in, the window stays and shows it.
    """
    root = _make_root()
    Thread(target=load_catalogue).start()  # it loads while the window waits for Tk to find fonts
    window = Window(root, Styles(root), data_folder(), language)
    catalogue = load_catalogue()  # waits for the thread's import, and does not repeat it
    window.startup.run(gc.enable)
    window.startup.run(lambda: _set_icon(root))

    @cache
    def navigator() -> Navigator:
        from puzzles.ui.screens.factory import ScreenFactory
        from puzzles.ui.shell.navigator import Navigator

        return Navigator(window, ScreenFactory(catalogue))

    root.report_callback_exception = lambda _, error, __: navigator().recover(error)
    root.createcommand("bgerror", lambda message: navigator().recover(tk.TclError(message)))
    if sys.platform == "darwin":
        macos.join_the_desktop(window, lambda path: navigator().open_file(path))
    refusals: list[Text] = []

    def refuse(cause: Text) -> None:
        refusals.append(cause)
        window.timers.after("close", 0, window.close)

    try:
        if isinstance(first, Path):
            navigator().open_file(first, refuse if sys.stderr else None)
        elif first is not None:
            navigator().open(first)
    except Exception as error:
        navigator().recover(error)
    if window.screen is None:
        _put_off_input_methods(window)
        window.show(Launcher(window, catalogue, navigator))
    window.startup.run(load_play_screen)
    root.mainloop()
    if refusals:
        raise InputError(refusals[0])


def load_play_screen() -> None:
    """Load what every game needs while the user is choosing one."""
    import puzzles.ui.play.screen  # noqa: F401


def _make_root() -> tk.Tk:
    win32.draw_at_full_resolution()
    try:
        root = tk.Tk(className="Pathplay")
    except tk.TclError as error:
        raise NoDisplay(error) from None
    root.title("Pathplay")
    return root


def _put_off_input_methods(window: Window) -> None:
    """Keep X11's input methods off until the window is painted.

    Tk would otherwise register each widget with them first, which delays the first frame.
    """
    switch = partial(window.top.tk.call, "tk", "useinputmethods")
    switch(False)
    window.startup.run(partial(switch, True))


def _set_icon(root: tk.Tk) -> None:
    root.iconphoto(True, tk.PhotoImage(data=(IMAGES / "sprites" / "icon.png").read_bytes()))
