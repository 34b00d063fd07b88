"""What a game of Gomoku may be set to."""

from puzzles.core.language import verbatim
from puzzles.core.options import LEVEL, NumberOption, Option
from puzzles.games.gomoku import texts
from puzzles.games.gomoku.rules import LARGEST, SIZE, SMALLEST, Rule
from puzzles.games.gomoku.rungs import AT_LEVEL
from puzzles.games.gomoku.weights import TABLE

PLAYER = Option(
    key="player", label=texts.PLAYER, choices=texts.PLAYER_NAMES, default="black", casual=True
)
OPPONENT = Option(key="opponent", label=texts.OPPONENT, choices=texts.RUNGS, default=AT_LEVEL)
RULE = Option(key="rule", label=texts.RULE, choices=texts.RULES, default=Rule.FREESTYLE.value)
BOARD = NumberOption(
    key="size",
    label=texts.BOARD,
    choices={str(n): verbatim(f"{n}×{n}") for n in (9, 13, 15, 19, 20)},
    default=str(SIZE),
    least=SMALLEST,
    most=LARGEST,
)

OPTIONS = (LEVEL, PLAYER, OPPONENT, RULE, BOARD, TABLE)
