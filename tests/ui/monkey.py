"""A seeded monkey at the real window: `xvfb-run python -m tests.ui.monkey --events 200000`.

It waits for nothing, so its events fall among animations, hints and the computer's thinking. The
seed fixes its choices; the timing is the machine's. Menus and file dialogs would wait for a person,
so it answers those itself. It goes to and fro between two windows on one data folder, and now and
then follows the tour to a screen that chance would seldom find.
"""

import argparse
import faulthandler
import gc
import random
import re
import sys
import time
import tkinter as tk
import traceback
from collections import Counter, deque
from contextlib import ExitStack
from inspect import isabstract
from multiprocessing import active_children
from pathlib import Path
from tkinter import filedialog, ttk
from unittest.mock import patch

from puzzles.core import clock
from puzzles.games.link.connectivity import open_pairs
from puzzles.ui.play.realtime_session import RealTimeSession
from puzzles.ui.play.screen import PlayScreen
from puzzles.ui.shell.page import Page
from tests.helpers import CLASSIC, SPOILABLE, lab_text
from tests.ui import driver
from tests.ui.invariants import check_window
from tests.ui.tour import STOPS, visit

PLAIN_KEYS = [
    *["Up", "Down", "Left", "Right"] * 2,
    *"wasdqezcjhhxmpnt1234",
    *("space", "Return", "Tab", "Home", "End", "Prior", "Next", "plus", "minus", "BackSpace"),
    *("Delete", "Control-z", "Control-y", "Control-r", "Control-c"),
]
LEAVING_KEYS = [*["Escape"] * 2, *["F3"] * 3, "F1", "F2", *(f"Control-{key}" for key in "osv")]
TYPED = ["", "0", "7", "1.5", "12x9", "-3", "五子棋 {x}", "[[3, 1], [2, 4]]", "a,1\nb,2\nc,3\nd,4"]
PUZZLES = [
    *(f"{game}1-easy-3" for game in ("link", "trap", "gomoku", "chase", "pursuit", "dodge")),
    "link1-easy-2-size.6x4-shift.inward-mode.arcade-stones.2",
    "link1-easy-1-size.6x4-corners.1-outside.no-shift.down-players.race-rival.rocket",
    "link1-easy-1-size.6x4-corners.1-outside.no-shift.down-players.two",
    "PATHPLAY1RACE-01NKF8N0XRYN90T7BH78ESP3VEV4WMCX952R9F4TD57CP8BYG9D0-OK",
    "trap1-easy-4-keys.1-spikes.yes-oneway.yes-mud.yes-memory.yes",
    "gomoku1-hard-5-size.9-rule.renju-ms.200",
    "gomoku1-easy-6-size.9-player.both",
    "gomoku1-normal-7-size.9-player.watch",
    "gomoku1-easy-8-size.9-rule.renju-opening.soosyrv8-time.1+1",
    "chase1-easy-100-rounds.1-lives.3-maze.yard",
    "chase1-hard-5-maze.random",
    "pursuit1-hard-1602-room.palace",
    "dodge1-easy-8-speed.200-pattern.mixed",
    "map1-44QTH-286PP-J",  # it has no route, so it opens in Make a map
    "link1-tough-1",
    SPOILABLE + "\n# # C C",
    "h8 i9 h9 i8 h10 i7 h11",
    lab_text(*CLASSIC),
    lab_text(*CLASSIC, race="astar, jps, bfs", diagonals="yes"),
    lab_text("S" + "." * 69, *["." * 70] * 48, "." * 69 + "G"),
    "game: tiles\ngoal: 123804765\n283164705",
    "game: graph\nstart: S\ngoal: G\nh: S 3, A 5\nS A 2\nA G 1\nS G 5",
    "game: homework\nmode: practice\nquestion: graph\nquestion: tiles\nquestion: tree",
    "cat,猫\ndog,狗\nfish,鱼\nbird,鸟",
]
SIZES = [(800, 528), (870, 700), (1000, 660), (1024, 768), (1366, 700)]
WEIGHTS = {
    "click_the_board": 230,
    "press_a_key": 250,
    "move_the_pointer": 200,
    "play_well": 120,
    "click_a_control": 60,
    "double_click": 20,
    "drag": 30,
    "turn_the_wheel": 10,
    "type_something": 12,
    "dawdle": 20,
    "leave_by_a_key": 12,
    "paste_a_puzzle": 5,
    "go_home": 3,
    "follow_the_tour": 2,
    "skip_time": 2,
    "resize": 2,
    "switch_language": 1,
    "switch_theme": 1,
    "switch_projector": 1,
    "change_windows": 4,
    "open_my_things": 2,
    "reopen": 0.1,
}
HERE = Path(__file__).parent
HUNG = 60  # seconds
MOST_MEGABYTES = 250  # resident in the window's process, at any time


