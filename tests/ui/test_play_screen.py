from tkinter import filedialog, ttk

import platformdirs
import pytest

from puzzles.core.tool import OpenTool
from puzzles.draw.font_advice import font_advice
from puzzles.draw.theme import THEMES
from puzzles.ui.screens.launcher import Launcher
from puzzles.ui.widgets.slider import Slider
from tests.helpers import REGISTRY
from tests.ui.driver import timers_left


def take_a_step(app):
    app.click(app.state.map.best.path[len(app.state.trail)])


def test_the_launcher_by_keyboard(app):
    app.keys("Right", "Right", "Return")
    assert app.play.game.name == "trap"
    app.keys("Escape")
    assert isinstance(app.window.screen, Launcher)
    app.keys("Tab", "Tab", "Tab", "Tab", "space")
    assert "Theme" in app.text()


def test_arrows_go_from_card_to_card_and_tab_goes_into_one(app):
    app.resize(1020, 660)
    cards, reached = app.window.screen.cards, []
    for key in ("Right", "Right", "Right", "Down", "Left", "Left", "Up"):
        app.keys(key)
        reached += [name for name, card in cards.items() if card is app.top.focus_lastfor()]
    assert reached == ["link", "trap", "gomoku", "dodge", "pursuit", "chase", "link"]
    app.keys("Tab", "Right")
    assert app.top.focus_lastfor()["text"] == "Today"


@pytest.mark.parametrize("name", ["", *REGISTRY.games, "lab", "lessons", "study"])
def test_every_screen_has_help_and_settings(app, name):
    if name:
        app.navigator.open(REGISTRY.games.get(name) or OpenTool(name))
    app.keys("F1")
    by_key = app.text()
    assert app.window.dialog
    app.keys("KP_Enter")
    app.press("Help")
    assert app.text() == by_key
    app.press("Close")
    app.press("Settings")
    assert "Theme" in app.text()


def test_enter_in_a_field_presses_the_main_button(app, chosen_file):
    path = chosen_file("sheets.pdf")
    app.paste("game: lab\nS..G")
    app.press("Worksheets...")
    app.type_in(0, "1")
    next(app.widgets(ttk.Entry)).focus_set()
    app.keys("KP_Enter")
    app.wait(path.exists)


@pytest.mark.parametrize("animations", [True, False])
def test_steps_glide_and_a_win_is_celebrated_unless_animations_are_off(
    app, monkeypatch, animations
):
    app.press("Settings")
    app.press("On" if animations else "Off", index=2)
    app.press("Close")
    app.paste("game: trap\nS.G")
    with monkeypatch.context() as frozen:
        frozen.setattr("puzzles.ui.widgets.timers.perf_counter", lambda: 0)
        app.keys("Right", "Right")
        hero = app.view.canvas.coords("hero")
        assert hero == [*app.view.cell_layout.centre((1 if animations else 2, 0))]
        assert bool(app.items("confetti")) == animations
    app.wait(lambda: not app.items("confetti"))
    app.window.set_theme("dark")
    app.settle()
    assert not app.items("confetti")


def test_the_celebration_ends_when_play_starts_again(app, monkeypatch):
    app.paste("game: trap\nS.G")
    monkeypatch.setattr("puzzles.ui.widgets.timers.perf_counter", lambda: 0)
    app.keys("Right", "Right")
    assert app.items("confetti")
    app.session.restart()
    assert not app.items("confetti")


def test_every_move_is_saved_and_reopening_continues(app, store):
    app.press("Trap Map")
    take_a_step(app)
    state = app.state
    assert store.saved_play(app.play.game).state == state
    app.reopen()
    assert f"Continue | {state.steps_left:g} steps left" in app.text()
    app.press("Trap Map")
    assert app.state == state


def test_pause_hides_the_board(app):
    app.press("Trap Map")
    app.press("Pause")
    take_a_step(app)
    app.keys("Up", "Down", "Right", "h")
    canvas = app.view.canvas
    assert (
        app.top.winfo_containing(canvas.winfo_rootx() + 5, canvas.winfo_rooty() + 5) is not canvas
    )
    assert (app.state.steps, app.window.worker.busy) == (0, False)
    app.press("Resume")
    take_a_step(app)
    assert app.state.steps == 1


@pytest.mark.parametrize(
    ("away", "back"), [("Pause", "Resume"), ("‹ Games", "Trap Map"), ("Help", "Close")]
)
def test_the_clock_stops_while_the_player_is_away(app, pass_time, away, back):
    app.press("Trap Map")
    app.press(away)
    pass_time(3600)
    app.press(back)
    assert app.play.outcome is None
    pass_time(3600)
    app.wait_for("Time is up")


