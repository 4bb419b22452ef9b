"""Prints the GPU targets beside what several runs of `hiplit bench --json` measured.

PYTHONPATH=driver python3 selftest/speed/gpu_targets.py RUN.json... --link FILE [--write-reference]
"""

import argparse
import copy
import itertools
import re
import statistics
from collections import defaultdict
from pathlib import Path

from hiplit import dependencies
from hiplit.benchmarks import health, merge, results, text

THRESHOLD = 0.03
# Of one process or one machine, not of the device.
LOCAL_FACTS = ("host_name", "pci_address", "environment", "elapsed_seconds", "extra_rounds")


def bandwidth(runs, pattern):
    """Of the fastest case that matches: the median over the runs."""
    names = [name for name in runs[0].cases if re.fullmatch(pattern, name)]
    return max(statistics.median(run.cases[name].bandwidth for run in runs) for name in names)


def link_baseline(path):
    """The medians of the uploads and of the downloads that link_baseline.cpp printed."""
    lines = [map(float, line.split()) for line in path.read_text().splitlines()]
    return [statistics.median(column) for column in zip(*lines, strict=True)]


def speed_rows(runs, link):
    def ratio(title, target, pattern, baseline):
        measured = bandwidth(runs, pattern)
        base = bandwidth(runs, baseline) if isinstance(baseline, str) else baseline * 1e9
        figures = f"{text.bandwidth(measured)} / {text.bandwidth(base)} = {measured / base:.3f}"
        return title, figures, target

    copy_kernel, staged = "copy_kernel/{}/1GiB".format, "staged_copy/{}/{}/1GiB".format
    return [
        ratio("Pinned upload", "0.99", "host_link/copy_engine/upload/128MiB", link[0]),
        ratio("Pinned download", "0.99", "host_link/copy_engine/download/128MiB", link[1]),
        ratio("Pinned upload, 16 MiB", "0.98", "memcpy_htod_async/pinned/16MiB", 54.7),
        ratio("Copy kernel", "0.99", copy_kernel("tuned_kernel"), copy_kernel("hipMemcpyAsync")),
        ratio(
            "Over byte kernel", "about 5", copy_kernel("tuned_kernel"), copy_kernel("byte_kernel")
        ),
        ratio("Triad", "0.95", "array_kernels/triad/.*", "array_kernels/hipMemcpyAsync/.*"),
        ratio("Staged upload", "5", staged("upload", "staged.*"), staged("upload", "hipMemcpy")),
        ratio(
            "Staged download", "-", staged("download", "staged.*"), staged("download", "hipMemcpy")
        ),
    ]


def deviation(runs, name):
    medians = [run.cases[name].median for run in runs]
    return statistics.stdev(medians) / statistics.fmean(medians)


def noise_rows(runs):
    gated = [case for case in runs[0].measured if case.timing == "gated"]
    for title, is_long, limit in ("over 100 us", True, 0.005), ("shorter", False, 0.009):
        found = [deviation(runs, case.name) for case in gated if (case.median > 1e-4) == is_long]
        within = sum(value <= limit for value in found)
        figures = f"{within} of {len(found)}; the median is {statistics.median(found):.2%}"
        yield f"Deviation within {limit:.1%}, {title}", figures, "90%"


def slowed(run, name):
    changed = copy.copy(run)
    changed.cases = {**run.cases, name: copy.copy(run.cases[name])}
    rounds = run.cases[name].times_by_round.items()
    changed.cases[name].times_by_round = {key: [1.05 * t for t in times] for key, times in rounds}
    return changed


def verdict_rows(runs):
    dependencies.require("report")
    from hiplit.benchmarks.comparison import compare

    pairs = list(itertools.permutations(runs, 2))
    alarms = sum(compare(old, new, THRESHOLD).fails for old, new in pairs)
    yield "Pairs that raise an alarm, either way round", f"{alarms} of {len(pairs)}", "0"
    steady = [case for case in runs[0].measured if deviation(runs, case.name) <= 0.005]
    caught = defaultdict(list)
    for case, (old, new) in zip(steady, itertools.cycle(pairs)):
        kind = "gated, over 100 us" if case.median > 1e-4 else "gated, shorter"
        rows = compare(old, slowed(new, case.name), THRESHOLD).rows
        found = any(row.name == case.name and row.verdict.fails for row in rows)
        caught[kind if case.timing == "gated" else "not gated"].append(found)
    for kind, found in caught.items():
        yield f"5% caught in steady cases: {kind}", f"{sum(found)} of {len(found)}", "caught"


def write_reference(runs):
    """Each run's median becomes a round of the reference."""
    kept = ("run_name", "real_time", "cpu_time", "time_unit", "timing", "bytes_counted")
    kept += ("size_bytes", "bytes_per_second")
    rows = [
        {"name": row["run_name"], "run_type": "iteration", "round": number}
        | {key: row[key] for key in kept if key in row and key != "run_name"}
        for number, run in enumerate(runs)
        for row in results.read_json(run.path)["benchmarks"]
        if row["run_type"] == "aggregate"
    ]
    order = {name: position for position, name in enumerate(runs[0].cases)}
    rows.sort(key=lambda row: order[row["name"]])
    context = {key: value for key, value in runs[0].context.items() if key not in LOCAL_FACTS}
    document = {"context": context | {"rounds": len(runs)}, "benchmarks": rows}
    health.reference_path(runs[0]).write_text(merge.as_json(document))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", type=Path)
    parser.add_argument("--link", type=Path, required=True, help="lines of: upload download, GB/s")
    parser.add_argument("--write-reference", action="store_true")
    args = parser.parse_args()
    if len(args.runs) < 2:
        parser.error("run-to-run noise takes at least two runs")
    runs = [results.load(path) for path in args.runs]
    seconds = max(run.context["elapsed_seconds"] for run in runs)
    rows = [(runs[0].device, "measured", "target"), *speed_rows(runs, link_baseline(args.link))]
    rows += [*noise_rows(runs), *verdict_rows(runs)]
    rows.append(("Slowest run", f"{seconds} s for {len(runs[0].measured)} cases", "90 s"))
    print(text.table(rows, "<<<"))
    if args.write_reference:
        write_reference(runs)


if __name__ == "__main__":
    main()
