"""Sorts the files given to the report, and sums them up."""

from dataclasses import dataclass, field
from pathlib import Path

from hiplit.benchmarks import results, text
from hiplit.page import sweeps
from hiplit.page.cluster import Cluster

_MOST_LINES = 20


@dataclass
class Contents:
    verdicts: sweeps.Verdicts = field(default_factory=sweeps.Verdicts)
    clusters: list[Cluster] = field(default_factory=list)
    benchmarks: list[results.Results] = field(default_factory=list)
    sweep_devices: dict[str, str] = field(default_factory=dict)
    gaps: list[str] = field(default_factory=list)

    def add(self, path: Path) -> None:
        place = results.one_line(path)
        if path.name == "cluster.json" or path.is_dir():
            self.clusters.append(Cluster(path if path.is_dir() else path.parent, self.verdicts))
            return
        document = results.read_json(path)
        if "benchmarks" in document:
            measured = results.parse(path, document)
            self.benchmarks.append(measured)
            self.verdicts.add(place, sweeps.failed_benchmarks(measured))
            shortfall = "" if measured.complete else "the run did not finish"
        else:
            sweep = sweeps.parse(path, document)
            self.verdicts.add(place, sweep.tests)
            self.sweep_devices[place] = sweep.device
            shortfall = sweep.shortfall
        if shortfall:
            self.gaps.append(f"{place}: {shortfall}")

    @property
    def status(self) -> str:
        nodes = {node.status for cluster in self.clusters for node in cluster.nodes}
        if self.verdicts.failures or "failed" in nodes:
            return "failed"
        return "incomplete" if self.gaps or "incomplete" in nodes else "passed"

    def summary(self) -> list[str]:
        """For the console."""
        lines = []
        for cluster in self.clusters:
            lines += [cluster.problem] if cluster.problem else []
            lines += [
                f"Sweeps on {device}: {count}"
                for device, count in cluster.devices.items()
                if device
            ]
            lines += [
                f"{status.upper()} {', '.join(names)}: {why}"
                for (status, why), names in cluster.troubles.items()
            ]
            lines += [
                f"OUTLIER {name}: {'; '.join(slow)}" for name, slow in cluster.outliers.items()
            ]
            lines.append(cluster.tally)
        failures = self.verdicts.failures
        for outcome in failures[:_MOST_LINES]:
            lines.append(f"{outcome.code} {outcome.name} in {text.first_few(outcome.places, 5)}")
        if len(failures) > _MOST_LINES:
            lines.append(f"and {len(failures) - _MOST_LINES} more failing tests")
        lines += [f"INCOMPLETE {gap}" for gap in self.gaps]
        return lines + ([f"Tests: {self.verdicts.tally}"] if self.verdicts.counts else [])
