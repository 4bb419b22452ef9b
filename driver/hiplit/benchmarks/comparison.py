"""Judges each case of one result file against another. docs/benchmarks.md states the rules."""

import math
from collections import Counter
from dataclasses import dataclass
from enum import Enum

from hiplit.benchmarks import noise, text
from hiplit.benchmarks.results import FEWEST_REPETITIONS, Case, Json, Results, one_line

# The chance of any false alarm in one comparison, shared among its cases.
FALSE_ALARM_RATE = 0.01

_SHORT_LIST = 20
# Facts that differ between any two runs, or that have a remark of their own.
_UNREMARKABLE = {"date", "elapsed_seconds", "executable", "load_avg", "mhz_per_cpu", "caches"}
_UNREMARKABLE |= {"complete", "device", "environment", "extra_rounds", "platform"}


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
        """Those that are decided; the next most notable fill a short list up."""
        return self.rows[: max(len(self.decided), _SHORT_LIST)]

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
        shared = [name for name in old.context if name in new.context and name not in _UNREMARKABLE]
        remarks += _changes(old.context, new.context, shared)
        before, after = old.context.get("environment"), new.context.get("environment")
        if isinstance(before, dict) and isinstance(after, dict):
            remarks += _changes(before, after, list(before | after))
        remarks += [
            f"{file.path} is from an unfinished run." for file in (old, new) if not file.complete
        ]
        return remarks


def _changes(old: Json, new: Json, names: list[str]) -> list[str]:
    return [
        one_line(f"{name}: {old.get(name, 'unset')} -> {new.get(name, 'unset')}")
        for name in names
        if old.get(name) != new.get(name)
    ]


def _judge(old: Case, new: Case, threshold: float, alarm_rate: float, drift: float) -> Verdict:
    slower = new.median > old.median * (1 + threshold)
    faster = new.median < old.median / (1 + threshold)
    before, after = noise.estimate(old), noise.estimate(new)
    if before is None or after is None:
        return Verdict.UNJUDGED_SLOWER if slower else Verdict.UNJUDGED
    if not slower and not faster:
        margin = 2 * math.sqrt(before.variance + after.variance)
        return Verdict.SAME if margin <= math.log1p(threshold) else Verdict.INCONCLUSIVE
    quicker, longer = (before, after) if slower else (after, before)
    if noise.chance_of_gap(quicker, longer, drift) > alarm_rate:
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
    drift = noise.observed_drift([math.log(last.median / first.median) for first, last in pairs])

    rows = []
    for first, second in pairs:
        verdict = _judge(first, second, threshold, FALSE_ALARM_RATE / len(pairs), drift)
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
