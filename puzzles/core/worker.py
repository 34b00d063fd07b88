"""A second process for long work, such as hints, so that the window never waits for it."""

import multiprocessing
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any

from puzzles.core.errors import InputError
from puzzles.core.progress import Report, now_and_then, unheard

_BETWEEN_REPORTS = 0.1
_send_progress: Report = unheard  # replaced in the worker's own process


@dataclass(frozen=True)
class Progress:
    share: float


def report(share: float) -> None:
    """A `Report` that a job can take with it."""
    _send_progress(share)


class WorkerError(Exception):
    """A job failed unexpectedly. The message is its traceback."""


class Worker:
    """Runs one job at a time: a picklable function of no arguments."""

    def __init__(self) -> None:
        self._process: multiprocessing.process.BaseProcess | None = None
        self.busy = False

    def warm_up(self) -> None:
        if self._process and self._process.is_alive():
            return
        context = multiprocessing.get_context("spawn")  # a fork would share Tk's connection
        self._pipe, far_end = context.Pipe()
        # Unlike a pool, a daemon does not hold up the program's exit.
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()

    def begin(self, job: Callable[[], object]) -> None:
        self.cancel()
        self.warm_up()
        self._pipe.send(job)
        self.busy = True

    def has_answer(self) -> bool:
        return self._pipe.poll()

    def answer(self) -> Any:
        """What the job returned, or on the way there its `Progress`. Raises what it raised."""
        self.busy = False
        result = self._pipe.recv()
        self.busy = isinstance(result, Progress)
        if isinstance(result, Exception):
            raise result
        return result

    def cancel(self) -> None:
        if self.busy:
            self.close()

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
        self._process = None
        self.busy = False


def _serve(pipe: Connection) -> None:
    global _send_progress
    _send_progress = now_and_then(lambda share: pipe.send(Progress(share)), _BETWEEN_REPORTS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to handle
    with suppress(EOFError, OSError):  # the window has gone, even if it was killed
        while True:
            pipe.send(_attempt(pipe.recv()))


def _attempt(job: Callable[[], object]) -> object:
    try:
        return job()
    except InputError as error:
        return error
    except Exception:
        return WorkerError(traceback.format_exc())
