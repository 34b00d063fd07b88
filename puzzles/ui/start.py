"""Opens the window and runs it."""

import ctypes
import sys
import tkinter as tk

from puzzles.core.error_log import log_error
from puzzles.core.language import Language
from puzzles.core.library import Library
from puzzles.core.store import data_folder
from puzzles.ui.assets import IMAGES
from puzzles.ui.navigator import Destination, Navigator
from puzzles.ui.styles import Styles
from puzzles.ui.window import Window

_SYSTEM_DPI_AWARE = 1


class NoDisplay(Exception):
    pass


def run(library: Library, first: Destination | None, language: Language | None) -> None:
    if sys.platform == "win32":  # or Windows stretches the window, and blurs it
        ctypes.windll.shcore.SetProcessDpiAwareness(_SYSTEM_DPI_AWARE)
    try:
        root = tk.Tk(className="Pathplay")
    except tk.TclError as error:
        raise NoDisplay(error) from None
    root.title("Pathplay")
    root.iconphoto(True, tk.PhotoImage(file=IMAGES / "sprites" / "icon.png"))
    window = Window(root, Styles(root), data_folder(), language)
    root.report_callback_exception = lambda _, error, __: window.notify(log_error(error))
    root.createcommand("tk::mac::Quit", window.close)

    navigator = Navigator(window, library)
    if first is None:
        navigator.show_launcher()
    else:
        navigator.open(first)
    root.mainloop()
