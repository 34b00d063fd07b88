"""Link Match, as the frame sees it."""

from collections.abc import Sequence

from puzzles.core.dice import Dice
from puzzles.core.errors import InputError
from puzzles.core.game import Answer, Ending, FileGame, Outcome, Question
from puzzles.core.language import Text, verbatim
from puzzles.core.options import Options, size_of
from puzzles.core.puzzle_file import PuzzleFile
from puzzles.core.texts import SCORE
from puzzles.games.link import answer, deal, hint, notation, rules, texts
from puzzles.games.link.options import HEADER_OPTIONS, OPTIONS, empty_board
from puzzles.games.link.rules import LinkMove, LinkState

SECONDS_A_PAIR = {"easy": 10, "normal": 7.2, "hard": 6}
POINTS_A_SECOND = 5


class LinkMatch(FileGame[LinkState, LinkMove]):
    name = "link"
    title = texts.TITLE
    tagline = texts.TAGLINE
    how_to_play = texts.HOW_TO_PLAY
    options = OPTIONS
    header_options = HEADER_OPTIONS
    actions = (hint.SHUFFLE,)

    play = staticmethod(rules.play)
    hint = staticmethod(hint.hint)
    write_move = staticmethod(notation.write_move)
    read_move = staticmethod(notation.read_move)

    def deal(self, options: Options, seed: int) -> LinkState:
        empty = empty_board(*size_of(options), options)
        return LinkState(deal.deal(empty, options["level"], Dice(seed)))

    def outcome(self, state: LinkState) -> Outcome | None:
        return None if state.board.tiles else Outcome(Ending.WON, texts.CLEARED, texts.ALL_JOINED)

    def is_stuck(self, state: LinkState) -> bool:
        return hint.has_no_pair(state.board)

    def time_limit(self, start: LinkState, options: Options) -> float:
        return round(start.pairs_left * SECONDS_A_PAIR[options["level"]])

    def score(self, state: LinkState, seconds_left: float) -> int:
        return state.points + POINTS_A_SECOND * int(seconds_left)

    def prompt(self, state: LinkState) -> Text:
        if state.board.corners is None:
            return texts.PROMPT_ANY
        if state.board.corners == 0:
            return texts.PROMPT_STRAIGHT
        return texts.PROMPT(limit=state.board.corners)

    def figures(self, state: LinkState) -> Sequence[tuple[Text, Text]]:
        points = verbatim(f"{state.points:,}")
        return [(texts.PAIRS_LEFT, verbatim(state.pairs_left)), (SCORE, points)]

    def progress(self, state: LinkState) -> Text:
        return texts.PROGRESS(pairs=state.pairs_left)

    def write_start(self, state: LinkState) -> str:
        return notation.write_start(state.board)

    def read_start(self, text: str, options: Options) -> LinkState:
        return LinkState(notation.read_start(text))

    def write_file(self, start: LinkState) -> str:
        return notation.write_board(start.board)

    def read_file(self, file: PuzzleFile) -> LinkState:
        return LinkState(notation.read_board(file))

    def check_playable(self, start: LinkState, file: PuzzleFile) -> None:
        if not start.board.tiles:
            raise InputError(texts.NO_TILES)
        if odd := answer.unpaired(start.board):
            raise InputError(answer.why_unpaired(start.board, odd)).at(file.rows[odd[1]].place)

    def solve(self, file: PuzzleFile, question: Question) -> Answer:
        return answer.answer(notation.read_board(file), question)


GAME = LinkMatch()
