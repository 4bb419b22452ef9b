"""Which test_common a source gets: its tree's own, else ours under whatever path it spells."""

import contextlib
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from hiplit.files import PROJECT, digest, write_atomically
from hiplit.locks import locked
from hiplit.tree import Tree

INCLUDE = PROJECT / "include"
SOURCES = PROJECT / "src"
LEGACY_INCLUDE = INCLUDE / "legacy"
_LEGACY_SOURCES = SOURCES / "legacy"
_LEGACY_HEADERS = ("test_common.h", "timer.h")
_INCLUDE_LINE = re.compile(rb'#\s*include\s*["<]([^">\n]+)[">]')


def is_ours(source: Path) -> bool:
    return source.is_relative_to(SOURCES)


def resolve_source(tree: Tree, folder: Path, word: str) -> list[Path]:
    """The files that a directive in `folder` means by `word`."""
    listed = Path(os.path.realpath(folder / word))
    if listed.exists() and (tree.is_suite or not is_ours(listed)):
        # A linked file includes from where its link is.
        return [Path(os.path.realpath((folder / word).parent), Path(word).name)]
    ours = [
        path for path in (SOURCES / listed.name, _LEGACY_SOURCES / listed.name) if path.exists()
    ]
    if tree.is_suite or not ours:
        return ours[:1] or [listed]
    for own in _own_support_folders(tree, folder):
        if (own / listed.name).exists():
            return [own / listed.name]
    return ours


def implied_sources(path: Path) -> list[str]:
    """The support sources of the support headers that a file without directives includes."""
    names = {name.stem for _, text in included_texts([path], []) for name in _includes(text)}
    if "benchmark" in names:
        names.add("buffers")
    sources = [source.name for source in sorted(SOURCES.rglob("*.cpp")) if source.stem in names]
    return [*sources, "test_common.cpp"] if sources else []


def include_folders(tree: Tree, folder: Path, sources: Iterable[Path], shims: Path) -> list[Path]:
    """The include path for a directive in `folder`. `shims` is ours to write in."""
    if tree.is_suite:
        return [INCLUDE]
    sources = [source for source in sources if not is_ours(source)]
    folders = [source.parent for source in sources if source.name == "test_common.cpp"]
    folders += [*_own_support_folders(tree, folder), tree.root]
    for spelling in sorted(_unresolved_includes(sources, folders)):
        if len(spelling.parts) > 1 and spelling.name in _LEGACY_HEADERS:
            home = next(at for at in [*folders, LEGACY_INCLUDE] if (at / spelling.name).exists())
            folders.append(_shim(spelling, home, shims))
    return list(dict.fromkeys([*folders, LEGACY_INCLUDE, INCLUDE]))


def _own_support_folders(tree: Tree, folder: Path) -> list[Path]:
    own = []
    if legacy := tree.legacy_tests_folder(folder):
        own += [
            legacy / name for name in ("src", "unit", "performance") if (legacy / name).is_dir()
        ]
    return own + [at for at in (folder, *folder.parents) if (at / "test_common.h").is_file()][:1]


def included_texts(sources: Iterable[Path], folders: list[Path]) -> Iterator[tuple[Path, bytes]]:
    """The sources and the private headers that they reach, each with its contents."""
    pending, seen = list(sources), set()
    while pending:
        path = pending.pop()
        if (real := os.path.realpath(path)) in seen or Path(real).is_relative_to(INCLUDE):
            continue
        seen.add(real)
        with contextlib.suppress(OSError):  # the compiler will say so
            text = path.read_bytes()
            yield path, text
            pending += filter(None, (_find(name, path, folders) for name in _includes(text)))


def _includes(text: bytes) -> list[Path]:
    return [Path(os.fsdecode(name)) for name in _INCLUDE_LINE.findall(text) if b"\0" not in name]


def _find(name: Path, includer: Path, folders: list[Path]) -> Path | None:
    return next(
        (at / name for at in (includer.parent, *folders) if os.path.isfile(at / name)), None
    )


def _unresolved_includes(sources: list[Path], folders: list[Path]) -> set[Path]:
    return {
        name
        for path, text in included_texts(sources, folders)
        for name in _includes(text)
        if not name.is_absolute() and not _find(name, path, folders)
    }


def _shim(spelling: Path, home: Path, shims: Path) -> Path:
    """A folder from which `spelling`, such as ../../src/test_common.h, leads to `home`'s header."""
    folder = shims.joinpath(digest(spelling, home), *["d"] * spelling.parts.count(".."))
    forwarder = folder / spelling
    with locked(shims / "lock"):
        if not forwarder.exists():
            folder.mkdir(parents=True, exist_ok=True)
            forwarder.parent.mkdir(parents=True, exist_ok=True)
            (forwarder.parent / ".home").unlink(missing_ok=True)
            (forwarder.parent / ".home").symlink_to(home)
            write_atomically(forwarder, f'#include ".home/{spelling.name}"\n')
    return folder
