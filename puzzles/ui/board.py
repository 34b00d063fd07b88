"""What a game's view builds on: a canvas fitted to its space, with input and pictures."""

import tkinter as tk
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from PIL import ImageTk

from puzzles.core.game import AnyGame, Move, State
from puzzles.core.language import Text
from puzzles.search.cells import Cell, Direction, offset
from puzzles.ui import paint
from puzzles.ui.base_session import BaseSession
from puzzles.ui.modules import beside
from puzzles.ui.paint import Picture, Point, Size
from puzzles.ui.session import Session
from puzzles.ui.theme import Theme
from puzzles.ui.timers import Timers, ease_out
from puzzles.ui.widgets import Box

_WHILE_RESIZING = 0.04


@dataclass(frozen=True)
class Lattice:
    """Square cells of a whole number of pixels, so that every one is drawn alike and sharp."""

    left: int
    top: int
    pitch: int
    columns: int
    rows: int

    @staticmethod
    def fit(area: Size, columns: int, rows: int, margin: float, most: int = 400) -> "Lattice":
        """Centred in the area, with `margin` cells to spare on each side."""
        width, height = area
        pitch = int(max(4, min(width / (columns + 2 * margin), height / (rows + 2 * margin), most)))
        left, top = (width - pitch * columns) // 2, (height - pitch * rows) // 2
        return Lattice(left, top, pitch, columns, rows)

    def centre(self, cell: tuple[float, float]) -> Point:
        half = self.pitch // 2
        return (
            self.left + round(cell[0] * self.pitch) + half,
            self.top + round(cell[1] * self.pitch) + half,
        )

    def cell_at(self, point: Point) -> Cell | None:
        x, y = (point[0] - self.left) // self.pitch, (point[1] - self.top) // self.pitch
        return (x, y) if 0 <= x < self.columns and 0 <= y < self.rows else None

    def stepped(self, cell: Cell, direction: Direction) -> Cell:
        """The next cell for a keyboard cursor, which stops at the edge."""
        x, y = cell[0] + direction[0], cell[1] + direction[1]
        return min(max(x, 0), self.columns - 1), min(max(y, 0), self.rows - 1)

    def part(self, share: float) -> int:
        return max(1, round(self.pitch * share))


