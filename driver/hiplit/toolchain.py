"""One platform's compile and link commands, as CMake wrote them to toolchain.json."""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Toolchain:
    folder: Path  # CMake's build folder
    platform: str  # amd, nvidia or cpu, or what another hipcc calls itself
    compiler: str
    hip_version: str
    cuda_version: str
    sanitize: str
    hip_path: str
    rocm_path: str
    architectures: list[str]
    compile_hip: list[str]  # each command lacks only options, input and output
    compile_host: list[str]
    compile_c: list[str]
    arch_flags: list[str]
    genco_flags: list[str]  # in place of -c, to make a code object
    suite_flags: list[str]  # for the project's own sources
    editor_flags: list[str]  # for clangd and clang-tidy
    link: list[str]
    link_plain: list[str]  # if not empty, a quicker link for objects that need no options
    link_libraries: list[str]
    include_dirs: list[str]  # what a plain C or C++ compiler needs, to use HIP
    library_dirs: list[str]
    tools: list[str]  # a change to one of these files outdates every binary
    functions: list[str]  # those that the HIP headers declare

    @staticmethod
    def load(folder: Path) -> "Toolchain":
        text = (folder / "toolchain.json").read_text(errors="surrogateescape")
        return Toolchain(folder, **json.loads(text))

    @property
    def output_name(self) -> str:
        """The folder of this toolchain's binaries, within a build folder."""
        return f"{self.platform}-{self.sanitize}" if self.sanitize else self.platform

    @property
    def uses_shell(self) -> bool:
        """hipcc and nvcc pass their arguments through a shell, so odd paths need aliases."""
        return self.platform != "cpu"
