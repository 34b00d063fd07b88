"""Link Match on the canvas."""

from collections.abc import Sequence
from itertools import pairwise

from puzzles.games.link import art
from puzzles.games.link.board import Board, Pair
from puzzles.games.link.deal import PICTURES
from puzzles.games.link.route import find_route
from puzzles.games.link.rules import LinkMove, LinkState, Match, are_twins
from puzzles.search.cells import Cell, offset
from puzzles.ui import keys, paint
from puzzles.ui.board import BoardView, Lattice
from puzzles.ui.paint import Size
from puzzles.ui.theme import THEMES, Theme

_FADE_SECONDS = 0.42
_FADE_STEPS = 6
_SLIDE_SECONDS = 0.22
_LARGEST_TILE = 130
_ON_TILE = THEMES["light"]  # tiles are pale in every theme


class View(BoardView[LinkState, LinkMove]):
    picture = staticmethod(art.example)

    selected: Cell | None = None
    _selected_on: Board | None = None
    _last_tried: Sequence[Cell] = ()
    _cursor: Cell | None = None  # shown once a key has been used

    @staticmethod
    def ground(theme: Theme) -> str:
        return theme.mint

    def fit(self, area: Size) -> Lattice:
        board = self.state.board
        margin = 0.45 if board.outside else 0.15
        return Lattice.fit(area, board.width, board.height, margin, self.look.px(_LARGEST_TILE))

    def draw_background(self) -> None:
        self._drawn: dict[Cell, tuple[str, str | None]] = {}
        for cell in self.state.board.stones:
            self.put(
                cell, self.photo(paint.sprite, "sprites/rock", self.lattice.part(0.94)), "stone"
            )

    def sync(self) -> None:
        board, hint, theme = self.state.board, self.session.hint, self.look.theme
        if board is not self._selected_on or self.session.play.outcome:
            self.selected = None
        route = hint.cells if hint else ()
        rings = dict.fromkeys([*route[:1], *route[-1:]], theme.route)
        if self.selected:
            rings[self.selected] = theme.accent
        due = {cell: (name, rings.get(cell)) for cell, name in board.tiles.items()}
        for cell in {cell for cell, _ in due.items() ^ self._drawn.items()}:
            self.canvas.delete(_tag(cell))
            if cell in due:
                self._draw_tile(cell, *due[cell])
        self._drawn = due

        self.canvas.delete("mark")
        if route:
            self._draw_route(route, theme.route, "mark")
        if self._cursor and self.session.is_live:
            self.outline(self._cursor, theme.danger, "mark")
        if not board.tiles:
            self._draw_trophy()

    def click(self, cell: Cell) -> None:
        self._cursor = None
        self._pick(cell)

    def subject(self) -> Sequence[Cell]:
        """A pair that has just been refused, or else the hint's."""
        is_refused = self._selected_on is self.state.board and not self.session.hint
        return self._last_tried if is_refused else super().subject()

    def key(self, name: str) -> bool:
        if name not in (*keys.DIRECTIONS, *keys.PRESS, "j"):
            return False
        if self._cursor is None:
            self._cursor = self.selected or min(self.state.board.tiles)
        elif name in keys.DIRECTIONS:
            self._cursor = self.lattice.stepped(self._cursor, keys.DIRECTIONS[name])
        else:
            self._pick(self._cursor)
        self.sync()
        return True

    def animate(self, before: LinkState, move: LinkMove) -> None:
        if isinstance(move, Match):
            self.session.sound.play("match")
            self._fade(before.board, move.pair)
            self._slide(before.board.slides(move.pair))
        else:
            self.session.sound.play("shuffle")

    def _pick(self, cell: Cell) -> None:
        board, first = self.state.board, self.selected
        if cell not in board.tiles:
            return
        self.selected, self._selected_on = None if cell == first else cell, board
        self._last_tried = ()
        if first and are_twins(board, first, cell):
            self._last_tried = first, cell
            self.session.attempt(Match((first, cell)))
        else:
            self.session.sound.play("select")
            self.session.tell(None)

    def _draw_tile(self, cell: Cell, name: str, ring: str | None) -> None:
        photo = self.photo(art.tile, name, self.lattice.pitch, self.look.theme, ring)
        self.put(cell, photo, _tag(cell))
        if name not in PICTURES:
            width = self.look.fonts.width(self.look.fonts.font(self.look.language, 100, True), name)
            share = min(0.5, 0.76 * 100 / max(1, width))
            self.write((cell[0], cell[1] - 0.04), name, share, _ON_TILE.ink, _tag(cell))

    def _draw_route(self, route: Sequence[Cell], colour: str, tag: str) -> None:
        """Under the tiles, which hide its ends."""
        thickness = self.lattice.part(0.12)
        for a, b in pairwise(art.bends(route, self.lattice)):
            photo = self.photo(paint.stroke, offset(a, b), thickness, colour)
            corner = paint.stroke_corner(a, b, thickness)
            self.canvas.create_image(corner, image=photo, anchor="nw", tags=(tag, "route"))
        self.canvas.tag_lower("route")

    def _draw_trophy(self) -> None:
        middle = (self.lattice.columns - 1) / 2, (self.lattice.rows - 1) / 2
        self.put(middle, self.photo(paint.sprite, "tiles/crown", self.look.px(150)), "mark")

    def _fade(self, board: Board, pair: Pair) -> None:
        theme, name, route = self.look.theme, board.tiles[pair[0]], find_route(board, *pair)
        tag = "fading" + "".join(map(_tag, pair))

        def draw(share: float) -> None:
            self.canvas.delete(tag)
            gone = round(share**2 * _FADE_STEPS) / _FADE_STEPS
            if gone < 1:
                photo = self.photo(art.fading_tile, name, self.lattice.pitch, theme, gone)
                self._draw_route(route, paint.mix(theme.route, theme.mint, gone), tag)
                for cell in pair:
                    self.canvas.tag_lower(self.put(cell, photo, tag))

        self.timers.animate(tag, _FADE_SECONDS, draw)

    def _slide(self, slides: dict[Cell, Cell]) -> None:
        for start, end in slides.items():
            if start != end:
                self.glide(self.canvas.find_withtag(_tag(end)), start, end, _SLIDE_SECONDS)


def _tag(cell: Cell) -> str:
    return f"tile{cell[0]},{cell[1]}"
