"""Gomoku on the canvas."""

from typing import ClassVar

from puzzles.core.language import Text
from puzzles.core.notation import column_name
from puzzles.games.gomoku import art, texts, threats
from puzzles.games.gomoku.playing import texts as playing_texts
from puzzles.games.gomoku.playing.outlook_box import MOVES_SHOWN
from puzzles.games.gomoku.playing.session import ANALYSIS, GomokuSession
from puzzles.games.gomoku.rules import Colour, Foul, Position
from puzzles.search.cells import Cell
from puzzles.ui import keys, paint
from puzzles.ui.board import BoardView, Lattice
from puzzles.ui.paint import Size
from puzzles.ui.theme import Theme
from puzzles.ui.timers import Timers

NUMBERS = "gomoku.numbers"
_KEYS_OF = {Colour.BLACK: (*keys.WASD, "j"), Colour.WHITE: (*keys.ARROWS, *keys.PRESS)}
_ON_STONE = {Colour.BLACK: "#FFFFFF", Colour.WHITE: "#1E2A38"}
_CURSOR = {Colour.BLACK: "#1E2A38", Colour.WHITE: "#FFFFFF"}


class View(BoardView[Position, Cell]):
    session: GomokuSession
    picture = staticmethod(art.example)
    switches: ClassVar[dict[str, Text]] = {
        NUMBERS: texts.MOVE_NUMBERS,
        ANALYSIS: playing_texts.ANALYSIS,
    }

    def __init__(self, session: GomokuSession, timers: Timers) -> None:
        super().__init__(session, timers)
        self._pointer: Cell | None = None
        self._fouls: dict[Cell, Foul] = {}
        self._told: Text | None = None  # why the point in view is forbidden
        self._cursors: dict[Colour, Cell] = {}  # each shown once its player has used a key

    @staticmethod
    def ground(theme: Theme) -> str:
        return theme.sand

    def fit(self, area: Size) -> Lattice:
        return Lattice.fit(area, self.state.size, self.state.size, art.BORDER)

    def draw_background(self) -> None:
        size = self.state.size
        middle = (size - 1) / 2
        self.put(
            (middle, middle),
            self.photo(art.board, size, self.lattice.pitch, self.look.theme),
            "wood",
        )
        for n in range(size):
            self.write((n, size - 0.2), column_name(n), 0.36, art.LABEL, "label")
            self.write((-0.82, n), str(size - n), 0.36, art.LABEL, "label")
        for cell, colour in self.state.setup:
            self.put(cell, self.photo(art.stone, colour, self.lattice.pitch), "setup")
        self._drawn: tuple[Cell, ...] = ()
        self._judged: Position | None = None
        self._numbered = False

    def sync(self) -> None:
        self._sync_stones()
        self._sync_fouls()
        self._draw_best_line()
        state, hint, pitch = self.state, self.session.hint, self.lattice.pitch
        self.canvas.delete("mark")
        for cell in {cell for row in state.winning_rows for cell in row}:
            self.put(cell, self.photo(art.halo, self.lattice.part(1.04), art.MARK), "mark")
        for cell in state.moves[-1:]:
            if self._numbered:
                self.outline(cell, art.MARK, "mark")
            else:
                self.put(cell, self.photo(paint.dot, self.lattice.part(0.28), art.MARK), "mark")
        for cell in hint.cells if hint else ():
            self.put(cell, self.photo(art.ghost, state.turn, pitch), "mark")
            self.put(cell, self.photo(art.halo, self.lattice.part(1.1), art.HINT), "mark")
        self._draw_ghosts()

    def click(self, cell: Cell) -> None:
        self._cursors.pop(self.state.turn, None)
        self.session.attempt(cell)

    def hover(self, cell: Cell | None) -> None:
        if cell != self._pointer:
            self._pointer = cell
            self._draw_ghosts()
            self._tell_of_foul(cell)

    def key(self, name: str) -> bool:
        state = self.state
        owner = next((colour for colour, own in _KEYS_OF.items() if name in own), None)
        if owner is None or self.session.is_watching:
            return False
        colour = owner if state.computer is None else state.computer.other
        self._pointer = None
        if colour not in self._cursors:
            self._cursors[colour] = state.moves[-1] if state.moves else (state.size // 2,) * 2
        elif name not in keys.DIRECTIONS and colour is state.turn:
            self.session.attempt(self._cursors[colour])
        if name in keys.DIRECTIONS:
            self._cursors[colour] = self.lattice.stepped(
                self._cursors[colour], keys.DIRECTIONS[name]
            )
            self._tell_of_foul(self._cursors[colour])
        self._draw_ghosts()
        return True

    def animate(self, before: Position, move: Cell) -> None:
        self.session.sound.play("stone")

    def _sync_stones(self) -> None:
        moves, numbered = self.state.moves, bool(self.session.settings[NUMBERS])
        if moves[: len(self._drawn)] != self._drawn or numbered != self._numbered:
            self.canvas.delete("stone")
            self._drawn = ()
        for number, cell in enumerate(moves[len(self._drawn) :], len(self._drawn) + 1):
            colour = self.state.stones[cell]
            self.put(cell, self.photo(art.stone, colour, self.lattice.pitch), "stone")
            if numbered:
                self.write(
                    cell, str(number), 0.42 if number < 100 else 0.34, _ON_STONE[colour], "stone"
                )
        self._drawn, self._numbered = moves, numbered

    def _sync_fouls(self) -> None:
        if self.state is self._judged:
            return
        self._judged = state = self.state
        self._fouls = {} if state.winner is not None else threats.forbidden_points(state)
        self.canvas.delete("foul")
        for cell in self._fouls:
            self.put(cell, self.photo(art.cross, self.lattice.pitch), "foul")

    def _tell_of_foul(self, cell: Cell | None) -> None:
        reason = texts.FORBIDDEN[self._fouls[cell]] if cell in self._fouls else None
        # A refusal stays, since a finger that has tapped the point leaves it at once.
        if reason or (self._told and not self.session.is_refusal):
            self._told = reason
            self.session.tell(reason)

    def _draw_best_line(self) -> None:
        """As small numbered stones, which cannot be taken for real ones."""
        self.canvas.delete("line")
        outlook = self.session.outlook
        for number, cell in enumerate(outlook.line[:MOVES_SHOWN] if outlook else (), 1):
            colour = self.state.turn if number % 2 else self.state.turn.other
            self.put(cell, self.photo(art.token, colour, self.lattice.part(0.68)), "line")
            self.write(cell, str(number), 0.4, _ON_STONE[colour], "line")

    def _draw_ghosts(self) -> None:
        self.canvas.delete("ghost")
        state = self.state
        if not self.session.is_live:
            return
        aim = self._pointer or self._cursors.get(state.turn)
        if aim and threats.may_play(state, aim, state.turn) and self.session.is_players_turn:
            self.put(aim, self.photo(art.ghost, state.turn, self.lattice.pitch), "ghost")
        for colour, cell in self._cursors.items():
            self.outline(cell, _CURSOR[colour], "ghost")
