"""Players for the real-time games. Each module has `careful()`, which makes a `Bot`."""

from collections.abc import Callable
from typing import Any

from puzzles.core.live import Steering, ticks
from puzzles.core.run import Run

Bot = Callable[[Any], Steering]  # takes the state before each tick


def play_out(run: Run[Any], bot: Bot, most_seconds: float = 600) -> Run[Any]:
    for _ in range(ticks(most_seconds)):
        if run.outcome:
            break
        run.tick(bot(run.state))
    return run
