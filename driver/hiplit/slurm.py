"""The few Slurm commands that a cluster run needs."""

import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

from hiplit.errors import SetupError

# From squeue(1). A job in any other state may still write results.
FINAL_STATES = frozenset(
    {
        "BOOT_FAIL",
        "CANCELLED",
        "COMPLETED",
        "DEADLINE",
        "FAILED",
        "NODE_FAIL",
        "OUT_OF_MEMORY",
        "PREEMPTED",
        "TIMEOUT",
    }
)
_TIME_LIMIT = 120


def _call(*command: str, script: str = "", cwd: Path | None = None) -> str:
    if not shutil.which(command[0]):
        raise SetupError(
            f"{command[0]} was not found. Run this on a login node of a Slurm cluster."
        )
    try:
        reply = subprocess.run(
            command,
            input=script,
            cwd=cwd,
            capture_output=True,
            text=True,
            errors="surrogateescape",
            timeout=_TIME_LIMIT,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise SetupError(f"{command[0]} got no answer in {_TIME_LIMIT} s.") from None
    if reply.returncode != 0:
        raise SetupError(f"{command[0]} failed: {reply.stderr.strip()}")
    return reply.stdout


def node_names(hostlist: str) -> list[str]:
    """Expands a list such as gpu[01-04],big. Raises SetupError for a node that Slurm lacks."""
    names = list(dict.fromkeys(_call("scontrol", "show", "hostnames", hostlist).split()))
    known = set(_call("sinfo", "--all", "--noheader", "--Node", "--format=%N").split())
    if not names or (unknown := [name for name in names if name not in known]):
        raise SetupError(
            f"Slurm has no node '{unknown[0] if names else hostlist}'. `sinfo -N` lists them."
        )
    return names


def submit(node: str, script: str, folder: Path, arguments: list[str]) -> str:
    """Queues a job that has the node to itself, working in `folder`. Returns its number."""
    own = ["--parsable", "--job-name=hiplit", "--exclusive", "--no-requeue", "--output=slurm.log"]
    reply = _call(
        "sbatch", *own, *arguments, "--nodes=1", f"--nodelist={node}", script=script, cwd=folder
    )
    return reply.strip().partition(";")[0]


def job_states() -> dict[str, str]:
    """By job number. Slurm forgets a job some minutes after it ends."""
    listing = _call("squeue", "--me", "--all", "--noheader", "--states=all", "--format=%i %T")
    return {words[0]: words[1] for words in map(str.split, listing.splitlines())}


def cancel(jobs: Iterable[str]) -> None:
    if listed := list(jobs):
        _call("scancel", "--quiet", *listed)
