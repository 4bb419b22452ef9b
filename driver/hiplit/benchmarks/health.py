"""The headline figures of a run, against the device's limits and its reference results."""

import re
from dataclasses import dataclass
from pathlib import Path

from hiplit.benchmarks import text
from hiplit.benchmarks.results import Case, Results, load
from hiplit.files import PROJECT

REFERENCES = PROJECT / "tests/perf/reference"
# A healthy link or memory gives 70% to 93% of its limit; a link at half its width gives under 50%.
LOW_SHARE_OF_LIMIT = 0.6
LOW_SHARE_OF_REFERENCE = 0.9

# Title, the case without its size, what bounds it, and how many times over.
_HEADLINES = (
    ("Upload, pinned", "host_link/copy_engine/upload", "link", 1),
    ("Download, pinned", "host_link/copy_engine/download", "link", 1),
    ("Both at once", "host_link/copy_engine/both", "link", 2),
    ("Memory, hipMemcpyAsync", "copy_kernel/hipMemcpyAsync", "memory", 1),
    ("Memory, copy kernel", "copy_kernel/tuned_kernel", "memory", 1),
    ("Memory, triad", "array_kernels/triad", "memory", 1),
)


@dataclass(frozen=True)
class Headline:
    title: str
    case: str
    bandwidth: float
    limit: float | None
    reference: float | None

    @property
    def verdict(self) -> str:
        if self.reference:
            return "LOW" if self.bandwidth < LOW_SHARE_OF_REFERENCE * self.reference else "ok"
        if self.limit:
            return "LOW" if self.bandwidth < LOW_SHARE_OF_LIMIT * self.limit else "ok"
        return ""

    def share_of(self, whole: float | None) -> str:
        return f"{self.bandwidth / whole:.1%} of {text.bandwidth(whole)}" if whole else "-"


def largest_cases(results: Results) -> dict[str, Case]:
    """The case behind each headline, by title."""
    moving = sorted((case for case in results.measured if case.bytes_moved), key=lambda c: c.size)
    largest = {case.series: case for case in moving}
    return {title: largest[series] for title, series, *_ in _HEADLINES if series in largest}


def headlines(results: Results) -> list[Headline]:
    """Figures from a CPU or a quick run are held against nothing."""
    judged = not results.on_cpu and not results.quick
    limits = {"link": _link_limit(results), "memory": _memory_limit(results)} if judged else {}
    reference = _reference_cases(results) if judged else {}
    cases = largest_cases(results)
    found = []
    for title, _, bound, times in _HEADLINES:
        if case := cases.get(title):
            limit = limits.get(bound, 0) * times
            same_case = reference.get(case.name)
            # A figure above the limit shows that the device misreports it, or that PCIe is not
            # the link in use.
            believable = limit if limit >= case.bandwidth else None
            expected = same_case.bandwidth if same_case else None
            found.append(Headline(title, case.name, case.bandwidth, believable, expected))
    return found


def link_warning(results: Results) -> str:
    """The link's speed drops when it is idle, but a lost lane is lost for good."""
    width, most = _amount(results, "link_width"), _amount(results, "max_link_width")
    return f"The PCIe link has {width:g} of its {most:g} lanes." if 0 < width < most else ""


def summary(results: Results) -> str:
    rows = [
        (
            line.title,
            text.bandwidth(line.bandwidth),
            line.share_of(line.limit),
            line.share_of(line.reference),
            line.verdict,
        )
        for line in headlines(results)
    ]
    if not rows:
        return ""
    title = "CPU figures, not a GPU's" if results.on_cpu else "Health"
    heading = (title, "measured", "theoretical limit", "reference", "")
    return f"{text.table([heading, *rows], '<>>><')}\n{link_warning(results)}".rstrip()


def reference_path(results: Results) -> Path:
    return REFERENCES / (re.sub(r"\W+", "_", results.fact("device"))[:100] + ".json")


def _reference_cases(results: Results) -> dict[str, Case]:
    path = reference_path(results)
    return {case.name: case for case in load(path).measured} if path.is_file() else {}


def _amount(results: Results, fact: str) -> float:
    number = re.match(r"\d+(\.\d+)?", results.fact(fact))
    return float(number[0]) if number else 0


def _link_limit(results: Results) -> float:
    """Of the link that the device is built for, so that a slow slot shows as a low share."""
    gigatransfers = _amount(results, "max_link_speed")
    encoding = 8 / 10 if gigatransfers < 8 else 128 / 130 if gigatransfers < 64 else 242 / 256
    return gigatransfers * 1e9 * encoding * _amount(results, "max_link_width") / 8


def _memory_limit(results: Results) -> float:
    # AMD's HBM3 devices report a quarter of their transfer rate as the clock, others a half.
    transfers = 4 if results.fact("architecture").startswith(("gfx94", "gfx95")) else 2
    clock = _amount(results, "memory_clock_khz") * 1e3
    return transfers * clock * _amount(results, "memory_bus_bits") / 8
