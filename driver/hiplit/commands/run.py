"""Configure, build and run tests.

examples:
  hiplit run                              the whole suite, on the GPU if there is one
  hiplit run tests/memory --filter pool   some of it
  hiplit run ~/HIP/tests/src              a tree of HIT tests, as it is
  hiplit run --failed --repeat 20         how often do the last failures fail?
"""

import argparse
import contextlib
import re
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from hiplit import options
from hiplit.directives import OPT_IN_TAGS
from hiplit.discovery import name_of
from hiplit.errors import SetupError
from hiplit.files import is_stream
from hiplit.history import read_times, record_times
from hiplit.plan import Case
from hiplit.results import Results, summary, write_json, write_junit
from hiplit.selection import open_session, select_cases
from hiplit.session import DEFAULT_COMPILE_TIMEOUT, DEFAULT_TIMEOUT, Session, Settings
from hiplit.sweep import sweep


def add_build_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_selection_options(parser)
    options.add_toolchain_options(parser)
    options.add_jobs_option(parser)
    parser.add_argument(
        "--compile-timeout",
        type=options.seconds,
        default=DEFAULT_COMPILE_TIMEOUT,
        metavar="SECONDS",
        help="limit on each compile (default %(default)s)",
    )
    parser.add_argument("-v", "--verbose", action="store_true", help="show every test's output")


def add_device_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--device", type=_device, metavar="N|all", help="one device, or each in turn"
    )
    parser.add_argument(
        "--timeout",
        type=options.seconds,
        metavar="SECONDS",
        help=f"limit on each run (default: its TIMEOUT, else {DEFAULT_TIMEOUT})",
    )
    parser.add_argument(
        "--wrapper",
        type=options.command_words,
        default=(),
        metavar="COMMAND",
        help="prefixes each test process",
    )
    parser.add_argument(
        "--include",
        action="append",
        default=[],
        choices=OPT_IN_TAGS,
        help="also run the tests with this tag",
    )
    parser.add_argument(
        "--no-build", action="store_true", help="run the binaries that `hiplit build` left"
    )


def add_report_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the results as lit's JSON")
    parser.add_argument("--junit", type=Path, metavar="FILE", help="write the results as JUnit XML")
    parser.add_argument(
        "--max-failures", type=options.positive_integer, metavar="N", help="stop after N failures"
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_build_arguments(parser)
    add_device_arguments(parser)
    add_report_arguments(parser)
    parser.add_argument(
        "--failed",
        "--filter-failed",
        action="store_true",
        help="only the tests that failed last time",
    )
    parser.add_argument(
        "--repeat",
        type=options.positive_integer,
        default=1,
        metavar="N",
        help="run each test N times and give its failure rate",
    )
    parser.add_argument(
        "--device-jobs",
        type=options.positive_integer,
        metavar="N",
        help="tests on one device at once (default: up to 4 on a GPU)",
    )


def _device(text: str) -> str:
    if not re.fullmatch("all|[0-9]{1,4}", text):
        raise argparse.ArgumentTypeError(f"'{text}' is neither a device number nor all")
    return text


def settings_from(args: argparse.Namespace) -> Settings:
    """From the build and device arguments."""
    return Settings(
        prebuilt=args.no_build,
        timeout=args.timeout,
        compile_timeout=args.compile_timeout,
        wrapper=args.wrapper,
        included_tags=frozenset(args.include),
        repeat=getattr(args, "repeat", 1),
        device_jobs=getattr(args, "device_jobs", None),
    )


def each_device(session: Session, choice: str | None) -> Iterator[tuple[Session, int | None]]:
    """A session for each chosen device, with its number if the choice was `all`."""
    if choice != "all":
        yield session.on_device(None if choice is None else int(choice)), None
        return
    session = session.on_device()
    assert session.device is not None
    for index in range(session.device.count):
        yield session.on_device(index), index


def numbered(path: Path, index: int | None) -> Path:
    """run.json becomes run.1.json for device 1 of all."""
    return path if index is None else path.with_name(f"{path.stem}.{index}{path.suffix}")


def sweep_and_report(
    session: Session, cases: list[Case], args: argparse.Namespace, index: int | None = None
) -> Results:
    def save(results: Results, *, is_last: bool = False) -> None:
        for path, write in (args.json, write_json), (args.junit, write_junit):
            if path and (is_last or not is_stream(path)):
                write(results, numbered(path, index))

    device = "" if index is None else f", device {index}"
    print(f"hiplit: {session.description()}{device}")
    results = sweep(
        session, cases, args.jobs, verbose=args.verbose, max_failures=args.max_failures, save=save
    )
    try:
        save(results, is_last=True)
    finally:
        print(f"{summary(results)}{device}")
    return results


def main(args: argparse.Namespace) -> int:
    tree, cases = select_cases(args)
    with ExitStack() as held:
        session = open_session(args, tree, settings_from(args), held)
        if args.failed:
            times = read_times(session.outputs)
            cases = [case for case in cases if times.get(name_of(case), 0) < 0]
            if not cases:
                raise SetupError("none of these tests failed last time. Leave out --failed.")
        sweeps = []
        try:
            for on_device, index in each_device(session, args.device):
                sweeps.append(sweep_and_report(on_device, cases, args, index))
                if not sweeps[-1].complete:
                    break
        finally:
            # A failure on any device is remembered. An installation may be read-only.
            finished = [test for results in sweeps for test in results.finished]
            with contextlib.suppress(OSError):
                record_times(session.outputs, sorted(finished, key=lambda test: test.isFailure()))
    failed = [str(index) for index, results in enumerate(sweeps) if not results.succeeded]
    if args.device == "all":
        verdict = (
            f"device {', '.join(failed)} FAILED" if failed else f"all {len(sweeps)} devices passed"
        )
        print(f"hiplit: {verdict} on {session.description()}")
    return 1 if failed else 0
