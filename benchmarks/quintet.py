"""Reads the renju positions from Quintet's tests."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from puzzles.games.gomoku.rules import Colour, Position, Rule


def quintet_cases(path: Path) -> Iterator[tuple[dict[str, Any], Position]]:
    for case in json.loads(path.read_text(encoding="utf-8"))["cases"]:
        setup = tuple(
            ((x, y), Colour("ox".index(mark)))
            for y, row in enumerate(case["board"])
            for x, mark in enumerate(row)
            if mark != "."
        )
        first = Colour(case.get("attacker") == "White")
        yield case, Position(setup=setup, first=first, rule=Rule.RENJU)
