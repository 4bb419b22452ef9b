"""The results of a sweep, and their JSON, JUnit and console forms."""

import io
import json
import os
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import lit
from lit import Test
from lit.reports import XunitReport

from hiplit import __version__
from hiplit.files import write_atomically
from hiplit.session import Session

FORMAT = 1


@dataclass(frozen=True)
class Results:
    session: Session
    tests: list[Test.Test]  # each has a result; SKIPPED means that the sweep ended first
    elapsed: float

    @property
    def finished(self) -> list[Test.Test]:
        return [test for test in self.tests if test.result.code != Test.SKIPPED]

    @property
    def complete(self) -> bool:
        return len(self.finished) == len(self.tests)

    @property
    def succeeded(self) -> bool:
        """Every test had its turn, none failed, and at least one proved something."""
        codes = {test.result.code for test in self.tests}
        proved = not codes.isdisjoint([Test.PASS, Test.XFAIL])
        return self.complete and proved and not any(code.isFailure for code in codes)


def reason_of(test: Test.Test) -> str:
    return str(test.result.output).partition("\n")[0]


def write_json(results: Results, path: Path) -> None:
    """lit's format, with what lit leaves out under the key `hiplit`."""
    session, toolchain = results.session, results.session.toolchain
    rows = []
    for test in results.finished:
        result = test.result
        row = {"name": test.getFullName(), "code": result.code.name, "output": result.output}
        row["elapsed"] = result.elapsed
        if result.metrics:
            row["metrics"] = {name: value.todata() for name, value in result.metrics.items()}
        rows.append(row)
    context = {
        "format": FORMAT,
        "version": __version__,
        "platform": toolchain.platform,
        "device": session.device.name if session.device else None,
        "probe": session.device.details if session.device else None,
        "host": os.uname().nodename,
        "kernel": os.uname().release,
        "compiler": toolchain.compiler,
        "hip_version": toolchain.hip_version,
        "architectures": toolchain.architectures,
        "environment": session.gpu_variables(),
        "build_only": session.settings.build_only,
        "complete": results.complete,
        "not_run": [t.getFullName() for t in results.tests if t.result.code == Test.SKIPPED],
    }
    document = {"__version__": lit.__versioninfo__, "elapsed": results.elapsed, "tests": rows}
    write_atomically(path, json.dumps(document | {"hiplit": context}, indent=2) + "\n")


class _JunitReport(XunitReport):  # type: ignore[misc]
    """lit's, but with each skip's own reason, and with an unfinished sweep showing as failed."""

    def text(self, results: Results) -> str:
        tests = [Test.Test(test.suite, test.path_in_suite, test.config) for test in results.tests]
        for copy, test in zip(tests, results.tests, strict=True):
            unfinished = test.result.code == Test.SKIPPED
            copy.result = (
                Test.Result(Test.UNRESOLVED, "the sweep ended first") if unfinished else test.result
            )
        file = io.StringIO()
        self._write_results_to_file(tests, results.elapsed, file)
        return file.getvalue()

    def _get_skip_reason(self, test: Test.Test) -> str:
        return reason_of(test)


def write_junit(results: Results, path: Path) -> None:
    write_atomically(path, _JunitReport(path).text(results))


def summary(results: Results) -> str:
    """Every test that did not simply pass, with its reason; then the counts."""
    lines = []
    counts = Counter(test.result.code for test in results.tests)
    for code in (
        Test.UNSUPPORTED,
        Test.XFAIL,
        Test.XPASS,
        Test.UNRESOLVED,
        Test.TIMEOUT,
        Test.FAIL,
    ):
        if counts[code]:
            lines.append(f"\n{code.label} ({counts[code]}):")
            for test in results.tests:
                if test.result.code == code:
                    lines.append(f"  {'/'.join(test.path_in_suite)}: {reason_of(test)}")
    parts = [
        f"{counts[Test.PASS]} {'built' if results.session.settings.build_only else 'passed'}",
        f"{sum(count for code, count in counts.items() if code.isFailure)} failed",
    ]
    others = {
        Test.XFAIL: "failed as expected",
        Test.UNSUPPORTED: "unsupported",
        Test.SKIPPED: "not run",
    }
    parts += [f"{counts[code]} {words}" for code, words in others.items() if counts[code]]
    warning = ""
    if not results.complete:
        warning = "; INCOMPLETE"
    elif counts[Test.UNSUPPORTED] == len(results.tests):
        warning = "; NOTHING WAS TESTED"
    totals = f"{', '.join(parts)} in {results.elapsed:.1f} s{warning}"
    return "\n".join([*lines, f"\nhiplit: {totals} on {results.session.description()}"])
