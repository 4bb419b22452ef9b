"""Preload faults over the HIP runtime, one at a time, and report which test catches each.

Exit status 1 unless the tests catch every "does nothing" fault and 95% of the realistic ones.

examples:
  hiplit mutate                              every fault
  hiplit mutate --sample 40                  always the same 40
  hiplit mutate --fault '^hipMemcpy2D[.]' -v   one function's faults, and how each is caught
"""

import argparse
import contextlib
import json
import tempfile
from concurrent.futures import Executor, as_completed
from dataclasses import replace
from pathlib import Path

from hiplit import options
from hiplit.commands import run
from hiplit.errors import SetupError
from hiplit.files import digest, write_atomically
from hiplit.proof.catalogue import Catalogue, Fault, build_catalogue, functions_without_effect
from hiplit.proof.score import scores
from hiplit.proof.suspects import Candidate, prepare, ranked
from hiplit.proof.trial import NEVER_FIRED, NO_EFFECT, SURVIVED, Finding, Trial
from hiplit.proof.workers import worker_pool
from hiplit.selection import open_session, select_cases
from hiplit.session import Session


def add_arguments(parser: argparse.ArgumentParser) -> None:
    run.add_build_arguments(parser)
    run.add_device_arguments(parser)
    group = parser.add_argument_group("faults")
    group.add_argument(
        "--fault", type=options.pattern, metavar="REGEX", help="only faults whose name matches"
    )
    group.add_argument(
        "--sample", type=options.positive_integer, metavar="N", help="a fixed choice of N faults"
    )
    group.add_argument("--list", action="store_true", help="name the faults, and run nothing")
    group.add_argument("--json", type=Path, metavar="FILE", help="write the findings")


def main(args: argparse.Namespace) -> int:
    _refuse_unfit_options(args)
    tree, cases = select_cases(args)
    with contextlib.ExitStack() as held:
        session = open_session(args, tree, run.settings_from(args), held)
        scratch = Path(held.enter_context(tempfile.TemporaryDirectory(prefix="hiplit-")))
        workers = held.enter_context(worker_pool(args.jobs))
        catalogue = build_catalogue(session, workers)
        faults = _chosen_faults(catalogue, session, args)
        if args.list:
            print("\n".join(fault.name for fault in faults))
            return 0
        session = session.on_device(None if args.device is None else int(args.device))
        print(f"hiplit: {len(faults)} faults on {session.description()}")
        candidates, unbuilt = prepare(session, cases, workers)
        trial = Trial(session, catalogue, scratch)
        findings = _try_each(faults, candidates, trial, workers, verbose=args.verbose)
    unfit = sorted({*unbuilt, *(name for finding in findings for name in finding.unfit)})
    if args.json:
        _write_json(args.json, session, findings, unfit)
    return 0 if _summarise(session, findings, unfit) else 1


def _refuse_unfit_options(args: argparse.Namespace) -> None:
    if options.chosen_platform(args) == "nvidia":
        raise SetupError(
            "on nvidia HIP's functions are inline, so there is no library to put faults over."
            " Use --platform cpu or amd."
        )
    if args.sanitize:
        raise SetupError("a sanitizer allows no library to be preloaded. Leave out --sanitize.")
    if args.device == "all":
        raise SetupError("faults are tried on one device. Give --device a number.")


def _chosen_faults(catalogue: Catalogue, session: Session, args: argparse.Namespace) -> list[Fault]:
    faults = [f for f in catalogue.faults(session) if not args.fault or args.fault.search(f.name)]
    if not faults:
        raise SetupError(f"no fault matches '{args.fault.pattern}'. --list names them all.")
    # Drawn by hash, so that a new fault changes at most one member of the sample.
    return sorted(sorted(faults, key=lambda fault: digest(fault.name))[: args.sample])


def _try_each(
    faults: list[Fault],
    candidates: list[Candidate],
    trial: Trial,
    workers: Executor,
    *,
    verbose: bool,
) -> list[Finding]:
    memory = trial.session.outputs / ".hiplit/catchers.json"
    catchers: dict[str, str] = {}
    with contextlib.suppress(FileNotFoundError, ValueError):
        catchers = json.loads(memory.read_text())
    excuses = functions_without_effect()
    pending = [
        workers.submit(trial.run, fault, ranked(fault, candidates, catchers.get(fault.name, "")))
        for fault in faults
    ]
    findings = []
    try:
        for future in as_completed(pending):
            finding = future.result()
            fault = finding.fault
            if finding.is_caught:
                catchers[fault.name] = finding.test
            elif fault.does_nothing and fault.function in excuses:
                finding = replace(finding, verdict=NO_EFFECT, detail=excuses[fault.function])
            findings.append(finding)
            catcher = f" in {finding.test}" if finding.test else ""
            print(f"[{len(findings)}/{len(faults)}] {fault.name}: {finding.verdict}{catcher}")
            if verbose and finding.detail:
                print(f"{finding.detail}\n")
    finally:
        write_atomically(memory, json.dumps(catchers))
    return sorted(findings, key=lambda finding: finding.fault)


def _summarise(session: Session, findings: list[Finding], unfit: list[str]) -> bool:
    """Whether the score is good enough."""

    def having(verdict: str) -> list[Finding]:
        return [finding for finding in findings if finding.verdict == verdict]

    sections = {
        "Left out, since they fail without a fault": unfit,
        "No observable effect": [f"{f.fault.function}: {f.detail}" for f in having(NO_EFFECT)],
        "Never fired, since no passing test makes the call": [
            finding.fault.name for finding in having(NEVER_FIRED)
        ],
        "Survived": [f"{f.fault.name} (tests run: {f.tests_run})" for f in having(SURVIVED)],
    }
    for title, lines in sections.items():
        if lines:
            print(f"\n{title} ({len(lines)}):", *lines, sep="\n  ")
    totals = scores(findings)
    print("", *(score for score in totals if score.verdicts), sep="\n")
    proved = any(score.judged for score in totals)
    enough = proved and all(score.suffices for score in totals)
    verdict = "the score is met" if enough else "SCORE TOO LOW" if proved else "NO FAULT FIRED"
    print(f"hiplit: {verdict} on {session.description()}")
    return enough


def _write_json(path: Path, session: Session, findings: list[Finding], unfit: list[str]) -> None:
    document = {
        "platform": session.toolchain.platform,
        "hip_version": session.toolchain.hip_version,
        "scores": {s.kind: {"caught": s.caught, "of": s.judged} for s in scores(findings)},
        "failing_without_a_fault": unfit,
        "faults": {
            finding.fault.name: {
                "verdict": finding.verdict,
                "test": finding.test or None,
                "detail": finding.detail,
                "tests_run": finding.tests_run,
            }
            for finding in findings
        },
    }
    write_atomically(path, json.dumps(document, indent=2) + "\n")
