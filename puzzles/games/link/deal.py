"""Deals and shuffles that can be cleared.

The dealer plays a board of blank tiles to the end, and then names each pair that it took.
That proves the result clearable under whatever rules are in force.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice

from puzzles.core.dice import Dice
from puzzles.core.errors import IllegalMove, InputError
from puzzles.games.link import texts
from puzzles.games.link.board import Board, Pair
from puzzles.games.link.sight import Sight
from puzzles.search.cells import STRAIGHT, Cell, all_cells, moved
from puzzles.search.heuristics import manhattan

# Game IDs rest on this list and its order.
PICTURES = (
    *("apple", "banana", "cherries", "grapes", "watermelon", "carrot", "mushroom", "leaf"),
    *("flower", "tree", "cactus", "sun", "moon", "star", "cloud", "lightning"),
    *("snowflake", "umbrella", "fish", "cat", "rabbit", "bird", "butterfly", "turtle"),
    *("snail", "crab", "panda", "boat", "car", "rocket", "plane", "house"),
    *("key", "bell", "heart", "crown", "cup", "icecream", "scissors", "music"),
)
_ATTEMPTS = 400
_ATTEMPTS_IN_PLACE = 12
_CELLS_FOR_A_WISH = 160  # bounds the work on very large boards


@dataclass(frozen=True)
class Style:
    """How often the dealer takes each kind of pair."""

    touching: float  # side by side: there to take from the start, and easy to see
    just_opened: float  # blocked until the pair before went: few moves are open at a time


STYLES = {
    "easy": Style(touching=0.18, just_opened=0),
    "normal": Style(touching=0.05, just_opened=0.5),
    "hard": Style(touching=0, just_opened=1),
}


def deal(empty: Board, level: str, dice: Dice) -> Board:
    """Fill the board with four of each picture, or more when the pictures run out."""
    cells = all_cells(empty.width, empty.height)
    if len(cells) % 2:
        raise InputError(texts.ODD_SIZE(width=empty.width, height=empty.height, count=len(cells)))
    pictures = dice.shuffled(PICTURES)[: -(-len(cells) // 4)]
    names = dice.shuffled(islice(cycle(pictures), len(cells) // 2))
    for _ in range(_ATTEMPTS):
        pairs, stranded = _play_out(empty, cells, STYLES[level], dice)
        if not stranded:
            return _named(empty, pairs, names)
    raise InputError(texts.NO_DEAL)


def shuffle(board: Board, dice: Dice) -> Board:
    """The same tiles, in the same cells unless those cannot be cleared."""
    names = dice.shuffled(name for name, cells in board.twins().items() for _ in cells[::2])
    cells = sorted(board.tiles)
    room = [cell for cell in all_cells(board.width, board.height) if cell not in board.stones]
    for attempt in range(1, _ATTEMPTS):
        pairs, stranded = _play_out(board, cells, STYLES["normal"], dice)
        if not stranded:
            return _named(board, pairs, names)
        if attempt >= _ATTEMPTS_IN_PLACE:
            staying = {cell for pair in pairs for cell in pair}
            vacant = dice.shuffled(cell for cell in room if cell not in staying)
            cells = sorted([*staying, *vacant[: len(stranded)]])
    raise IllegalMove(texts.NO_SHUFFLE)


def _named(board: Board, pairs: Sequence[Pair], names: Sequence[str]) -> Board:
    """Give each pair the next name, passing over those that already lie beside it."""
    unused = list(names)
    tiles: dict[Cell, str] = {}
    for pair in pairs:
        beside = {tiles.get(moved(cell, direction)) for cell in pair for direction in STRAIGHT}
        name = next((name for name in unused if name not in beside), unused[0])
        unused.remove(name)
        tiles.update(dict.fromkeys(pair, name))
    return replace(board, tiles=tiles)


def _play_out(
    like: Board, cells: Sequence[Cell], style: Style, dice: Dice
) -> tuple[list[Pair], list[Cell]]:
    """Take blank tiles from these cells: the pairs taken, and any tiles left, where they began."""
    # A blank's name is its index in `cells`, which follows it as it slides.
    board = replace(like, tiles={cell: str(index) for index, cell in enumerate(cells)})
    pairs = []
    before = Sight(board)
    while board.tiles:
        sight = Sight(board)
        pair = _choose_pair(board, sight, before, style, dice)
        if pair is None:
            break
        first, second = (cells[int(board.tiles[cell])] for cell in pair)
        pairs.append((first, second))
        board, before = board.without(pair), sight
    return pairs, [cells[int(index)] for index in board.tiles.values()]


def _choose_pair(
    board: Board, sight: Sight, before: Sight, style: Style, dice: Dice
) -> Pair | None:
    def apart(cell: Cell) -> list[Cell]:
        return [other for other in sight.reach(cell) if manhattan(cell, other) > 1]

    def touching(cell: Cell) -> list[Cell]:
        return [other for other in sight.reach(cell) if manhattan(cell, other) == 1]

    def just_opened(cell: Cell) -> list[Cell]:
        partners = apart(cell)
        return sorted(set(partners).difference(before.reach(cell))) if partners else []

    wishes: list[Callable[[Cell], list[Cell]]] = [apart, touching]
    if dice.chance(style.touching):
        wishes.reverse()
    elif dice.chance(style.just_opened):
        wishes.insert(0, just_opened)
    order = dice.shuffled(sorted(board.tiles))
    searches = [*((wish, order[:_CELLS_FOR_A_WISH]) for wish in wishes), (sight.reach, order)]
    for partners_of, cells in searches:
        for cell in cells:
            if partners := partners_of(cell):
                pair = cell, dice.pick(partners)
                if not _strands_a_tile(board, pair):
                    return pair
    return None


def _strands_a_tile(board: Board, pair: Pair) -> bool:
    """Without corners or sliding, a tile can pair only within its group, so that must be even."""
    confined = board.corners == 0 and board.shift == "none"
    return confined and _odd_groups(board.without(pair)) > _odd_groups(board)


def _odd_groups(board: Board) -> int:
    """Tiles that share a row or a column are in one group."""
    group_of_column = list(range(board.width))
    first_in_row: dict[int, int] = {}
    for x, y in board.tiles:
        old, new = group_of_column[x], group_of_column[first_in_row.setdefault(y, x)]
        if old != new:
            group_of_column = [new if group == old else group for group in group_of_column]
    sizes = Counter(group_of_column[x] for x, _ in board.tiles)
    return sum(size % 2 for size in sizes.values())
