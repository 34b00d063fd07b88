"""Explains the table. Steps 1 to 4 each add the windows of one direction, and step 5 picks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from puzzles.core.game_id import GameId
from puzzles.core.language import Text
from puzzles.core.play import Play
from puzzles.games.gomoku import explain_art, texts
from puzzles.games.gomoku.game import GAME
from puzzles.games.gomoku.ladder import BEGINNERS_SHARE, urgent_cells
from puzzles.games.gomoku.notation import point_name
from puzzles.games.gomoku.rules import LINES, Position
from puzzles.games.gomoku.rungs import Rung
from puzzles.games.gomoku.scene import GomokuScene
from puzzles.games.gomoku.table import Window, scores, windows_through
from puzzles.games.gomoku.table_form import build_table_form
from puzzles.games.gomoku.weights import STANDARD, TABLE, Weights, read_weights
from puzzles.search.cells import Cell
from puzzles.ui.controls import Control, pick_one
from puzzles.ui.explain.explanation import Code, Explanation, Host, OneBoard, Swatch, Table, Value
from puzzles.ui.explain.viewport import Viewport
from puzzles.ui.lettering import Pen
from puzzles.ui.paint import Picture
from puzzles.ui.play_screen import PlayScreen
from puzzles.ui.widgets import Box

_INDENTS = (0, 0, 1, 2, 0)
_CODE_LINE_AT_STEP = (0, 3, 3, 3, 3, 4)


def of_play(play: Play[Position, Cell], cells: Sequence[Cell]) -> Explanation:
    weights = read_weights(play.options[TABLE.key])
    scene = GomokuScene(play.state, weights, play.state.is_over, next(iter(cells), None))
    explanation = TableExplanation(scene, play)
    explanation.go_to(explanation.last_step)
    return explanation


def of_scene(scene: GomokuScene) -> Explanation:
    return TableExplanation(scene)


class TableExplanation(OneBoard):
    last_step = len(LINES) + 1

    def __init__(self, scene: GomokuScene, play: Play[Position, Cell] | None = None) -> None:
        self.columns = self.rows = scene.position.size
        self._play = play  # whose computer takes up any edit of the table
        self.show(scene)

    def show(self, scene: GomokuScene) -> None:
        self.scene, self._position, self.remark = scene, scene.scored, None
        self._totals = [
            scores(self._position, scene.weights, LINES[:step])
            for step in range(self.last_step + 1)
        ]
        self.summary = texts.SCORES_FOR(colour=texts.COLOURS[self._position.turn])

    @property
    def _best(self) -> Cell:
        """Of equals, the one nearest the centre."""
        worth, middle = self._totals[-1], self.columns // 2
        return max(worth, key=lambda c: (worth[c], -abs(c[0] - middle) - abs(c[1] - middle)))

    @property
    def _chosen(self) -> Cell:
        return self.scene.position.moves[-1] if self.scene.looks_back else self._best

    @property
    def _listed(self) -> Cell | None:
        point = self.scene.point
        return point if point in self._totals[0] else self._chosen if self.step else None

    def _windows(self, cell: Cell) -> list[Window]:
        return windows_through(self._position, cell, self.scene.weights, LINES[: self.step])

    def _sum(self, cell: Cell) -> Text:
        windows = self._windows(cell)
        attack, defence = sum(w.attack for w in windows), sum(w.defence for w in windows)
        return texts.SUM(point=_name(cell), score=attack + defence, attack=attack, defence=defence)

    def row_label(self, y: int) -> str:
        return str(self.rows - y)

    def draw(self, view: Viewport, pen: Pen) -> Picture:
        picture = explain_art.heat_map(self._position, self._totals[self.step], view, pen)
        if listed := self._listed:
            explain_art.draw_windows(picture, view, listed, self._windows(listed))
        if self.is_finished:
            explain_art.draw_choice(picture, view, self._chosen)
        return picture

    def legend(self) -> Sequence[tuple[Swatch | None, Text]]:
        return [
            (explain_art.cool_swatch, texts.LOW),
            (explain_art.hot_swatch, texts.HIGH),
            (explain_art.choice_swatch, texts.PLAYED if self.scene.looks_back else texts.BEST),
            (None, texts.POINT_AT_ONE),
        ]

    def sentence(self) -> Text:
        if self.step == 0:
            return texts.ABOUT_WINDOWS
        if not self.is_finished:
            return texts.ADDS_LINE(line=texts.LINE_NAMES[self.step - 1])
        if not self._position.moves:
            return texts.ALL_ZERO
        if not self.scene.looks_back:
            return texts.PLAY_THE_BEST + self._sum(self._best)
        return texts.WAS_PLAYED + self._sum(self._chosen) + self._reason_for_the_move()

    def _reason_for_the_move(self) -> Text:
        worth, played, position = self._totals[-1], self._chosen, self._position
        if worth[played] == worth[self._best]:
            return texts.IT_IS_THE_BEST
        better = texts.BETTER_IS(point=_name(self._best), score=worth[self._best])
        by_standard_computer = position.turn is position.computer and self.scene.weights == STANDARD
        if not (self._play and by_standard_computer):
            return better
        share = BEGINNERS_SHARE if self._play.options["opponent"] == Rung.BEGINNER else 1
        if played in urgent_cells(position):
            return better + texts.FIVES_COME_FIRST
        is_near_best = worth[played] >= share * worth[self._best]
        return better + texts.PICKS_BY_CHANCE(share=share) if is_near_best else better

    def code(self) -> Code:
        return Code(list(zip(_INDENTS, texts.CODE, strict=True)), _CODE_LINE_AT_STEP[self.step])

    def table(self) -> Table | None:
        if not (cell := self._listed) or not self.step:
            return None
        windows = self._windows(cell)
        rows: list[list[Text | str]] = [
            [self._pattern(w), *(f"{n:,}" if n else "" for n in (w.attack, w.defence))]
            for w in windows
        ]
        attack, defence = sum(w.attack for w in windows), sum(w.defence for w in windows)
        rows.append([f"{_name(cell)} = {attack + defence:,}", f"{attack:,}", f"{defence:,}"])
        headings = [texts.WINDOWS_OF(point=_name(cell)), texts.ATTACK, texts.DEFENCE]
        return Table(headings, rows, lit=len(windows), is_whole=True)

    def _pattern(self, window: Window) -> Text:
        stones = [self._position.stones[c] for c in window.cells if c in self._position.stones]
        ends = f"{_name(window.cells[0])}–{_name(window.cells[-1])}"
        return texts.WINDOW_HOLDS[stones[0]](ends=ends, count=len(stones))

    def why(self, cell: Cell) -> Text:
        if cell in self._position.stones:
            return texts.TAKEN
        worth = self._totals[self.step]
        higher = sum(score > worth[cell] for score in worth.values())
        return self._sum(cell) + (
            texts.OTHERS_HIGHER(count=higher) if higher else texts.NONE_HIGHER
        )

    def point(self, cell: Cell) -> bool:
        if self.picked or cell == self.scene.point or cell in self._position.stones:
            return False
        self.scene = replace(self.scene, point=cell)
        return True

    def tap(self, cell: Cell, pane: int = 0) -> None:
        """A tap holds the list on that point, and a second lets it follow the pointer again."""
        if cell == self.picked and not self.is_asking:
            self.go_to(self.step)
        else:
            self.scene = replace(self.scene, point=cell)
            super().tap(cell, pane)

    def questions(self) -> range:
        return range(bool(self._position.moves))

    def question(self) -> Text:
        return texts.WHICH_IS_BEST(colour=texts.COLOURS[self._position.turn])

    def judge(self, cell: Cell) -> tuple[bool, Text]:
        self.go_to(self.last_step)
        is_right, reason = (
            self._totals[-1].get(cell) == self._totals[-1][self._best],
            self.why(cell),
        )
        self.go_to(self.last_step * is_right)
        return is_right, reason

    def step_table(self) -> Iterator[Sequence[Value]]:
        yield [texts.POINT, *texts.LINE_NAMES, texts.ATTACK, texts.DEFENCE, texts.TOTAL]
        worth = self._totals[-1]
        for cell in sorted(filter(worth.__getitem__, worth), key=lambda cell: -worth[cell]):
            windows = windows_through(self._position, cell, self.scene.weights, LINES)
            added = (self._totals[n + 1][cell] - self._totals[n][cell] for n in range(len(LINES)))
            attack = sum(window.attack for window in windows)
            yield [_name(cell), *added, attack, worth[cell] - attack, worth[cell]]

    def controls(self, host: Host) -> Sequence[Control]:
        def look_at(move: str) -> None:
            self.show(replace(self.scene, looks_back=move == "last"))
            host.changed()

        def toggle_form() -> None:
            self.has_form = not self.has_form
            host.changed()

        position, move = self.scene.position, "last" if self.scene.looks_back else "next"
        has_both = bool(position.moves) and not position.is_over
        return [
            replace(pick_one(texts.WHICH_MOVE, move, look_at), enabled=has_both),
            Control(texts.EDIT_THE_TABLE, toggle_form, selected=self.has_form),
        ]

    def build_form(self, form: Box, host: Host) -> None:
        def edit(weights: Weights) -> None:
            self.set_weights(weights)
            if self._play:
                host.navigator.window.store.keep_play(self._play)
            host.changed()

        def play_against_it() -> None:
            play, position = self._play, self.scene.position
            if play and position.computer is not None and not position.is_over:
                host.navigator.open(PlayScreen(host.navigator, play))
            else:
                host.navigator.try_out(self._game_from_here())

        build_table_form(form, self.scene.weights, edit, play_against_it)

    def set_weights(self, weights: Weights) -> None:
        self.show(replace(self.scene, weights=weights))
        if play := self._play:
            play.options = {**play.options, TABLE.key: weights.write()}
            play.game_id = str(GameId(GAME, play.options, play.seed))

    def _game_from_here(self) -> Play[Position, Cell]:
        """Against the computer, with the user to move."""
        position = self.scene.position
        start = replace(position, moves=()) if position.is_over else position
        return GAME.play_from(start, opponent=Rung.TABLE, table=self.scene.weights.write())

    def write(self) -> str:
        return self.scene.write()


def _name(cell: Cell) -> str:
    return point_name(cell).upper()
