"""What the parts of Explain mean, and its keys."""

from collections.abc import Sequence

from puzzles.core.language import Text
from puzzles.ui.explain import texts
from puzzles.ui.panels.help import key_strip, numbered_lines
from puzzles.ui.panels.panel import Panel
from puzzles.ui.widgets import Box
from puzzles.ui.window import Window

_KEYS = (
    ("→  PgDn", texts.STEP),
    ("←  PgUp", texts.BACK),
    ("Home", texts.TO_START),
    ("End", texts.TO_END),
    ("Space", texts.RUN),
    ("Q", texts.ASK_THE_CLASS),
    ("+  −", texts.ZOOM),
    ("F5", texts.PROJECTOR),
)


class ExplainHelp(Panel):
    def __init__(self, window: Window, lines: Sequence[Text]) -> None:
        super().__init__(window, texts.HOW_TO_READ)
        self._lines = lines

    def build_body(self, body: Box) -> None:
        numbered_lines(body, self._lines, wrap=700).pack(fill="x")
        key_strip(body, _KEYS).pack(fill="x", pady=(body.look.px(16), 0))
