import pytest


@pytest.mark.parametrize(("milliseconds", "stones"), [(200, 0), (700, 1)])
def test_a_double_click_on_resume_places_no_stone(app, milliseconds, stones):
    app.paste("gomoku1-easy-1-player.both")
    app.keys("p")
    app.press("Resume")
    app.click_again(milliseconds)
    assert len(app.state.moves) == stones


@pytest.mark.parametrize(("milliseconds", "asked"), [(200, False), (700, True)])
def test_a_double_click_on_a_card_presses_no_button_of_the_game(app, milliseconds, asked):
    app.press("Bullet Dodge")
    app.press("Hint")
    over_hint = app.pointer
    app.keys("n", "Return", "Escape")
    app.pointer = over_hint
    app.click_again(1000)
    app.click_again(milliseconds)
    assert app.play.assisted == asked


def test_quick_clicks_on_undo_all_count_though_the_panel_changes(app):
    app.paste("trap1-easy-1")
    app.click(*app.state.map.best.path[1:])
    steps = app.state.steps
    app.press("Undo")
    app.click_again(100)
    app.click_again(100)
    assert app.state.steps == steps - 3
