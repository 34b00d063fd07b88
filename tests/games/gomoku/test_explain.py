import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles.core import puzzle_file
from puzzles.core.dice import Dice
from puzzles.games.gomoku.explain import of_play, of_scene
from puzzles.games.gomoku.ladder import choose_move
from puzzles.games.gomoku.notation import read_point
from puzzles.games.gomoku.rules import LINES, Position
from puzzles.games.gomoku.rungs import Rung
from puzzles.games.gomoku.scene import GomokuScene, read_scene
from puzzles.games.gomoku.table import scores, windows_through
from puzzles.games.gomoku.weights import STANDARD, Weights
from puzzles.search.cells import all_cells
from puzzles.ui.explain.explanation import Tally
from tests.helpers import deal

FOUR_NUMBERS = st.tuples(*[st.integers(0, 9_999_999)] * 4)
MOVES = st.lists(st.sampled_from(all_cells(6, 6)), unique=True, max_size=8)


def position_of(moves):
    return Position(tuple(map(read_point, moves.split())))


@settings(max_examples=25)
@given(MOVES, st.builds(Weights, FOUR_NUMBERS, FOUR_NUMBERS))
def test_the_listed_windows_add_up_to_the_score(moves, weights):
    position = Position(tuple(moves))
    for cell, score in list(scores(position, weights).items())[:60:4]:
        windows = windows_through(position, cell, weights, LINES)
        assert sum(window.attack + window.defence for window in windows) == score
        for window in windows:
            colours = [position.stones[c] for c in window.cells if c in position.stones]
            own, other = weights.attack[len(colours) - 1], weights.defence[len(colours) - 1]
            assert (cell in window.cells, len(set(colours))) == (True, 1)
            assert (window.attack, window.defence) == (
                (own, 0) if position.turn in colours else (0, other)
            )
    scene = GomokuScene(position, weights, bool(moves), (7, 7))
    assert read_scene(puzzle_file.parse(scene.write())) == scene


def test_pointing_lists_attack_and_defence_apart():
    explanation = of_scene(GomokuScene(position_of("a1 c2")))
    explanation.go_to(5)
    explanation.point(read_point("b2"))
    *windows, total = explanation.table().rows
    assert total == ["B2 = 65", "35", "30"]
    assert [(name.en, *worth) for name, *worth in windows] == [
        ("A2–E2, 1 white", "", "15"),
        ("B2–F2, 1 white", "", "15"),
        ("A1–E5, 1 black", "35", ""),
    ]


def test_the_class_is_asked_for_the_best_point():
    explanation = of_scene(GomokuScene(position_of("a1 o15 b1 o13 c1 m15 d1 k15")))
    explanation.tally = Tally()
    explanation.tap(read_point("a2"))
    assert (explanation.step, "beaten by" in explanation.message.en) == (0, True)
    explanation.tap(read_point("e1"))
    assert (explanation.is_finished, explanation.tally) == (True, Tally(1, 1))


@pytest.mark.parametrize("rung", [Rung.BEGINNER, Rung.TABLE])
def test_the_computer_follows_an_edited_table_to_the_letter(rung):
    position, careless = position_of("a1 h8 b1 i8 c1 m15 d1"), Weights(defence=(0, 0, 0, 0))
    assert choose_move(position, rung, Dice(1)) == read_point("e1")
    assert choose_move(position, rung, Dice(1), weights=careless)[1] == 7


def test_the_last_move_is_explained_as_the_computer_chose_it():
    reasons = set()
    for seed in range(12):
        play = deal(f"gomoku1-easy-{seed}")
        for cell in ((7, 7), (3, 3)):
            play.move(cell)
            play.move(play.game.computer_move(play.state, play.options, play.dice()))
        explanation = of_play(play, ())
        explanation.show(GomokuScene(play.state, STANDARD, looks_back=True))
        reasons.add(explanation.sentence().en.split(". ")[-1])
    assert reasons == {
        "That is the highest.",
        "At this level the computer picks by chance among points with 35% of that.",
    }
