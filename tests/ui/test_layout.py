from tkinter import ttk

import pytest
from PIL import ImageColor

from puzzles.classroom import texts as classroom_texts
from puzzles.classroom.lab import texts as lab_texts
from puzzles.classroom.lessons import texts as lesson_texts
from puzzles.games.gomoku.explanations import texts as gomoku_texts
from puzzles.ui import texts
from puzzles.ui.theme import THEMES
from tests.helpers import SPOILABLE, SPOILING_PAIR, lab_text

ONE_OF_EACH = [f"{name}1-hard-1" for name in ("link", "chase", "pursuit", "dodge")]


def check_nothing_is_cut_off(app):
    app.settle()
    for widget in app.widgets((ttk.Label, ttk.Button)):
        if words := str(widget["text"]):
            assert widget.winfo_width() >= widget.winfo_reqwidth(), words
            assert widget.winfo_height() >= widget.winfo_reqheight(), words
            x = widget.winfo_rootx() - app.top.winfo_rootx()
            y = widget.winfo_rooty() - app.top.winfo_rooty()
            assert 0 <= x <= app.top.winfo_width() - widget.winfo_width(), words
            assert 0 <= y <= app.top.winfo_height() - widget.winfo_height(), words


@pytest.mark.parametrize("size", [(800, 528), (1000, 660), (1024, 768), (1920, 1080)], ids=str)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_screen_fits(app, pass_time, language, size):
    app.resize(*size)
    if size == (1024, 768):
        app.keys("F5")
    app.window.set_language(language)
    say = app.window.look.say
    for game_id in ("trap1-hard-1-diagonals.yes", "gomoku1-easy-1-player.both", *ONE_OF_EACH):
        app.paste(game_id)
        check_nothing_is_cut_off(app)
        for panel in (texts.NEW_GAME_MENU, texts.HELP, texts.RECORDS, texts.SETTINGS):
            app.press(say(panel))
            check_nothing_is_cut_off(app)
            app.keys("Escape")
    app.paste(SPOILABLE + "\n# # C C")
    app.click(*SPOILING_PAIR)
    app.keys("h")
    app.wait_for(say(texts.GO_BACK))
    check_nothing_is_cut_off(app)
    app.paste("trap1-hard-2")
    app.keys("h")
    app.wait(lambda: app.session.hint)
    app.click(*app.state.map.best.path[1:])
    check_nothing_is_cut_off(app)
    app.paste("gomoku1-easy-1")
    for x in range(5):
        app.play.move((2 * x, 0))
        app.play.move((x, 1))
    app.session.go_to(10)
    check_nothing_is_cut_off(app)
    app.paste("diagonals: yes\nS9G\n...")
    check_nothing_is_cut_off(app)
    app.keys("Escape")
    check_nothing_is_cut_off(app)


@pytest.mark.parametrize("size", [(800, 528), (1024, 768)], ids=str)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_classroom_fits_a_projector(app, language, size):
    app.resize(*size)
    app.window.set_language(language)
    app.keys("F5")  # with no window manager the size stays
    say = app.window.look.say

    def check_panels(*buttons):
        for button in buttons:
            app.press(say(button))
            check_nothing_is_cut_off(app)
            app.window.close_panel()
            app.settle()

    app.paste(
        lab_text(
            *["." * 12] * 2,
            "S" + "." * 10 + "G",
            diagonals="cut",
            heuristic="chebyshev",
            weight=1.5,
        )
    )
    check_nothing_is_cut_off(app)
    check_panels(lab_texts.RULES, lab_texts.RACE, lab_texts.SIZE, classroom_texts.WORKSHEETS)
    check_panels(lesson_texts.ADD_TO_LESSON, texts.HELP)
    app.keys("F3")
    check_nothing_is_cut_off(app)
    for game_id in (*ONE_OF_EACH, "gomoku1-easy-1"):
        app.paste(game_id)
        app.keys("F3")
        check_nothing_is_cut_off(app)
    app.press(say(gomoku_texts.EDIT_THE_TABLE))
    check_nothing_is_cut_off(app)
    app.press(f"‹ {say(texts.GAMES)}")
    app.press(say(lesson_texts.TITLE))
    check_nothing_is_cut_off(app)
    app.press(say(lesson_texts.PRESENT))
    for _ in range(9):
        check_nothing_is_cut_off(app)
        app.keys("Down")
    app.press(say(lesson_texts.EDIT))
    check_nothing_is_cut_off(app)


def test_lines_break_between_chinese_characters_but_not_before_a_mark(app):
    fonts = app.window.look.fonts
    font, text = (
        fonts.font("zh", 16),
        "这两张牌从外圈绕，拐 2 个弯就能连上。消掉之后，仍然可以全部消完。",
    )
    for width in range(80, 300, 16):
        lines = fonts.wrap(font, text, width).split("\n")
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert all(fonts.width(font, line) <= width and line[0] not in "，。" for line in lines)


def luminance(colour):
    shares = (channel / 255 for channel in ImageColor.getrgb(colour))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_contrast(theme):
    grounds = (theme.paper, theme.card, theme.note, theme.alert, theme.mint, theme.sand)
    grounds += (theme.open, theme.closed, theme.on_route)
    pairs = [(ink, ground) for ink in (theme.ink, theme.muted) for ground in grounds]
    pairs += [
        (theme.accent, theme.card),
        (theme.danger, theme.card),
        (theme.on_accent, theme.accent),
    ]
    for pair in pairs:
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair
