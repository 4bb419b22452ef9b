"""Reads the HIT directives of one file. docs/directives.md describes the language."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from hiplit.conditions import Condition, parse_condition
from hiplit.errors import DirectiveError, closest
from hiplit.exclusions import EXCLUSION_KEYWORDS, check_exclusion_values

TAGS = ("benchmark", "exclusive", "large", "risky")
OPT_IN_TAGS = ("large", "risky")

_OPTION_KEYWORDS = ("HIPCC_OPTIONS", "CLANG_OPTIONS", "NVCC_OPTIONS", "HCC_OPTIONS", "LINK_OPTIONS")
_KEYWORDS = {
    "BUILD": (*_OPTION_KEYWORDS, "DEPENDS", *EXCLUSION_KEYWORDS),
    "BUILD_CMD": ("DEPENDS", *EXCLUSION_KEYWORDS),
    "TEST": EXCLUSION_KEYWORDS,
    "TEST_NAMED": EXCLUSION_KEYWORDS,
    "CMAKECMD": (),
}
_USAGE = {
    "BUILD": "TARGET SOURCE",
    "BUILD_CMD": "TARGET COMMAND",
    "TEST": "EXECUTABLE",
    "TEST_NAMED": "EXECUTABLE NAME",
    "CMAKECMD": "COMMAND",
}
_OLD_SPELLINGS = {"RUN": "TEST", "RUN_NAMED": "TEST_NAMED"}
_STEPS = (*_KEYWORDS, *_OLD_SPELLINGS)
_NAMES = (*_STEPS, "REQUIRES", "XFAIL", "TIMEOUT", "TAGS")
_LONGEST_TIMEOUT = 7 * 24 * 3600

_MARKER = re.compile(r"\s*(?P<leader>/\*+|\*+|//+|#)?\s*HIT_(?P<edge>START|END)\b", re.IGNORECASE)
# The one form that the original parser knew, and honoured anywhere in a file.
_LEGACY_FORM = re.compile(r" \* (BUILD|BUILD_CMD|TEST|TEST_NAMED): .*%")
_NAMED_LINE = re.compile(r"(?P<prefix>[/#!]*\s*)(?P<name>[\w-]+)(?P<colon>\s*:)?(?P<rest>.*)")


@dataclass(frozen=True)
class Directive:
    kind: str  # a key of _KEYWORDS
    line: int
    words: list[str]  # those before the first keyword
    options: dict[str, list[str]]
    disabled_as: str = ""  # how it was spelt, if a prefix disables it


@dataclass
class Script:
    """All that one file says."""

    directives: list[Directive] = field(default_factory=list)
    requires: list[Condition] = field(default_factory=list)
    xfails: list[Condition] = field(default_factory=list)
    timeout: float | None = None
    tags: set[str] = field(default_factory=set)


def parse_script(text: str) -> Script | None:
    """None if the text has no HIT block. Raises DirectiveError."""
    script = None
    for number, line in _directive_lines(text):
        script = script or Script()
        if match := _NAMED_LINE.fullmatch(line):
            _read_line(script, match, number)
    return script


def _directive_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines of each block, without their comment marks. An empty line opens a block."""
    leader = None  # set within a block
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        if marker := _MARKER.match(line):
            leader = None
            if marker["edge"].upper() == "START":
                opener = marker["leader"] or "*"
                leader = "*" if "*" in opener else opener
                yield number, ""
        elif leader is not None or _LEGACY_FORM.match(line):
            body = line.strip()
            closes_comment = body.endswith("*/")
            yield number, body.removesuffix("*/").lstrip((leader or "*")[0]).strip()
            if closes_comment:
                leader = None


def _read_line(script: Script, match: re.Match[str], line: int) -> None:
    name, rest = match["name"], match["rest"].strip()
    if match["prefix"]:  # commented out
        if name in _STEPS and match["colon"]:
            _add_disabled(script, name, match["prefix"].strip() + name, rest, line)
    elif name not in _NAMES or match["colon"] != ":":
        _read_other_line(script, name, bool(match["colon"]), rest, line)
    elif name == "REQUIRES":
        script.requires.append(parse_condition(rest, line, comma="&&"))
    elif name == "XFAIL":
        script.xfails.append(parse_condition(rest, line, comma="||"))
        if not script.xfails[-1].reason:
            raise DirectiveError(line, f"XFAIL needs a reason; write XFAIL: {rest} -- REASON")
    elif name == "TIMEOUT":
        script.timeout = _parse_timeout(rest, line)
    elif name == "TAGS":
        script.tags.update(_parse_tag(word, line) for word in rest.replace(",", " ").split())
    else:
        kind = _OLD_SPELLINGS.get(name, name)
        # A semicolon starts another directive of the same kind, except in a shell command.
        parts = [rest] if kind == "BUILD_CMD" else rest.rstrip(";").split(";")
        script.directives += [_parse_step(kind, part, line) for part in parts]


