"""Plain names for odd paths. hipcc and nvcc hand their arguments to a shell, poorly quoted."""

import contextlib
import re
from pathlib import Path

from hiplit.files import digest, write_atomically
from hiplit.tree import SOURCE_SUFFIXES

_PLAIN = re.compile(r"[A-Za-z0-9_./+-]*")
_PATH_WORD = re.compile(r"(|-I|-L|-isystem)(/.*)", re.DOTALL)


def is_plain(path: str | Path) -> bool:
    return _PLAIN.fullmatch(str(path)) is not None


def with_aliases(command: list[str], links: Path) -> list[str]:
    """The command with each odd absolute path replaced by a plain one in `links`."""
    words = command[:1]
    search = []
    for word in command[1:]:
        match = _PATH_WORD.fullmatch(word)
        is_source = match is not None and word.lower().endswith(SOURCE_SUFFIXES)
        if not match or (is_plain(match[2]) and (not is_source or is_plain(Path(word).resolve()))):
            words.append(word)
            continue
        path = Path(match[2])
        if is_plain(path.name) and not path.is_dir():
            alias = _link(path.parent, "", links) / path.name
        else:
            alias = _link(path, path.suffix if path.is_file() else "", links)
            if path.is_file():  # its own folder is no longer where it is found
                search.append(f"-I{_link(path.parent, '', links)}")
        words.append(f"{match[1]}{_forwarder(alias, links) if is_source else alias}")
    first_include = next((i for i, word in enumerate(words) if word.startswith("-I")), len(words))
    return [*words[:first_include], *search, *words[first_include:]]


def without_aliases(text: str, links: Path) -> str:
    """Puts the real paths back, in a message or a file name."""
    alias = re.escape(str(links)) + r"/[0-9a-f]{16}/link(\.[A-Za-z0-9+]+)?"
    return re.sub(alias, lambda match: str(Path(match[0]).resolve()), text)


def _link(target: Path, suffix: str, links: Path) -> Path:
    link = links / digest(str(target)) / f"link{suffix if is_plain(suffix) else ''}"
    link.parent.mkdir(parents=True, exist_ok=True)
    with contextlib.suppress(FileExistsError):
        link.symlink_to(target)
    return link


def _forwarder(alias: Path, links: Path) -> Path:
    """nvcc follows a source's links, and would let its shell expand the real path after all."""
    forwarder = links / f"source-{digest(str(alias))}{alias.suffix}"
    if not forwarder.exists():
        write_atomically(forwarder, f'#include "{alias}"\n')
    return forwarder
