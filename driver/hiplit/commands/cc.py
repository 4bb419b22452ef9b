"""Compile any HIP program for the platform. Other arguments are the usual compiler flags.

examples:
  hiplit cc saxpy.cpp -O2 -o saxpy
  hiplit cc --sanitize address -g saxpy.cpp -o saxpy
  hiplit cc --genco kernels.cpp -o kernels.code
"""

import argparse
from contextlib import ExitStack

from hiplit import options
from hiplit.errors import SetupError
from hiplit.hipcc import compile_program

TAKES_OTHER_ARGUMENTS = True


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "hiplit cc [options] FILE... [FLAG...] -o OUT"
    options.add_toolchain_options(parser)


def main(args: argparse.Namespace) -> int:
    if not args.other_arguments:
        raise SetupError("no file to compile. Try: hiplit cc FILE -o OUT")
    if options.configured_folder(args) == options.PREBUILT:
        raise SetupError("this installation holds finished binaries. To compile, give --build-dir.")
    with ExitStack() as held:
        return compile_program(options.chosen_toolchain(args, held), args.other_arguments)
