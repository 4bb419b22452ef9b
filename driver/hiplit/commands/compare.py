"""Judge a benchmark result file against an older one.

examples:
  hiplit compare old.json new.json                  exit 1 on a regression or a lost case
  hiplit compare old.json new.json --threshold 10   allow slowdowns of up to 10%
"""

import argparse
from pathlib import Path

from hiplit import dependencies
from hiplit.benchmarks import results, text
from hiplit.benchmarks.options import add_threshold
from hiplit.errors import SetupError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", type=Path, metavar="OLD", help="any Google Benchmark JSON file")
    parser.add_argument("new", type=Path, metavar="NEW", help="the file to judge")
    add_threshold(parser)
    parser.add_argument("--all", action="store_true", help="list every case")


def main(args: argparse.Namespace) -> int:
    old, new = results.load(args.old), results.load(args.new)
    if not old.measured:
        raise SetupError(f"{args.old} holds no figures to compare with")
    dependencies.require("report")
    from hiplit.benchmarks.comparison import compare

    comparison = compare(old, new, args.threshold / 100)
    print(*comparison.remarks, sep="\n")
    rows = [row.cells for row in (comparison.rows if args.all else comparison.notable)]
    if rows:
        print(f"\n{text.table([('case', 'old', 'new', 'change', 'verdict'), *rows], '<>>><')}")
    if len(rows) < len(comparison.rows):
        print(f"and {len(comparison.rows) - len(rows)} more; --all lists them")
    print(f"\n{comparison.conclusion}")
    return int(comparison.fails)
