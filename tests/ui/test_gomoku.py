import time

import pytest

from puzzles.search.cells import all_cells


def play_and_wait(app, cell):
    app.click(cell)
    app.wait(lambda: app.session.is_players_turn or app.play.outcome)


def test_a_game_won_against_the_computer(app):
    app.paste("gomoku1-easy-1")
    while not app.play.outcome:
        play_and_wait(app, app.hint().cells[0])
    assert "You win!" in app.text()
    assert len(app.items("mark")) == 6  # the five, and the last move
    app.keys("Escape")
    assert "Won 1 of 1" in app.text()


def test_a_game_lost_against_the_computer_from_the_launcher(app):
    app.press("Gomoku")
    for cell in all_cells(15, 15)[::2]:
        if not app.play.outcome:
            play_and_wait(app, cell)
    assert "The computer wins" in app.text()
    moves = len(app.state.moves)
    app.press("Undo")
    assert (len(app.state.moves), len(app.items("stone"))) == (moves - 2, moves - 2)


def test_as_white_the_computer_opens(app):
    app.paste("gomoku1-hard-1-player.white")
    app.wait(lambda: app.state.moves)
    assert app.state.moves == ((7, 7),)
    assert "You are White" in app.text()
    app.click((7, 7))
    assert "a stone there already" in app.text()


def test_the_mouse_snaps_to_the_nearest_point_and_shows_a_ghost(app):
    app.paste("gomoku1-easy-1-player.both")
    x, y = app.view.lattice.centre((3, 4))
    nearly_half = int(app.view.lattice.pitch * 0.4)
    app.view.canvas.event_generate("<Motion>", x=x + nearly_half, y=y - nearly_half)
    assert [app.view.canvas.coords(ghost) for ghost in app.items("ghost")] == [[x, y]]
    app.click_at(app.view.canvas, x + nearly_half, y - nearly_half)
    assert app.state.moves == ((3, 4),)


def test_two_players_each_have_their_own_keys(app):
    app.paste("gomoku1-easy-1-player.both")
    app.keys("Down", "space")
    assert app.state.moves == ()
    app.keys("w", "j", "j", "space")
    for _ in range(4):
        app.keys("d", "j", "Right", "space")
    assert app.state.moves[:4] == ((7, 6), (7, 8), (8, 6), (8, 8))
    assert "Black wins!" in app.text()


def test_move_numbers_are_optional_and_kept(app):
    app.paste("gomoku1-easy-1-player.both")
    app.click((0, 0), (1, 1))
    app.press("Numbers")
    app.reopen()
    app.press("Gomoku")
    canvas = app.view.canvas
    numbers = [
        canvas.itemcget(item, "text") for item in app.items("stone") if canvas.type(item) == "text"
    ]
    assert numbers == ["1", "2"]


def think_for_an_hour(*arguments):
    time.sleep(3600)


@pytest.mark.parametrize("keys", [["Control-z"], ["Control-r"], ["n", "Return"]])
def test_undo_restart_or_a_new_game_while_it_thinks(app, keys, monkeypatch):
    app.paste("gomoku1-hard-1")
    monkeypatch.setattr(app.play.game, "computer_move", think_for_an_hour)
    app.click((7, 7))
    app.wait(lambda: app.window.worker.busy)
    app.click((0, 0))
    assert app.state.moves == ((7, 7),)
    app.keys(*keys)
    assert (app.state.moves, app.window.worker.busy) == ((), False)
    monkeypatch.undo()
    play_and_wait(app, (3, 3))
    assert len(app.state.moves) == 2


def test_leaving_while_it_thinks_and_coming_back(app):
    app.paste("gomoku1-hard-1")
    app.click((7, 7))
    app.keys("Escape")
    app.idle(0.5)
    app.press("Gomoku")
    app.wait(lambda: len(app.state.moves) == 2)
    assert app.session.is_players_turn


def test_a_hint_goes_with_its_position(app):
    app.paste("gomoku1-easy-1-player.both")
    app.click((7, 7))
    app.hint()
    app.press("Undo")
    assert (app.session.hint, app.items("mark")) == (None, ())
    app.keys("h", "Control-y")
    app.idle(0.6)
    assert (app.session.hint, len(app.items("mark"))) == (None, 1)
