"""Assignment files, pupils, and which question each pupil gets."""

import pickle
from dataclasses import replace
from itertools import pairwise

import pytest

from puzzles.catalogue import CATALOGUE
from puzzles.classroom.homework import wording
from puzzles.classroom.homework.notation import read_assignment, write_assignment
from puzzles.classroom.homework.pupil import Pupil
from puzzles.classroom.homework.shelf import shipped_assignments
from puzzles.core.errors import InputError
from puzzles.core.formats import puzzle_file
from puzzles.core.language import Text
from puzzles.search.algorithms import ALGORITHMS

WEEK = """Week 5
game: homework
mode: practice

question: graph
caption: Show your work.
caption zh: 请写出过程。
algorithm: ucs
ask: path

question: graph
start: S
goal: G
h: S 2, 北京 1
S 北京 1
北京 G 2

question: tree
cut: strict

question: map
S.A
.#X
.+G

question: tiles
start: 123/456/078

question: tree
((3 12) (2 4))
"""


def assignment_of(text):
    return read_assignment(puzzle_file.parse(text))


def question_of(*lines):
    (question,) = assignment_of("\n".join(["game: homework", *lines])).questions_for(Pupil("Ann"))
    return question


def test_an_assignment_is_read_and_written_again_whole():
    week = CATALOGUE.registry.open_text(WEEK).content
    assert (week.shown_title.zh, week.is_practice, week.any_tie) == ("Week 5", True, False)
    assert [(task.kind, task.ask, task.is_dealt) for task in week.tasks] == [
        *(("graph", "path", True), ("graph", "order", False), ("tree", "values", True)),
        *(("map", "order", False), ("tiles", "order", False), ("tree", "values", False)),
    ]
    assert week.tasks[0].caption == Text("Show your work.", "请写出过程。")
    week = replace(week, any_tie=True, seed=7)
    week.questions_for(Pupil("Ann"))[1].mark("S")
    assert assignment_of(write_assignment(week)) == week == pickle.loads(pickle.dumps(week))


@pytest.mark.parametrize(
    ("encoding", "old", "new"),
    [("utf-16", "\n", "\r\n"), ("gbk", ": ", "："), ("utf-8-sig", "question", " QUESTION")],
)
def test_a_file_as_people_save_it_is_the_same_assignment(tmp_path, encoding, old, new):
    (tmp_path / "a.txt").write_bytes(WEEK.replace(old, new).encode(encoding))
    opened = CATALOGUE.registry.open_file(tmp_path / "a.txt").content
    assert (opened, opened.fingerprint) == (assignment_of(WEEK), assignment_of(WEEK).fingerprint)


@pytest.mark.parametrize(
    ("old", "new", "is_same"),
    [
        ("Week 5", "Week five", True),
        ("Show your work.", "Use a pencil.", True),
        ("mode: practice", "any tie: yes", True),
        ("h: S 2, 北京 1", "h: 北京 1, S 2, G 0\npositions: S 0 0, 北京 50 9, G 90 0", True),
        ("mode: practice", "seed: 1", False),
        ("ask: path", "ask: order", False),
        ("北京 G 2", "北京 G 3", False),
        ("cut: strict", "", False),
    ],
)
def test_the_fingerprint_changes_only_with_the_questions(old, new, is_same):
    before, after = assignment_of(WEEK), assignment_of(WEEK.replace(old, new))
    assert (before.fingerprint == after.fingerprint) == is_same


