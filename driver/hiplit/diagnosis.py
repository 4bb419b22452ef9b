"""The facts of a set-up that a bug report needs, and the faults that they show."""

import grp
import os
import subprocess
from collections.abc import Iterator

from hiplit.gpus import system_path
from hiplit.toolchain import Toolchain

_MASKS = {
    "amd": (
        "ROCR_VISIBLE_DEVICES",
        "HIP_VISIBLE_DEVICES",
        "CUDA_VISIBLE_DEVICES",
        "GPU_DEVICE_ORDINAL",
    ),
    "nvidia": ("CUDA_VISIBLE_DEVICES",),
    "cpu": ("HIP_VISIBLE_DEVICES",),
}


def kernel_drivers() -> list[str]:
    drivers = []
    for name in ("amdgpu", "nvidia"):
        module = system_path(f"/sys/module/{name}")
        if module.exists():
            version = module / "version"
            drivers.append(
                f"{name} {version.read_text().strip() if version.exists() else 'in-tree'}"
            )
    return drivers


def compiler_version(toolchain: Toolchain) -> str:
    if not os.path.exists(toolchain.compiler):
        return "not on this machine"
    command = [toolchain.compiler, *toolchain.arch_flags[:1], "--version"]
    reply = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    lines = reply.stdout.splitlines()
    return "; ".join(
        [line for line in lines if "version" in line or "release" in line] or lines[:1]
    )


def version_text(number: str, platform: str) -> str:
    """A version as HIP or CUDA packs it into an integer."""
    value = int(number)
    if platform == "nvidia":
        return f"{value // 1000}.{value % 1000 // 10}"
    return f"{value // 10_000_000}.{value // 100_000 % 100}"


def access_faults(platform: str) -> Iterator[str]:
    """Why the kernel would not let this user at the GPU."""
    if platform == "amd":
        nodes = [system_path("/dev/kfd"), *sorted(system_path("/dev/dri").glob("renderD*"))[:1]]
        missing = "Load the amdgpu driver; in a container, add --device /dev/kfd --device /dev/dri."
    elif platform == "nvidia":
        nodes = [system_path("/dev/nvidiactl")]
        missing = "Install and load the NVIDIA driver; in a container, add --gpus all."
    else:
        return
    for node in nodes:
        if not node.exists():
            yield f"{node} does not exist. {missing}"
        elif not os.access(node, os.R_OK | os.W_OK):
            group = next(
                (g.gr_name for g in grp.getgrall() if g.gr_gid == node.stat().st_gid), "render"
            )
            yield f"No access to {node}. Run `sudo usermod -aG {group} $USER`, then log in again."


def masks_set(platform: str) -> list[str]:
    return [name for name in _MASKS.get(platform, ()) if name in os.environ]


def probe_faults(toolchain: Toolchain, probe: dict[str, str]) -> Iterator[str]:
    platform = toolchain.platform
    built = [name.partition(":")[0] for name in toolchain.architectures]
    actual = probe.get("architecture", "").partition(":")[0]
    if "error" in probe and actual and built and actual not in built:
        yield (
            f"Binaries are built for {', '.join(built)}, but the GPU is {actual}. "
            f"Rebuild with --arch {actual}."
        )
    if platform == "nvidia":
        driver = probe.get("driver_version", "0")
        major = int(toolchain.cuda_version.partition(".")[0])
        if 0 < int(driver) // 1000 < major:
            yield (
                f"The driver supports CUDA {version_text(driver, platform)}, but nvcc is "
                f"{toolchain.cuda_version}. Upgrade the driver, or give --compiler an older nvcc."
            )
    elif "runtime_version" in probe:
        headers, library = (
            version_text(probe[f"{key}_version"], platform) for key in ("header", "runtime")
        )
        if headers != library:
            yield (
                f"The headers are HIP {headers}, but {probe.get('library', 'the library')} is "
                f"{library}. Point ROCM_PATH and LD_LIBRARY_PATH at one installation."
            )
