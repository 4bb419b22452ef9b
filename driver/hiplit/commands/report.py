"""Write one offline page from test results, benchmark results or a cluster run.

examples:
  hiplit report run.json new.json            verdicts and figures, in report.html
  hiplit report old.json new.json -o a.html  old against new
  hiplit report results/                     the folder that `hiplit cluster` filled
"""

import argparse
from pathlib import Path

from hiplit import dependencies
from hiplit.benchmarks.options import add_threshold
from hiplit.errors import SetupError
from hiplit.files import write_atomically
from hiplit.page.contents import Contents


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "inputs",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="JSON from run or bench (the last benchmark file is compared with the first), "
        "or the folder of a cluster run",
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("report.html"),
        metavar="PAGE",
        help="where to write the page (default: %(default)s)",
    )
    add_threshold(parser)


def main(args: argparse.Namespace) -> int:
    if args.output.resolve() in {path.resolve() for path in args.inputs}:
        raise SetupError(f"the page would overwrite its own input, {args.output}")
    contents = Contents()
    for path in args.inputs:
        contents.add(path)
    for line in contents.summary():
        print(line)

    dependencies.require("report")
    from hiplit.benchmarks.comparison import compare
    from hiplit.page.render import render

    comparison = None
    if len(contents.benchmarks) > 1:
        comparison = compare(contents.benchmarks[0], contents.benchmarks[-1], args.threshold / 100)
        print(f"Benchmarks: {comparison.conclusion}")
    write_atomically(args.output, render(contents, comparison))
    print(f"Wrote {args.output}")
    return int(contents.status != "passed")