class Monkey:
    def __init__(self, app, seed):
        self.app, self.chance = app, random.Random(seed)
        self.recent, self.pages, self.slowest = deque(maxlen=8), Counter(), (0, "")
        self.largest = (0, "")  # the most memory, and the event that reached it
        self._skipped, self._menus, self._file = 0, [], app.home / "chosen.txt"
        self.kinds_seen, self._stops, self._patches = set(), [], ExitStack()
        self._first, self._other = app, None

    def __enter__(self):
        for owner, name, stand_in in (
            (tk.Menu, "tk_popup", lambda menu, x, y: self._menus.append(menu)),
            (filedialog, "askopenfilename", self._file_to_open),
            (filedialog, "asksaveasfilename", self._file_to_save),
            (filedialog, "askdirectory", lambda **options: str(self.app.home)),
            (clock, "monotonic", lambda: time.monotonic() + self._skipped),
        ):
            self._patches.enter_context(patch.object(owner, name, stand_in))
        return self

    def __exit__(self, *error):
        self.close_the_second_window()
        self._patches.close()

    def act(self):
        (name,) = self.chance.choices(list(WEIGHTS), list(WEIGHTS.values()))
        kind = type(self.app.window.dialog or self.app.window.screen)
        self.kinds_seen.update(kind.__mro__)
        page = kind.__name__
        if page == "PlayScreen":
            page = self.app.play.game.name
        self.pages[page] += 1
        self.recent.append(f"{page}: {name}")
        if self.app.window.dialog and self.chance.random() < 0.05:  # or it would live in Settings
            name = "go_back"
        began = time.perf_counter()
        getattr(self, name)()
        while self._menus:
            self._choose_from(self._menus.pop())
        self.app.settle()
        self.slowest = max(self.slowest, (time.perf_counter() - began, self.recent[-1]))
        if (peak := megabytes("VmHWM")) > self.largest[0]:
            self.largest = peak, self.recent[-1]
        check_window(self.app, compares_save=self.chance.random() < 0.02)

    def click_the_board(self):
        self._click(self._pick(tk.Canvas))

    def click_a_control(self):
        self._click(self._pick((ttk.Button, ttk.Button, tk.Listbox, ttk.Label)))

    def double_click(self):
        if self._click(self._pick(self.chance.choice([ttk.Button, tk.Canvas]))):
            self._click_again(120)

    def drag(self):
        widget, button = self._pick((tk.Canvas, ttk.Label)), self.chance.choice("1113")
        events = [f"<ButtonPress-{button}>", *[f"<B{button}-Motion>"] * 2]
        for event in events + [f"<ButtonRelease-{button}>"] * (self.chance.random() < 0.9):
            self._send(widget, event)

    def move_the_pointer(self):
        self._send(self._pick(tk.Canvas), self.chance.choice(["<Motion>"] * 9 + ["<Leave>"]))

    def turn_the_wheel(self):
        self._send(self._pick(tk.Canvas), "<MouseWheel>", delta=self.chance.choice([-120, 120]))

    def press_a_key(self):
        self._key(self.chance.choice(PLAIN_KEYS))

    def leave_by_a_key(self):
        self._key(self.chance.choice(LEAVING_KEYS))

    def type_something(self):
        if fields := list(self.app.widgets((ttk.Entry, tk.Text))):
            self.app.type_in(self.chance.randrange(len(fields)), self._note(TYPED))

    def paste_a_puzzle(self):
        self.app.root.clipboard_clear()
        self.app.root.clipboard_append(self._note(PUZZLES))
        self._key("Control-v")

    def go_back(self):
        self._key("Escape")

    def go_home(self):
        for _ in range(3):
            self.go_back()

    def follow_the_tour(self):
        """What it did earlier can bar the way. The tour then fails, which is no fault."""
        self._stops = self._stops or self.chance.sample(list(STOPS), len(STOPS))
        self.recent[-1] += f" {self._stops[-1]}"
        try:
            with patch.object(driver, "PATIENCE", 5):
                visit(self.app, self._stops.pop())
        except Exception as error:
            raised_in = Path(traceback.extract_tb(error.__traceback__)[-1].filename)
            if raised_in.parent != HERE or isinstance(error, tk.TclError):
                raise
            self.pages["(the tour was barred)"] += 1

    def play_well(self):
        """Chance alone would seldom reach a game's end."""
        app = self.app
        if app.window.dialog or not isinstance(app.window.screen, PlayScreen):
            self.click_a_control()
        elif not app.session.is_running:
            self._key("p" if app.session.paused else "F2")
        elif isinstance(app.session, RealTimeSession):
            app.session.advance(20)
        elif app.view._is_drawn:
            for cell in self._good_cells():
                app.view.canvas.event_generate("<Button-1>", **self._at(app.view, cell))

    def dawdle(self):
        time.sleep(self.chance.choice([0.02, 0.02, 0.02, 0.15]))

    def skip_time(self):
        self._skipped += self.chance.choice([5, 600])

    def resize(self):
        self.app.top.geometry("{}x{}".format(*self._note(SIZES)))

    def switch_language(self):
        self.app.window.set_language(self._note(["en", "zh"]))

    def switch_theme(self):
        self.app.window.set_theme(self._note(["light", "dark"]))

    def switch_projector(self):
        self._key("F5")

    def change_windows(self):
        """Two windows share the data folder, and often have the same thing open."""
        self.app, self._other = self._other or self.app.another_window(), self.app
        self.app.come_to_the_front()

    def close_the_second_window(self):
        if self._other:
            (self._other if self.app is self._first else self.app).window.close()
        self.app, self._other = self._first, None
        self.app.come_to_the_front()

    def open_my_things(self):
        if not self.app.window.dialog:
            self.app.navigator.show_things()

    def reopen(self):
        self.app.reopen()

    def _good_cells(self):
        app, name = self.app, self.app.play.game.name
        if name == "link":
            return next(open_pairs(app.state.board), ())
        if name == "trap":
            trap_map = app.state.map
            return trap_map.element_grid.route(app.state.map_state, trap_map.goal).path[1:2]
        return app.state.empty_cells()[:1]

    def _at(self, view, cell):
        self.app.milliseconds += 1000
        return dict(
            zip("xy", view.cell_layout.centre(cell), strict=True), time=self.app.milliseconds
        )

    def _note(self, choices):
        chosen = self.chance.choice(choices)
        self.recent[-1] += f" {chosen!r:.70}"
        return chosen

    def _pick(self, kind):
        """Buttons and pictures, but not the words that only stand there."""
        found = [w for w in self.app.widgets(kind) if type(w).__name__ != "Label"]
        return self.chance.choice(found) if found else None

    def _point_in(self, widget):
        return map(self.chance.randrange, (widget.winfo_width(), widget.winfo_height()))

    def _click(self, widget):
        if widget:
            self.recent[-1] += f" {widget['text']}" if isinstance(widget, ttk.Button) else ""
            x, y = self._point_in(widget)
            self.app.pointer = widget.winfo_rootx() + x, widget.winfo_rooty() + y
            self._click_again(1000)
        return widget

    def _click_again(self, milliseconds):
        if self.app.top.winfo_containing(*self.app.pointer):
            self.app.click_again(milliseconds)

    def _send(self, widget, event, **details):
        if widget and widget.winfo_exists():
            x, y = self._point_in(widget)
            self.app.milliseconds += 1000
            widget.event_generate(event, x=x, y=y, time=self.app.milliseconds, **details)
            self.app.settle()

    def _key(self, name):
        self.recent[-1] += f" {name}"
        modifier, dash, key = name.rpartition("-")
        self.app.keys(f"{modifier}{dash}KeyPress-{key}")
        if self.chance.random() < 0.8:
            self.app.keys(f"KeyRelease-{key}")

    def _choose_from(self, menu):
        if menu.winfo_exists():
            index = self.chance.randint(0, menu.index("end"))
            if menu.type(index) != "separator":
                self.recent[-1] += menu.entrycget(index, "label")
                menu.invoke(index)

    def _file_to_open(self, **options):
        self._file.write_text(self._note(PUZZLES), "utf-8")
        return self.chance.choice([str(self._file), ""])

    def _file_to_save(self, initialfile, **options):
        return self.chance.choice([str(self.app.home / initialfile), ""])


