"""Trap Map on the canvas."""

from collections.abc import Sequence
from itertools import pairwise

from PIL import ImageTk

from puzzles.core.game import Ending
from puzzles.games.trap import art, texts
from puzzles.games.trap.rules import TrapState
from puzzles.search.cells import Cell, Direction, offset
from puzzles.ui import keys, paint
from puzzles.ui.board import BoardView, Lattice
from puzzles.ui.paint import Size
from puzzles.ui.theme import Theme

_STEP_SECONDS = 0.11
_SECONDS_A_DOT = 0.035
_LONGEST_REVEAL = 1.2
_LARGEST_CELL = 110
_LEGEND_HEIGHT = 30
_FACES = {None: "hero", Ending.WON: "hero-happy", Ending.LOST: "hero-hurt"}


class View(BoardView[TrapState, Direction]):
    picture = staticmethod(art.example)

    @staticmethod
    def ground(theme: Theme) -> str:
        return theme.sand

    def fit(self, area: Size) -> Lattice:
        trap_map, above_legend = self.state.map, (area[0], area[1] - self.look.px(_LEGEND_HEIGHT))
        most = self.look.px(_LARGEST_CELL)
        return Lattice.fit(above_legend, trap_map.width, trap_map.height, 0.2, most)

    def draw_background(self) -> None:
        trap_map, lattice, theme = self.state.map, self.lattice, self.look.theme
        self._ground = ImageTk.PhotoImage(
            art.ground(trap_map, lattice.pitch, theme), master=self.canvas
        )
        self.canvas.create_image(lattice.left, lattice.top, image=self._ground, anchor="nw")
        for (x, y), kind in trap_map.ground.items():
            if kind.isdigit():
                self.write((x + 0.27, y - 0.25), kind, 0.32, theme.ink, "cost")
        self.put(
            trap_map.start, self.photo(paint.dot, lattice.part(0.36), self._trail_colour), "start"
        )
        self._trail: list[tuple[tuple[Cell, Cell], int]] = []
        self._route: Sequence[Cell] = ()

    def sync(self) -> None:
        state, hint, outcome = self.state, self.session.hint, self.session.play.outcome
        self._sync_trail()
        route = state.map.best.path if outcome else hint.cells if hint else ()
        if route is not self._route:
            self._reveal(route)
        self.canvas.delete("hero", "flag", "legend", "hover")
        if state.cell != state.map.goal:
            self.put(state.map.goal, self._sprite("flag"), "flag")
        self.put(state.cell, self._sprite(_FACES[outcome.ending if outcome else None]), "hero")
        self._draw_legend()

    def click(self, cell: Cell) -> None:
        if cell != self.state.cell:
            self.session.attempt(offset(self.state.cell, cell))

    def hover(self, cell: Cell | None) -> None:
        self.canvas.delete("hover")
        state = self.state
        if cell and self.session.is_live and offset(state.cell, cell) in state.map.grid.directions:
            self.outline(cell, self.look.theme.accent, "hover")

    def key(self, name: str) -> bool:
        direction = (keys.DIRECTIONS | keys.DIAGONALS).get(name)
        if direction is None or direction not in self.state.map.grid.directions:
            return False
        self.session.attempt(direction)
        return True

    def animate(self, before: TrapState, move: Direction) -> None:
        self.session.sound.play("step")
        self.glide(self.canvas.find_withtag("hero"), before.cell, self.state.cell, _STEP_SECONDS)

    def _sprite(self, name: str) -> ImageTk.PhotoImage:
        return self.photo(paint.sprite, f"sprites/{name}", self.lattice.part(0.82))

    @property
    def _trail_colour(self) -> str:
        return paint.mix(self.look.theme.accent, self.look.theme.floor, 0.25)

    def _sync_trail(self) -> None:
        steps = list(pairwise(self.state.trail))
        while [step for step, _ in self._trail] != steps[: len(self._trail)]:
            self.canvas.delete(self._trail.pop()[1])
        for a, b in steps[len(self._trail) :]:
            reach = offset(self.lattice.centre(a), self.lattice.centre(b))
            halfway = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
            piece = self.photo(paint.stroke, reach, self.lattice.part(0.13), self._trail_colour)
            self._trail.append(((a, b), self.put(halfway, piece, "trail")))

    def _reveal(self, route: Sequence[Cell]) -> None:
        """Lay the route's dots down one after another."""
        self._route = route
        self.timers.cancel("route")
        self.canvas.delete("route")
        cells, photo = route[1:-1], self.photo(art.route_dot, self.lattice.pitch, self.look.theme)

        def draw(share: float) -> None:
            for cell in cells[len(self.canvas.find_withtag("route")) : round(share * len(cells))]:
                self.put(cell, photo, "route")
            self.canvas.tag_raise("hero")

        if cells:
            self.timers.animate("route", min(_LONGEST_REVEAL, _SECONDS_A_DOT * len(cells)), draw)

    def _draw_legend(self) -> None:
        look, lattice = self.look, self.lattice
        y = lattice.top + lattice.rows * lattice.pitch + look.px(_LEGEND_HEIGHT * 0.6)
        trail = self.photo(paint.stroke, (look.px(22), 0), look.px(6), self._trail_colour)
        entries = [(trail, texts.YOUR_ROUTE)]
        if self._route:
            entries.append((self.photo(art.route_dot, look.px(44), look.theme), texts.BEST_ROUTE))
        for index, (photo, label) in enumerate(entries):
            x = lattice.left + look.px(18 + 150 * index)
            self.canvas.create_image(x, y, image=photo, tags="legend")
            self.canvas.create_text(
                x + look.px(22),
                y,
                text=look.say(label),
                anchor="w",
                font=look.font(15),
                fill=look.theme.muted,
                tags="legend",
            )
