from puzzles.catalogue import LIBRARY
from puzzles.core import puzzle_file


def deal(game_id):
    return LIBRARY.open_game_id(game_id)


def start_of(text):
    """The state that a puzzle file describes."""
    file = puzzle_file.parse(text)
    return LIBRARY.game_of(file).read_file(file)


def link_text(*rows, **headers):
    return "\n".join(["game: link", *(f"{key}: {value}" for key, value in headers.items()), *rows])


# Only straight lines. Taking the upper A's together strands the lower two, which are not in line.
SPOILABLE = link_text("A A # #", "A . # #", "# A # #", corners=0, outside="no")
SPOILING_PAIR = ((0, 0), (1, 0))
