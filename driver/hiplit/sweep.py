"""Runs tests through lit's workers and display, keeping each result as it arrives."""

import argparse
import contextlib
import copy
import multiprocessing
import os
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import replace

import lit.display
import lit.run
from lit import Test
from lit.LitConfig import LitConfig
from lit.TestingConfig import TestingConfig

from hiplit.device import context_held
from hiplit.execute import why_unsupported
from hiplit.lit_format import HitFormat, HitTest
from hiplit.plan import Case
from hiplit.results import Results
from hiplit.session import Session

_TICK = 0.25  # seconds between looks at the workers
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def sweep(
    session: Session,
    cases: list[Case],
    jobs: int,
    *,
    verbose: bool = False,
    max_failures: int | None = None,
    save: Callable[[Results], None] = lambda results: None,
) -> Results:
    """`save` is given the results so far, now and then, so that even a kill loses few."""
    lit_config = _lit_config()
    tests = _as_lit_tests(session, cases, lit_config)
    arrived: dict[str, Test.Result] = {}
    started = time.monotonic()

    def results() -> Results:
        snapshot = [copy.copy(test) for test in tests]
        for test in snapshot:
            test.result = arrived.get(test.getFullName()) or Test.Result(Test.SKIPPED)
        return Results(session, snapshot, time.monotonic() - started)

    # Tests that run alone come last, already built, so that no compiler waits for them.
    alone = [
        test for test in tests if test.case.script.tags and not why_unsupported(test.case, session)
    ]
    queue = sorted(
        tests, key=lambda t: (bool(t.case.script.tags), not t.previous_failure, -t.previous_elapsed)
    )
    early_builds = []
    if len(tests) > 1 and not (session.settings.build_only or session.settings.prebuilt):
        builder = replace(session, settings=replace(session.settings, build_only=True))
        early_builds = _as_lit_tests(builder, [test.case for test in alone], lit_config, "building")
    workers = min(jobs, len(tests))
    display = lit.display.create_display(_display_options(verbose), tests, len(tests), workers)
    watch = _Watch(lambda: len(arrived), lambda: save(results()))

    def on_result(test: HitTest) -> None:
        if test.config.name != "building" and not watch.stopping:
            arrived[test.getFullName()] = test.result
            try:
                display.update(test)
            except OSError:  # nobody reads our output any more
                watch.stop_reason = "the output was closed"
            if max_failures and sum(r.code.isFailure for r in arrived.values()) >= max_failures:
                watch.stop_reason = "--max-failures was reached"

    save(results())
    display.print_header()
    sys.stdout.flush()  # or each worker would print it again
    run = lit.run.Run([*early_builds, *queue], lit_config, workers, on_result, None, None)
    try:
        with _scratch_folder(), _gpu_kept_ready(session, len(tests)), watch.watching():
            run.execute()
    except KeyboardInterrupt:
        print(f"\nhiplit: stopped: {watch.stop_reason}", file=sys.stderr)
    display.clear(watch.stopping)
    return results()


class _Watch:
    """Looks after a sweep from the main thread, where lit itself only waits."""

    def __init__(self, progress: Callable[[], int], save: Callable[[], None]) -> None:
        self.stop_reason = ""
        self.stopping = False
        self._progress, self._save = progress, save
        self._saved_progress, self._next_save = 0, 0.0
        self._workers: set[multiprocessing.process.BaseProcess] = set()
        self._pid = os.getpid()

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        numbers = [
            n for n in _STOP_SIGNALS if n == signal.SIGINT or signal.getsignal(n) != signal.SIG_IGN
        ]
        previous = {n: signal.signal(n, self._on_signal) for n in [*numbers, signal.SIGALRM]}
        signal.setitimer(signal.ITIMER_REAL, _TICK)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            for number, handler in previous.items():
                signal.signal(number, handler)

    def _on_signal(self, number: int, _frame: object) -> None:
        if os.getpid() != self._pid:  # a worker that has not yet set its own handler
            os._exit(128 + number)
        if self.stopping:
            return
        if number == signal.SIGALRM:
            self._tick()
        else:
            self.stop_reason = "interrupted"
        if self.stop_reason and not self.stopping:
            self.stopping = True
            raise KeyboardInterrupt

    def _tick(self) -> None:
        # lit would wait for ever for the test of a worker that died.
        self._workers.update(multiprocessing.active_children())
        if any(worker.exitcode for worker in self._workers):
            self.stop_reason = "a worker process was killed"
        if self._progress() != self._saved_progress and (now := time.monotonic()) > self._next_save:
            self._saved_progress = self._progress()
            with contextlib.suppress(OSError):  # the last save reports it
                self._save()
            self._next_save = now + 20 * (time.monotonic() - now)
        signal.setitimer(signal.ITIMER_REAL, _TICK)


def _lit_config() -> LitConfig:
    return LitConfig(
        progname="hiplit",
        path=[],
        diagnostic_level="warning",
        useValgrind=False,
        valgrindLeakCheck=False,
        valgrindArgs=[],
        noExecute=False,
        debug=False,
        isWindows=False,
        order="smart",
        params={},
    )


def _as_lit_tests(
    session: Session, cases: list[Case], lit_config: LitConfig, name: str = ""
) -> list[HitTest]:
    config = TestingConfig.fromdefaults(lit_config)
    config.name = name or session.toolchain.platform
    config.test_format = HitFormat(session)
    suite = Test.TestSuite(config.name, str(session.tree.root), str(session.outputs), config)
    tests = [HitTest(suite, config, case) for case in cases]
    suite.test_times = None  # or a copy would travel with every test
    return tests


def _display_options(verbose: bool) -> argparse.Namespace:
    """A progress bar on a terminal, and a line for each test elsewhere."""
    bar = sys.stdout.isatty() and not verbose
    return argparse.Namespace(
        useProgressBar=bar,
        minOutputInterval=0,
        print_result_after="failed" if bar else "all",
        test_output="all" if verbose else "failed",
    )


@contextlib.contextmanager
def _scratch_folder() -> Iterator[None]:
    """Gathers what killed compilers and careless tests leave in TMPDIR."""
    before = os.environ.get("TMPDIR")
    with tempfile.TemporaryDirectory(prefix="hiplit-", ignore_cleanup_errors=True) as folder:
        os.environ["TMPDIR"] = folder
        try:
            yield
        finally:
            os.environ["TMPDIR"] = before or tempfile.gettempdir()


def _gpu_kept_ready(session: Session, count: int) -> contextlib.AbstractContextManager[None]:
    device = session.device
    if count > 1 and device and device.is_shareable and session.toolchain.platform != "cpu":
        return context_held(session.probe(), session.environment())
    return contextlib.nullcontext()
