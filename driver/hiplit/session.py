"""Everything that the tests of one sweep share. lit sends a copy to each worker."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from hiplit.builder import Builder
from hiplit.conditions import Facts
from hiplit.device import Device, find_device, mask_selecting
from hiplit.errors import BuildError, SetupError
from hiplit.files import machine_folder
from hiplit.recipes import Recipes
from hiplit.steps import StepRunner
from hiplit.support import SOURCES
from hiplit.toolchain import Toolchain
from hiplit.tree import Tree

DEFAULT_TIMEOUT = 300
DEFAULT_COMPILE_TIMEOUT = 600
_GPU_VARIABLES = re.compile(
    r"(HIP|HIPCC|HIPLIT|ROC|ROCM|ROCR|HSA|AMD|GPU|CUDA)_.*|NVIDIA_VISIBLE_DEVICES|LD_(PRELOAD|LIBRARY_PATH)"
)
_SECRET = re.compile("TOKEN|SECRET|PASSWORD|KEY")


def gpu_variables(environment: Mapping[str, str]) -> dict[str, str]:
    """The part of an environment that results and bug reports record."""
    return {
        name: value
        for name, value in sorted(environment.items())
        if _GPU_VARIABLES.fullmatch(name) and not _SECRET.search(name)
    }


@dataclass(frozen=True)
class Settings:
    """How tests are treated."""

    build_only: bool = False
    prebuilt: bool = False  # take the binaries as they are, and start no compiler
    warnings_fail: bool = False
    timeout: float | None = None
    compile_timeout: float = DEFAULT_COMPILE_TIMEOUT
    wrapper: tuple[str, ...] = ()
    included_tags: frozenset[str] = frozenset()
    repeat: int = 1
    device_jobs: int | None = None
    variables: dict[str, str] = field(default_factory=lambda: {"HIPLIT_QUICK": "1"})


@dataclass(frozen=True)
class Session:
    tree: Tree
    toolchain: Toolchain
    outputs: Path  # the build root, where binaries land and tests run
    builder: Builder
    settings: Settings
    device: Device | None = None

    @staticmethod
    def create(tree: Tree, toolchain: Toolchain, build: Path, settings: Settings) -> "Session":
        outputs = build / toolchain.output_name
        started = 0
        if not settings.prebuilt:
            # Records are dated by the file system, whose clock may not be this machine's.
            clock = outputs / ".hiplit/clock"
            clock.parent.mkdir(parents=True, exist_ok=True)
            clock.touch()
            started = clock.stat().st_ctime_ns
        runner = StepRunner(toolchain, machine_folder(), started, settings.compile_timeout)
        builder = Builder(Recipes(toolchain, tree, outputs), runner)
        return Session(tree, toolchain, outputs, builder, settings)

    def probe(self) -> Path:
        """The program that reports on the device, built if need be."""
        recipe = self.builder.recipes.for_support_program(SOURCES / "probe.hip")
        try:
            if not self.settings.prebuilt:
                self.builder.build(recipe)
        except BuildError as error:
            problem = f"{self.toolchain.compiler} cannot build a minimal HIP program"
            raise SetupError(f"{problem}. Check --arch and the installation.\n{error}") from None
        assert recipe.steps[-1].output is not None
        return recipe.steps[-1].output

    def on_device(self, index: int | None = None) -> "Session":
        """The same with a device that is known to work. Raises SetupError."""
        platform, settings = self.toolchain.platform, self.settings
        device = self.device or find_device(
            self.probe(), platform, settings.wrapper, self.environment()
        )
        if index is None:
            return replace(self, device=device)
        variables = settings.variables | mask_selecting(index, device.count, platform)
        return replace(
            self, device=None, settings=replace(settings, variables=variables)
        ).on_device()

    def added_variables(self) -> dict[str, str]:
        return {"HIP_PATH": self.toolchain.hip_path} | self.settings.variables

    def environment(self) -> dict[str, str]:
        return dict(os.environ) | self.added_variables()

    def gpu_variables(self) -> dict[str, str]:
        return gpu_variables(self.environment())

    def facts(self) -> Facts:
        toolchain, device = self.toolchain, self.device
        names = frozenset([toolchain.platform, *toolchain.functions])
        quantities = {"hip": toolchain.hip_version, "cuda": toolchain.cuda_version}
        architectures = toolchain.architectures
        if device is not None:
            names |= device.features
            quantities |= {"devices": str(device.count), "memory_gib": str(device.memory_gib)}
            architectures = [device.details["architecture"]]
        return Facts(names, tuple(name.partition(":")[0] for name in architectures), quantities)

    def description(self) -> str:
        """Opens and closes the output, so that a CPU run is never taken for a GPU's."""
        toolchain = self.toolchain
        if toolchain.platform == "cpu":
            sanitizer = f", {toolchain.sanitize} sanitizer" if toolchain.sanitize else ""
            return f"platform cpu (no GPU is tested{sanitizer})"
        parts = [self.device.name] if self.device else []
        parts += [*toolchain.architectures, f"HIP {toolchain.hip_version}"]
        return f"platform {toolchain.platform} ({', '.join(parts)})"