def test_new_game_takes_the_level_and_options_and_keeps_them(app):
    app.press("Link Match")
    app.press("New game...")
    app.press("More ▾")
    app.choose("10×10", "6×4")
    app.press("Hard")
    app.choose("Time limit", "Relaxed")
    app.choose("2", "Any")
    app.press("Start")
    app.wait_for_deal()
    assert app.play.game_id.endswith("-clock.relaxed-corners.any")
    assert (app.state.board.width, app.play.clock.limit) == (14, None)
    app.reopen()
    app.press("Link Match")
    assert app.window.settings.options(app.play.game)["corners"] == "any"


def test_new_game_starts_from_the_options_in_play(app):
    app.paste("trap1-easy-7")
    app.keys("n", "Return")
    assert app.play.game_id != "trap1-easy-7"
    assert app.play.options["level"] == "easy"


def test_start_opens_a_typed_id(app):
    app.press("Link Match")
    app.keys("n")
    app.press("More ▾")
    next(app.widgets(ttk.Entry)).insert(0, "link1-easy-7")
    app.press("Start")
    assert app.play.game_id == "link1-easy-7"


def test_a_long_deal_can_be_cancelled_and_a_refused_one_says_why(app):
    app.press("Trap Map")
    before = app.play
    app.window.screen._navigator.open_typed("link1-hard-1-size.40x40-corners.0")
    app.wait_for("Preparing the puzzle")
    app.press("Cancel")
    assert (app.window.worker.busy, app.session.is_running) == (False, True)
    app.paste("link1-easy-1-size.5x5")
    app.wait_for("25 cells")
    assert app.play is before


def test_the_id_of_a_finished_game_restarts_it_and_the_help_still_counts(app):
    app.paste("trap1-easy-7")
    app.click(*app.state.map.best.path[1:])
    app.keys("Escape")
    app.paste("trap1-easy-7")
    assert (app.state.steps, app.play.assisted) == (0, True)


def test_the_result_takes_the_keys_after_a_moment(app):
    app.paste("trap1-easy-7")
    app.click(*app.state.map.best.path[1:])
    app.wait(lambda: app.top.focus_lastfor() is not app.view.canvas)
    app.keys("Return")
    assert app.play.outcome is None


def test_the_file_dialog_pauses_the_game_and_speaks_its_language(app, monkeypatch):
    if not app.window.look.fonts.has_chinese:
        pytest.skip("no Chinese font")
    seen = []

    def dialog(**options):
        seen.append((app.play.clock.running, str(app.root.tk.call("msgcat::mclocale"))))

    monkeypatch.setattr(filedialog, "askopenfilename", dialog)
    app.press("Trap Map")
    app.window.set_language("zh")
    app.keys("Control-o")
    assert seen == [(False, "zh_cn")]


def test_the_file_dialog_opens_in_documents_and_then_where_it_was_left(app, monkeypatch, tmp_path):
    folders = []

    def dialog(initialdir, **options):
        folders.append(initialdir)
        return str(tmp_path / "map.txt")

    monkeypatch.setattr(filedialog, "askopenfilename", dialog)
    app.keys("Control-o", "Control-o")
    assert folders == [platformdirs.user_documents_dir(), str(tmp_path)]


def test_new_game_by_keyboard_and_cancelling(app):
    app.press("Link Match")
    before = app.play
    app.keys("n", "Escape")
    assert app.play is before
    app.keys("n", "Down", "space", *["Down"] * 8, *["Right"] * 4, "space")
    assert app.play.options["level"] == "easy"


def test_a_copied_id_gives_the_same_puzzle(app):
    app.press("Trap Map")
    start = app.state
    app.press("Copy game ID")
    app.wait_for(app.play.game_id)
    app.keys("n", "Return")
    assert app.state != start
    for text in ("‹ Games", "Paste", "Open"):
        app.press(text)
    assert app.state == start


@pytest.mark.parametrize("by_keys", [False, True])
def test_the_id_field_never_holds_a_line_break(app, by_keys):
    def paste(text):
        app.root.clipboard_clear()
        app.root.clipboard_append(text)
        field.focus_set()
        app.keys("<Paste>") if by_keys else app.press("Paste")

    (field,) = app.widgets(ttk.Entry)
    paste("trap1-easy-1\n")
    assert field.get() == "trap1-easy-1"
    paste("game: trap\n\nS..G\n")
    assert app.state.map.goal == (3, 0)


def test_pasting_the_id_in_progress_loses_nothing(app):
    app.press("Trap Map")
    take_a_step(app)
    app.keys("Control-c", "Control-v")
    assert app.state.steps == 1


