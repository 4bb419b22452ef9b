"""The boolean expressions of REQUIRES and XFAIL."""

import fnmatch
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from lit.BooleanExpression import BooleanExpression

from hiplit.api import known_functions
from hiplit.errors import DirectiveError, closest

PLATFORMS = ("amd", "nvidia", "cpu", "spirv", "intel")
# src/probe.cpp reports these.
DEVICE_FEATURES = (
    "cooperative_launch",
    "concurrent_managed_access",
    "images",
    "managed_memory",
    "memory_pools",
    "multi_device",
    "peer_access",
    "warp32",
    "warp64",
)
_DEVICE_QUANTITIES = ("devices", "memory_gib")
_QUANTITIES = ("hip", "cuda", *_DEVICE_QUANTITIES)
_CONSTANTS = {"true": True, "false": False, "*": True}
_RELATIONS: dict[str, Callable[[object, object], bool]] = {
    "<": operator.lt,  # type: ignore[dict-item]
    "<=": operator.le,  # type: ignore[dict-item]
    ">": operator.gt,  # type: ignore[dict-item]
    ">=": operator.ge,  # type: ignore[dict-item]
    "==": operator.eq,
    "!=": operator.ne,
}
_TERM = re.compile(r"([\w*.+-]+)(?:\s*(<=|>=|==|!=|<|>)\s*([\w.]+))?")
_ARCHITECTURE = re.compile(r"gfx[0-9a-f*]+|sm_[0-9*]+[a-z]?")
_NUMBER = re.compile(r"[0-9]{1,9}(\.[0-9]{1,9})*")
_LONGEST = 500  # keeps lit's recursive parser within Python's stack


@dataclass(frozen=True)
class Facts:
    """What conditions are judged against."""

    names: frozenset[str]  # the platform, declared functions and device features
    architectures: tuple[str, ...] = ()
    quantities: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Condition:
    expression: str
    reason: str

    def __str__(self) -> str:
        return f"{self.expression} ({self.reason})" if self.reason else self.expression

    def holds(self, facts: Facts) -> bool:
        return _evaluate(self.expression, lambda term: _term_holds(term, facts))

    def needs_device(self) -> bool:
        names = {term[1].lower() for term in _TERM.finditer(self.expression)}
        return not names.isdisjoint(DEVICE_FEATURES + _DEVICE_QUANTITIES)


def parse_condition(text: str, line: int, comma: str) -> Condition:
    """Reads `EXPRESSION -- REASON`. As in lit, a comma stands for the operator `comma`."""
    expression, *reason = re.split(r"(?:^|\s)--(?:\s|$)", text, maxsplit=1)
    if len(expression) > _LONGEST or expression.count("(") + expression.count("!") > 100:
        raise DirectiveError(line, f"the expression is over {_LONGEST} characters or 100 levels")
    parts = [part.strip() for part in expression.split(",")]
    expression = parts[0] if len(parts) == 1 else f" {comma} ".join(f"({part})" for part in parts)
    try:
        BooleanExpression.evaluate(_TERM.sub("true", expression), [])
    except ValueError:
        raise DirectiveError(
            line,
            f"cannot read '{expression}'; join features by ! && || ( ), then add -- and a reason",
        ) from None
    for term in _TERM.finditer(expression):
        _check_term(term, line)
    return Condition(expression, "".join(reason).strip())


def _evaluate(expression: str, holds: Callable[[re.Match[str]], bool]) -> bool:
    reduced = _TERM.sub(lambda term: "true" if holds(term) else "false", expression)
    return bool(BooleanExpression.evaluate(reduced, []))


def _check_term(term: re.Match[str], line: int) -> None:
    name, relation, number = term.groups()
    word = name.lower()
    if relation:
        if word not in _QUANTITIES:
            raise DirectiveError(line, f"cannot compare '{name}'; use {', '.join(_QUANTITIES)}")
        if not _NUMBER.fullmatch(number):
            raise DirectiveError(line, f"'{number}' is not a number or version such as 6.3")
    elif word in _QUANTITIES:
        raise DirectiveError(line, f"'{name}' needs a comparison, as in {word}>=6")
    elif not (
        word in (*PLATFORMS, *DEVICE_FEATURES, *_CONSTANTS)
        or _ARCHITECTURE.fullmatch(word)
        or name in known_functions()
    ):
        features = (*PLATFORMS, *DEVICE_FEATURES)
        guess = closest(name, [*features, *known_functions()], 0.6)
        advice = f"did you mean '{guess}'?" if guess else f"features include {', '.join(features)}"
        raise DirectiveError(line, f"unknown feature '{name}'; {advice}")


def _term_holds(term: re.Match[str], facts: Facts) -> bool:
    name, relation, number = term.groups()
    word = name.lower()
    if relation:
        if not facts.quantities.get(word):
            return False
        wanted = [int(part) for part in number.split(".")]
        # Only the parts written count: 6.3.2 is ==6.3 and <=6.
        actual = [int(part) for part in facts.quantities[word].split(".")] + [0] * len(wanted)
        return _RELATIONS[relation](actual[: len(wanted)], wanted)
    if word in _CONSTANTS:
        return _CONSTANTS[word]
    if _ARCHITECTURE.fullmatch(word):
        return bool(fnmatch.filter(facts.architectures, word))
    return name in facts.names or word in facts.names
