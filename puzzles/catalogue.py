"""Everything that can be opened: the games, and the rooms beside them."""

from puzzles.classroom.lab.room import ROOM as LAB
from puzzles.classroom.lessons.room import ROOM as LESSONS
from puzzles.core.library import Library
from puzzles.games.catalogue import GAMES
from puzzles.games.gomoku.study.room import ROOM as STUDY
from puzzles.games.trap.game import GAME as TRAP_MAP

LIBRARY = Library(GAMES, bare_rows=TRAP_MAP, rooms=(STUDY, LAB, LESSONS))
