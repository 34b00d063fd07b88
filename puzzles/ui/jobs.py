"""Waits for the worker without holding up the window."""

from collections.abc import Callable
from typing import TypeVar

from puzzles.core.errors import InputError
from puzzles.core.language import Text
from puzzles.core.progress import Report, unheard
from puzzles.core.worker import Progress, Worker
from puzzles.ui.timers import Timers

T = TypeVar("T")

_POLL = 0.01


def await_job(
    worker: Worker,
    timers: Timers,
    job: Callable[[], T],
    take: Callable[[T], object],
    refuse: Callable[[Text], object],
    report: Report = unheard,
) -> None:
    """Pass the answer to `take`, or the cause of an `InputError` to `refuse`."""

    def poll() -> None:
        if not worker.has_answer():
            timers.after("job", _POLL, poll)
            return
        try:
            answer = worker.answer()
        except InputError as refusal:
            refuse(refusal.cause)
            return
        if isinstance(answer, Progress):
            timers.after("job", _POLL, poll)
            report(answer.share)
        else:
            take(answer)

    worker.begin(job)
    timers.after("job", _POLL, poll)
