"""The first frame is the whole launcher, and loads no game."""

import json
import subprocess
import sys
from contextlib import closing
from io import BytesIO
from pathlib import Path
from sqlite3 import connect
from tkinter import Canvas

import pytest
from PIL import Image, ImageChops

from puzzles.catalogue import CATALOGUE
from puzzles.core.storage.database import FILE_NAME
from puzzles.core.storage.things import Thing
from puzzles.draw import paint
from puzzles.draw.rounded_box import rounded_box
from puzzles.draw.theme import THEMES
from puzzles.ui.screens.card_pictures import CardPicture
from tests.helpers import deal

REPORT_THE_FIRST_FRAME = """
import json, sys, tkinter
from puzzles.cli import main
from puzzles.ui.shell import startup

def shown(widget, kind):
    for child in filter(tkinter.Misc.winfo_viewable, widget.winfo_children()):
        yield from [child] if child.winfo_class() == kind else shown(child, kind)

def report(root):
    root.wait_visibility()
    root.update()
    words = [str(label["text"]) for label in shown(root, "TLabel")]
    pictures = sum(len(canvas.find_all()) for canvas in shown(root, "Canvas"))
    print(json.dumps([list(sys.modules), words, pictures]))
    for command in list(queues[0]._waiting):
        command()
    assert root.tk.call("tk", "useinputmethods") or root._windowingsystem != "x11"

queues = []
startup.StartupQueue._begin = lambda queue, event: queues.append(queue)
tkinter.Tk.mainloop = report
main([])
"""
SLOW_TO_LOAD = {"PIL", "numpy", "pygame", "dataclasses", "argparse", "multiprocessing"}


def first_frame():
    command = [sys.executable, "-c", REPORT_THE_FIRST_FRAME]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_the_first_frame_loads_no_game_even_with_a_save_of_each(root, store):
    for name in CATALOGUE.games:
        play = deal(f"{name}1-easy-1")
        play.game_id = None  # a puzzle from a file is one to continue, even before a move
        store.keep_play(play)
    for pictures_due in (0, len(CATALOGUE.games)):  # only the very first start has none kept
        modules, words, pictures = first_frame()
        assert not SLOW_TO_LOAD.intersection(modules)
        assert not [
            name for name in modules if name.endswith((".rules", ".contract", ".navigator"))
        ]
        assert (words.count("Continue"), pictures) == (len(CATALOGUE.games), pictures_due)


def test_a_game_is_one_to_continue_only_once_it_has_begun(app):
    app.paste("trap1-easy-1")
    app.press("‹ Games")
    assert "Continue" not in app.text()
    app.press("Trap Map")
    app.click(app.state.map.best.path[1])
    app.press("‹ Games")
    assert "Continue" in app.text()


def test_a_save_without_a_progress_line_gains_one(app, home):
    app.paste("link1-easy-1")
    app.click(*app.state.board.solution_pairs()[0])
    line = app.play.progress
    app.window.close()
    with closing(connect(home / FILE_NAME)) as db, db:
        assert db.execute("UPDATE things SET text = json_remove(text, '$.progress')").rowcount == 1
    app.start()
    app.wait_for(f"Continue | {line.en}")
    assert app.window.store.saved_progress(CATALOGUE.games["link"]) == line


def test_a_damaged_save_is_reported_at_the_launcher(app, home):
    app.window.store.things.keep(Thing("trap", slot="trap"), "{")
    app.reopen()
    app.wait(lambda: app.window.notice)
    assert "Trap Map" in app.window.notice.en


def test_the_classroom_is_behind_one_door_which_opens_by_keys(app):
    tools = ["Search Lab", "Lessons", "Homework", "Word cards"]
    assert not [title for title in tools if title in app.text()]
    app.press("Classroom ›")
    assert [words for words in app.text().split(" | ") if words in tools] == tools
    app.keys("Tab", "Tab", "Return")
    assert app.window.screen.title.en == "Lessons"


def test_a_card_can_be_clicked_before_its_picture_is_drawn(app):
    app.press("Trap Map")
    app.wait(lambda: app.window.startup.is_over)
    app.press("‹ Games")
    assert [len(canvas.find_all()) for canvas in app.widgets(Canvas)] == [1] * len(CATALOGUE.games)


def test_a_kept_picture_serves_only_whole_and_for_its_own_look(tmp_path):
    card = CardPicture(CATALOGUE.games["link"], (40, 40), THEMES["light"], 10)
    card.keep(tmp_path, b"P6\npixels")
    assert card.kept(tmp_path) == b"P6\npixels"
    assert card._replace(size=(41, 40)).kept(tmp_path) is None
    assert card._replace(theme=THEMES["dark"]).kept(tmp_path) is None
    (path,) = tmp_path.glob("cache/*")
    path.write_bytes(path.read_bytes()[:-1])
    assert card.kept(tmp_path) is None


@pytest.mark.parametrize(("radius", "edge"), [(7, 1), (11, 3), (19, 2), (40, 9)])
def test_a_rounded_box_looks_as_pillow_draws_it(radius, edge):
    size, box = (130, 90), (0, 0, 130, 90)
    expected = paint.blank(size, "#f5f2eb")
    paint.fill_rounded(expected, box, radius, "#1e2a38")
    paint.fill_rounded(expected, paint.inset(box, edge), radius - edge, "#0f766e")
    drawn = Image.open(BytesIO(rounded_box(size, radius, edge, "#f5f2eb", "#1e2a38", "#0f766e")))
    difference = ImageChops.difference(drawn, expected)
    assert max(most for _, most in difference.getextrema()) < 48
    assert difference.crop((radius, 0, 130 - radius, 90)).getbbox() is None
