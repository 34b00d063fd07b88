import json
from dataclasses import dataclass, field

import pytest

from puzzles.core.game import Ending
from puzzles.core.snapshot import from_data, to_data


@dataclass
class Leaf:
    cell: tuple[int, int] | None
    ending: Ending = Ending.WON


@dataclass
class Tree:
    leaves: list[Leaf]
    cells: frozenset[tuple[int, int]] = field(default_factory=frozenset)
    speeds: tuple[float, ...] = ()


def test_a_tree_comes_back_as_it_was():
    tree = Tree([Leaf(None), Leaf((1, 2), Ending.LOST)], frozenset({(3, 4), (0, 0)}), (0.1, 2))
    again = from_data(Tree, json.loads(json.dumps(to_data(tree))))
    assert (again, type(again.leaves[1].ending)) == (tree, Ending)


def test_a_field_added_later_takes_its_default():
    assert from_data(Tree, {"leaves": [{"cell": None}]}) == Tree([Leaf(None)])


@pytest.mark.parametrize(
    "data", [{}, {"leaves": [{"cell": [1]}]}, {"leaves": [], "speeds": ["1"]}, {"roots": []}, 7]
)
def test_data_of_another_shape_is_refused(data):
    with pytest.raises((TypeError, ValueError, LookupError)):
        from_data(Tree, data)
