from puzzles.search.cells import offset

KEYS = {(0, -1): "Up", (1, 0): "d", (0, 1): "S", (-1, 0): "Left"}


def test_a_game_won_by_mouse_from_the_launcher(app):
    app.press("Trap Map")
    best = app.state.map.best.path
    app.click(*best[1:])
    assert "You made it!" in app.text()
    assert (app.play.outcome.stars, app.play.assisted, app.sounds[-1]) == (3, False, "win")
    app.wait(lambda: len(app.items("route")) == len(best) - 2)
    assert len(app.items("trail")) == len(best) - 1


def test_a_game_won_by_keys_after_a_hint(app):
    app.paste("trap1-easy-4")
    route = app.hint().cells
    app.wait(lambda: len(app.items("route")) == len(route) - 2)
    for cell in route[1:]:
        app.keys(KEYS[offset(app.state.cell, cell)])
    assert "marked as assisted" in app.text()


def test_a_game_lost_on_a_trap_then_undone_and_restarted(app):
    app.paste("S.^G\n....")
    app.keys("Right", "Right", "Right")
    assert "Ouch, a trap!" in app.text()
    app.press("Undo")
    assert (app.state.cell, len(app.items("trail")), app.items("route")) == ((1, 0), 1, ())
    app.press("Redo")
    app.press("Restart")
    assert (app.state.cell, app.play.outcome) == ((0, 0), None)


def test_a_game_lost_on_steps(app):
    app.paste("spare: 0\nS..G\n....")
    app.keys("Down")
    app.hint()
    assert "Too few steps are left" in app.text()
    app.keys("Up", "Down")
    assert "Out of steps" in app.text()


def test_a_game_lost_on_time(app, pass_time):
    app.paste("trap1-easy-4")
    pass_time(3600)
    app.wait_for("Time is up")
    assert [record.ending for record in app.window.store.records(app.play.game)] == ["lost"]


def test_a_far_cell_and_a_wall_cost_no_step(app):
    app.paste("S#G\n...")
    app.click((2, 1))
    assert "next to you" in app.text()
    app.click((1, 0))
    assert "A wall is in the way" in app.text()
    assert app.state.steps == 0


def test_diagonals_by_key_and_by_click(app):
    app.paste("diagonals: yes\nS..\n...\n..G")
    app.keys("c")
    app.click((2, 2))
    assert "2.8 steps: no route is shorter" in app.text()
