"""Locks between workers and between sweeps. The kernel drops a lock when its holder dies."""

import fcntl
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path


@contextmanager
def locked(path: Path, *, shared: bool = False, wait: bool = True) -> Iterator[None]:
    """Raises BlockingIOError if the lock is taken and `wait` is false."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        mode = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
        fcntl.flock(file, mode if wait else mode | fcntl.LOCK_NB)
        yield


@contextmanager
def admitted(gate: Path, *, alone: bool = False) -> Iterator[None]:
    """Admits any number together, or one alone. Whoever waits to be alone stops newcomers."""
    with ExitStack() as held:
        with locked(gate.with_name(gate.name + ".queue")):
            held.enter_context(locked(gate, shared=not alone))
        yield


@contextmanager
def one_of(gate: Path, slots: int) -> Iterator[None]:
    """Admits `slots` at a time."""
    with ExitStack() as held:
        with locked(gate.with_name(gate.name + ".slots")):
            slot = 0
            while True:
                try:
                    held.enter_context(locked(gate.with_name(f"{gate.name}.{slot}"), wait=False))
                    break
                except BlockingIOError:
                    slot = (slot + 1) % slots
                    time.sleep(0.001)
        yield
