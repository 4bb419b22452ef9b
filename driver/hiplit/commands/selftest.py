"""Run the project's own tests.

examples:
  hiplit selftest                  all but the slow ones
  hiplit selftest --slow cluster   the modules whose path holds "cluster", slow tests too
"""

import argparse
import os
import re
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import lit

from hiplit import options
from hiplit.errors import SetupError
from hiplit.files import PACKAGE, PROJECT


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="part of a module's path")
    parser.add_argument(
        "--slow", action="store_true", help="also sanitizers, Slurm, the browser..."
    )
    parser.add_argument("-k", metavar="WORD", help="only tests whose name holds WORD")
    options.add_jobs_option(parser)


def main(args: argparse.Namespace) -> int:
    modules = [path.relative_to(PROJECT) for path in PROJECT.glob("selftest/**/test_*.py")]
    modules = [path for path in modules if any(name in str(path) for name in args.names or [""])]
    if not modules:
        raise SetupError(
            f"no selftest matches under {PROJECT}. They come with the source checkout."
        )
    modules.sort(key=lambda path: -(PROJECT / path).stat().st_size)  # longest first, roughly
    with ThreadPoolExecutor(args.jobs) as pool:
        counts = sum(pool.map(lambda path: _run_module(path, args), modules), Counter[str]())
    print(f"{counts['passed']} passed, {counts['failed']} failed, {counts['skipped']} skipped")
    return 1 if counts["failed"] or not counts["passed"] else 0


def _run_module(path: Path, args: argparse.Namespace) -> Counter[str]:
    search = [PACKAGE.parent, Path(lit.__file__).parents[1], os.environ.get("PYTHONPATH")]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, filter(None, search)))}
    env["HIPLIT_SLOW_TESTS"] = "1" if args.slow else ""
    started = time.monotonic()
    finished = subprocess.run(
        [sys.executable, "-m", "unittest", *(["-k", args.k] if args.k else []), str(path)],
        cwd=PROJECT,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )
    ran = re.findall(r"^Ran (\d+) test", finished.stdout, re.MULTILINE)
    totals = dict(re.findall(r"(\w+)=(\d+)", finished.stdout.rstrip().rpartition("\n")[2]))
    skipped = int(totals.get("skipped", 0))
    failed = int(totals.get("failures", 0)) + int(totals.get("errors", 0))
    if not ran or (finished.returncode != 0 and ran[-1] != "0"):
        failed = max(failed, 1)
    passed = max(int(ran[-1]) - skipped - failed, 0) if ran else 0
    report = (
        f"{path}: {passed} ok, {failed} not, {skipped} skipped ({time.monotonic() - started:.0f} s)"
    )
    print(f"{finished.stdout}\n{report}" if failed else report, flush=True)
    return Counter(passed=passed, failed=failed, skipped=skipped)
