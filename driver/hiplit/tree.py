"""A tree of tests: its root, the names of its folders, and the files that may hold directives."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from hiplit.files import PROJECT

SOURCE_SUFFIXES = (".cpp", ".cc", ".cxx", ".c++", ".cu", ".hip", ".c")
_LEGACY_FOLDERS = ("src", "unit", "performance")
# Documents quote directives, and backups repeat them.
_IGNORED_ENDINGS = (".md", ".rst", ".cmake", ".orig", ".rej", ".bak", ".swp", "~", "#")


@dataclass(frozen=True)
class Tree:
    root: Path

    @staticmethod
    def holding(path: Path) -> "Tree":
        """The tree of a file or folder, where no root is given."""
        folder = path if path.is_dir() else path.parent
        for ancestor in (folder, *folder.parents):
            if (ancestor / "lit.cfg.py").is_file() or (ancestor / "test_common.h").is_file():
                return Tree(ancestor)
        return Tree(folder)

    @property
    def is_suite(self) -> bool:
        return self.root == PROJECT

    def label(self, folder: Path) -> tuple[str, ...]:
        """Where a folder's binaries go, and how its tests' names begin."""
        parts, depth = folder.parts, len(self.root.parts)
        legacy = self.legacy_tests_folder(folder)
        if legacy is None or parts[len(legacy.parts)] != "src":
            return parts[depth:]
        # Legacy tests start each other by this name.
        above = len(legacy.parts) - 1
        return (*parts[depth:above], "directed_tests", *parts[above + 2 :])

    def legacy_tests_folder(self, folder: Path) -> Path | None:
        """The `tests` above a folder that lies in tests/src or a sibling, as in HIP's source."""
        if not self.is_suite:
            parts = folder.parts
            for i in reversed(range(len(parts) - 1)):
                if parts[i] == "tests" and parts[i + 1] in _LEGACY_FOLDERS:
                    return Path(*parts[: i + 1])
        return None

    def folders(self, top: Path, skipped: Path | None = None) -> Iterator[Path]:
        """`top` and all below it, each once however it is linked. Hidden ones are left out."""
        if self.is_suite and top == self.root:
            top = top / "tests"
        real_top = top.resolve()
        seen = set()

        def raise_error(error: OSError) -> None:
            raise error

        def enters(folder: Path) -> bool:
            if folder.name.startswith(".") or folder == skipped:
                return False
            if not folder.is_symlink():
                return True
            real = folder.resolve()
            if real in seen or real.is_relative_to(real_top) or real_top.is_relative_to(real):
                return False
            seen.add(real)
            return True

        for folder, children, _ in os.walk(top, onerror=raise_error, followlinks=True):
            children[:] = [child for child in sorted(children) if enters(Path(folder, child))]
            yield Path(folder)


def candidate_files(folder: Path) -> list[Path]:
    """The files of a folder that are searched for directives, whatever their suffix."""
    with os.scandir(folder) as entries:
        names = [entry.name for entry in entries if entry.is_file()]
    return [
        folder / name
        for name in sorted(names)
        if not name.startswith(".") and not name.lower().endswith(_IGNORED_ENDINGS)
    ]