def test_the_fingerprint_and_a_pupils_variants_are_pinned():
    week = assignment_of(WEEK)
    pupils = Pupil("", "7"), Pupil("李明")
    variants = [week.exercises_for(pupil)[index].variant for pupil in pupils for index in (0, 2)]
    assert (week.fingerprint, variants) == ("3510144c", [167, 2178, 162, 2185])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has no questions"),
        ("mode: exam\nquestion: map", 'line 2: .*"exam"'),
        ("algorithm: bfs\nquestion: map", 'line 2: only "title:"'),
        ("question: chess", r"question 1 \(from line 2\).*map, graph, tiles, tree"),
        ("question: map\nask: admissible", "line 3: .* does not suit .* order, path"),
        ("question: tree\nask: path\n(1 2)", "line 3: .* does not suit .* values"),
        ("question: map\nquestion: map\nalgoritm: bfs", "question 2 .*line 4: .*algoritm"),
        ("question: tiles\nalgorithm: dfs", "line 3: .* not dealt .* astar, bfs, greedy"),
        ("question: tree\nlevels: max chance min\nsearch: alpha-beta", "line 2.*needs the idea"),
        ("question: tree\norder: best\n((1 2) (3 4))", "line 2.*left to right"),
        ("question: tiles\nalgorithm: bfs\n436/218/750", "at most 200"),
        ("question: tiles\nalgorithm: dfs\n436/218/750", "over 10,000 nodes"),
        ("question: tiles\nalgorithm: bfs\nask: path\n867/254/301", "over 10,000 nodes"),
        ("question: map\ncaption: Look\nclosely\nS.G", "line 4 belongs to the caption"),
        ("question: tree\n" * 21, r"question 21 \(from line 22\): .* at most 20"),
        (
            "question: graph\nalgorithm: dfs\nrepeats: allow\nstart: S\ngoal: G\nS A\nA B\nB G",
            r"from line 2\).*loop",
        ),
    ],
)
def test_a_fault_gets_its_line_and_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        assignment_of(f"game: homework\n{text}")


def test_a_pupil_is_dealt_from_the_number_or_else_the_name_however_it_is_typed():
    sevens = [Pupil("Ann", typed) for typed in ("7", "07", " ７ ", "7.0", "7号", "No. 7")]
    assert len({pupil.identity for pupil in sevens}) == 1
    assert {pupil.dealt_from for pupil in [*sevens, Pupil("Bo", "7", "9B")]} == {"7"}
    assert Pupil("Ann Lee").dealt_from == Pupil(" ann  LEE.").dealt_from != Pupil("Ann").dealt_from
    assert len({Pupil("Ann", "7", group).identity for group in ("9A", "9a", "9B")}) == 2


def test_neighbours_get_different_variants_and_tasks_choose_independently():
    twice = assignment_of("game: homework\nquestion: tree\nquestion: tree\nquestion: tree")
    for first in 1, 20240301:
        numbers = range(first, first + 500)
        sheets = [tuple(twice.exercises_for(Pupil("", str(number)))) for number in numbers]
        for exercises in zip(*sheets, strict=True):
            assert len(set(exercises)) == 61
            assert all(a != b for a, b in pairwise(exercises))
        assert len(set(sheets)) == 500
        assert {len(set(sheet)) for sheet in sheets} == {3}
    assert len({twice.exercises_for(Pupil("", str(n)))[0] for n in range(1, 61)}) == 60


@pytest.mark.parametrize(
    ("lines", "stated", "unstated"),
    [
        (
            ["question: graph"],
            ["lowest f", "smaller h", "alphabetical", "more cheaply"],
            "as it is",
        ),
        (["question: graph", "course: aima", "algorithm: bfs"], ["soon as the goal"], "cheaply"),
        (["question: graph", "course: mit", "algorithm: dfs"], ["no CLOSED", "by name"], "never"),
        (["question: graph", "course: berkeley"], ["even if it is open"], "cheaply"),
        (["question: graph", "algorithm: beam", "width: 3"], ["the 3 lowest"], "CLOSED"),
        (["question: graph", "weight: 2", "repeats: reopen"], ["h by 2", "again only"], "never"),
        (["any tie: yes", "question: tiles"], ["as you like", "rows and columns"], "this order"),
        (["question: tiles", "order: lurd"], ["left, up, right, down"], "as you like"),
        (["question: graph", "start: S", "goal: G", "S G 9", "S A 1"], ["from S to G, A"], "key"),
        (["question: map", "SA+XG"], ["Stepping on a key", "spikes", "left, wait"], "arrow"),
        (["question: tree", "course: berkeley"], ["α > β", "MAX, MIN, MAX"], "α ≥ β"),
    ],
)
def test_the_rules_state_every_convention_in_force(lines, stated, unstated):
    rules = " ".join(rule.en for rule in wording.rules(question_of(*lines)))
    assert ([words for words in stated if words not in rules], unstated in rules) == ([], False)


def test_every_algorithm_of_the_lab_has_its_rules_in_both_languages():
    for name in ALGORITHMS:
        question = question_of("question: map", f"algorithm: {name}", "S.G")
        words = [wording.heading(question), wording.prompt(question), *wording.rules(question)]
        assert [each for each in words if "{" in each.en + each.zh or each.en == each.zh] == []


def test_the_shipped_assignments_can_be_asked():
    for each in shipped_assignments():
        assert assignment_of(write_assignment(each.content)) == each.content
