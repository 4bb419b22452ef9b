"""Runs a command under a time limit, and leaves no process behind however it or we end."""

import contextlib
import ctypes
import os
import resource
import select
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from hiplit.output import Capture

_PR_SET_PDEATHSIG = 1
_PR_SET_CHILD_SUBREAPER = 36
# Leads a command's process group, and kills the group once its input closes. That happens even
# when we are killed outright, which no handler of ours could survive.
_WATCHDOG = ("/bin/sh", "-c", "trap '' INT TERM HUP; read _; kill -KILL 0")

_adopting_pid: int | None = None


@dataclass(frozen=True)
class Finished:
    status: int | None  # negative for a signal; None if it ran out of time
    output: str
    said_passed: bool


def run_command(
    command: Sequence[str],
    *,
    timeout: float,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> Finished:
    """Raises OSError if the command cannot be started."""
    capture = Capture()
    with subprocess.Popen(
        _WATCHDOG,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        preexec_fn=os.setpgrp,
    ) as watchdog:

        def prepare_child() -> None:
            os.setpgid(0, watchdog.pid)
            signal.signal(signal.SIGINT, signal.SIG_DFL)  # lit's workers ignore it
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

        process = subprocess.Popen(
            command,
            cwd=cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            preexec_fn=prepare_child,
        )
        assert process.stdout is not None
        with process.stdout as pipe:
            try:
                status = _follow(process, pipe.fileno(), capture, time.monotonic() + timeout)
            finally:
                os.killpg(watchdog.pid, signal.SIGKILL)
                process.kill()  # it may have left the group
                process.wait()
                watchdog.wait()
                _kill_adopted()
            _drain(pipe.fileno(), capture)
    return Finished(status, capture.text(), capture.said_passed())


def _follow(
    process: "subprocess.Popen[bytes]", pipe: int, capture: Capture, deadline: float
) -> int | None:
    # The end of the output proves nothing: a child of the process may hold the pipe open.
    while process.poll() is None and time.monotonic() < deadline:
        if select.select([pipe], [], [], 0.02)[0]:
            chunk = os.read(pipe, 1 << 16)
            if not chunk:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(deadline - time.monotonic())
            capture.add(chunk)
    return process.returncode


def _drain(pipe: int, capture: Capture) -> None:
    os.set_blocking(pipe, False)
    with contextlib.suppress(BlockingIOError):
        capture.add(os.read(pipe, 1 << 20))  # a pipe holds no more


def adopt_orphans() -> None:
    """Makes this worker answer for all its descendants, even those that leave their process group,
    and end with its parent. Its only children must be those of run_command."""
    global _adopting_pid
    if _adopting_pid == os.getpid():
        return
    _adopting_pid = os.getpid()

    def stop(number: int, _frame: object) -> None:
        _kill_adopted()
        os._exit(128 + number)

    signal.signal(signal.SIGTERM, stop)
    os.setpgrp()  # so that it outlives a kill of the driver's group, and can clear up
    prctl = ctypes.CDLL(None).prctl
    prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    prctl(_PR_SET_PDEATHSIG, signal.SIGTERM, 0, 0, 0)


def _kill_adopted() -> None:
    if _adopting_pid != os.getpid():
        return
    with contextlib.suppress(ChildProcessError):  # raised once no child is left
        while True:
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                for child in _children():
                    os.kill(child, signal.SIGKILL)
                os.waitpid(-1, 0)


def _children() -> list[int]:
    children = []
    for entry in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError):
            after_name = Path("/proc", entry, "stat").read_bytes().rpartition(b")")[2]
            if int(after_name.split()[1]) == os.getpid():
                children.append(int(entry))
    return children
