"""Finds the game that a game ID, a file or pasted text belongs to, and starts a play of it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from puzzles.core import puzzle_file, texts
from puzzles.core.errors import InputError, errors_at, excerpt
from puzzles.core.game import AnyGame, FileGame
from puzzles.core.game_id import GameId, read_game_id
from puzzles.core.language import listed
from puzzles.core.options import settle
from puzzles.core.play import AnyPlay, Play
from puzzles.core.puzzle_file import PuzzleFile


class Library:
    def __init__(self, games: Iterable[AnyGame], bare_rows: FileGame[Any, Any]) -> None:
        """`bare_rows` is the game of a file that has no `game:` line."""
        self.games = {game.name: game for game in games}
        self.file_games = {
            name: game for name, game in self.games.items() if isinstance(game, FileGame)
        }
        self._bare_rows = bare_rows

    def game_of(self, file: PuzzleFile) -> FileGame[Any, Any]:
        if file.game is None:
            return self._bare_rows
        if file.game.value not in self.file_games:
            expected = texts.ONE_OF(values=listed(self.file_games))
            cause = texts.BAD_VALUE(key="game", value=excerpt(file.game.value), expected=expected)
            raise InputError(cause).at(file.game.line.place)
        return self.file_games[file.game.value]

    def open_game_id(self, typed: str) -> AnyPlay:
        return Play.deal(self._read_game_id(typed))

    def open_file(self, path: Path) -> AnyPlay:
        with errors_at(str(path)):
            return self._open_text(puzzle_file.read_text(path))

    def open_pasted(self, text: str) -> GameId | AnyPlay:
        """One line is a game ID, still to be dealt; more are a puzzle file's text."""
        if not text.strip():
            raise InputError(texts.NOTHING_TO_OPEN)
        if len(text.strip().splitlines()) == 1:
            return self._read_game_id(text)
        with errors_at(texts.PASTED_TEXT):
            return self._open_text(text)

    def _read_game_id(self, typed: str) -> GameId:
        with errors_at(texts.GAME_ID_NAMED(game_id=excerpt(typed.strip()))):
            return read_game_id(typed, self.games)

    def _open_text(self, text: str) -> AnyPlay:
        file = puzzle_file.parse(text)
        game = self.game_of(file)
        # No level says how long a person's own puzzle should take, so it has no time limit.
        options = settle(game.options, {**file.options(game.header_options), "clock": "relaxed"})
        start = game.read_file(file)
        game.check_playable(start, file)
        return Play(game, options, start)
