"""The options that several commands share, and what they select."""

import argparse
import os
import re
import shlex
import shutil
from contextlib import ExitStack
from pathlib import Path

from hiplit import gpus
from hiplit.configure import Request, open_toolchain
from hiplit.errors import SetupError
from hiplit.files import PROJECT, default_build_folder
from hiplit.toolchain import Toolchain

# `cmake --install` puts binaries and their toolchain's description here.
PREBUILT = PROJECT / "prebuilt"


def positive_integer(text: str) -> int:
    if not re.fullmatch("0*[1-9][0-9]{0,8}", text):
        raise argparse.ArgumentTypeError(f"'{text}' is not a positive whole number")
    return int(text)


def seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{0,7}\.?[0-9]+", text) or float(text) == 0:
        raise argparse.ArgumentTypeError(f"'{text}' is not a positive number of seconds")
    return float(text)


def pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text, re.IGNORECASE)
    except re.error as error:
        raise argparse.ArgumentTypeError(f"'{text}' is not a regular expression: {error}") from None


def command_words(text: str) -> tuple[str, ...]:
    """Tests run in the build root, so a program given by a relative path is made absolute."""
    try:
        program, *arguments = shlex.split(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"'{text}' is empty or has an open quote") from None
    if not (found := shutil.which(program)):
        raise argparse.ArgumentTypeError(f"the program '{program}' was not found")
    return (os.path.abspath(found), *arguments)


def add_toolchain_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("toolchain")
    group.add_argument(
        "--platform",
        choices=["auto", "amd", "nvidia", "cpu"],
        default="auto",
        help="auto takes a GPU that is present, else cpu",
    )
    group.add_argument(
        "--arch", default="", help="such as gfx90a or sm_90; default: the GPUs present"
    )
    group.add_argument(
        "--compiler", default="", help="a hipcc, clang++ or nvcc; for cpu, a C++ compiler"
    )
    group.add_argument("--sanitize", choices=["address", "thread"], default="", help="cpu only")
    group.add_argument("--build-dir", type=Path, metavar="DIR", help="where binaries go")
    group.add_argument(
        "--toolchain", type=Path, metavar="DIR", help="use what `cmake -B DIR` found"
    )


def add_selection_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="files and folders; default: the suite"
    )
    group = parser.add_argument_group("selection")
    group.add_argument("--root", type=Path, metavar="DIR", help="the root of the tree of tests")
    group.add_argument(
        "--filter", type=pattern, metavar="REGEX", help="only tests whose name matches"
    )
    group.add_argument(
        "--filter-out", type=pattern, metavar="REGEX", help="no tests whose name matches"
    )
    # As in lit, the variables give the defaults.
    group.add_argument(
        "--num-shards",
        type=positive_integer,
        metavar="M",
        default=os.environ.get("LIT_NUM_SHARDS"),
        help="deal the tests into M shards",
    )
    group.add_argument(
        "--run-shard",
        type=positive_integer,
        metavar="N",
        default=os.environ.get("LIT_RUN_SHARD"),
        help="and take shard N, counting from 1",
    )


def add_jobs_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-j",
        "--jobs",
        type=positive_integer,
        default=usable_cores(),
        metavar="N",
        help="compiles and tests at once; default: all cores",
    )


def usable_cores() -> int:
    return len(os.sched_getaffinity(0))


def configured_folder(args: argparse.Namespace) -> Path | None:
    """The folder of a toolchain that is taken as it is."""
    if args.toolchain:
        return Path(args.toolchain).resolve()
    if PREBUILT.is_dir() and not (args.compiler or args.arch or args.build_dir or args.sanitize):
        return PREBUILT
    return None


def chosen_platform(args: argparse.Namespace) -> str:
    folder = configured_folder(args)
    if folder is not None and (folder / "toolchain.json").exists():
        platform = Toolchain.load(folder).platform
        if args.platform not in ("auto", platform):
            raise SetupError(f"{folder} is built for {platform}, not {args.platform}.")
        return platform
    if args.platform != "auto":
        return str(args.platform)
    return "cpu" if args.sanitize else gpus.choose_platform(args.compiler, args.arch)


def chosen_toolchain(
    args: argparse.Namespace, held: ExitStack, *, prebuilt: bool = False
) -> Toolchain:
    """Trees share the suite's toolchain, unless a build folder is given."""
    platform = chosen_platform(args)
    request = None
    folder = configured_folder(args)
    if folder is None:
        compiler = os.path.abspath(args.compiler) if "/" in args.compiler else args.compiler
        request = Request(platform, args.arch, compiler, args.sanitize)
        folder = request.folder_in((args.build_dir or default_build_folder(PROJECT)).resolve())
    if not prebuilt and folder != PREBUILT:
        return open_toolchain(folder, request, held, getattr(args, "jobs", usable_cores()))
    if not (folder / "toolchain.json").exists():
        raise SetupError("nothing is built yet. Run `hiplit build` with the same options first.")
    return Toolchain.load(folder)
