"""Reads lit's JSON, and pools the verdicts of many sweeps."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from hiplit.benchmarks.results import Json, Results, one_line
from hiplit.errors import SetupError
from hiplit.output import printable

_FORMAT = 1
# Any other code, known or not, is a failure. lit gives SKIPPED to a test that it never started.
_NOT_FAILURES = ("SKIPPED", "XFAIL", "UNSUPPORTED", "EXCLUDED", "FLAKYPASS", "FIXED", "PASS")
_PASSES = ("PASS", "FLAKYPASS", "FIXED", "XFAIL")


@dataclass(frozen=True)
class Test:
    name: str
    code: str
    output: str


def is_failure(code: str) -> bool:
    return code not in _NOT_FAILURES


@dataclass(frozen=True)
class Sweep:
    tests: list[Test]
    facts: Json

    def fact(self, name: str) -> str:
        return one_line(self.facts.get(name) or "")

    @property
    def device(self) -> str:
        platform = self.fact("platform")
        note = "the CPU platform, not a GPU" if platform == "cpu" else platform
        return f"{self.fact('device')} ({note})" if self.fact("device") and note else note

    @property
    def failures(self) -> list[Test]:
        return [test for test in self.tests if is_failure(test.code)]

    @property
    def shortfall(self) -> str:
        """Why this sweep could not count as a pass even without failures; empty if it could."""
        codes = {test.code for test in self.tests}
        if self.facts.get("complete", True) is not True or "SKIPPED" in codes:
            return "the run did not finish"
        if self.facts.get("build_only"):
            return "the tests were built but not run"
        return "" if self.failures or codes.intersection(_PASSES) else "no test ran"


def parse(path: Path, document: Json) -> Sweep:
    entries, facts = document.get("tests"), document.get("hiplit", {})
    if not isinstance(entries, list) or not isinstance(facts, dict):
        raise SetupError(f'{path} is not a result file: it has no "tests" or "benchmarks" list')
    if facts.get("format", _FORMAT) != _FORMAT:
        raise SetupError(f"{path} has a format that this hiplit does not read")
    tests = []
    for number, entry in enumerate(entries, 1):
        if not isinstance(entry, dict) or not entry.get("name") or not entry.get("code"):
            raise SetupError(f"{path} is damaged: test {number} has no name or no code")
        name = one_line(entry["name"]).split(" :: ", 1)[-1]
        tests.append(Test(name, one_line(entry["code"]), str(entry.get("output") or "")))
    return Sweep(tests, facts)


def failed_benchmarks(measured: Results) -> list[Test]:
    return [Test(f"benchmark {case.name}", "FAIL", case.error) for case in measured.failed]


@dataclass
class Outcome:
    """One test's one verdict, wherever it was given. The output is that of the first place."""

    name: str
    code: str
    output: str
    places: list[str] = field(default_factory=list)


class Verdicts:
    """Its size follows the number of tests, however many nodes agree."""

    def __init__(self) -> None:
        self._outcomes: dict[tuple[str, str], Outcome] = {}
        self.counts: Counter[str] = Counter()

    def add(self, place: str, tests: list[Test]) -> None:
        for test in tests:
            key = test.name, test.code
            if key not in self._outcomes:
                output = "" if test.code == "PASS" else printable(test.output).strip()
                self._outcomes[key] = Outcome(test.name, test.code, output)
            self._outcomes[key].places.append(place)
            self.counts[test.code] += 1

    @property
    def failures(self) -> list[Outcome]:
        failures = (outcome for outcome in self._outcomes.values() if is_failure(outcome.code))
        return sorted(failures, key=lambda outcome: (-len(outcome.places), outcome.name))

    @property
    def others(self) -> dict[str, list[Outcome]]:
        outcomes = sorted(self._outcomes.values(), key=lambda outcome: outcome.name)
        codes = [code for code in _NOT_FAILURES if self.counts[code]]
        return {code: [outcome for outcome in outcomes if outcome.code == code] for code in codes}

    @property
    def tally(self) -> str:
        codes = sorted(self.counts, key=lambda code: (not is_failure(code), code))
        return ", ".join(f"{self.counts[code]:,} {code}" for code in codes)
