"""Which GPUs this machine has, asked of the kernel so that the answer holds without a toolchain.

CMake asks too: `python -m hiplit.gpus platform COMPILER ARCH` or `... architectures PLATFORM`.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from hiplit.errors import SetupError

_VENDORS = {"0x1002": "amd", "0x10de": "nvidia"}
_GPU_CLASSES = ("0x03", "0x12")  # display controllers and accelerators


def system_path(path: str) -> Path:
    """A path under /sys, /proc or /dev. The selftests describe other machines through the root."""
    return Path(os.environ.get("HIPLIT_SYSTEM_ROOT", "/"), path.lstrip("/"))


def pci_gpus() -> list[tuple[str, str]]:
    """The platform and PCI device number of each GPU, whether or not a driver is loaded."""
    found = []
    for device in sorted(system_path("/sys/bus/pci/devices").glob("*")):
        if (device / "class").read_text().startswith(_GPU_CLASSES):
            vendor = (device / "vendor").read_text().strip()
            if vendor in _VENDORS:
                found.append((_VENDORS[vendor], (device / "device").read_text().strip()))
    return found


def present_platforms() -> set[str]:
    platforms = {platform for platform, _ in pci_gpus()}
    # Sandboxes and WSL hide the PCI bus.
    if system_path("/dev/kfd").exists():
        platforms.add("amd")
    if "nvidia" not in platforms and (
        system_path("/dev/nvidiactl").exists() or _nvidia_architectures()
    ):
        platforms.add("nvidia")
    return platforms


def choose_platform(compiler: str, arch: str) -> str:
    """What `auto` means: the GPU named, else one that is present, working or not, else cpu."""
    name = Path(compiler).name
    if "nvcc" in name or arch.startswith("sm_"):
        return "nvidia"
    if "hipcc" in name or "amdclang" in name or arch:
        return "amd"
    platforms = present_platforms()
    if len(platforms) > 1:
        raise SetupError("both AMD and NVIDIA GPUs are present. Give --platform amd or nvidia.")
    return platforms.pop() if platforms else "cpu"


def architectures(platform: str) -> list[str]:
    amd = platform == "amd"
    if found := _amd_architectures() if amd else _nvidia_architectures():
        return sorted(found)
    vendor, driver, example = ("AMD", "amdgpu", "gfx90a") if amd else ("NVIDIA", "nvidia", "sm_90")
    if platform in present_platforms():
        cause = f"an {vendor} GPU is present but does not answer. Load the {driver} kernel driver"
    else:
        cause = f"no {vendor} GPU was found. Run where there is one"
    raise SetupError(
        f"{cause}, build for one with `hiplit build --arch {example}`, or use --platform cpu."
    )


def _amd_architectures() -> set[str]:
    versions = []
    for node in system_path("/sys/class/kfd/kfd/topology/nodes").glob("*/properties"):
        try:
            match = re.search(r"gfx_target_version ([1-9]\d*)", node.read_text())
        except PermissionError:  # a GPU outside this container
            continue
        if match:
            versions.append(
                [int(match[1]) // 10000, int(match[1]) // 100 % 100, int(match[1]) % 100]
            )
    override = re.fullmatch(r"(\d+)\.(\d+)\.(\d+)", os.environ.get("HSA_OVERRIDE_GFX_VERSION", ""))
    if versions and override:
        versions = [[int(part) for part in override.groups()]]
    return {f"gfx{major}{minor:x}{stepping:x}" for major, minor, stepping in versions}


def _nvidia_architectures() -> set[str]:
    if not shutil.which("nvidia-smi"):
        return set()
    query = ["nvidia-smi", "--query-gpu=compute_cap", "--format=csv,noheader"]
    try:
        reply = subprocess.run(query, capture_output=True, text=True, timeout=60, check=False)
    except subprocess.TimeoutExpired:
        raise SetupError("nvidia-smi hangs. Reload the NVIDIA driver.") from None
    return {f"sm_{a}{b}" for a, b in re.findall(r"^(\d+)\.(\d)$", reply.stdout, re.MULTILINE)}


if __name__ == "__main__":
    try:
        if sys.argv[1] == "platform":
            print(choose_platform(*(word.removeprefix("=") for word in sys.argv[2:])))
        else:
            print(",".join(architectures(sys.argv[2])))
    except SetupError as error:
        sys.exit(str(error))
