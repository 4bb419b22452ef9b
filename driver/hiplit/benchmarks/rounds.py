"""Runs each benchmark program several times over, since processes differ more than samples do."""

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


class Rounds:
    def __init__(self, session: Session, cases: list[Case], flags: list[str], folder: Path) -> None:
        self._session, self._cases, self._flags, self._folder = session, cases, flags, folder
        self._documents: dict[str, list[Json]] = defaultdict(list)
        self._unmeasured: dict[str, list[Json]] = {}
        self._started = time.monotonic()
        self.done = 0

    def run_one(self, jobs: int, verbose: bool) -> bool:
        """False if it was interrupted."""
        live = [case for case in self._cases if name_of(case) not in self._unmeasured]
        paths = [self._folder / f"{self.done}-{number}.json" for number in range(len(live))]
        told = [
            replace(case, command=(*case.command, *self._flags, "--json", str(path)))
            for case, path in zip(live, paths, strict=True)
        ]
        if told:
            results = sweep(self._session, told, jobs, verbose=verbose)
            for case, path, test in zip(live, paths, results.tests, strict=True):
                self._take(case, path, test)
            if not results.complete:
                return False
        self.done += 1
        return True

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
        elif code in (Test.UNSUPPORTED, Test.XFAIL):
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
            "elapsed_seconds": round(time.monotonic() - self._started, 1),
            "complete": complete,
        }
        return merge.result_file(context, rows)
