"""One build command, run only if something it depends on has changed.

A step's record is removed before its command starts and written after its output is in place, so
a kill or a full disk leaves nothing that counts as built."""

import json
import os
import re
import shlex
import shutil
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path

from hiplit.aliases import with_aliases, without_aliases
from hiplit.errors import BuildError
from hiplit.files import FileState, digest, file_state, write_atomically
from hiplit.locks import admitted, locked
from hiplit.processes import run_command
from hiplit.toolchain import Toolchain

# Compilers read these behind their command line's back.
_COMPILER_VARIABLES = re.compile(
    r"HIPCC_.*|NVCC_.*|HIP_(CLANG|DEVICE_LIB)_PATH|(C|C_INCLUDE_|CPLUS_INCLUDE_|LIBRARY_)PATH"
)


@dataclass(frozen=True)
class Step:
    home: Path  # a folder of its own, for its record and its unfinished output
    attempts: list[list[str]]  # the first to succeed counts
    cwd: Path
    output: Path | None = None  # none for a shell command, which therefore runs once every sweep
    inputs: list[Path] = field(default_factory=list)
    lists_headers: bool = False
    variables: Mapping[str, str] = field(default_factory=dict)

    @property
    def lock(self) -> Path:
        return self.home / "lock"


@dataclass(frozen=True)
class Record:
    signature: str
    started: int  # by the file system's clock
    command: str
    log: str
    succeeded: bool
    states: dict[str, FileState] | None  # none if it holds only for the sweep that made it


@dataclass(frozen=True)
class StepRunner:
    toolchain: Toolchain
    machine: Path  # the folder of machine-wide locks
    sweep_started: int
    time_limit: float

    def ensure(self, step: Step) -> Record:
        """Raises BuildError if the step failed, now or earlier in this sweep."""
        with locked(step.lock, shared=True):
            record = self._current_record(step)
        if record is None:
            with locked(step.lock):
                record = self._current_record(step) or self._run(step)
        if not record.succeeded:
            raise BuildError(f"$ {record.command}\n{record.log}")
        return record

    def own_record(self, step: Step) -> Record | None:
        """What is on disk, unless another command made it."""
        try:
            record = Record(**json.loads((step.home / "record").read_text()))
        except (FileNotFoundError, ValueError, TypeError):
            return None
        return record if record.signature == self._signature(step) else None

    def _signature(self, step: Step) -> str:
        variables = sorted(
            item for item in os.environ.items() if _COMPILER_VARIABLES.fullmatch(item[0])
        )
        tools = [file_state(tool) for tool in self.toolchain.tools]
        return digest(step.attempts, str(step.output), step.variables, variables, tools)

    def _current_record(self, step: Step) -> Record | None:
        record = self.own_record(step)
        if record is None:
            return None
        if record.states is None:
            return record if record.started >= self.sweep_started else None
        unchanged = all(file_state(path) == state for path, state in record.states.items())
        return record if unchanged else None

    def _run(self, step: Step) -> Record:
        (step.home / "record").unlink(missing_ok=True)
        work = step.home / "unfinished"
        shutil.rmtree(work, ignore_errors=True)
        work.mkdir()
        started = work.stat().st_ctime_ns
        for command in step.attempts:
            succeeded, log = self._attempt(step, command, work)
            if succeeded:
                break
        states = None
        if step.output is not None:
            command = [*command, "-o", str(step.output)]
            if succeeded:
                states = self._input_states(step, work, started)
                step.output.parent.mkdir(parents=True, exist_ok=True)
                _unfinished_output(step, work).replace(step.output)
                if states is not None:
                    states[str(step.output)] = file_state(step.output)
            else:
                step.output.unlink(missing_ok=True)
        shutil.rmtree(work)
        settings = [f"{name}={shlex.quote(value)}" for name, value in step.variables.items()]
        shown = " ".join([*settings, shlex.join(self._runnable(step, command))])
        record = Record(self._signature(step), started, shown, log, succeeded, states)
        write_atomically(step.home / "record", json.dumps(asdict(record)))
        return record

    def _runnable(self, step: Step, command: list[str]) -> list[str]:
        if step.output is not None and self.toolchain.uses_shell:
            return with_aliases(command, self.machine / "links")
        return command

    def _attempt(self, step: Step, command: list[str], work: Path) -> tuple[bool, str]:
        if step.output is not None:
            command = [*command, "-o", str(_unfinished_output(step, work))]
        if step.lists_headers:
            command = [*command, "-MD", "-MF", str(work / "headers.d")]
        step.cwd.mkdir(parents=True, exist_ok=True)
        with admitted(self.machine / "machine"):
            finished = run_command(
                self._runnable(step, command),
                timeout=self.time_limit,
                cwd=step.cwd,
                env={**os.environ, **step.variables},
            )
        log = without_aliases(finished.output, self.machine / "links")
        if finished.status is None:
            log += f"\nstopped after {self.time_limit:g} s; --compile-timeout sets the limit"
        elif finished.status == 0 and step.output and not _unfinished_output(step, work).exists():
            return False, f"{log}\nthe compiler wrote no output"
        return finished.status == 0, log

    def _input_states(self, step: Step, work: Path, started: int) -> dict[str, FileState] | None:
        paths = [str(path) for path in step.inputs]
        if step.lists_headers:
            if not (work / "headers.d").exists():
                return None
            rules = os.fsdecode((work / "headers.d").read_bytes())
            links = self.machine / "links"
            headers = [without_aliases(name, links) for name in prerequisites(rules)]
            paths += [os.path.join(step.cwd, h) for h in headers if not h.startswith(str(links))]
            if not all(map(os.path.exists, paths)):  # a name that make's syntax cannot carry
                return None
        states = {path: file_state(path) for path in paths}
        edited_meanwhile = any(state and state[0] > started for state in states.values())
        return None if edited_meanwhile else states


def _unfinished_output(step: Step, work: Path) -> Path:
    return work / ("output.o" if step.output and step.output.suffix == ".o" else "output")


def prerequisites(rules: str) -> list[str]:
    """The files that a compiler's make rules list. A source that is read twice has two."""
    listed = " ".join(re.findall(r":[ \t](.*)", rules.replace("\\\n", " ")))
    names = re.findall(r"(?:\\[ \t]|[^ \t])+", listed)
    return [re.sub(r"\\([ \t#])", r"\1", name).replace("$$", "$") for name in names]
