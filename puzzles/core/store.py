"""Settings, saves, records and drafts, in one SQLite file that several windows may share."""

import json
import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from dataclasses import astuple, fields
from pathlib import Path
from typing import Any

import platformdirs

from puzzles.core import texts
from puzzles.core.attempt import AnyPlay
from puzzles.core.drafts import Draft
from puzzles.core.game import AnyGame
from puzzles.core.journey import Occasion
from puzzles.core.language import Text
from puzzles.core.records import Record
from puzzles.core.saves import UnreadableSave, read_save, write_save

FORMAT_VERSION = 2
FILE_NAME = "pathplay.sqlite3"

# Each version has only added tables, so this also brings an older store up to date.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS saves (game TEXT PRIMARY KEY, play TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS records (
    attempt TEXT NOT NULL, game TEXT NOT NULL, level TEXT NOT NULL, ending TEXT NOT NULL,
    score INTEGER, stars INTEGER, seconds REAL NOT NULL, assisted INTEGER NOT NULL, game_id TEXT,
    finished TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    PRIMARY KEY (attempt, ending, assisted)
);
CREATE TABLE IF NOT EXISTS drafts (
    room TEXT NOT NULL, key TEXT NOT NULL, text TEXT NOT NULL, changed REAL NOT NULL,
    PRIMARY KEY (room, key)
);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""
_RECORD_COLUMNS = ", ".join(field.name for field in fields(Record))
_KEEP_RECORD = f"""
INSERT INTO records ({_RECORD_COLUMNS}) VALUES ({", ".join("?" for _ in fields(Record))})
ON CONFLICT (attempt, ending, assisted) DO UPDATE
SET score = max(score, excluded.score), stars = max(stars, excluded.stars),
    seconds = CASE WHEN excluded.score > score THEN excluded.seconds ELSE seconds END
WHERE excluded.score > score OR excluded.stars > stars
"""
_DAMAGE = (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT)


def data_folder() -> Path:
    home = os.environ.get("PATHPLAY_HOME")
    return Path(home) if home else platformdirs.user_data_path("Pathplay", appauthor=False)


def _slot(game: AnyGame, occasion: Occasion | None) -> str:
    """Each level and each day has a save of its own, and leaves the game in progress alone."""
    return f"{game.name} {occasion.records_level}" if occasion else game.name


class Store:
    """Trouble with the file is told once through `warn`, and play goes on from memory."""

    def __init__(self, folder: Path, warn: Callable[[Text], None]) -> None:
        self._path = folder / FILE_NAME
        self._warn = warn
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = self._open_or_replace()
        except (OSError, sqlite3.Error) as error:
            self._db = self._in_memory(texts.CANNOT_SAVE(folder=folder, reason=error))

    def close(self) -> None:
        self._db.close()

    def settings(self) -> dict[str, Any]:
        rows = self._run("SELECT key, value FROM settings", [])
        return {key: json.loads(value) for key, value in rows}

    def keep_setting(self, key: str, value: object) -> None:
        self._run("REPLACE INTO settings VALUES (?, ?)", [key, json.dumps(value)])

    def saved_play(self, game: AnyGame, occasion: Occasion | None = None) -> AnyPlay | None:
        slot = _slot(game, occasion)
        rows = self._run("SELECT play FROM saves WHERE game = ?", [slot])
        try:
            return read_save(game, rows[0][0]) if rows else None
        except UnreadableSave:
            aside = f"{slot} unreadable {time.time_ns()}"
            self._run("UPDATE saves SET game = ? WHERE game = ?", [aside, slot])
            self._warn(texts.SAVE_UNREADABLE(game=game.title))
            return None

    def keep_play(self, play: AnyPlay) -> None:
        """Save it, and if it has ended, put it in the records."""
        if record := play.record():
            self._run(_KEEP_RECORD, astuple(record))
        if not play.is_a_trial:
            slot = _slot(play.game, play.occasion)
            self._run("REPLACE INTO saves VALUES (?, ?)", [slot, write_save(play)])

    def records(self, game: AnyGame) -> list[Record]:
        select = f"SELECT {_RECORD_COLUMNS} FROM records WHERE game = ? ORDER BY rowid"
        return [Record(*row) for row in self._run(select, [game.name])]

    def drafts(self, room: str) -> list[Draft]:
        """The last one to be changed comes first."""
        select = "SELECT key, text, changed FROM drafts WHERE room = ? ORDER BY rowid DESC"
        return [Draft(*row) for row in self._run(select, [room])]

    def keep_draft(self, room: str, key: str, text: str) -> None:
        self._run("REPLACE INTO drafts VALUES (?, ?, ?, ?)", [room, key, text, time.time()])

    def drop_draft(self, room: str, key: str) -> None:
        self._run("DELETE FROM drafts WHERE room = ? AND key = ?", [room, key])

    def _run(self, sql: str, values: Sequence[object]) -> list[Any]:
        try:
            return self._db.execute(sql, values).fetchall()
        except sqlite3.DatabaseError as error:
            self._db.close()
            self._db = self._in_memory(texts.CANNOT_SAVE(folder=self._path.parent, reason=error))
            return self._db.execute(sql, values).fetchall()

    def _open_or_replace(self) -> sqlite3.Connection:
        try:
            return self._open()
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode not in _DAMAGE:
                raise
        aside = self._path.rename(self._path.with_suffix(f".damaged-{time.time_ns()}"))
        self._warn(texts.STORE_DAMAGED(file=aside))
        return self._open()

    def _open(self) -> sqlite3.Connection:
        db = sqlite3.connect(self._path, isolation_level=None)
        try:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT_VERSION:
                db.close()
                return self._in_memory(texts.STORE_NEWER)
            # With a write-ahead log, saving after each move does not wait for the disk.
            db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
            if version < FORMAT_VERSION:
                db.executescript(_SCHEMA)
        except sqlite3.Error:
            db.close()  # Windows cannot rename an open file
            raise
        return db

    def _in_memory(self, why: Text) -> sqlite3.Connection:
        self._warn(why)
        db = sqlite3.connect(":memory:", isolation_level=None)
        db.executescript(_SCHEMA)
        return db
