"""Finds the Python packages and build tools that a command needs, or fetches them from PyPI."""

import importlib
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from hiplit.errors import SetupError
from hiplit.files import cache_folder, digest
from hiplit.locks import locked

# Requirement by module name. pyproject.toml states the same for pip; a selftest compares them.
GROUPS = {
    "lit": {"lit": "lit>=23,<24"},
    "report": {"scipy": "scipy", "matplotlib": "matplotlib", "jinja2": "jinja2"},
}
_OLDEST_LIT = 23
_OLDEST_CMAKE = (3, 20)


def require(group: str) -> None:
    """Makes the packages of one of GROUPS importable, here and in child processes."""
    requirements = GROUPS[group]
    if group == "lit":
        folder = _installed_lit() or _install(*requirements.values())
    elif all(importlib.util.find_spec(module) for module in requirements):
        return
    else:
        folder = _install(*requirements.values())
    if str(folder) not in sys.path:
        sys.path.insert(1, str(folder))
        importlib.invalidate_caches()


def _installed_lit() -> Path | None:
    """Where a recent lit is: importable, or in the environment of a `lit` command on PATH."""
    candidates = []
    if (spec := importlib.util.find_spec("lit")) and spec.origin:
        candidates.append(Path(spec.origin))
    if command := shutil.which("lit"):
        prefix = Path(command).resolve().parents[1]
        candidates += prefix.glob("lib/python*/*-packages/lit/__init__.py")
    for module in candidates:
        version = re.search(r"__versioninfo__ = \((\d+)", module.read_text())
        if version and int(version[1]) >= _OLDEST_LIT:
            return module.parents[1]
    return None


def find_cmake() -> str:
    if command := shutil.which("cmake"):
        reply = subprocess.run([command, "--version"], capture_output=True, text=True, check=False)
        version = re.search(r"(\d+)\.(\d+)", reply.stdout)
        if version and (int(version[1]), int(version[2])) >= _OLDEST_CMAKE:
            return command
    return str(_install("cmake>=3.20") / "cmake/data/bin/cmake")


def find_build_tool() -> tuple[str, str]:
    """A CMake generator and its program."""
    if ninja := shutil.which("ninja"):
        return "Ninja", ninja
    if make := shutil.which("make"):
        return "Unix Makefiles", make
    return "Ninja", str(_install("ninja") / "bin/ninja")


def _install(*requirements: str) -> Path:
    """A private folder that holds the packages. It appears whole or not at all."""
    name = digest(requirements, sys.implementation.cache_tag, os.uname().machine)
    folder = cache_folder() / "python" / name
    if folder.is_dir():
        return folder
    listed = " ".join(f"'{requirement}'" for requirement in requirements)
    with (
        locked(folder.with_suffix(".lock")),
        tempfile.TemporaryDirectory(dir=folder.parent) as work,
    ):
        if folder.is_dir():
            return folder
        print(f"hiplit: fetching {listed} into {folder}", file=sys.stderr)
        target = Path(work, "packages")
        command = [_python_with_pip(Path(work)), "-m", "pip", "install", "--quiet", "--retries=1"]
        reply = subprocess.run(
            [*command, "--target", str(target), *requirements],
            capture_output=True,
            text=True,
            errors="replace",
            env={**os.environ, "PIP_USER": "0", "PIP_REQUIRE_VIRTUALENV": "0"},
            check=False,
        )
        if reply.returncode != 0:
            cause = (reply.stderr.strip().splitlines() or ["pip failed"])[-1]
            raise SetupError(f"could not fetch {listed} ({cause}). Run: pip install {listed}")
        target.rename(folder)
    return folder


def _python_with_pip(work: Path) -> str:
    if importlib.util.find_spec("pip"):
        return sys.executable
    command = [sys.executable, "-m", "venv", str(work / "venv")]
    if subprocess.run(command, capture_output=True, check=False).returncode != 0:
        raise SetupError("this Python has neither pip nor venv. Install python3-pip.")
    return str(work / "venv/bin/python")
