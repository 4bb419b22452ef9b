"""List tests without building them.

example:
  hiplit list tests/graph --filter capture
"""

import argparse
import sys

from hiplit import options
from hiplit.discovery import name_of
from hiplit.selection import select_cases


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_selection_options(parser)
    options.add_toolchain_options(parser)


def main(args: argparse.Namespace) -> int:
    _, cases = select_cases(args)
    for case in cases:
        print(
            f"{name_of(case)}  (unsupported: {case.excluded})" if case.excluded else name_of(case)
        )
    errors = [case.error for case in cases if case.error]
    for error in errors:
        print(error, file=sys.stderr)
    return 1 if errors else 0
