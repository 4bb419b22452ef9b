"""Reads Google Benchmark's JSON, whoever wrote it."""

import json
import math
import re
import statistics
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hiplit.benchmarks import text
from hiplit.errors import SetupError
from hiplit.output import printable

FORMAT = 1
# What a case needs for its noise to be known: either of these.
FEWEST_REPETITIONS, FEWEST_ROUNDS = 5, 3
Json = dict[str, Any]

_SECONDS = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1.0}
# A time of zero has no ratio to another.
_SHORTEST, _LONGEST = 1e-15, 1e15
# Before version 1.5, only its name marked a row as an aggregate.
_OLD_AGGREGATE = re.compile(r"(.*)_(mean|median|stddev|BigO|RMS)", re.DOTALL)


@dataclass
class Case:
    """Every row of one name. Times are in seconds."""

    name: str
    times_by_round: dict[int, list[float]] = field(default_factory=dict)
    aggregates: dict[str, float] = field(default_factory=dict)
    stated_repetitions: int = 1
    timing: str = ""
    stop: str = ""
    size: int = 0
    bytes_moved: float = 0
    bytes_counted: str = ""
    error: str = ""
    skip_reason: str = ""

    @property
    def times(self) -> list[float]:
        return [time for times in self.times_by_round.values() for time in times]

    @property
    def measured(self) -> bool:
        return not self.error and bool(self.times or {"median", "mean"} & set(self.aggregates))

    @property
    def median(self) -> float:
        if self.times:
            return statistics.median(self.times)
        return self.aggregates.get("median") or self.aggregates["mean"]

    @property
    def bandwidth(self) -> float:
        """In bytes a second; 0 if the case moves none."""
        return self.bytes_moved / self.median

    @property
    def spread(self) -> float | None:
        """The interquartile range of the repetitions, as a share of their median."""
        if len(self.times) < 2:
            return None
        lower, middle, upper = statistics.quantiles(self.times, method="inclusive")
        return (upper - lower) / middle

    @property
    def cells(self) -> tuple[str, ...]:
        """Name, median, spread, bandwidth, how bytes are counted, timing mode, why it stopped."""
        spread = "" if self.spread is None else f"{self.spread:.1%}"
        rate = (
            (text.bandwidth(self.bandwidth), self.bytes_counted) if self.bytes_moved else ("", "")
        )
        return self.name, text.duration(self.median), spread, *rate, self.timing, self.stop

    @property
    def reason(self) -> str:
        """Why it has no figure."""
        return self.error.partition("\n")[0] or self.skip_reason

    @property
    def series(self) -> str:
        """The name without its size."""
        return self.name.rpartition("/")[0] if self.size else self.name


@dataclass
class Results:
    path: Path
    context: Json
    cases: dict[str, Case]

    def fact(self, name: str) -> str:
        return one_line(self.context.get(name, ""))

    @property
    def on_cpu(self) -> bool:
        return self.fact("platform") == "cpu"

    @property
    def quick(self) -> bool:
        return self.fact("mode") == "quick"

    @property
    def complete(self) -> bool:
        return self.context.get("complete", True) is True

    @property
    def device(self) -> str:
        """What ran the code. A file that names no device ran on its host."""
        if not self.fact("device"):
            cpus = self.fact("num_cpus")
            return f"host {self.fact('host_name') or 'unnamed'}" + (cpus and f" with {cpus} CPUs")
        note = "CPU figures, not a GPU's" if self.on_cpu else self.fact("platform")
        return self.fact("device") + (f" ({note})" if note else "")

    @property
    def measured(self) -> list[Case]:
        return [case for case in self.cases.values() if case.measured]

    @property
    def failed(self) -> list[Case]:
        return [case for case in self.cases.values() if case.error]


def one_line(value: object) -> str:
    return printable(str(value)).replace("\n", " ")


def read_json(path: Path) -> Json:
    try:
        data = path.read_bytes()
        document = json.loads(data.decode(json.detect_encoding(data), errors="replace"))
    except OSError as error:
        raise SetupError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise SetupError(f"{path} is damaged or is not JSON: {error}") from error
    if not isinstance(document, dict):
        raise SetupError(f"{path} is not a result file: it holds no JSON object")
    return document


def load(path: Path) -> Results:
    return parse(path, read_json(path))


def parse(path: Path, document: Json) -> Results:
    context, rows = document.get("context", {}), document.get("benchmarks")
    if not isinstance(rows, list) or not isinstance(context, dict):
        raise SetupError(f'{path} is not a benchmark file: it needs a "benchmarks" list')
    for key, known in ("hiplit_format", FORMAT), ("json_schema_version", 1):
        if str(context.get(key, known)) != str(known):
            found = one_line(context[key])
            raise SetupError(f"{path} has {key} {found}, and this hiplit reads only {known}")
    cases: dict[str, Case] = {}
    for number, row in enumerate(rows, 1):
        try:
            _add_row(cases, row)
        except (TypeError, ValueError, OverflowError) as error:
            raise SetupError(f"{path} is damaged: row {number} {error}") from error
    return Results(path, context, cases)


def _add_row(cases: dict[str, Case], row: object) -> None:
    if not isinstance(row, dict) or not isinstance(row.get("name"), str):
        raise TypeError("has no name")
    name, aggregate = _name_and_aggregate(row)
    if aggregate not in ("", "mean", "median", "stddev"):
        return
    case = cases.setdefault(name, Case(name))
    if row.get("error_occurred"):
        case.error = printable(str(row.get("error_message") or "failed"))
    elif row.get("skipped"):
        case.skip_reason = one_line(row.get("skip_message") or "skipped")
    elif aggregate:
        case.aggregates[aggregate] = _seconds(row)
        case.stop = one_line(row.get("stop", ""))
        case.stated_repetitions = int(_number(row, "repetitions", 1))
    else:
        seconds = _seconds(row)
        case.times_by_round.setdefault(int(_number(row, "round", 0)), []).append(seconds)
        case.timing = one_line(row.get("timing", ""))
        case.bytes_counted = one_line(row.get("bytes_counted", ""))
        case.size = int(_optional_number(row, "size_bytes"))
        case.bytes_moved = _optional_number(row, "bytes_per_second") * seconds


def _name_and_aggregate(row: Json) -> tuple[str, str]:
    name = one_line(row["name"])
    if row.get("run_type") == "iteration":
        return name, ""
    if aggregate := row.get("aggregate_name"):
        return name.removesuffix(f"_{aggregate}"), str(aggregate)
    old = _OLD_AGGREGATE.fullmatch(name)
    return (old[1], old[2]) if old else (name, "")


def _seconds(row: Json) -> float:
    unit = row.get("time_unit", "ns")
    if not isinstance(unit, str) or unit not in _SECONDS:
        raise ValueError(f"has the unknown time_unit {unit!r}")
    return min(max(_number(row, "real_time") * _SECONDS[unit], _SHORTEST), _LONGEST)


def _is_amount(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value < math.inf


def _number(row: Json, key: str, default: float | None = None) -> float:
    value = row.get(key, default)
    if value is None or not _is_amount(value):
        raise ValueError(f"({one_line(row['name'])}) has no usable {key}: {value!r}")
    return float(value)


def _optional_number(row: Json, key: str) -> float:
    """A counter, which other writers may well leave out or give as NaN."""
    return float(row[key]) if _is_amount(row.get(key)) else 0
