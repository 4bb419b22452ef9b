"""Build tests without running them. This needs no GPU.

example:
  hiplit build --platform amd --arch gfx90a
"""

import argparse
from contextlib import ExitStack

from hiplit.commands import run
from hiplit.selection import open_session, select_cases
from hiplit.session import Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    run.add_build_arguments(parser)
    run.add_report_arguments(parser)
    parser.add_argument("--werror", action="store_true", help="a compiler warning fails the test")


def main(args: argparse.Namespace) -> int:
    tree, cases = select_cases(args)
    settings = Settings(
        build_only=True, warnings_fail=args.werror, compile_timeout=args.compile_timeout
    )
    with ExitStack() as held:
        session = open_session(args, tree, settings, held)
        session.probe()  # shows a broken toolchain once, and lets --no-build find the device
        return 0 if run.sweep_and_report(session, cases, args).succeeded else 1
