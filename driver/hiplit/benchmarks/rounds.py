"""Runs each benchmark program several times over, since processes differ more than samples do."""

import re
import statistics
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from lit import Test

from hiplit import __version__
from hiplit.benchmarks import merge
from hiplit.benchmarks.results import Json, read_json
from hiplit.discovery import name_of
from hiplit.errors import SetupError
from hiplit.plan import Case
from hiplit.results import reason_of
from hiplit.session import Session
from hiplit.sweep import sweep

_NO_CASE_MATCHES = "no case matches --filter"
# The standard error of a gated case's rounds, as a share of their mean, at which it needs no more.
_SETTLED = 0.002
# Of one program in one extra round, so that their names fit a command line.
_MOST_NAMES = 500


class Rounds:
    def __init__(self, session: Session, cases: list[Case], flags: list[str], folder: Path) -> None:
        self._session, self._cases, self._flags, self._folder = session, cases, flags, folder
        self._documents: dict[str, list[Json]] = defaultdict(list)
        self._unmeasured: dict[str, list[Json]] = {}
        self._started = time.monotonic()
        self.done = self.extra = 0

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._started

    def run_all(self, jobs: int, verbose: bool) -> bool:
        """One round of every case. False if it was interrupted."""
        if not self._run([(case, []) for case in self._live()], jobs, verbose):
            return False
        self.done += 1
        return True

    def unsettled(self) -> list[tuple[Case, list[str]]]:
        """Each program that has gated cases whose rounds disagree, with their names."""
        return [
            (case, names)
            for case in self._live()
            if (names := _unsettled(self._documents[name_of(case)]))
        ]

    def run_extra(self, wanted: list[tuple[Case, list[str]]], verbose: bool) -> bool:
        """One round of the named cases of each program. False if it was interrupted."""
        chosen = [
            (case, [f"--filter={_matching_only(names[:_MOST_NAMES])}"]) for case, names in wanted
        ]
        self.extra += 1
        return self._run(chosen, 1, verbose)

    def _live(self) -> list[Case]:
        return [case for case in self._cases if name_of(case) not in self._unmeasured]

    def _run(self, chosen: list[tuple[Case, list[str]]], jobs: int, verbose: bool) -> bool:
        """Runs each program with flags of its own, which override the common ones."""
        if not chosen:
            return True
        paths = [self._folder / f"{self.done}-{self.extra}-{n}.json" for n in range(len(chosen))]
        told = [
            replace(case, command=(*case.command, *self._flags, *flags, "--json", str(path)))
            for (case, flags), path in zip(chosen, paths, strict=True)
        ]
        results = sweep(self._session, told, jobs, verbose=verbose)
        for (case, _), path, test in zip(chosen, paths, results.tests, strict=True):
            self._take(case, path, test)
        return results.complete

    def _take(self, case: Case, path: Path, test: Test.Test) -> None:
        name, program, code = name_of(case), case.source.path.stem, test.result.code
        error = str(test.result.output) if code.isFailure else ""
        if code == Test.PASS:
            try:
                self._documents[name].append(read_json(path))
            except SetupError:
                error = "it passed but wrote no figures; a benchmark must use benchmark.h"
        if error:
            # Wrong data in one round discredits the figures of the others.
            self._unmeasured[name] = [
                merge.unmeasured_row(program, error_occurred=True, error_message=error)
            ]
        elif code in (Test.UNSUPPORTED, Test.XFAIL) and not self.extra:
            row = merge.unmeasured_row(program, skipped=True, skip_message=reason_of(test))
            self._unmeasured[name] = [] if reason_of(test) == _NO_CASE_MATCHES else [row]

    def document(self, *, complete: bool) -> Json:
        session, rows = self._session, []
        for name in map(name_of, self._cases):
            unmeasured = self._unmeasured.get(name)
            rows += merge.merge_rounds(self._documents[name]) if unmeasured is None else unmeasured
        assert session.device is not None
        context: Json = {"platform": session.toolchain.platform, "device": session.device.name}
        context |= next((runs[0]["context"] for runs in self._documents.values() if runs), {})
        context |= {
            "executable": f"hiplit {__version__}",
            "environment": session.gpu_variables(),
            "rounds": self.done,
            "extra_rounds": self.extra,
            "elapsed_seconds": round(self.elapsed, 1),
            "complete": complete,
        }
        return merge.result_file(context, rows)


def _unsettled(documents: list[Json]) -> list[str]:
    medians = defaultdict(list)
    for document in documents:
        for row in document["benchmarks"]:
            if row["run_type"] == "aggregate" and row["timing"] == "gated":
                medians[row["run_name"]].append(row["real_time"])
    return [
        name
        for name, times in medians.items()
        if len(times) > 1
        and statistics.stdev(times) / len(times) ** 0.5 > _SETTLED * statistics.fmean(times)
    ]


def _matching_only(names: list[str]) -> str:
    """A POSIX expression; re.escape would add backslashes that POSIX leaves undefined."""
    return "^(" + "|".join(re.sub(r"[.[\\()*+?{|^$]", r"\\\g<0>", name) for name in names) + ")$"
