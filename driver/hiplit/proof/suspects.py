"""Which tests could catch a fault, likeliest first."""

import re
from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress

from lit import Test

from hiplit.discovery import name_of
from hiplit.execute import executable_of, execute, why_unsupported
from hiplit.plan import Case
from hiplit.proof.calls import conformance_tests, functions_used
from hiplit.proof.catalogue import Fault
from hiplit.proof.symbols import imported_functions
from hiplit.proof.workers import in_parallel
from hiplit.session import Session


@dataclass(frozen=True)
class Candidate:
    case: Case
    name: str
    imports: set[str]
    own_calls: set[str]  # those in its own file


def prepare(
    session: Session, cases: list[Case], workers: Executor
) -> tuple[list[Candidate], list[str]]:
    """The tests that can run here, built; and the names of those that fail to build."""
    cases = [case for case in conformance_tests(cases) if not why_unsupported(case, session)]
    unbuilt: list[Case] = []
    if not session.settings.prebuilt:
        building = replace(session, settings=replace(session.settings, build_only=True))
        built = in_parallel(workers, partial(_builds, building), cases)
        unbuilt = [case for case, succeeded in zip(cases, built, strict=True) if not succeeded]
        cases = list(compress(cases, built))
    imports = imported_functions({executable_of(case, session) for case in cases})
    candidates = [
        Candidate(
            case,
            name_of(case),
            imports[executable_of(case, session)],
            functions_used(case.source.path),
        )
        for case in cases
    ]
    return candidates, list(map(name_of, unbuilt))


def _builds(session: Session, case: Case) -> bool:
    return bool(execute(case, session).code == Test.PASS)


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
