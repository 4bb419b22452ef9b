"""The device that a sweep runs on, as the probe program finds it."""

import os
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from hiplit.errors import SetupError
from hiplit.processes import run_command

_PROBE_TIME_LIMIT = 120
_MOST_AT_ONCE = 4  # process starts barely overlap on a GPU, so more gain nothing
_GIB_PER_TEST = 2


@dataclass(frozen=True)
class Device:
    name: str
    count: int
    memory_gib: int
    features: frozenset[str]
    is_shareable: bool  # between processes
    details: dict[str, str]  # all that the probe printed

    @property
    def tests_at_once(self) -> int:
        fitting = self.memory_gib // _GIB_PER_TEST if self.is_shareable else 1
        return max(1, min(_MOST_AT_ONCE, fitting))


def run_probe(command: Sequence[str], env: Mapping[str, str]) -> dict[str, str]:
    """What the probe printed. It has the key `error` if the device is not usable."""
    finished = run_command(command, timeout=_PROBE_TIME_LIMIT, env=env)
    pairs = [line.partition("=") for line in finished.output.splitlines()]
    details = {
        key.removeprefix("probe."): value for key, _, value in pairs if key.startswith("probe.")
    }
    if finished.status is None:
        details["error"] = f"it did not answer in {_PROBE_TIME_LIMIT} s"
    elif finished.status != 0 or "features" not in details:
        details.setdefault("error", finished.output.strip() or f"exit status {finished.status}")
    return details


def find_device(
    probe: Path, platform: str, wrapper: Sequence[str], env: Mapping[str, str]
) -> Device:
    details = run_probe([str(probe)], env)
    if "error" in details and wrapper:  # an emulator may be what provides the device
        details = run_probe([*wrapper, str(probe)], env)
    if "error" in details:
        fix = "`hiplit doctor` looks for the cause"
        if platform != "cpu":
            fix += "; `hiplit build` and --platform cpu need no GPU"
        raise SetupError(f"no usable {platform} device ({details['error']}). {fix}.")
    return Device(
        name=details["name"],
        count=int(details["devices"]),
        memory_gib=round(int(details["memory"]) / 2**30),
        features=frozenset(details["features"].split()),
        is_shareable=details["shareable"] == "1",
        details=details,
    )


def mask_variable(platform: str) -> str:
    return "CUDA_VISIBLE_DEVICES" if platform == "nvidia" else "HIP_VISIBLE_DEVICES"


def mask_selecting(index: int, count: int, platform: str) -> dict[str, str]:
    """Makes one device every test's device 0. The others stay visible, for tests of peers."""
    if index >= count:
        raise SetupError(f"there is no device {index}. Give --device 0 to {count - 1}, or all.")
    variable = mask_variable(platform)
    mask = os.environ.get(variable)
    visible = mask.split(",")[:count] if mask else [str(number) for number in range(count)]
    return {variable: ",".join([visible.pop(index), *visible])}


@contextmanager
def context_held(probe: Path, env: Mapping[str, str]) -> Iterator[None]:
    """Keeps the GPU initialised, which shortens the start of every test process."""
    # The probe waits for its input to close, so it ends with us.
    with subprocess.Popen(
        [probe, "--hold"],
        env=env,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as holder:
        try:
            yield
        finally:
            holder.kill()
