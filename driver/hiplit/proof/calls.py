"""The HIP functions that a test's own file puts to work, read from its text."""

import re
from collections.abc import Iterable
from pathlib import Path

from hiplit.api import known_functions
from hiplit.plan import Case

_NOT_CODE = re.compile(
    r"""//[^\n]* | /\*.*?\*/
    | R"(?P<end>[^\s()\\]{0,16})\(.*?\)(?P=end)"
    | "(?:\\.|[^"\\\n])*" | '(?:\\.[^'\n]{0,8}|[^'\\\n])'""",
    re.VERBOSE | re.DOTALL,
)
_DIRECTIVE = re.compile(r"\s*#\s*(\w*)\s*(.*)")
_TOKEN = re.compile(r"\w+|[()]")
# A call that must be refused shows nothing of its effect, and these operators make no call.
_NOT_A_USE = frozenset(["HIPCHECK_ERROR", "HIPCHECK_FAILS", "decltype", "sizeof"])


def conformance_tests(cases: Iterable[Case]) -> list[Case]:
    """Those that are run, less the benchmarks."""
    return [c for c in cases if c.command and not c.excluded and "benchmark" not in c.script.tags]


def functions_used(source: Path) -> set[str]:
    """Headers are not followed: what support code calls is not what the test is about."""
    text = source.read_text(encoding="utf-8-sig", errors="replace").replace("\\\n", "")
    code = "\n".join(_live_lines(_NOT_CODE.sub(" ", text).split("\n")))
    used = set()
    ignored_depth, previous = 0, ""
    for token in _TOKEN.findall(code):
        if token == "(" and (ignored_depth or previous in _NOT_A_USE):
            ignored_depth += 1
        elif token == ")" and ignored_depth:
            ignored_depth -= 1
        elif not ignored_depth:
            used.add(token)
        previous = token
    return used & known_functions()


def _live_lines(lines: list[str]) -> Iterable[str]:
    """Leaves out what `#if 0` disables, and every directive but #define."""
    disabled_depth = 0
    for line in lines:
        directive = _DIRECTIVE.match(line)
        word, rest = directive.groups() if directive else ("", "")
        if not disabled_depth:
            if word == "if" and rest.strip() == "0":
                disabled_depth = 1
            elif word in ("", "define"):
                yield line
        elif word.startswith("if"):
            disabled_depth += 1
        elif word == "endif" or (disabled_depth == 1 and word in ("else", "elif")):
            disabled_depth -= 1
