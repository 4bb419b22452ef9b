"""Measure the device.

examples:
  hiplit bench --json new.json              every benchmark, and a health summary
  hiplit bench tests/perf/host_link.cpp     one program
  hiplit bench --cases 'pinned.*16MiB'      some cases of each
"""

import argparse
import math
import os
import tempfile
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from hiplit import options
from hiplit.benchmarks import health, merge, results, text
from hiplit.benchmarks.rounds import Rounds
from hiplit.commands import run
from hiplit.errors import SetupError
from hiplit.files import PROJECT, write_atomically
from hiplit.plan import Case
from hiplit.selection import open_session, select_cases
from hiplit.session import Session

# Google Benchmark's own comparer wants this many.
_REPETITIONS = 9
_ROUNDS, _MAX_TIME = 3, 0.06
# Extra rounds stop at this many, or before the whole run would take this long.
_MOST_EXTRA_ROUNDS, _MOST_SECONDS = 12, 87


def add_arguments(parser: argparse.ArgumentParser) -> None:
    run.add_build_arguments(parser)
    run.add_device_arguments(parser)
    group = parser.add_argument_group("measurement")
    group.add_argument("--json", type=Path, metavar="FILE", help="write Google Benchmark's JSON")
    group.add_argument("--csv", type=Path, metavar="FILE", help="write a line for each case")
    group.add_argument("--cases", metavar="REGEX", help="only cases whose name matches (POSIX)")
    group.add_argument("--quick", action="store_true", help="one small sample of each case")
    group.add_argument(
        "--rounds",
        type=options.positive_integer,
        metavar="N",
        help=f"times that each program is run (default {_ROUNDS}). Without this or --max-time, "
        "gated cases whose rounds disagree get extra rounds",
    )
    group.add_argument(
        "--max-time",
        type=options.seconds,
        metavar="SECONDS",
        help=f"limit on the sampling of a case, over all rounds (default {_MAX_TIME})",
    )
    group.add_argument(
        "--min-samples",
        type=options.positive_integer,
        metavar="N",
        help="samples of a case in each round, however long they take",
    )
    group.add_argument(
        "--numa",
        default="auto",
        metavar="NODE",
        help="run on this NUMA node, on none, or auto: the device's (default)",
    )


def main(args: argparse.Namespace) -> int:
    args.paths = args.paths or [str(PROJECT / "tests/perf")]
    tree, selected = select_cases(args)
    cases = [case for case in selected if case.error or "benchmark" in case.script.tags]
    if not cases:
        raise SetupError("none of these tests has `TAGS: benchmark`.")
    for path in filter(None, [args.json, args.csv]):
        _check_writable(path)

    settings = replace(run.settings_from(args), variables={"HIPLIT_QUICK": str(int(args.quick))})
    status = 0
    with ExitStack() as held:
        for session, index in run.each_device(
            open_session(args, tree, settings, held), args.device
        ):
            print(
                f"hiplit: {session.description()}" + ("" if index is None else f", device {index}")
            )
            measured = _measure(session, cases, args, index)
            print(_summary(measured, session))
            if not measured.complete:
                return 1
            status |= bool(measured.failed or not measured.measured)
    return status


def _check_writable(path: Path) -> None:
    """Before a minute of measuring, rather than after."""
    nearest = next(part for part in (path.absolute(), *path.absolute().parents) if part.exists())
    if path.is_dir() or not os.access(nearest, os.W_OK):
        raise SetupError(f"cannot write the file {path}.")


def _measure(
    session: Session, cases: list[Case], args: argparse.Namespace, index: int | None
) -> results.Results:
    count = 1 if args.quick else args.rounds or _ROUNDS
    # With enough rounds, one sample from each will do for a slow case.
    fewest = 1 if count >= results.FEWEST_ROUNDS else _REPETITIONS
    flags = [
        f"--repetitions={math.ceil(_REPETITIONS / count)}",
        f"--max-time={(args.max_time or _MAX_TIME) / count}",
    ]
    flags += [f"--numa={args.numa}", f"--min-samples={args.min_samples or fewest}"]
    flags += [f"--filter={args.cases}"] if args.cases else []
    with tempfile.TemporaryDirectory(prefix="hiplit-") as folder:
        rounds = Rounds(session, cases, flags, Path(folder))
        while rounds.done < count:
            print(f"hiplit: round {rounds.done + 1} of {count}")
            # Only the first round has anything to compile.
            if not rounds.run_all(1 if rounds.done else args.jobs, args.verbose):
                break
        complete = rounds.done == count
        if complete and not (args.quick or args.rounds or args.max_time):
            complete = _settle(rounds, args.verbose)
    document = rounds.document(complete=complete)
    for path, render in (args.json, merge.as_json), (args.csv, merge.as_csv):
        if path:
            write_atomically(run.numbered(path, index), render(document))
    return results.parse(Path("the results"), document)


def _settle(rounds: Rounds, verbose: bool) -> bool:
    """False if it was interrupted."""
    # Each round has fewer cases than the last, so the last one's time is enough for the next.
    last_seconds = rounds.elapsed / rounds.done / 2
    while rounds.extra < _MOST_EXTRA_ROUNDS and rounds.elapsed + last_seconds < _MOST_SECONDS:
        if not (unsettled := rounds.unsettled()):
            break
        count = sum(len(names) for _, names in unsettled)
        print(f"hiplit: extra round {rounds.extra + 1}, for {count} unsettled cases")
        start = rounds.elapsed
        if not rounds.run_extra(unsettled, verbose):
            return False
        last_seconds = rounds.elapsed - start
    return True


def _summary(measured: results.Results, session: Session) -> str:
    heading = ("case", "median", "spread", "bandwidth", "bytes counted", "timing", "stop")
    figures = text.table([heading, *(case.cells for case in measured.measured)], "<>>><<<")
    unmeasured = "\n".join(
        f"{'FAILED' if case.error else 'not measured'} {case.name}: {case.reason}"
        for case in measured.cases.values()
        if not case.measured
    )
    notes = "; a quick run, so the times are rough" if measured.quick else ""
    notes += "" if measured.complete else "; INCOMPLETE"
    totals = (
        f"hiplit: {len(measured.measured)} cases measured, {len(measured.failed)} programs failed "
        f"in {measured.fact('elapsed_seconds')} s{notes} on {session.description()}"
    )
    parts = [measured.measured and figures, unmeasured, health.summary(measured), totals]
    return "\n".join(f"\n{part}" for part in parts if part)
