"""Show which tests call each HIP function, and which portable functions none calls.

A call counts if it stands in the code of the test's own file and is not one that must fail.
Benchmarks do not count. Nothing is built; `hiplit mutate` shows that the effect is checked.

examples:
  hiplit coverage
  hiplit coverage --function hipMemcpy2D
"""

import argparse
import json
import textwrap
from collections import defaultdict
from pathlib import Path

from hiplit import options
from hiplit.api import known_functions, portable_functions
from hiplit.errors import SetupError, closest
from hiplit.files import write_atomically
from hiplit.output import printable
from hiplit.proof.calls import conformance_tests, functions_used
from hiplit.selection import select_cases

_SHOWN = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_selection_options(parser)
    options.add_toolchain_options(parser)
    parser.add_argument("--function", metavar="NAME", help="list every test of this function")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the whole index")


def main(args: argparse.Namespace) -> int:
    if args.function and args.function not in known_functions():
        guess = closest(args.function, known_functions())
        advice = f" Did you mean {guess}?" if guess else ""
        raise SetupError(f"{args.function} is not a HIP function.{advice}")
    tree, cases = select_cases(args)
    index: dict[str, list[str]] = defaultdict(list)
    uses = {c.source.path: functions_used(c.source.path) for c in conformance_tests(cases)}
    # A file that calls few functions is the better sample of each.
    for path in sorted(uses, key=lambda path: (len(uses[path]), path)):
        for function in uses[path]:
            index[function].append(printable(str(path.relative_to(tree.root))))
    portable = portable_functions()
    gaps = sorted(portable - index.keys())
    covered = len(portable) - len(gaps)

    if args.json:
        document = {"portable": len(portable), "covered": covered, "gaps": gaps, "functions": index}
        write_atomically(args.json, json.dumps(document, indent=2, sort_keys=True) + "\n")
    if args.function:
        print("\n".join(index.get(args.function, [f"No test calls {args.function}."])))
    else:
        _print_index(index, gaps)
        print(
            f"\nhiplit: {len(uses)} programs call {covered} of the {len(portable)} portable"
            f" functions, and {len(index) - covered} others"
        )
    errors = [case.error for case in cases if case.error]
    for error in errors:
        print(f"not counted: {error}")
    return 1 if errors else 0


def _print_index(index: dict[str, list[str]], gaps: list[str]) -> None:
    for function, files in sorted(index.items()):
        more = f" and {len(files) - _SHOWN} more" if len(files) > _SHOWN else ""
        print(f"{function}: {', '.join(files[:_SHOWN])}{more}")
    if gaps:
        print(f"\nNo test calls ({len(gaps)}):")
        print(textwrap.indent(textwrap.fill(" ".join(gaps), 98), "  "))
