"""Where things are kept, and how files are replaced and recognised as changed."""

import hashlib
import os
import re
import tempfile
from pathlib import Path

from hiplit.errors import SetupError

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the C++ side inside the package.
PROJECT = PACKAGE / "suite" if (PACKAGE / "suite").is_dir() else PACKAGE.parents[1]

FileState = list[int]


def digest(*parts: object) -> str:
    """A short name that is the same for the same parts."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "hiplit"


def default_build_folder(root: Path) -> Path:
    """./build for the suite in a checkout, else a folder for that tree in the user's cache."""
    if root == PROJECT and PACKAGE.parent.name == "driver" and os.access(root, os.W_OK):
        return root / "build"
    return cache_folder() / "trees" / digest(str(root))


def machine_folder() -> Path:
    """A private folder that this user's sweeps on this machine share."""
    folder = Path(tempfile.gettempdir()) / f"hiplit-{os.getuid()}"
    folder.mkdir(mode=0o700, exist_ok=True)
    if folder.lstat().st_uid != os.getuid():
        raise SetupError(f"{folder} belongs to another user. Set TMPDIR to a folder of your own.")
    return folder


def file_state(path: str | Path) -> FileState:
    """Differs after any write to the file, even one that restores its date. Empty if missing."""
    try:
        status = os.stat(path)
    except OSError:
        return []
    return [status.st_ctime_ns, status.st_mtime_ns, status.st_size]


def is_stream(path: Path) -> bool:
    """A pipe, a terminal or an open descriptor, which can be written only once and in place."""
    named = re.fullmatch(r"/dev/(stdout|stderr|fd/\d+)|/proc/self/fd/\d+", str(path))
    return named is not None or path.is_fifo() or path.is_char_device()


def write_atomically(path: Path, text: str) -> None:
    """A reader finds the old file or the whole new one, whatever interrupts the write."""
    if is_stream(path):
        with path.open("a", encoding="utf-8") as stream:
            stream.write(text)
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{digest(path.name, os.uname().nodename, os.getpid())}.partial")
    try:
        partial.write_text(text, encoding="utf-8")
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
