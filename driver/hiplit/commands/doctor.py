"""Print a block to paste into a bug report, and name the fix for each fault that it shows.

The exit status is 2 if there is a fault.

example:
  hiplit doctor --platform amd
"""

import argparse
import os
import platform
from collections import Counter
from contextlib import ExitStack

import lit

from hiplit import __version__, diagnosis, gpus, options
from hiplit.device import run_probe
from hiplit.errors import SetupError
from hiplit.files import PROJECT
from hiplit.output import printable
from hiplit.selection import open_session
from hiplit.session import Session, Settings, gpu_variables
from hiplit.tree import Tree


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_toolchain_options(parser)


def main(args: argparse.Namespace) -> int:
    found = Counter(gpus.pci_gpus())
    facts = {
        "hiplit": f"{__version__} (lit {lit.__version__}, Python {platform.python_version()})",
        "system": f"{platform.system()} {platform.release()} {platform.machine()}",
        "GPUs": ", ".join(f"{n} x {vendor} {model}" for (vendor, model), n in found.items())
        or "none on the PCI bus",
        "kernel driver": ", ".join(diagnosis.kernel_drivers()) or "none loaded",
    }
    faults: list[str] = []
    try:
        facts["platform"] = options.chosen_platform(args)
        with ExitStack() as held:
            _examine(open_session(args, Tree(PROJECT), Settings(), held), facts, faults)
    except SetupError as error:
        faults += [*diagnosis.access_faults(facts.get("platform", "")), str(error)]
    variables = [f"{name}={value}" for name, value in gpu_variables(os.environ).items()]
    facts["variables"] = f"\n{'':16}".join(variables) or "none set"

    block = "\n".join(f"{name + ':':16}{value}" for name, value in facts.items())
    verdict = "\n".join(f"Fault: {fault}" for fault in faults) or "No faults found."
    print(printable(f"```\n{block}\n```\n{verdict}"))
    return 2 if faults else 0


def _examine(session: Session, facts: dict[str, str], faults: list[str]) -> None:
    toolchain = session.toolchain
    name = toolchain.platform
    facts["platform"] = session.description().removeprefix("platform ")
    facts["compiler"] = f"{toolchain.compiler} ({diagnosis.compiler_version(toolchain)})"
    facts["HIP headers"] = f"{toolchain.hip_version} in {toolchain.hip_path}"

    command, env = [str(session.probe())], session.environment()
    probe = run_probe(command, env)
    facts["library loaded"] = os.path.realpath(probe["library"]) if "library" in probe else "none"
    for kind in ("runtime", "driver"):
        number = probe.get(f"{kind}_version")
        facts[kind] = diagnosis.version_text(number, name) if number else "no answer"
    if "name" in probe:
        facts["devices"] = probe["devices"]
        gib = int(probe["memory"]) / 2**30
        facts["device 0"] = f"{probe['name']}, {probe['architecture']}, {gib:.1f} GiB"
    facts["test kernel"] = probe.get("error", "ran")

    faults += diagnosis.probe_faults(toolchain, probe)
    if "error" in probe and "name" not in probe:
        masks = diagnosis.masks_set(name)
        unmasked = {variable: value for variable, value in env.items() if variable not in masks}
        if masks and "name" in run_probe(command, unmasked):
            shown = " ".join(f"{variable}={env[variable]!r}" for variable in masks)
            faults.append(f"{shown} hides every device. Run: unset {' '.join(masks)}")
        else:
            faults += diagnosis.access_faults(name)
    if "error" in probe and not faults:
        faults.append(
            f"The device cannot run a kernel: {probe['error']}. Look in dmesg for the cause."
        )
