"""Photographs the real window for the READMEs. It needs a screen of at least 1280x1024."""

import os
import tempfile
import time
import tkinter as tk
from pathlib import Path

from PIL import ImageGrab

from puzzles.catalogue import LIBRARY
from puzzles.core.attempt import AnyPlay
from puzzles.core.language import Language
from puzzles.core.play import Play
from puzzles.core.room import Visit
from puzzles.games.link.rules import Match
from puzzles.ui.navigator import Navigator
from puzzles.ui.play_screen import PlayScreen
from puzzles.ui.styles import Styles
from puzzles.ui.window import Window

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
LANGUAGES: tuple[Language, ...] = ("en", "zh")


def link_in_progress() -> AnyPlay:
    play = LIBRARY.open_game_id("link1-normal-482913")
    assert isinstance(play, Play)
    for pair in play.state.board.plan()[:9]:
        play.move(Match(pair))
    return play


def photograph(top: tk.Toplevel, name: str) -> None:
    settled = time.monotonic() + 2
    while time.monotonic() < settled:
        top.update()
        time.sleep(0.01)
    x, y = top.winfo_rootx(), top.winfo_rooty()
    picture = ImageGrab.grab((x, y, x + top.winfo_width(), y + top.winfo_height()))
    picture.save(PICTURES / f"{name}.png", optimize=True)


def main() -> None:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    PICTURES.mkdir(exist_ok=True)
    root = tk.Tk()
    root.withdraw()
    styles = Styles(root)
    for language in LANGUAGES:
        with tempfile.TemporaryDirectory() as folder:
            top = tk.Toplevel(root)
            window = Window(top, styles, Path(folder), language)
            top.geometry("+0+0")
            navigator = Navigator(window, LIBRARY)
            screen = PlayScreen(navigator, link_in_progress())
            window.show(screen)
            screen.session.ask_for_hint()
            photograph(top, f"link-{language}")
            navigator.open(Visit(LIBRARY.rooms["lab"]))
            for key in ("f3", *["right"] * 29):
                assert window.screen
                window.screen.key(key)
            photograph(top, f"explain-{language}")
            navigator.show_launcher()
            photograph(top, f"launcher-{language}")
            window.close()


if __name__ == "__main__":
    main()
