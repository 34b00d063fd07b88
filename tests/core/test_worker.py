import time
from functools import partial

import pytest

from puzzles.core.errors import InputError
from puzzles.core.notation import read_cell
from puzzles.core.worker import Worker, WorkerError


@pytest.fixture
def worker():
    made = Worker()
    yield made
    made.close()


def test_a_new_job_ends_the_one_before(worker):
    worker.begin(partial(time.sleep, 3600))
    assert not worker.has_answer()
    worker.begin(partial(pow, 2, 5))
    assert (worker.answer(), worker.busy) == (32, False)


def test_errors_come_back_and_the_worker_carries_on(worker):
    worker.begin(partial(read_cell, "here"))
    with pytest.raises(InputError, match="not a cell"):
        worker.answer()
    worker.begin(partial(divmod, 1, 0))
    with pytest.raises(WorkerError, match="ZeroDivisionError"):
        worker.answer()
    worker.begin(partial(read_cell, "1,2"))
    assert worker.answer() == (1, 2)
