"""A pool of processes that stops at once, and takes its tests with it, when the driver does."""

import contextlib
import multiprocessing
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from hiplit.errors import SetupError
from hiplit.processes import adopt_orphans

Item = TypeVar("Item")
Result = TypeVar("Result")


@contextlib.contextmanager
def worker_pool(jobs: int) -> Iterator[Executor]:
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("fork"), adopt_orphans)
    try:
        yield pool
    except BrokenProcessPool:
        raise SetupError("a worker process was killed.") from None
    except BaseException:
        for worker in multiprocessing.active_children():
            worker.terminate()  # or the pool would finish all that is queued
        raise
    finally:
        pool.shutdown()


def in_parallel(
    workers: Executor, function: Callable[[Item], Result], items: Iterable[Item]
) -> list[Result]:
    """Executor.map cancels on an error, and before Python 3.12 a stopping pool trips on that."""
    futures = [workers.submit(function, item) for item in items]
    return [future.result() for future in futures]
