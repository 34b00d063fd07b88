"""The study's board: a position, with a line of play and marks upon it."""

import tkinter as tk
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from puzzles.core.notation import column_name
from puzzles.games.gomoku import art, threats
from puzzles.games.gomoku.rules import Colour, Position
from puzzles.search.cells import Cell
from puzzles.ui import keys, paint
from puzzles.ui.board import Lattice
from puzzles.ui.cell_canvas import CellCanvas
from puzzles.ui.paint import Point, Size
from puzzles.ui.timers import Timers
from puzzles.ui.widgets import Box

_ON_STONE = {Colour.BLACK: "#FFFFFF", Colour.WHITE: "#1E2A38"}


@dataclass(frozen=True)
class Diagram:
    position: Position = field(default_factory=Position)
    line: Sequence[Cell] = ()  # play to come, as faint stones with numbers
    advice: tuple[Cell, Colour] | None = None
    refused: Cell | None = None
    in_hand: Colour | None = None  # follows the pointer, where a click would place it
    is_numbered: bool = False


class StudyBoard(CellCanvas):
    def __init__(self, timers: Timers, click: Callable[[Cell], object]) -> None:
        super().__init__(timers)
        self.diagram, self._click = Diagram(), click
        self._pointer: Cell | None = None
        self._cursor: Cell | None = None  # shown once a key has been used

    def show(self, diagram: Diagram) -> None:
        before, self.diagram = self.diagram, diagram
        if diagram.position.size != before.position.size:
            self._pointer = self._cursor = None
            if self._is_drawn:
                self._draw()
        elif diagram != before:
            self.refresh()

    def mount(self, parent: Box) -> tk.Canvas:
        super().mount(parent)
        self.canvas.bind("<Button-1>", self._on_click)
        self.canvas.bind("<Motion>", lambda event: self._on_pointer((event.x, event.y)))
        self.canvas.bind("<Leave>", lambda event: self._on_pointer((-1, -1)))
        return self.canvas

    def key(self, name: str) -> bool:
        if not self._is_drawn or name not in (*keys.ARROWS, *keys.PRESS):
            return False
        position, cursor = self.diagram.position, self._cursor
        self._pointer = None
        if cursor is None:
            self._cursor = position.moves[-1] if position.moves else position.centre
        elif name in keys.ARROWS:
            self._cursor = self.lattice.stepped(cursor, keys.ARROWS[name])
        else:
            self._click(cursor)
        self._draw_hand()
        return True

    def fit(self, area: Size) -> Lattice:
        size = self.diagram.position.size
        return Lattice.fit(area, size, size, art.BORDER)

    def draw_background(self) -> None:
        size = self.diagram.position.size
        wood = self.photo(art.board, size, self.lattice.pitch, self.look.theme)
        self.put(((size - 1) / 2,) * 2, wood, "wood")
        for n in range(size):
            self.write((n, size - 0.2), column_name(n), 0.36, art.LABEL, "label")
            self.write((-0.82, n), str(size - n), 0.36, art.LABEL, "label")
        self._judged: Position | None = None
        self._stones: dict[Cell, tuple[Colour, int | None]] = {}

    def sync(self) -> None:
        self._sync_stones()
        diagram, position, part = self.diagram, self.diagram.position, self.lattice.part
        self.canvas.delete("mark", "line", "advice", "refused")
        self._sync_fouls()
        for cell in {cell for row in position.winning_rows for cell in row}:
            self.put(cell, self.photo(art.halo, part(1.04), art.MARK), "mark")
        for cell in position.moves[-1:]:
            if diagram.is_numbered:
                self.outline(cell, art.MARK, "mark")
            else:
                self.put(cell, self.photo(paint.dot, part(0.28), art.MARK), "mark")
        first_number = 1 + len(position.moves) * diagram.is_numbered
        for index, cell in enumerate(diagram.line):
            colour = position.turn.other if index % 2 else position.turn
            self.put(cell, self.photo(art.token, colour, part(0.76)), "line")
            self._number(cell, first_number + index, colour, "line")
        if diagram.advice:
            cell, colour = diagram.advice
            if cell not in diagram.line:
                self.put(cell, self.photo(art.ghost, colour, part(1)), "advice")
            self.put(cell, self.photo(art.halo, part(1.1), art.HINT), "advice")
        if diagram.refused:
            self.write(diagram.refused, "?", 0.8, art.MARK, "refused")
        self._draw_hand()

    def _sync_stones(self) -> None:
        """Only those that differ are drawn, so a step costs the same in a long game."""
        position = self.diagram.position
        numbers = {cell: n for n, cell in enumerate(position.moves, 1) if self.diagram.is_numbered}
        due = {cell: (colour, numbers.get(cell)) for cell, colour in position.stones.items()}
        for cell, _ in self._stones.items() - due.items():
            self.canvas.delete(_tag(cell))
        for cell, (colour, number) in due.items() - self._stones.items():
            stone = self.put(cell, self.photo(art.stone, colour, self.lattice.pitch), _tag(cell))
            self.canvas.addtag_withtag("stone", stone)
            if number:
                self._number(cell, number, colour, _tag(cell))
        self._stones = due

    def _sync_fouls(self) -> None:
        position = self.diagram.position
        if position != self._judged:
            self._judged = position
            self.canvas.delete("foul")
            for cell in threats.forbidden_points(position) if position.winner is None else ():
                self.put(cell, self.photo(art.cross, self.lattice.pitch), "foul")

    def _number(self, cell: Cell, number: int, colour: Colour, tag: str) -> None:
        self.write(cell, str(number), 0.42 if number < 100 else 0.34, _ON_STONE[colour], tag)

    def _draw_hand(self) -> None:
        self.canvas.delete("hand")
        colour, aim = self.diagram.in_hand, self._pointer or self._cursor
        if colour is None:
            return
        if aim and self.diagram.position.is_empty(aim) and aim != self.diagram.refused:
            self.put(aim, self.photo(art.ghost, colour, self.lattice.pitch), "hand")
        if self._cursor:
            self.outline(self._cursor, _ON_STONE[colour.other], "hand")

    def _on_click(self, event: "tk.Event[tk.Canvas]") -> None:
        self.canvas.focus_set()
        if self._is_drawn and (cell := self.lattice.cell_at((event.x, event.y))):
            self._pointer = self._cursor = None
            self._click(cell)

    def _on_pointer(self, point: Point) -> None:
        if self._is_drawn and self.lattice.cell_at(point) != self._pointer:
            self._pointer = self.lattice.cell_at(point)
            self._draw_hand()


def _tag(cell: Cell) -> str:
    return f"at{cell[0]}_{cell[1]}"
