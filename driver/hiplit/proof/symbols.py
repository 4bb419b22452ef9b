"""The HIP functions that a runtime exports and that programs import."""

import re
import subprocess
from pathlib import Path

from hiplit.errors import SetupError
from hiplit.toolchain import Toolchain


def public_name(symbol: str) -> str:
    """HIP 6 exports hipGetDeviceProperties as hipGetDevicePropertiesR0600."""
    return re.sub(r"R0\d{3}$", "", symbol)


def exported_functions(toolchain: Toolchain) -> set[str]:
    for folder in toolchain.library_dirs:
        if (runtime := Path(folder, "libamdhip64.so")).exists():
            return _dynamic_symbols(runtime, "--defined-only")
    raise SetupError(f"no libamdhip64.so was found under {toolchain.hip_path} to put faults over.")


def imported_functions(program: Path) -> set[str]:
    """None for a file that is no binary, such as a script."""
    return _dynamic_symbols(program, "--undefined-only")


def _dynamic_symbols(binary: Path, kind: str) -> set[str]:
    command = ["nm", "--dynamic", kind, str(binary)]
    listing = subprocess.run(command, capture_output=True, errors="replace", check=False).stdout
    return set(map(public_name, re.findall(r" (hip[A-Z]\w*)", listing)))
