"""The bar across the top of a screen."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from puzzles.core.language import Text
from puzzles.ui.controls import Control, build_control
from puzzles.ui.styles import Kind
from puzzles.ui.widgets import Box

T = TypeVar("T")


class Bar:
    def __init__(self, area: Box, back: Control, title: Text, links: Sequence[Control]) -> None:
        look = area.look
        self._bar = bar = area.in_ordinary_type(look.theme.card, (12, 9))
        bar.pack(fill="x")
        area.rule().pack(fill="x")
        build_control(bar, back, Kind.QUIET, (12, 7)).pack(side="left")
        row = bar.box()
        row.pack(side="right")
        for link in links:
            build_control(row, link, Kind.QUIET, (11, 7)).pack(side="left")
        bar.label(title, 21, bold=True).pack(side="left", padx=(look.px(14), look.px(12)))
        self.status = bar.label(size=15, colour=look.theme.muted)
        self.status.pack(side="left")

    def add_switch(
        self, modes: Mapping[bool, Text], mode: bool, switch: Callable[[], object]
    ) -> None:
        """Two modes, in the middle."""
        self.add_modes(modes, mode, lambda chosen: switch())

    def add_modes(self, modes: Mapping[T, Text], mode: T, switch: Callable[[T], object]) -> None:
        choice = self._bar.choice(modes, mode, lambda chosen: chosen == mode or switch(chosen))
        choice.place(relx=0.5, rely=0.5, anchor="center")
