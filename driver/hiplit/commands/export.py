"""Copy one of the suite's tests into a folder that builds with plain hipcc or CMake.

examples:
  hiplit export first_kernel ~/first
  hiplit export tests/perf/copy_kernel.cpp ~/copy
"""

import argparse
from pathlib import Path

from hiplit.errors import SetupError, closest
from hiplit.files import PROJECT
from hiplit.standalone import standalone_files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("test", metavar="TEST", help="a test's file, or its name")
    parser.add_argument("folder", type=Path, metavar="DIR", help="no file in it is overwritten")


def main(args: argparse.Namespace) -> int:
    files = {args.folder / name: text for name, text in standalone_files(_find(args.test)).items()}
    if taken := [str(path) for path in files if path.exists() or path.is_symlink()]:
        raise SetupError(f"nothing was written, since {taken[0]} exists. Give a new folder.")
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    print(f"Wrote {len(files)} files. {args.folder / 'README.md'} says how to build them.")
    return 0


def _find(name: str) -> Path:
    tests = sorted(PROJECT.glob("tests/**/*.cpp"))
    if Path(name).is_file():
        if (path := Path(name).resolve()) not in tests:
            raise SetupError(f"{name} is not one of the suite's tests, which `hiplit list` shows.")
        return path
    ending = "/" + name.removesuffix(".tst").removesuffix(".cpp") + ".cpp"
    matches = [path for path in tests if str(path).endswith(ending)]
    if len(matches) > 1:
        listed = " or ".join(str(path.relative_to(PROJECT)) for path in matches)
        raise SetupError(f"'{name}' is ambiguous. Give {listed}.")
    if not matches:
        guess = closest(Path(name).stem, [path.stem for path in tests], 0.6)
        advice = f"Did you mean '{guess}'?" if guess else "`hiplit list` shows them."
        raise SetupError(f"there is no test '{name}'. {advice}")
    return matches[0]
