"""How long each test last took and whether it failed, in the file where lit keeps that."""

import contextlib
from collections.abc import Iterable
from pathlib import Path

from lit import Test

from hiplit.files import write_atomically
from hiplit.locks import locked

_FILE = ".lit_test_times.txt"


def read_times(outputs: Path) -> dict[str, float]:
    """Seconds by test name; negative for a failure."""
    times = {}
    with contextlib.suppress(FileNotFoundError):
        for line in (outputs / _FILE).read_text(errors="replace").split("\n"):
            seconds, _, name = line.partition(" ")
            with contextlib.suppress(ValueError):
                times[name] = float(seconds)
    return times


def record_times(outputs: Path, tests: Iterable[Test.Test]) -> None:
    """lit's own writer is neither atomic nor locked, and lit refuses to read a torn file."""
    with locked(outputs / ".hiplit/times.lock"):
        times = read_times(outputs)
        for test in tests:
            seconds = max(test.result.elapsed or 0, 1e-6)
            times["/".join(test.path_in_suite)] = -seconds if test.isFailure() else seconds
        write_atomically(outputs / _FILE, "".join(f"{t:e} {name}\n" for name, t in times.items()))
