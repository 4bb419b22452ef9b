"""Builds and runs one test. The first line of its output gives the reason for its verdict."""

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from lit import Test

from hiplit.device import mask_variable
from hiplit.directives import OPT_IN_TAGS
from hiplit.errors import BuildError, SetupError
from hiplit.files import digest
from hiplit.locks import admitted, one_of
from hiplit.needs import excluded_executable
from hiplit.output import printable
from hiplit.plan import Case
from hiplit.processes import run_command
from hiplit.session import DEFAULT_TIMEOUT, Session
from hiplit.steps import Record
from hiplit.verdicts import Verdict, expecting_failure, judge

_WARNING = re.compile(r"\bwarning\b")


class Outcome(Test.Result):  # type: ignore[misc]
    def __init__(self, verdict: Verdict, details: str = "") -> None:
        super().__init__(verdict.code, printable(f"{verdict.reason}\n{details}".strip()))
        self.is_wrong_result = verdict.is_wrong_result


def execute(case: Case, session: Session) -> Outcome:
    if case.error:
        return Outcome(Verdict(Test.FAIL, case.error))
    try:
        if reason := why_unsupported(case, session):
            return Outcome(Verdict(Test.UNSUPPORTED, reason))
        settings = session.settings
        with ExitStack() as held:
            records = [] if settings.prebuilt else held.enter_context(session.builder.built(case))
            if settings.warnings_fail and (
                logs := [r.log for r in records if _WARNING.search(r.log)]
            ):
                return Outcome(Verdict(Test.FAIL, "the build gave warnings"), "\n".join(logs))
            if settings.build_only:
                return Outcome(Verdict(Test.PASS, "built"))
            if not case.command:
                return Outcome(Verdict(Test.UNSUPPORTED, "built, but it has no TEST line"))
            return _run(case, session, records)
    except BuildError as error:
        return Outcome(Verdict(Test.FAIL, "the build failed"), str(error))
    except (OSError, SetupError) as error:  # a full disk, a program that cannot be started
        return Outcome(Verdict(Test.FAIL, str(error)))


def why_unsupported(case: Case, session: Session) -> str:
    if reason := case.excluded or excluded_executable(
        case, session.tree, session.toolchain.platform
    ):
        return reason
    facts = session.facts()
    for condition in case.script.requires:
        # What is built without a device may later run on any.
        undecided = session.device is None and condition.needs_device()
        if not undecided and not condition.holds(facts):
            return f"requires {condition}"
    if not session.settings.build_only:
        for tag in OPT_IN_TAGS:
            if tag in case.script.tags and tag not in session.settings.included_tags:
                return f"tagged {tag}; --include {tag} runs it"
    return ""


def executable_of(case: Case, session: Session) -> Path:
    return session.outputs.joinpath(*case.source.label, case.command[0])


def _run(case: Case, session: Session, records: list[Record]) -> Outcome:
    settings = session.settings
    executable = executable_of(case, session)
    if not executable.exists():
        cause = "was not built" if settings.prebuilt else "is built by no directive in its folder"
        return Outcome(Verdict(Test.FAIL, f"{case.source.path}:{case.line}: {executable} {cause}"))
    command = [*settings.wrapper, str(executable), *case.command[1:]]
    time_limit = min(filter(None, [settings.timeout, case.script.timeout]), default=DEFAULT_TIMEOUT)
    expected = next((str(c) for c in case.script.xfails if c.holds(session.facts())), None)

    shown: tuple[Verdict, str] | None = None  # the first failure, else the first run
    failures = 0
    for _ in range(settings.repeat):
        with _turn(case, session):
            finished = run_command(
                command, timeout=time_limit, cwd=session.outputs, env=session.environment()
            )
        verdict = judge(finished, time_limit)
        if expected is not None:
            verdict = expecting_failure(verdict, expected)
        failures += verdict.code.isFailure
        if shown is None or (verdict.code.isFailure and failures == 1):
            shown = verdict, finished.output
    assert shown is not None
    verdict, details = shown

    if settings.repeat > 1 and (failures or verdict.code == Test.PASS):
        rate = f"failed {failures} of {settings.repeat} runs ({failures / settings.repeat:.0%})"
        reason = f"{rate}; first: {verdict.reason}" if failures else rate
        verdict = Verdict(verdict.code, reason, verdict.is_wrong_result)
    if failures:
        details = f"{details.rstrip()}\n\nTo reproduce:\n{_reproduction(session, records, command)}"
    outcome = Outcome(verdict, details)
    if settings.repeat > 1:
        outcome.addMetric("runs", Test.toMetricValue(settings.repeat))
        outcome.addMetric("failure_rate", Test.toMetricValue(failures / settings.repeat))
    return outcome


@contextmanager
def _turn(case: Case, session: Session) -> Iterator[None]:
    """Waits until the machine and the device have room for this test."""
    tags, platform = case.script.tags, session.toolchain.platform
    machine = session.builder.runner.machine
    first_device = session.environment().get(mask_variable(platform), "0").partition(",")[0]
    device = machine / f"device-{digest(platform, first_device)}"
    slots = session.settings.device_jobs
    if slots is None and session.device is not None and platform != "cpu":
        slots = session.device.tests_at_once
    with ExitStack() as held:
        held.enter_context(admitted(machine / "machine", alone="benchmark" in tags))
        held.enter_context(admitted(device, alone=bool(tags)))
        if slots is not None:
            held.enter_context(one_of(device, slots))
        yield


def _reproduction(session: Session, records: list[Record], command: list[str]) -> str:
    variables = session.gpu_variables()
    assignments = [f"{name}={shlex.quote(value)}" for name, value in variables.items()]
    lines = [f"cd {shlex.quote(os.fspath(session.outputs))}"]
    lines += dict.fromkeys(record.command for record in records)
    lines.append(" ".join([*assignments, shlex.join(command)]))
    return "\n".join(f"  {line}" for line in lines)
