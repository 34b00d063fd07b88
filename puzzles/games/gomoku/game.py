"""Gomoku, as the frame sees it."""

from collections.abc import Sequence

from puzzles.core.dice import Dice
from puzzles.core.game import Ending, Game, Hint, Outcome
from puzzles.core.language import Text
from puzzles.core.options import LEVEL, Option, Options
from puzzles.games.gomoku import notation, rules, texts
from puzzles.games.gomoku.rules import Colour, Position
from puzzles.games.gomoku.weights import TABLE, read_weights
from puzzles.search.cells import Cell

PLAYER = Option(
    key="player", label=texts.PLAYER, choices=texts.PLAYER_NAMES, default="black", casual=True
)
_COMPUTER_OF = {"black": Colour.WHITE, "white": Colour.BLACK, "both": None}


class Gomoku(Game[Position, Cell]):
    name = "gomoku"
    title = texts.TITLE
    tagline = texts.TAGLINE
    how_to_play = texts.HOW_TO_PLAY
    options = (LEVEL, PLAYER, TABLE)

    play = staticmethod(rules.play)

    def deal(self, options: Options, seed: int) -> Position:
        return Position(computer=_COMPUTER_OF[options["player"]])

    def outcome(self, state: Position) -> Outcome | None:
        if not state.is_over:
            return None
        if state.winner is None:
            return Outcome(Ending.DRAWN, texts.DRAW, texts.BOARD_FULL)
        colour = texts.COLOURS[state.winner]
        detail = texts.FIVE_IN_A_ROW(colour=colour, number=len(state.moves))
        if state.computer is None:
            return Outcome(Ending.WON, texts.COLOUR_WINS(colour=colour), detail)
        if state.winner is state.computer:
            return Outcome(Ending.LOST, texts.COMPUTER_WINS, detail)
        return Outcome(Ending.WON, texts.YOU_WIN, detail)

    def computer_is_next(self, state: Position) -> bool:
        return state.turn is state.computer and not state.is_over

    # These two import late, so that only the worker process loads numpy.
    def computer_move(self, state: Position, options: Options, dice: Dice) -> Cell:
        from puzzles.games.gomoku.computer import choose_move

        return choose_move(state, options["level"], dice, read_weights(options[TABLE.key]))

    def hint(self, history: Sequence[Position]) -> Hint:
        from puzzles.games.gomoku.hint import hint

        return hint(history)

    def records_level(self, options: Options) -> str | None:
        return None if options["player"] == "both" else super().records_level(options)

    def prompt(self, state: Position) -> Text:
        if state.computer is None:
            return texts.PROMPTS_FOR_TWO[state.turn]
        return texts.PROMPT(colour=texts.COLOURS[state.turn])

    def figures(self, state: Position) -> Sequence[tuple[Text, Text]]:
        move = texts.MOVE_NUMBER(number=len(state.moves) + 1)
        return [(texts.TO_PLAY, texts.COLOURS[state.turn]), (texts.MOVE, move)]

    def progress(self, state: Position) -> Text:
        return texts.PROGRESS(number=len(state.moves) + 1)

    def write_start(self, state: Position) -> str:
        return ""  # the board starts empty, and the options say who plays

    def read_start(self, text: str, options: Options) -> Position:
        return self.deal(options, seed=0)

    def write_move(self, move: Cell) -> str:
        return notation.point_name(move)

    def read_move(self, text: str) -> Cell:
        return notation.read_point(text)


GAME = Gomoku()
