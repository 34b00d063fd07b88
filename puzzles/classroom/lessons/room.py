"""Lessons, as the library sees them."""

from puzzles.classroom.lessons import texts
from puzzles.classroom.lessons.lesson import Lesson
from puzzles.classroom.lessons.notation import GAME_LINE, read_lesson
from puzzles.core.puzzle_file import PuzzleFile
from puzzles.core.room import Room


class Lessons(Room):
    name = "lessons"
    game_line = GAME_LINE
    title = texts.TITLE
    takes_scenes = texts.ADD_TO_LESSON

    def read(self, file: PuzzleFile) -> Lesson:
        return read_lesson(file)


ROOM = Lessons()
