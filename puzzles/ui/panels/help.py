"""How to play, in a picture and a few lines; and the keys that all games share."""

from puzzles.core.game import AnyGame
from puzzles.core.language import verbatim
from puzzles.ui import paint, texts
from puzzles.ui.board import view_of
from puzzles.ui.keys import SHORTCUT_KEY
from puzzles.ui.panels.panel import Panel
from puzzles.ui.widgets import Box
from puzzles.ui.window import Window

_KEYS = (
    ("H", texts.HINT),
    (f"{SHORTCUT_KEY}+Z", texts.UNDO),
    (f"{SHORTCUT_KEY}+Y", texts.REDO),
    (f"{SHORTCUT_KEY}+R", texts.RESTART),
    ("P", texts.PAUSE),
    ("N", texts.NEW_GAME_MENU),
    ("F11", texts.FULL_SCREEN),
    ("Esc", texts.BACK),
)
_KEYS_A_ROW = 4


class HelpPanel(Panel):
    def __init__(self, window: Window, game: AnyGame) -> None:
        super().__init__(window, texts.HOW_TO_PLAY(game=game.title))
        self._game = game

    def build_body(self, body: Box) -> None:
        look, px = body.look, body.look.px
        self._keys(body).pack(side="bottom", fill="x", pady=(px(16), 0))
        picture = view_of(self._game).picture((px(300), px(290)), look.theme)
        body.picture(paint.with_round_corners(picture, px(12), body.fill)).pack(side="left")
        lines = body.box(padding=(28, 0, 0, 0))
        lines.pack(side="left")
        for row, line in enumerate(self._game.how_to_play):
            number = lines.label(verbatim(row + 1), 17, bold=True, colour=look.theme.accent)
            number.grid(row=row, column=0, sticky="n", padx=(0, px(12)), pady=px(7))
            lines.label(line, 17, wrap=420).grid(row=row, column=1, sticky="w", pady=px(7))

    def _keys(self, body: Box) -> Box:
        strip = body.card(body.look.theme.paper, (18, 8), radius=10)
        for index, (key, meaning) in enumerate(_KEYS):
            row, column = divmod(index, _KEYS_A_ROW)
            strip.label(verbatim(key), 15, bold=True).grid(row=row, column=2 * column, sticky="e")
            label = strip.label(meaning, 15, colour=body.look.theme.muted)
            label.grid(
                row=row,
                column=2 * column + 1,
                sticky="w",
                padx=body.look.px(10),
                pady=body.look.px(2),
            )
            strip.columnconfigure(2 * column + 1, weight=1)
        return strip
