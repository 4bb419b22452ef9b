"""The errors that are reported to the user as a message, without a traceback."""

import difflib
from collections.abc import Iterable


class SetupError(Exception):
    """Wrong use or a broken set-up. The message names the cause and the fix."""


class DirectiveError(Exception):
    """A fault in one file's directives. It fails that file; the rest run."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(line, message)
        self.line = line
        self.message = message


class BuildError(Exception):
    """A program could not be built. The message is the log."""


def closest(word: str, known: Iterable[str], cutoff: float = 0.75) -> str | None:
    """The known word that `word` may be a misspelling of, whatever its letter case."""
    spellings = {candidate.lower(): candidate for candidate in known}
    matches = difflib.get_close_matches(word.lower(), spellings, 1, cutoff)
    return spellings[matches[0]] if matches else None
