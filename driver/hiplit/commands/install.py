"""Build the suite into a tree that can be moved, and that sweeps with no compiler or network.

`cmake --install` does the same.

example:
  hiplit install --platform amd --arch gfx90a,gfx942 /shared/hiplit
  /shared/hiplit/bin/hiplit run
"""

import argparse
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path

import lit

from hiplit import options
from hiplit.commands import build, run
from hiplit.errors import SetupError
from hiplit.execute import why_unsupported
from hiplit.files import PACKAGE, PROJECT
from hiplit.plan import Case
from hiplit.session import Session

_HOME = Path("lib/hiplit")
_LAUNCHER = Path("bin/hiplit")
_PROJECT_FOLDERS = ("cmake", "include", "platforms", "src")
_PROJECT_FILES = ("CMakeLists.txt", "LICENSE", "hiplit", "lit.cfg.py")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("prefix", type=Path, metavar="PREFIX", help=f"gets {_LAUNCHER} and {_HOME}")
    build.add_arguments(parser)


def main(args: argparse.Namespace) -> int:
    home, launcher = args.prefix / _HOME, args.prefix / _LAUNCHER
    link = ".." / _HOME / "hiplit"
    if home.exists() and not (home / "prebuilt/toolchain.json").exists():
        raise SetupError(f"{home} is not an earlier installation. Give another prefix.")
    if launcher.exists() and not (launcher.is_symlink() and launcher.readlink() == link):
        raise SetupError(f"{launcher} belongs to something else. Give another prefix.")
    with ExitStack() as held:
        session, cases = build.open_for_building(args, held)
        if not session.tree.is_suite:
            raise SetupError("only the suite can be installed.")
        if not run.sweep_and_report(session, cases, args).succeeded:
            return 1
        home.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home.parent) as work:
            staged = Path(work, "new")
            _copy_project(staged, cases)
            _copy_binaries(staged / options.PREBUILT.name, session, cases)
            if home.exists():
                home.rename(Path(work, "old"))
            staged.rename(home)
    launcher.parent.mkdir(exist_ok=True)
    launcher.unlink(missing_ok=True)
    launcher.symlink_to(link)
    print(f"Installed. To sweep: {launcher} run")
    return 0


def _copy_project(home: Path, cases: list[Case]) -> None:
    """The tests' sources go too: they hold the directives."""
    chosen = {case.source.path for case in cases}

    def left_out(folder: str, names: list[str]) -> list[str]:
        paths = [Path(folder, name) for name in names if name.endswith(".cpp")]
        return [
            path.name for path in paths if path not in chosen and "HIT_START" in path.read_text()
        ]

    shutil.copytree(PROJECT / "tests", home / "tests", ignore=left_out)
    for name in _PROJECT_FOLDERS:
        shutil.copytree(PROJECT / name, home / name)
    for name in _PROJECT_FILES:
        shutil.copy(PROJECT / name, home / name)
    shutil.copytree(PACKAGE, home / "driver/hiplit", ignore=shutil.ignore_patterns("suite"))
    lit_package = Path(lit.__file__).parent
    for path in [lit_package, *lit_package.parent.glob("lit-*.dist-info")]:  # with its licence
        shutil.copytree(path, home / "driver" / path.name)


def _copy_binaries(prebuilt: Path, session: Session, cases: list[Case]) -> None:
    toolchain = session.toolchain
    outputs = prebuilt / toolchain.output_name
    copies = {
        path: prebuilt / path.relative_to(toolchain.folder)
        for path in (toolchain.folder / "toolchain.json", session.probe())
    }
    for case in cases:
        if not why_unsupported(case, session):
            for recipe in session.builder.stated_recipes(case):
                if product := recipe.steps[-1].output:
                    copies[product] = outputs / product.relative_to(session.outputs)
    if toolchain.platform == "cpu":
        runtime = Path(toolchain.library_dirs[0], "libhip_cpu.so")
        copies[runtime] = outputs / "lib" / runtime.name
    for source, destination in copies.items():
        destination.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, destination)