class CanvasView(ABC, Generic[State]):
    """Outlives its canvas, so a selection or cursor survives a change of theme or size."""

    switches: ClassVar[Mapping[str, Text]] = {}  # on/off settings of the view, by their keys

    def __init__(self, session: BaseSession[State], timers: Timers) -> None:
        self.session, self.timers = session, timers
        self._photos: dict[Hashable, ImageTk.PhotoImage] = {}
        self._shown: dict[Hashable, Any] = {}  # what kept items show now
        self._is_drawn = False

    @staticmethod
    @abstractmethod
    def ground(theme: Theme) -> str:
        """The colour that the board lies on."""

    @staticmethod
    @abstractmethod
    def picture(size: Size, theme: Theme) -> Picture:
        """A small position that shows the idea, for the launcher and for Help."""

    @abstractmethod
    def fit(self, area: Size) -> Lattice: ...

    @abstractmethod
    def draw_background(self) -> None:
        """On an empty canvas, draw what never moves, and forget any items from before."""

    @abstractmethod
    def sync(self) -> None:
        """Bring the canvas in line with the state and the hint. Called after every change."""

    @abstractmethod
    def key(self, name: str) -> bool:
        """Whether the key was the board's."""

    def key_up(self, name: str) -> None:
        """For views in which a key can be held."""

    def subject(self) -> Sequence[Cell]:
        """The cells that the player has in mind, for Explain to start from."""
        return self.session.hint.cells if self.session.hint else ()

    @property
    def state(self) -> State:
        return self.session.play.state

    def photo(self, draw: Callable[..., Picture], *arguments: Hashable) -> ImageTk.PhotoImage:
        """`draw(*arguments)` for the canvas, made once for each size of board."""
        key = (draw, *arguments)
        if key not in self._photos:
            self._photos[key] = ImageTk.PhotoImage(draw(*arguments), master=self.canvas)
        return self._photos[key]

    def put(self, cell: tuple[float, float], photo: ImageTk.PhotoImage, tag: str) -> int:
        return self.canvas.create_image(self.lattice.centre(cell), image=photo, tags=tag)

    def write(
        self, cell: tuple[float, float], text: str, share: float, colour: str, tag: str
    ) -> int:
        """Bold text, `share` of a cell high."""
        font = self.look.fonts.font(self.look.language, self.lattice.pitch * share, bold=True)
        centre = self.lattice.centre(cell)
        return self.canvas.create_text(centre, text=text, font=font, fill=colour, tags=tag)

    def outline(self, cell: Cell, colour: str, tag: str) -> None:
        """A frame round a cell, as for the keyboard's cursor."""
        part = self.lattice.part
        self.put(cell, self.photo(paint.ring, part(1.06), part(0.2), part(0.07), colour), tag)

    def mount(self, parent: Box) -> tk.Canvas:
        self.timers.cancel_all()
        self.look, self.canvas, self._is_drawn = parent.look, parent.canvas(), False
        self.canvas.configure(takefocus=True)
        self.canvas.bind("<Configure>", self._on_resize)
        return self.canvas

    def refresh(self) -> None:
        if self._is_drawn:
            self.sync()

    def take_key(self, name: str) -> bool:
        return self._is_drawn and self.session.is_live and self.key(name)

    def _on_resize(self, event: "tk.Event[tk.Canvas]") -> None:
        if self._is_drawn:
            self.timers.after("resize", _WHILE_RESIZING, self._draw)
        else:
            self._draw()

    def _draw(self) -> None:
        self.timers.cancel_all()
        self.canvas.delete("all")
        self._photos.clear()
        self._shown.clear()
        self.lattice = self.fit((self.canvas.winfo_width(), self.canvas.winfo_height()))
        self.draw_background()
        self._is_drawn = True
        self.refresh()


class BoardView(CanvasView[State], Generic[State, Move]):
    """Of a turn-based game."""

    session: Session[State, Move]

    @abstractmethod
    def animate(self, before: State, move: Move) -> None:
        """Sound and motion for a move that `sync` has already drawn."""

    @abstractmethod
    def click(self, cell: Cell) -> None: ...

    def hover(self, cell: Cell | None) -> None:
        """The pointer is over this cell."""

    def glide(self, items: Sequence[int], start: Cell, end: Cell, seconds: float) -> None:
        """Show items that are already drawn on `end` arriving there from `start`."""
        dx, dy = offset(self.lattice.centre(end), self.lattice.centre(start))
        homes = {item: self.canvas.coords(item) for item in items}

        def draw(share: float) -> None:
            rest = 1 - ease_out(share)
            for item, (x, y) in homes.items():
                self.canvas.coords(item, x + dx * rest, y + dy * rest)

        self.timers.animate(tuple(items), seconds, draw)

    def mount(self, parent: Box) -> tk.Canvas:
        super().mount(parent)
        self.canvas.bind("<Button-1>", self._on_click)
        self.canvas.bind("<Motion>", lambda event: self._on_pointer((event.x, event.y)))
        self.canvas.bind("<Leave>", lambda event: self._on_pointer((-1, -1)))
        return self.canvas

    def show_move(self, before: State, move: Move) -> None:
        if self._is_drawn:
            self.animate(before, move)

    def _on_click(self, event: "tk.Event[tk.Canvas]") -> None:
        self.canvas.focus_set()
        cell = self.lattice.cell_at((event.x, event.y)) if self._is_drawn else None
        if cell and self.session.is_players_turn:
            self.click(cell)

    def _on_pointer(self, point: Point) -> None:
        if self._is_drawn:
            self.hover(self.lattice.cell_at(point))


def view_of(game: AnyGame) -> type[CanvasView[Any]]:
    view: type[CanvasView[Any]] = beside(game, "view").View
    return view
