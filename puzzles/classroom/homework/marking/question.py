"""A problem with something to ask about it, and the marking of an answer."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from puzzles.classroom.homework.marking import prose, texts
from puzzles.classroom.homework.marking.admissibility import mark_admissibility, right_verdict
from puzzles.classroom.homework.marking.mark import Mark, Mistake
from puzzles.classroom.homework.marking.naming import naming_of
from puzzles.classroom.homework.marking.order import mark_order, right_order
from puzzles.classroom.homework.marking.path import mark_path, right_path
from puzzles.classroom.homework.marking.searches import Search
from puzzles.classroom.homework.marking.tree import GameTreeSearch, mark_tree
from puzzles.core.errors import InputError
from puzzles.core.language import Text
from puzzles.graphs.problem import GraphProblem
from puzzles.search.limits import Cause
from puzzles.solving.posed import PosedProblem
from puzzles.solving.wording import why_stopped
from puzzles.trees.scene import TreeScene

MOST_NODES = 10_000  # more could not be done by hand, and would hold up the window


class Ask(StrEnum):
    """What a question asks for. The values are typed in assignments."""

    ORDER = "order"  # of expansion
    PATH = "path"  # with its cost
    ADMISSIBLE = "admissible"
    VALUES = "values"  # and cuts

    @property
    def label(self) -> Text:
        return texts.ASKS[self]


def asks_of(problem: PosedProblem | TreeScene) -> tuple[Ask, ...]:
    """What can be asked about this kind of problem. The first is the usual one."""
    if isinstance(problem, TreeScene):
        return (Ask.VALUES,)
    return Ask.ORDER, Ask.PATH, *[Ask.ADMISSIBLE] * isinstance(problem, GraphProblem)


@dataclass(frozen=True)
class Question:
    """One pupil's question. Every answer is a line of text, whether it was typed or clicked."""

    problem: PosedProblem | TreeScene  # of a race, the first search is asked about
    ask: Ask
    any_tie: bool = False  # whether any order among equal priorities is right

    @cached_property
    def search(self) -> Search:
        """The search that an order or a path comes from. Raises `InputError` if it is stopped."""
        assert isinstance(self.problem, PosedProblem)
        problem, settings = self.problem, self.problem.searches[0]
        search = Search(
            problem.for_search(settings), settings.algorithm, naming_of(problem), MOST_NODES
        )
        if stop := search.trace.stop:
            if stop.cause is Cause.TOO_MANY_NODES and not stop.loop:
                raise InputError(texts.TOO_LARGE_TO_ASK(most=MOST_NODES))
            raise InputError(texts.CANNOT_BE_ASKED(cause=why_stopped(stop, search.trace.name)))
        return search

    @cached_property
    def _tree_search(self) -> GameTreeSearch:
        assert isinstance(self.problem, TreeScene)
        return GameTreeSearch(self.problem)

    @cached_property
    def right_answer(self) -> str:
        if isinstance(self.problem, TreeScene):
            return self._tree_search.right.write(self.problem.tree)
        if isinstance(self.problem, GraphProblem) and self.ask is Ask.ADMISSIBLE:
            return right_verdict(self.problem)
        return (right_order if self.ask is Ask.ORDER else right_path)(self.search)

    @cached_property
    def unanswered(self) -> Mark:
        """The mark of a blank answer. It gives the number of steps without naming each node."""
        return self._mark("")

    def mark(self, answer: str) -> Mark:
        """Mark any text. One that cannot be read is wrong at its first step, and is told why."""
        blank = self.unanswered  # a question that cannot be asked raises here
        try:
            mark = self._mark(answer)
        except InputError as error:
            mark = Mark(blank.steps, 1, (), Mistake.UNREADABLE, error.cause)
        return blank if not mark.is_correct and prose.is_no_answer(answer) else mark

    def _mark(self, answer: str) -> Mark:
        if isinstance(self.problem, TreeScene):
            return mark_tree(self._tree_search, answer)
        if isinstance(self.problem, GraphProblem) and self.ask is Ask.ADMISSIBLE:
            return mark_admissibility(self.problem, answer)
        return (mark_order if self.ask is Ask.ORDER else mark_path)(
            self.search, answer, self.any_tie
        )
