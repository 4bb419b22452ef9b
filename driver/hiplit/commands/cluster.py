"""Sweep and measure each named node of a Slurm cluster, from one build, and merge the results.

The project, the build folder and the output folder must be on a file system that the nodes share.

examples:
  hiplit cluster --nodes 'gpu[001-200]' --platform amd --arch gfx942 -o results
  hiplit cluster --nodes gpu7 --sbatch=--partition=test -o gpu7 tests/memory
"""

import argparse
import json
import shlex
import signal
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import lit

from hiplit import options, slurm
from hiplit.commands import report, run
from hiplit.discovery import resolve_paths
from hiplit.errors import SetupError
from hiplit.files import PACKAGE, write_atomically
from hiplit.selection import open_session, select_cases
from hiplit.session import Session, Settings

_FORMAT = 1
_LONGEST_PAUSE = 10.0  # seconds between questions to the controller


def add_arguments(parser: argparse.ArgumentParser) -> None:
    run.add_build_arguments(parser)
    run.add_device_arguments(parser)
    parser.set_defaults(device="all", json=None, junit=None, max_failures=None)
    group = parser.add_argument_group("cluster")
    group.add_argument("--nodes", required=True, metavar="LIST", help="such as 'gpu[01-16],big1'")
    group.add_argument(
        "-o", "--output", type=Path, required=True, metavar="DIR", help="a new folder"
    )
    group.add_argument(
        "--time",
        default="60",
        metavar="LIMIT",
        help="of each job, as sbatch takes it (default: 60 minutes)",
    )
    group.add_argument(
        "--wait",
        type=options.seconds,
        default=7200,
        metavar="SECONDS",
        help="cancel a job that has not started by then (default %(default)s)",
    )
    group.add_argument(
        "--sbatch",
        action="append",
        default=[],
        metavar="OPTION",
        help="for sbatch, as in --sbatch=--account=ops",
    )
    group.add_argument("--quick", action="store_true", help="the benchmarks' short form")


def main(args: argparse.Namespace) -> int:
    output = args.output.resolve()
    if output.exists() and any(output.iterdir()):
        raise SetupError(
            f"{output} is not empty, and old results could pass for new. Give a new folder."
        )
    nodes = slurm.node_names(args.nodes)
    if (
        args.platform == "auto"
        and options.chosen_platform(args) == "cpu"
        and not options.configured_folder(args)
    ):
        raise SetupError(
            "this machine has no GPU to show what the nodes have. Give --platform and --arch."
        )
    tree, cases = select_cases(args)
    with ExitStack() as held:
        prebuilt = args.no_build or options.configured_folder(args) == options.PREBUILT
        settings = Settings(
            build_only=not prebuilt, prebuilt=prebuilt, compile_timeout=args.compile_timeout
        )
        session = open_session(args, tree, settings, held)
        session.probe()
        if not prebuilt and not run.sweep_and_report(session, cases, args).succeeded:
            return 1
        has_benchmarks = any("benchmark" in case.script.tags for case in cases)
        _run_jobs(nodes, _job_script(session, args, has_benchmarks), output, args)

    parser = argparse.ArgumentParser()
    report.add_arguments(parser)
    return report.main(parser.parse_args([str(output), "--output", str(output / "report.html")]))


def _job_script(session: Session, args: argparse.Namespace, has_benchmarks: bool) -> str:
    shared = [*map(str, resolve_paths(args.paths)), "--no-build", f"--root={session.tree.root}"]
    shared += [f"--toolchain={session.toolchain.folder}", f"--build-dir={session.outputs.parent}"]
    passed_on = {
        "device": args.device,
        "timeout": args.timeout,
        "filter": args.filter and args.filter.pattern,
        "filter-out": args.filter_out and args.filter_out.pattern,
        "num-shards": args.num_shards,
        "run-shard": args.run_shard,
        "wrapper": shlex.join(args.wrapper),
    }
    shared += [f"--{name}={value}" for name, value in passed_on.items() if value]
    shared += [f"--include={tag}" for tag in args.include]
    commands = [["run", *shared, "--json=run.json"]]
    if has_benchmarks:
        commands.append(
            ["bench", *shared, "--json=bench.json", *(["--quick"] if args.quick else [])]
        )
    search = f"{PACKAGE.parent}:{Path(lit.__file__).parents[1]}"
    lines = ["#!/bin/sh", f"export PYTHONPATH={shlex.quote(search)}"]
    # Status 1 is a verdict, which the result file holds. Only a broken set-up fails the job.
    lines += [
        f"{shlex.join([sys.executable, '-m', 'hiplit', *words])} || [ $? = 1 ] || exit"
        for words in commands
    ]
    return "\n".join(lines) + "\n"


def _run_jobs(nodes: list[str], script: str, output: Path, args: argparse.Namespace) -> None:
    states = dict.fromkeys(nodes, "PENDING")
    waiting: dict[str, str] = {}  # node by job

    def save() -> None:
        document = {"hiplit_format": _FORMAT, "nodes": {n: {"state": s} for n, s in states.items()}}
        write_atomically(output / "cluster.json", json.dumps(document, indent=2) + "\n")

    # A script that starts us in the background leaves SIGINT ignored.
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, signal.default_int_handler)
    save()
    try:
        for node in nodes:
            (output / node).mkdir()
            try:
                waiting[
                    slurm.submit(node, script, output / node, [f"--time={args.time}", *args.sbatch])
                ] = node
            except SetupError as error:
                print(f"hiplit: {node}: {error}")
                states[node] = "REJECTED"
        print(f"hiplit: submitted {len(waiting)} jobs")
        _follow(waiting, states, time.monotonic() + args.wait)
    except KeyboardInterrupt:
        print("hiplit: interrupted; cancelling the jobs")
    finally:
        states.update(dict.fromkeys(waiting.values(), "CANCELLED"))
        save()
        slurm.cancel(waiting)


def _follow(waiting: dict[str, str], states: dict[str, str], deadline: float) -> None:
    """Moves each job from `waiting` to `states` as it ends."""
    pause = 0.5
    while waiting:
        time.sleep(pause)
        pause = min(pause * 1.3, _LONGEST_PAUSE)
        try:
            current = slurm.job_states()
        except SetupError as error:  # a busy controller recovers
            print(f"hiplit: {error}")
            if time.monotonic() > deadline:
                return
            continue
        for job, node in list(waiting.items()):
            state = current.get(job, "LOST")
            if state in slurm.FINAL_STATES or state == "LOST":
                states[waiting.pop(job)] = state
                print(f"hiplit: {node}: job {job} is {state}; {len(waiting)} to go")
        if time.monotonic() > deadline:
            slurm.cancel(job for job in waiting if current[job] == "PENDING")
