"""Judges each case of one result file against another. docs/benchmarks.md states the rules."""

import math
import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import Enum

from scipy import stats

from hiplit.benchmarks import text
from hiplit.benchmarks.results import FEWEST_REPETITIONS, FEWEST_ROUNDS, Case, Results, one_line

# The chance of any false alarm in one comparison, shared among its cases.
FALSE_ALARM_RATE = 0.01

_SHORT_LIST = 30
_TRIMMED_SHARE = 0.2
_FEWEST_CASES_FOR_DRIFT, _MOST_DRIFT = 5, 0.05
_SETTINGS = (
    "hip_version",
    "runtime_version",
    "driver_version",
    "compiler",
    "kernel",
    "cpu",
    "mode",
)


class Verdict(Enum):
    """Worst first."""

    LOST = "LOST"
    REGRESSION = "REGRESSION"
    UNJUDGED_SLOWER = "SLOWER on too few samples"
    FASTER = "faster"
    UNJUDGED = "too few samples"
    INCONCLUSIVE = "inconclusive"
    NEW = "new"
    SAME = "same"

    @property
    def fails(self) -> bool:
        return self in (Verdict.LOST, Verdict.REGRESSION, Verdict.UNJUDGED_SLOWER)


@dataclass(frozen=True)
class Row:
    name: str
    verdict: Verdict
    old: float | None
    new: float | None
    note: str = ""

    @property
    def change(self) -> float | None:
        return self.new / self.old - 1 if self.old and self.new else None

    @property
    def cells(self) -> tuple[str, ...]:
        times = (text.duration(time) if time else "-" for time in (self.old, self.new))
        change = "-" if self.change is None else f"{self.change:+.1%}"
        return self.name, *times, change, self.verdict.value + (self.note and f" ({self.note})")


@dataclass(frozen=True)
class Comparison:
    old: Results
    new: Results
    threshold: float
    rows: list[Row]

    @property
    def fails(self) -> bool:
        return any(row.verdict.fails for row in self.rows)

    @property
    def decided(self) -> list[Row]:
        return [row for row in self.rows if row.verdict.fails or row.verdict is Verdict.FASTER]

    @property
    def notable(self) -> list[Row]:
        """Every row of a short comparison; else those that moved, or are in one file only."""
        if len(self.rows) <= _SHORT_LIST:
            return self.rows
        return [row for row in self.rows if row.change is None or abs(row.change) > self.threshold]

    @property
    def conclusion(self) -> str:
        counts = Counter(row.verdict for row in self.rows)
        listed = ", ".join(f"{count} {verdict.value}" for verdict, count in counts.items())
        outcome = "FAILED" if self.fails else "No alarm"
        line = f"{outcome} at a threshold of {self.threshold * 100:g}%: {listed}."
        if counts.keys() & {Verdict.UNJUDGED, Verdict.UNJUDGED_SLOWER}:
            line += f" Judging a case takes {FEWEST_REPETITIONS} repetitions in each file."
        return line

    @property
    def remarks(self) -> list[str]:
        """What differs besides the figures, the device first."""
        old, new, remarks = self.old, self.new, []
        if old.device != new.device:
            remarks.append(f"The devices differ: {old.device} against {new.device}.")
        else:
            remarks.append(f"Both on {old.device}.")
        before, after = _settings(old), _settings(new)
        for name in before | after:
            if before.get(name) != after.get(name):
                change = f"{before.get(name) or 'unset'} -> {after.get(name) or 'unset'}"
                remarks.append(f"{name}: {change}")
        remarks += [
            f"{file.path} is from an unfinished run." for file in (old, new) if not file.complete
        ]
        return remarks


def _settings(results: Results) -> dict[str, str]:
    variables = results.context.get("environment")
    settings = {name: results.fact(name) for name in _SETTINGS}
    if isinstance(variables, dict):
        settings |= {one_line(name): one_line(value) for name, value in variables.items()}
    return settings


@dataclass(frozen=True)
class _Estimate:
    """Of the logarithm of a case's time, so that differences are ratios."""

    centre: float
    variance: float
    freedom: int
    spans_processes: bool = False


