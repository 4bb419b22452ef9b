"""Has CMake find a toolchain and build its support libraries, when anything they need changed."""

import json
import os
import re
import shutil
import sys
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from hiplit import gpus
from hiplit.dependencies import find_build_tool, find_cmake
from hiplit.errors import SetupError
from hiplit.files import PACKAGE, PROJECT, digest, file_state, write_atomically
from hiplit.locks import locked
from hiplit.processes import run_command
from hiplit.toolchain import Toolchain

_TIME_LIMIT = 1800
_SEARCH_VARIABLES = ("CXX", "HIP_PATH", "ROCM_PATH", "CUDA_PATH", "HSA_OVERRIDE_GFX_VERSION")


@dataclass(frozen=True)
class Request:
    platform: str  # never auto
    arch: str = ""
    compiler: str = ""
    sanitize: str = ""

    def folder_in(self, build: Path) -> Path:
        """Whatever could make CMake find another toolchain gives another folder."""
        search = [os.environ.get(name) for name in _SEARCH_VARIABLES]
        search += map(shutil.which, [self.compiler or "c++", search[0] or "g++"])
        hardware = None
        if self.platform != "cpu":
            search += map(shutil.which, ["hipcc", "nvcc", "amdclang++"])
            hardware = (self.arch or gpus.pci_gpus(), (PROJECT / ".deps/hip-5.7.1").is_dir())
        name = digest(self, search, hardware, str(PROJECT))
        return build / ".toolchains" / f"{self.platform}-{name}"


def open_toolchain(folder: Path, request: Request | None, held: ExitStack, jobs: int) -> Toolchain:
    """An up-to-date toolchain, which no other sweep rebuilds while `held` is open.

    Without a request, `folder` is one that the user configured."""
    if request is None and not (folder / "toolchain.json").exists():
        raise SetupError(f"{folder} is not configured. Run: cmake -B {folder}")
    stamp, lock = folder / "up-to-date", folder / "lock"
    while True:
        with ExitStack() as reading:
            reading.enter_context(locked(lock, shared=True))
            if _is_current(stamp):
                held.push(reading.pop_all())
                return Toolchain.load(folder)
        with locked(lock):
            if not _is_current(stamp):
                stamp.unlink(missing_ok=True)
                sources = _source_states()
                _update(folder, request, jobs)
                write_atomically(stamp, digest(sources, _product_states(folder)))


def _is_current(stamp: Path) -> bool:
    try:
        return stamp.read_text() == digest(_source_states(), _product_states(stamp.parent))
    except (FileNotFoundError, json.JSONDecodeError, TypeError):  # from an older or cut-off run
        return False


def _source_states() -> object:
    paths = [str(PROJECT / "CMakeLists.txt")]
    for top in ("cmake", "platforms/cpu"):
        paths += [f"{at}/{name}" for at, _, names in os.walk(PROJECT / top) for name in names]
    return [(path, file_state(path)) for path in sorted(paths)]


def _product_states(folder: Path) -> object:
    toolchain = Toolchain.load(folder)
    paths = [folder / "toolchain.json", Path(toolchain.hip_path, "include/hip/hip_version.h")]
    paths += [Path(tool) for tool in toolchain.tools]
    paths += [Path(libraries, "libamdhip64.so") for libraries in toolchain.library_dirs]
    return [file_state(path) for path in paths]


def _update(folder: Path, request: Request | None, jobs: int) -> None:
    print("hiplit: preparing the toolchain", file=sys.stderr)
    cmake = find_cmake()
    configure = [cmake, "-S", str(PROJECT), "-B", str(folder)]
    if request is not None:
        configure += [
            f"-DHIPLIT_PLATFORM={request.platform}",
            f"-DHIPLIT_ARCH={request.arch}",
            f"-DHIPLIT_COMPILER={request.compiler}",
            f"-DHIPLIT_SANITIZE={request.sanitize}",
            f"-DHIPLIT_PYTHON={sys.executable}",
            f"-DHIPLIT_DRIVER={PACKAGE.parent}",
        ]
        generator, program = find_build_tool()
        if not _is_configured_for(folder, generator):
            (folder / "CMakeCache.txt").unlink(missing_ok=True)
        configure += ["-G", generator, f"-DCMAKE_MAKE_PROGRAM={program}"]
    _run_cmake(configure, folder, "CMake could not set up the toolchain")

    # make would take a file that a kill cut short for a finished one.
    unfinished = folder / "unfinished"
    build = [cmake, "--build", str(folder), "--parallel", str(jobs)]
    if unfinished.exists() and not (folder / "build.ninja").exists():
        build.append("--clean-first")
    unfinished.touch()
    _run_cmake(build, folder, "the support libraries did not build")
    unfinished.unlink()


def _is_configured_for(folder: Path, generator: str) -> bool:
    cache = folder / "CMakeCache.txt"
    if not cache.exists() or not (folder / "toolchain.json").exists():
        return False
    settings = cache.read_text(errors="surrogateescape").splitlines()
    wanted = {f"CMAKE_GENERATOR:INTERNAL={generator}", f"CMAKE_CACHEFILE_DIR:INTERNAL={folder}"}
    return wanted <= set(settings)


def _run_cmake(command: list[str], folder: Path, problem: str) -> None:
    explanation = folder / "error.txt"
    explanation.unlink(missing_ok=True)
    finished = run_command(command, timeout=_TIME_LIMIT)
    if finished.status == 0:
        if re.search(r": warning: ", finished.output):
            print(finished.output, file=sys.stderr)
    elif explanation.exists():
        raise SetupError(explanation.read_text(errors="replace"))
    else:
        raise SetupError(f"{problem}:\n{finished.output}")