def test_typing_an_id(app):
    app.click_at(next(app.widgets(ttk.Entry)), 5, 5)
    app.keys(*(f"Key-{letter}".replace("--", "-minus") for letter in "trap1-hard-5"), "Return")
    assert app.play.game_id == "trap1-hard-5"


def test_a_wrong_id_or_file_is_named_and_the_game_stays(app, tmp_path, monkeypatch):
    app.press("Trap Map")
    take_a_step(app)
    before = app.play
    app.paste("trap1-tough-5")
    app.wait_for('level cannot be "tough"')
    path = tmp_path / "map.txt"
    path.write_text("S.G\n..")
    monkeypatch.setattr(filedialog, "askopenfilename", lambda **options: str(path))
    app.keys("Control-o")
    app.wait_for("line 2")
    app.press("Close")
    app.wait(lambda: "line 2" not in app.text())
    assert app.play is before
    path.write_text("S.G\n...")
    app.keys("Control-o", "Control-c")
    assert REGISTRY.open_pasted(app.root.clipboard_get()).state == app.state


def test_language_and_theme_switch_live_and_are_kept(app):
    if not app.window.look.fonts.has_chinese:
        pytest.skip("no Chinese font")
    app.paste("link1-easy-1")
    app.hint()
    app.click((0, 0))
    for text in ("Settings", "Dark", "Off", "中文", "关闭"):
        app.press(text)
    assert "仍然可以" in app.text().replace(" ", "")
    assert (app.view.selected, bool(app.items("route"))) == ((0, 0), True)
    app.reopen()
    assert "连连看" in app.text()
    assert app.window.look.theme == THEMES["dark"]
    assert (app.window.settings["sound"], app.window.settings["music"]) == (False, True)


def test_without_a_chinese_font_it_stays_english_and_says_what_to_install(app):
    app.window.look.fonts.has_chinese = False
    app.window.set_language("zh")
    app.wait_for(font_advice(for_tk=True).en[:30])
    assert "Link Match" in app.text()


def test_records_by_level(app):
    app.paste("trap1-easy-1")
    app.click(*app.state.map.best.path[1:])
    app.press("Records")
    assert f"Easy | 1 | 1 | {app.play.score:,} in" in app.text()
    assert "Hard | 0 | 0 | - | -" in app.text()


def test_the_board_follows_the_windows_size(app):
    app.press("Trap Map")
    pitch = app.view.cell_layout.pitch
    app.resize(1900, 1100)
    app.wait(lambda: app.view.cell_layout.pitch > 1.4 * pitch)
    take_a_step(app)
    assert (app.state.steps, app.window.look.scale) == (1, 1.6)


def test_a_click_on_a_button_leaves_the_keys_with_the_board(app):
    app.paste("gomoku1-easy-1-player.both")
    app.click((0, 0), (1, 1))
    app.press("Undo")
    app.keys("Down", "space")
    assert app.state.moves == ((0, 0), (0, 1))


def test_a_game_with_custom_options_can_be_the_first_screen(app):
    app.window.settings.keep_options(REGISTRY.games["link"], {"mode": "large", "size": "6x4"})
    app.window.clear()
    app.navigator.open(REGISTRY.games["link"])
    app.wait_for_deal()
    assert app.state.pairs_left == 12


def test_minimising_does_not_end_a_deal(app):
    app.paste("trap1-easy-1")
    app.navigator.open_typed("link1-easy-1-size.4x4")
    app.window.interrupt()
    app.wait_for_deal()
    assert app.state.pairs_left == 8


def test_refused_options_are_shown_again_and_not_kept(app):
    app.paste("trap1-easy-5-size.7x5")
    for text in ("New game...", "More ▾", "Mud", "Start"):
        app.press(text)
    app.wait_for("8x6")
    assert "New game: Trap Map" in app.text()
    assert app.window.settings.options(app.play.game)["mud"] == "no"


def test_a_typed_id_outlives_a_change_of_theme(app):
    app.type_in(0, "trap1-easy-9")
    app.window.set_theme("dark")
    app.settle()
    app.press("Open")
    assert app.play.game_id == "trap1-easy-9"


def test_arrows_move_a_slider(app):
    app.paste("dodge1-easy-1")
    app.keys("n")
    app.press("More ▾")
    next(app.widgets(Slider)).focus_set()
    app.keys("Right", "Right", "Left")
    app.press("Start")
    assert app.play.options["density"] == "17"


def test_leaving_just_as_the_time_runs_out_leaves_no_timer(app, pass_time):
    app.paste("trap1-easy-1")
    app.hint()
    play = app.play
    pass_time(10_000)
    app.window.close()
    left = timers_left(app.root)
    app.start()
    assert play.outcome
    assert not left
