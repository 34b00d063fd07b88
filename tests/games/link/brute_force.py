"""The rules of Link Match stated again, slowly, sharing no code with the game."""

from dataclasses import replace
from functools import cache
from itertools import combinations

from hypothesis import strategies as st

from puzzles.games.link.board import Board

WAYS = {"right": (1, 0), "left": (-1, 0), "down": (0, 1), "up": (0, -1)}


def is_open(board, x, y):
    ring = 1 if board.outside else 0
    inside = -ring <= x < board.width + ring and -ring <= y < board.height + ring
    return inside and (x, y) not in board.tiles and (x, y) not in board.stones


def corners_needed(board, start, goal):
    """Draw every straight line from the start, then every line from those, and so on."""
    ends, seen, corners = {start}, {start}, 0
    while ends:
        reached = set()
        for end in ends:
            for dx, dy in WAYS.values():
                x, y = end[0] + dx, end[1] + dy
                while is_open(board, x, y):
                    reached.add((x, y))
                    x, y = x + dx, y + dy
                if (x, y) == goal:
                    return corners
        ends, corners = reached - seen, corners + 1
        seen |= reached
    return None


def connects(board, a, b):
    needed = corners_needed(board, a, b)
    return needed is not None and (board.corners is None or needed <= board.corners)


def legal_pairs(board):
    pairs = combinations(sorted(board.tiles), 2)
    return [(a, b) for a, b in pairs if board.tiles[a] == board.tiles[b] and connects(board, a, b)]


def after(board, pair):
    """Nudge tiles one cell at a time until none can move."""
    tiles = {cell: name for cell, name in board.tiles.items() if cell not in pair}
    dx, dy = WAYS.get(board.shift, (0, 0))
    for _ in range(board.width + board.height):
        for x, y in list(tiles):
            to = (x + dx, y + dy)
            on_board = 0 <= to[0] < board.width and 0 <= to[1] < board.height
            if on_board and to not in tiles and to not in board.stones:
                tiles[to] = tiles.pop((x, y))
    return replace(board, tiles=tiles)


def clearable(start):
    @cache
    def search(tiles):
        board = replace(start, tiles=dict(tiles))
        nexts = (after(board, pair) for pair in legal_pairs(board))
        return not tiles or any(search(frozenset(b.tiles.items())) for b in nexts)

    return search(frozenset(start.tiles.items()))


def clears(board, moves):
    for a, b in moves:
        if (
            a not in board.tiles
            or board.tiles[a] != board.tiles.get(b)
            or not connects(board, a, b)
        ):
            return False
        board = after(board, (a, b))
    return not board.tiles


@st.composite
def boards(draw, longest=6, most_pairs=12):
    width, height = draw(st.integers(2, longest)), draw(st.integers(1, longest))
    cells = draw(st.permutations([(x, y) for x in range(width) for y in range(height)]))
    names = draw(
        st.lists(st.sampled_from("ABC"), min_size=1, max_size=min(most_pairs, len(cells) // 2))
    )
    rest = cells[2 * len(names) :]
    return Board(
        width,
        height,
        tiles=dict(zip(cells, names * 2, strict=False)),
        stones=frozenset(rest[: draw(st.integers(0, len(rest) // 2))]),
        corners=draw(st.sampled_from([0, 1, 2, 3, None])),
        outside=draw(st.booleans()),
        shift=draw(st.sampled_from(["none", "none", *WAYS])),
    )
