"""Everything that can be opened: the games, and the rooms beside them."""

from puzzles.classroom.lab.room import ROOM as LAB
from puzzles.classroom.lessons.room import ROOM as LESSONS
from puzzles.core.library import Library
from puzzles.games.catalogue import GAMES
from puzzles.games.gomoku.study.room import ROOM as STUDY
from puzzles.games.link.cards.room import ROOM as CARDS
from puzzles.games.trap.game import GAME as TRAP_MAP

# The Lab is asked last about a file, because it takes any bare rows for a map.
LIBRARY = Library(GAMES, bare_rows=TRAP_MAP, rooms=(STUDY, CARDS, LESSONS, LAB))
