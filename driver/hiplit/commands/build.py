"""Build tests without running them. This needs no GPU.

example:
  hiplit build --platform amd --arch gfx90a
"""

import argparse
from contextlib import ExitStack

from hiplit.commands import run
from hiplit.plan import Case
from hiplit.selection import open_session, select_cases
from hiplit.session import Session, Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    run.add_build_arguments(parser)
    run.add_report_arguments(parser)
    parser.add_argument("--werror", action="store_true", help="a compiler warning fails the test")


def open_for_building(args: argparse.Namespace, held: ExitStack) -> tuple[Session, list[Case]]:
    tree, cases = select_cases(args)
    settings = Settings(
        build_only=True, warnings_fail=args.werror, compile_timeout=args.compile_timeout
    )
    session = open_session(args, tree, settings, held)
    session.probe()  # shows a broken toolchain once, and lets --no-build find the device
    return session, cases


def main(args: argparse.Namespace) -> int:
    with ExitStack() as held:
        session, cases = open_for_building(args, held)
        return 0 if run.sweep_and_report(session, cases, args).succeeded else 1
