"""A second process for hints and computer moves, so that the window never waits for them."""

import multiprocessing
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from puzzles.core.errors import InputError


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
        """What the job returned. Raises what it raised."""
        self.busy = False
        result = self._pipe.recv()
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
