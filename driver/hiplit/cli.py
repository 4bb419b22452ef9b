"""The command line. Only the chosen command's module is loaded."""

import argparse
import importlib
import io
import os
import sys

from hiplit import __version__
from hiplit.dependencies import require
from hiplit.errors import SetupError

_COMMANDS = {
    "run": "configure, build and run tests",
    "build": "build tests without running them",
    "list": "list tests without building them",
    "cc": "compile any HIP program for the platform",
    "bench": "measure the device",
    "compare": "judge two benchmark result files",
    "report": "write results as one HTML page",
    "cluster": "sweep and measure each node of a Slurm cluster",
    "doctor": "diagnose a set-up",
    "export": "copy a test out as a project of its own",
    "install": "build the suite into a tree that runs without a compiler",
    "coverage": "show which tests check each HIP function",
    "mutate": "score the suite against injected faults",
    "selftest": "run the project's own tests",
}
_EXAMPLES = """\
examples:
  hiplit run                      qualify this machine's GPU, or try the suite on the CPU
  hiplit run ~/HIP/tests/src      run a tree of HIT tests
  hiplit bench --json new.json    then: hiplit compare old.json new.json
  hiplit COMMAND --help           the options of one command

Exit status: 0 all well, 1 a test failed or the run was incomplete, 2 wrong use or set-up."""


def main() -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        return _dispatch(sys.argv[1:])
    except BrokenPipeError:  # as after `hiplit list | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (SetupError, OSError) as error:
        print(f"hiplit: error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("hiplit: interrupted", file=sys.stderr)
        return 1


def _dispatch(words: list[str]) -> int:
    listing = "\n".join(f"  {name:10}{job}" for name, job in _COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="hiplit",
        usage="hiplit COMMAND [options]",
        description=f"A conformance and benchmark suite for HIP.\n\ncommands:\n{listing}",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"hiplit {__version__}")
    parser.add_argument("command", choices=_COMMANDS, metavar="COMMAND", help=argparse.SUPPRESS)
    name = parser.parse_args(words[:1] or ["--help"]).command

    require("lit")
    command = importlib.import_module(f"hiplit.commands.{name}")
    parser = argparse.ArgumentParser(
        prog=f"hiplit {name}",
        description=command.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    command.add_arguments(parser)
    if getattr(command, "TAKES_OTHER_ARGUMENTS", False):
        args, other_arguments = parser.parse_known_args(words[1:])
        args.other_arguments = other_arguments
    else:
        args = parser.parse_intermixed_args(words[1:])
    return int(command.main(args))