def megabytes(field):
    """Resident memory as Linux counts it: `VmRSS` now, or `VmHWM` at its most. Elsewhere, 0."""
    status = Path("/proc/self/status")
    found = status.exists() and re.search(rf"{field}:\s*(\d+) kB", status.read_text())
    return int(found[1]) // 1024 if found else 0


def census(app):
    """What the program holds, back at the launcher. Styles are kept for the latest looks."""
    app.navigator.show_launcher()
    app.window.notify(None)
    app.idle(0.5)
    gc.collect()
    widgets = [thing for thing in gc.get_objects() if isinstance(thing, tk.Misc)]
    tcl = app.root.tk
    pictures = len(app.root.image_names()) - app.root.styles.picture_count
    return {
        "widgets": len(widgets),
        "leaked widgets": sum(not widget.winfo_exists() for widget in widgets),
        "pictures": pictures,
        "commands": len(tcl.splitlist(tcl.call("info", "commands"))) - len(app.root.image_names()),
        "timers": len(tcl.splitlist(tcl.call("after", "info"))),
        "processes": len(active_children()),
        "objects": len(gc.get_objects()),
        "MB": megabytes("VmRSS"),
        "MB at most": megabytes("VmHWM"),
    }


def kinds_of(page):
    """The kinds of page that are loaded. The tour loads them all."""
    return {page}.union(*map(kinds_of, page.__subclasses__()))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    faults, began = Counter(), time.monotonic()
    with driver.standalone() as app, Monkey(app, flags.seed) as monkey:
        for count in range(1, flags.events + 1):
            faulthandler.dump_traceback_later(HUNG, exit=True)
            try:
                monkey.act()
            except Exception as error:
                place = traceback.extract_tb(error.__traceback__)[-1][:2]
                faults[place] += 1
                if faults[place] == 1:
                    print(f"Event {count}, after", *monkey.recent, sep="\n  ")
                    traceback.print_exception(error, limit=-7, file=sys.stdout)
                app.errors.clear()
                (app.home / "pathplay.log").unlink(missing_ok=True)
                monkey.close_the_second_window()
                app.reopen()
            if count % (flags.events // 10) == 0:
                monkey.close_the_second_window()
                held = census(app)
                faults["leak"] += bool(held["leaked widgets"])
                print(count, f"{time.monotonic() - began:.0f} s", held, flush=True)
    print("Events on each page:", dict(monkey.pages.most_common()))
    unseen = kinds_of(Page) - monkey.kinds_seen
    print("Never seen:", sorted(kind.__name__ for kind in unseen if not isabstract(kind)))
    print("The slowest event: {:.2f} s, {}".format(*monkey.slowest))
    faults["memory"] += megabytes("VmHWM") > MOST_MEGABYTES
    print("The most memory: {1} MB of {0}, {2}".format(MOST_MEGABYTES, *monkey.largest))
    print("Faults:", faults.total())
    return bool(faults.total())


if __name__ == "__main__":
    sys.exit(main())
