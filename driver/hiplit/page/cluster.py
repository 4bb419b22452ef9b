"""Merges the folder that a cluster run leaves: a verdict for each node, and the outliers."""

import re
import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from hiplit.benchmarks import health, results, text
from hiplit.benchmarks.results import one_line, read_json
from hiplit.errors import SetupError
from hiplit.page import sweeps

# A device below this share of the median of its model is an outlier.
OUTLIER_SHARE = 0.9

_RESULT_FILE = re.compile(r"(?:run|bench)\.(\d{1,3})\.json")
# A job that ends in any other state was cut short.
_RAN_TO_THE_END = ("COMPLETED", "FAILED")


@dataclass
class Node:
    name: str
    gaps: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    platforms: set[str] = field(default_factory=set)

    @property
    def status(self) -> str:
        return "failed" if self.faults else "incomplete" if self.gaps else "passed"

    @property
    def reasons(self) -> str:
        return "; ".join(self.faults + self.gaps)


@dataclass(frozen=True)
class Reading:
    node: str
    place: str
    bandwidth: float


@dataclass
class Figure:
    """One headline case on every device of one model."""

    title: str
    device: str
    readings: list[Reading] = field(default_factory=list)

    @property
    def typical(self) -> float:
        # The higher of two middle values, so that one slow node of two stands out.
        return statistics.median_high(reading.bandwidth for reading in self.readings)

    @property
    def outliers(self) -> list[Reading]:
        least = OUTLIER_SHARE * self.typical
        return [reading for reading in self.readings if reading.bandwidth < least]


class Cluster:
    def __init__(self, folder: Path, verdicts: sweeps.Verdicts) -> None:
        self.folder = folder
        self.devices: Counter[str] = Counter()
        self._verdicts = verdicts
        self._figures: dict[tuple[str, str], Figure] = {}

        present = {path.parent.name for path in folder.glob("*/*.json")}
        self.problem = ""
        try:
            states = _read_states(folder / "cluster.json")
        except SetupError as error:
            if not present:
                raise SetupError(
                    f"{error}. Name result files, or a cluster run's folder."
                ) from error
            states, self.problem = {}, str(error)
        names = sorted(present | set(states), key=natural_order)
        self.nodes = [self._read_node(name, states.get(name, "")) for name in names]

        # A node whose GPU has vanished falls back to the CPU platform, and would pass there.
        if any(node.platforms - {"cpu", ""} for node in self.nodes):
            for node in self.nodes:
                if "cpu" in node.platforms:
                    node.gaps.append("it ran on the CPU platform, not on a GPU")

    @property
    def figures(self) -> list[Figure]:
        return list(self._figures.values())

    @property
    def troubles(self) -> dict[tuple[str, str], list[str]]:
        """Nodes that did not pass, by status and reasons, so that hundreds may share a line."""
        alike = defaultdict(list)
        for node in sorted(self.nodes, key=lambda node: node.status):
            if node.status != "passed":
                alike[node.status, node.reasons].append(node.name)
        return alike

    @property
    def outliers(self) -> dict[str, list[str]]:
        """What is slow, by node."""
        found = defaultdict(list)
        for figure in self.figures:
            typical = figure.typical
            for reading in figure.outliers:
                device = reading.place.removeprefix(reading.node).strip()
                rate, share = text.bandwidth(reading.bandwidth), reading.bandwidth / typical
                line = f"{figure.title} {rate}, {share:.0%} of the median"
                found[reading.node].append(f"{device}: {line}" if device else line)
        return {name: found[name] for name in sorted(found, key=natural_order)}

    @property
    def tally(self) -> str:
        counts = Counter(node.status for node in self.nodes)
        listed = ", ".join(
            f"{counts[status]} {status}"
            for status in ("failed", "incomplete", "passed")
            if counts[status]
        )
        return f"Nodes: {listed}; {len(self.outliers)} with a bandwidth outlier"

    def _read_node(self, name: str, state: str) -> Node:
        node, folder = Node(one_line(name)), self.folder / name
        if state not in _RAN_TO_THE_END:
            node.gaps.append(f"its job ended as {state}" if state else "its job's state is unknown")
        numbers = [
            int(match[1])
            for path in folder.glob("*")
            if (match := _RESULT_FILE.fullmatch(path.name))
        ]
        # Devices are numbered from 0, so a gap in the numbers is a missing result.
        for number in range(max(numbers) + 1) if numbers else [None]:
            suffix = ".json" if number is None else f".{number}.json"
            place = node.name if number is None else f"{node.name} device {number}"
            for stem, read in ("run", self._read_sweep), ("bench", self._read_benchmarks):
                path = folder / (stem + suffix)
                try:
                    read(node, place, path)
                except SetupError:
                    node.gaps.append(f"{path.name} is {'damaged' if path.exists() else 'missing'}")
        if state == "FAILED" and node.status == "passed":
            node.faults.append("its job ended as FAILED")
        return node

    def _read_sweep(self, node: Node, place: str, path: Path) -> None:
        sweep = sweeps.parse(path, read_json(path))
        self._verdicts.add(place, sweep.tests)
        self.devices[sweep.device] += 1
        node.platforms.add(sweep.fact("platform"))
        _note_failures(node, path, [test.name for test in sweep.failures])
        if sweep.shortfall:
            node.gaps.append(f"{path.name}: {sweep.shortfall}")

    def _read_benchmarks(self, node: Node, place: str, path: Path) -> None:
        measured = results.load(path)
        failures = sweeps.failed_benchmarks(measured)
        self._verdicts.add(place, failures)
        node.platforms.add(measured.fact("platform"))
        _note_failures(node, path, [test.name for test in failures])
        if not measured.complete or not (measured.measured or failures):
            node.gaps.append(f"{path.name}: the run did not finish")
        for title, case in health.largest_cases(measured).items():
            figure = Figure(f"{title} ({text.size(case.size)})", measured.device)
            figure = self._figures.setdefault((measured.device, case.name), figure)
            figure.readings.append(Reading(node.name, place, case.bandwidth))


def natural_order(name: str) -> list[tuple[int, str]]:
    """Puts node2 before node10."""
    return [(len(part) if part.isdigit() else 0, part) for part in re.split(r"(\d+)", name)]


def _note_failures(node: Node, path: Path, names: list[str]) -> None:
    if names:
        node.faults.append(f"{path.name}: {text.first_few(names, 3)}")


def _read_states(path: Path) -> dict[str, str]:
    document = read_json(path)
    nodes = document.get("nodes")
    if document.get("hiplit_format") != results.FORMAT or not isinstance(nodes, dict) or not nodes:
        raise SetupError(f"{path} lists no nodes in a format that this hiplit reads")
    return {
        name: one_line(entry.get("state") or "") if isinstance(entry, dict) else ""
        for name, entry in nodes.items()
    }
