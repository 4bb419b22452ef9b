"""Runs tests under one fault until one of them fails."""

import json
import time
from dataclasses import dataclass, replace
from pathlib import Path

from lit import Test

from hiplit.execute import Outcome, execute
from hiplit.files import digest
from hiplit.locks import locked
from hiplit.proof.catalogue import Catalogue, Fault
from hiplit.proof.suspects import Candidate
from hiplit.session import Session

# Under a fault a test gets this many seconds, and this many times what it took without. That
# outlasts the bounds that tests put on their own waits.
_HANG_SECONDS = 15
_HANG_FACTOR = 10

CHECK, CRASH, HANG = "caught", "caught by a crash", "caught by a hang"
SURVIVED, NEVER_FIRED, NO_EFFECT = "survived", "never fired", "no effect"


@dataclass(frozen=True)
class Finding:
    fault: Fault
    verdict: str
    test: str = ""  # the one that caught it
    detail: str = ""
    tests_run: int = 0
    unfit: tuple[str, ...] = ()  # tests that fail even without a fault

    @property
    def is_caught(self) -> bool:
        return self.verdict in (CHECK, CRASH, HANG)


@dataclass(frozen=True)
class Trial:
    session: Session
    catalogue: Catalogue
    scratch: Path  # shared by the workers

    def run(self, fault: Fault, candidates: list[Candidate]) -> Finding:
        mark = self.scratch / fault.name
        variables = self.catalogue.variables(fault.name) | {"HIPLIT_FAULT_MARK": str(mark)}
        verdict, tests_run, unfit = NEVER_FIRED, 0, []
        for candidate in candidates:
            code, seconds = self._without_fault(candidate)
            if code != Test.PASS.name:
                unfit += (
                    [] if code in (Test.UNSUPPORTED.name, Test.XFAIL.name) else [candidate.name]
                )
                continue
            time_limit = self.session.settings.timeout or _HANG_SECONDS + _HANG_FACTOR * seconds
            outcome = self._execute(candidate, variables, time_limit)
            tests_run += 1
            if not mark.exists():  # whatever happened, the fault had no part in it
                continue
            mark.unlink()
            verdict = SURVIVED
            if outcome.code.isFailure:
                manner = _manner(outcome)
                detail = outcome.output.partition("\n\nTo reproduce:")[0]
                return Finding(fault, manner, candidate.name, detail, tests_run, tuple(unfit))
        return Finding(fault, verdict, tests_run=tests_run, unfit=tuple(unfit))

    def _without_fault(self, candidate: Candidate) -> tuple[str, float]:
        """The verdict and the time of a run with the library idle. Each test has one such run."""
        record = self.scratch / digest(candidate.name)
        with locked(record.with_suffix(".lock")):
            if not record.exists():
                started = time.monotonic()
                time_limit = self.session.settings.timeout
                outcome = self._execute(candidate, self.catalogue.variables(), time_limit)
                record.write_text(json.dumps([outcome.code.name, time.monotonic() - started]))
            code, seconds = json.loads(record.read_text())
        return code, seconds

    def _execute(
        self, candidate: Candidate, variables: dict[str, str], time_limit: float | None
    ) -> Outcome:
        settings = self.session.settings
        variables = settings.variables | variables | {"TMPDIR": str(self.scratch)}
        settings = replace(settings, prebuilt=True, timeout=time_limit, variables=variables)
        return execute(candidate.case, replace(self.session, settings=settings))


def _manner(outcome: Outcome) -> str:
    if outcome.code == Test.TIMEOUT:
        return HANG
    return CHECK if outcome.is_wrong_result else CRASH
