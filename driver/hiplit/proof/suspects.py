"""Which tests could catch a fault, likeliest first."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from lit import Test

from hiplit.discovery import name_of
from hiplit.execute import executable_of, execute, why_unsupported
from hiplit.plan import Case
from hiplit.proof.calls import functions_used
from hiplit.proof.catalogue import Fault
from hiplit.proof.symbols import imported_functions
from hiplit.session import Session


@dataclass(frozen=True)
class Candidate:
    case: Case
    name: str
    imports: frozenset[str]
    own_calls: frozenset[str]  # those in its own file
    build_error: str = ""


def prepare(session: Session, case: Case) -> Candidate:
    """Builds a test. One that cannot run here imports nothing."""
    name, nothing = name_of(case), frozenset[str]()
    if why_unsupported(case, session):
        return Candidate(case, name, nothing, nothing)
    if not session.settings.prebuilt:
        built = execute(case, replace(session, settings=replace(session.settings, build_only=True)))
        if built.code != Test.PASS:
            return Candidate(case, name, nothing, nothing, built.output)
    imports = imported_functions(executable_of(case, session))
    return Candidate(case, name, frozenset(imports), frozenset(functions_used(case.source.path)))


def ranked(fault: Fault, candidates: Iterable[Candidate], last_catcher: str) -> list[Candidate]:
    """After the test that caught it last time come those that are about its function."""
    topic = _stems(fault.name)

    def rank(candidate: Candidate) -> tuple[bool, bool, int, int, str]:
        return (
            candidate.name != last_catcher,
            fault.function not in candidate.own_calls,
            -len(topic & _stems(candidate.name)),
            len(candidate.own_calls),
            candidate.name,
        )

    return sorted((c for c in candidates if fault.function in c.imports), key=rank)


def _stems(name: str) -> set[str]:
    """hipMemcpy2DAsync and memcpy_2d share two."""
    return {word.lower()[:5] for word in re.findall(r"\d[Dd]|[A-Z]?[a-z]{3,}", name)}
