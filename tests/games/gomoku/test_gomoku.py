from itertools import zip_longest

import pytest

from puzzles.core.dice import Dice
from puzzles.core.errors import IllegalMove
from puzzles.games.gomoku import threats
from puzzles.games.gomoku.game import GAME
from puzzles.games.gomoku.hint import hint
from puzzles.games.gomoku.ladder import choose_move
from puzzles.games.gomoku.notation import point_name, read_point
from puzzles.games.gomoku.rules import Colour, Position, play
from puzzles.games.gomoku.rungs import Rung
from puzzles.games.gomoku.table import scores
from puzzles.search.cells import all_cells

FAR = "a1 o1 a15 o15 a8 o8"


def position(black, white):
    names = (name for turn in zip_longest(black.split(), white.split()) for name in turn if name)
    return Position(tuple(map(read_point, names)))


def far(count):
    return " ".join(FAR.split()[:count])


def test_points_are_named_from_the_bottom_left():
    assert [read_point(name) for name in ("a1", "h8", "i15")] == [(0, 14), (7, 7), (8, 0)]


@pytest.mark.parametrize(
    "row",
    [
        "d8 e8 f8 h8 g8",
        "h4 h5 h6 h7 h8",
        "k11 l12 m13 n14 o15",
        "b6 c5 d4 e3 f2",
        "c8 d8 e8 g8 h8 f8",
    ],
)
def test_five_or_more_wins(row):
    won = position(row, " ".join(["a1", "o1", "a15", "a8", "o8"][: len(row.split()) - 1]))
    assert won.winner is Colour.BLACK
    assert set(map(point_name, won.winning_rows[0])) == set(row.split())


def test_a_row_does_not_wrap_round_the_edge():
    assert position("m9 n9 o9 a8 b8", far(4)).winner is None


def test_a_taken_point_is_refused():
    with pytest.raises(IllegalMove, match="already"):
        play(position("h8", ""), (7, 7))


def test_a_full_board_is_a_draw():
    black = [(x, y) for x, y in all_cells(15, 15) if (x + 2 * y) % 4 < 2]
    white = [cell for cell in all_cells(15, 15) if cell not in black]
    state = Position()
    for cell in (cell for turn in zip_longest(black, white) for cell in turn if cell):
        assert GAME.outcome(state) is None
        state = play(state, cell)
    assert GAME.outcome(state).ending == "drawn"


def slow_score(state, cell):
    total = 0
    for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)):
        for back in range(5):
            window = [(cell[0] + dx * n, cell[1] + dy * n) for n in range(-back, 5 - back)]
            if all(0 <= x < 15 and 0 <= y < 15 for x, y in window):
                stones = [state.stones[c] for c in window if c in state.stones]
                if len(set(stones)) == 1:
                    own = stones[0] is state.turn
                    row = (35, 800, 15_000, 800_000) if own else (15, 400, 1_800, 100_000)
                    total += row[len(stones) - 1]
    return total


def seeded_positions(games):
    for seed in range(games):
        state, dice = Position(), Dice(seed)
        while not state.is_over:
            yield state
            state = play(state, choose_move(state, Rung.BEGINNER, dice))


def test_the_table_scores_as_published():
    for state in list(seeded_positions(3))[::5]:
        assert scores(state) == {cell: slow_score(state, cell) for cell in state.empty_cells()}


@pytest.mark.parametrize(
    ("black", "white", "points", "reason"),
    [
        ("", "", "h8", "is the centre"),
        ("h8 i8 j8 k8 c3", "g8 c4 c5 c6 c7", "l8", "makes five"),
        ("c3 " + far(3), "c4 c5 c6 c7", "c8", "blocks the four"),
        (far(4), "c4 c5 c6 c7", "c3 c8", "has another"),
        ("h8 i8 j8", "c4 c5 c6", "g8 k8", "two ways to make five"),
        (far(3), "h8 i8 j8", "g8 k8", "blocks the open three"),
        (far(3), "h8 i8 k8", "j8", "blocks the open three"),
        ("d4 e4 f5 f6", "h12 i12 j12 a1", "g12 k12", "blocks the open three"),
        (far(6), "h8 i8 j8 d3 d4 d5", "g8 k8 d2 d6", "no single stone"),
        ("h8 i8 j8", "g8 a1 o1", "k8 l8", "makes a four"),
        ("h8 i8", far(2), "g8 j8", "makes an open three"),
        ("h8 i8 j9 j10", far(4), "j8", "two open threes"),
    ],
)
def test_hint_marks_a_move_and_gives_the_reason(black, white, points, reason):
    given = hint([position(black, white)])
    assert point_name(given.cells[0]) in points.split()
    assert reason in given.message.en
    assert point_name(given.cells[0]).upper() in given.message.zh


def test_ways_to_five_are_the_fives_that_the_move_opens():
    checked = 0
    for state in seeded_positions(3):
        if state.moves and not threats.fives(state, state.turn):
            for cell in sorted(scores(state).items(), key=lambda item: -item[1])[:3]:
                ways = threats.ways_to_five(state, cell[0], state.turn)
                assert ways == set(threats.fives(play(state, cell[0]), state.turn))
                checked += bool(ways)
    assert checked > 5