def _read_other_line(script: Script, name: str, has_colon: bool, rest: str, line: int) -> None:
    """A disabled directive, a near miss of one, or a remark."""
    for step in _STEPS:
        prefix = name.removesuffix(step)
        # A doubled first letter is a slip, not a prefix.
        if has_colon and prefix not in (name, "", step[0]):
            _add_disabled(script, step, name, rest, line)
            return
    guess = closest(name, _NAMES)
    if name == "UNSUPPORTED" and has_colon:
        raise DirectiveError(line, f"unknown directive 'UNSUPPORTED:'; write REQUIRES: !({rest})")
    if guess is None:
        return
    substitutes = re.search("%[tsTS]", rest) is not None
    exact = name.upper() == guess
    if has_colon:
        # "Test: copies a buffer" is prose; "test: %t" and "TSET: run" are not.
        meant = name.isupper() or substitutes or (exact and guess not in _STEPS)
    else:
        one_word = len(rest.split()) == 1
        meant = name == guess and (substitutes or one_word or guess not in _STEPS)
    if meant:
        raise DirectiveError(line, f"'{name}' is no directive here; did you mean '{guess}:'?")


def _add_disabled(script: Script, name: str, spelling: str, rest: str, line: int) -> None:
    kind = _OLD_SPELLINGS.get(name, name)
    words, options = _split_at_keywords(kind, rest)
    if len(words) >= len(_USAGE[kind].split()):
        script.directives.append(Directive(kind, line, words, options, spelling))


def _split_at_keywords(kind: str, text: str) -> tuple[list[str], dict[str, list[str]]]:
    words: list[str] = []
    options: dict[str, list[str]] = {}
    current = words
    for word in text.split():
        if word in _KEYWORDS[kind]:
            current = options.setdefault(word, [])
        else:
            current.append(word)
    return words, options


def _parse_step(kind: str, text: str, line: int) -> Directive:
    for word in text.split():
        if guess := _mistaken_keyword(kind, word):
            raise DirectiveError(line, f"unknown keyword '{word}'; did you mean '{guess}'?")
    words, options = _split_at_keywords(kind, text)
    if len(words) < len(_USAGE[kind].split()):
        raise DirectiveError(line, f"too few words; write {kind}: {_USAGE[kind]} ...")
    if "\0" in text:
        raise DirectiveError(line, "the directive holds a null byte; remove it")
    check_exclusion_values(options, line)
    return Directive(kind, line, words, options)


@lru_cache(maxsize=1024)
def _mistaken_keyword(kind: str, word: str) -> str | None:
    keyword_like = re.fullmatch(r"[A-Z][A-Z_-]{4,40}[:=]?|[A-Za-z]+(_[A-Za-z]+)+:?", word)
    # The original passes another directive's keyword on as an ordinary word.
    if not keyword_like or word in _KEYWORDS["BUILD"]:
        return None
    return closest(word, _KEYWORDS[kind], 0.8)


def _parse_timeout(text: str, line: int) -> float:
    match = re.fullmatch(r"([0-9]+(?:\.[0-9]+)?)\s*s?(?:\s+--.*)?", text)
    if not match or not 0 < float(match[1]) <= _LONGEST_TIMEOUT:
        raise DirectiveError(line, f"TIMEOUT takes seconds, up to a week; '{text}' is not that")
    return float(match[1])


def _parse_tag(word: str, line: int) -> str:
    if word.lower() not in TAGS:
        guess = closest(word, TAGS, 0.6)
        advice = f"did you mean '{guess}'?" if guess else f"the tags are {', '.join(TAGS)}"
        raise DirectiveError(line, f"unknown tag '{word}'; {advice}")
    return word.lower()