def _estimate(case: Case) -> _Estimate | None:
    """None if there are too few samples."""
    # Samples from one process share its luck, such as where its pages lie: it counts as one.
    spans_processes = len(case.times_by_round) >= FEWEST_ROUNDS
    if spans_processes:
        logs = [math.log(statistics.median(times)) for times in case.times_by_round.values()]
    elif len(case.times) >= FEWEST_REPETITIONS:
        logs = [math.log(time) for time in case.times]
    elif (
        not case.times
        and "stddev" in case.aggregates
        and case.stated_repetitions >= FEWEST_REPETITIONS
    ):
        count, variation = case.stated_repetitions, case.aggregates["stddev"] / case.median
        return _Estimate(math.log(case.median), variation**2 / count, count - 1)
    else:
        return None
    # Yuen's method: a t test on trimmed means, which a stray sample cannot blunt.
    cut = int(_TRIMMED_SHARE * len(logs))
    kept = sorted(logs)[cut : len(logs) - cut]
    winsorised = [kept[0]] * cut + kept + [kept[-1]] * cut
    variance = statistics.variance(winsorised) * (len(logs) - 1) / (len(kept) * (len(kept) - 1))
    return _Estimate(statistics.fmean(kept), variance, len(kept) - 1, spans_processes)


def _kind(case: Case) -> str:
    """Cases of one kind move alike from run to run."""
    if case.timing in ("gated", ""):
        return "steady"
    return "host"


def _least_drift(case: Case, estimate: _Estimate) -> float:
    """How far a run's figure strays for reasons that its own samples cannot show."""
    return 0.005 if _kind(case) == "steady" else 0.05


def _observed_drift(changes: list[float]) -> float:
    """The deviation of changes that are noise, judged from all the cases of one kind.

    Noise speeds up as many cases as it slows, and a regression speeds up none. So the lesser of
    two robust estimates is taken, which no number of regressions can raise.
    """
    speed_ups = [-change for change in changes if change < 0]
    if len(speed_ups) < _FEWEST_CASES_FOR_DRIFT:
        return 0
    scatter = min(statistics.median(speed_ups), stats.median_abs_deviation(changes))
    return min(float(scatter / stats.norm.ppf(0.75)), _MOST_DRIFT)


def _judge(old: Case, new: Case, threshold: float, alarm_rate: float, drift: float) -> Verdict:
    slower, faster = (
        new.median > old.median * (1 + threshold),
        new.median < old.median / (1 + threshold),
    )
    before, after = _estimate(old), _estimate(new)
    if before is None or after is None:
        return Verdict.UNJUDGED_SLOWER if slower else Verdict.UNJUDGED

    difference, sampling = after.centre - before.centre, before.variance + after.variance
    if not slower and not faster:
        resolved = 2 * math.sqrt(sampling) <= max(math.log1p(threshold), 1e-9)
        return Verdict.SAME if resolved else Verdict.INCONCLUSIVE

    least = _least_drift(old, before) ** 2 + _least_drift(new, after) ** 2
    variance = max(sampling + least, drift**2)
    # Welch and Satterthwaite's degrees of freedom; only the sampling variances are estimates.
    doubt = sum(side.variance**2 / side.freedom for side in (before, after))
    freedom = variance**2 / doubt if doubt > 0 else math.inf
    chance = stats.t.sf((difference if slower else -difference) / math.sqrt(variance), freedom)
    if chance > alarm_rate:
        return Verdict.INCONCLUSIVE
    return Verdict.REGRESSION if slower else Verdict.FASTER


def _why_lost(name: str, new: Results) -> str:
    """A program that failed or was skipped leaves one row, under its own name."""
    stand_in = new.cases.get(name) or new.cases.get(name.partition("/")[0])
    return (stand_in and stand_in.reason) or "not in the new file"


def compare(old: Results, new: Results, threshold: float) -> Comparison:
    before = {case.name: case for case in old.measured}
    after = {case.name: case for case in new.measured}
    pairs = [(case, after[name]) for name, case in before.items() if name in after]
    changes: dict[str, list[float]] = defaultdict(list)
    for first, second in pairs:
        changes[_kind(first)].append(math.log(second.median / first.median))
    drift = {kind: _observed_drift(values) for kind, values in changes.items()}

    rows = []
    for first, second in pairs:
        verdict = _judge(
            first, second, threshold, FALSE_ALARM_RATE / len(pairs), drift[_kind(first)]
        )
        retimed = first.timing != second.timing
        note = f"timing was {first.timing}, is {second.timing}" if retimed else ""
        rows.append(Row(first.name, verdict, first.median, second.median, note))
    for name, case in before.items():
        if name not in after:
            rows.append(Row(name, Verdict.LOST, case.median, None, _why_lost(name, new)))
    rows += [
        Row(name, Verdict.NEW, None, case.median)
        for name, case in after.items()
        if name not in before
    ]
    order = list(Verdict)
    rows.sort(key=lambda row: (order.index(row.verdict), -abs(row.change or 0)))
    return Comparison(old, new, threshold, rows)
