"""The HIP functions that a runtime exports and that programs import."""

import os
import re
import subprocess
from collections.abc import Collection
from pathlib import Path

from hiplit.errors import SetupError
from hiplit.toolchain import Toolchain


def public_name(symbol: str) -> str:
    """HIP 6 exports hipGetDeviceProperties as hipGetDevicePropertiesR0600."""
    return re.sub(r"R0\d{3}$", "", symbol)


def exported_functions(toolchain: Toolchain) -> set[str]:
    for folder in toolchain.library_dirs:
        if (runtime := Path(folder, "libamdhip64.so")).exists():
            return _dynamic_symbols([runtime], "--defined-only")[runtime]
    raise SetupError(f"no libamdhip64.so was found under {toolchain.hip_path} to put faults over.")


def imported_functions(programs: Collection[Path]) -> dict[Path, set[str]]:
    """A file that is no binary, such as a script, imports nothing."""
    return _dynamic_symbols(programs, "--undefined-only")


def _dynamic_symbols(binaries: Collection[Path], kind: str) -> dict[Path, set[str]]:
    # One nm reads them all, since it takes far longer to start than to read a file.
    command = ["nm", "--dynamic", "--portability", "--print-file-name", kind, *map(str, binaries)]
    listing = subprocess.run(command, capture_output=True, check=False).stdout
    symbols: dict[Path, set[str]] = {binary: set() for binary in binaries}
    for file, symbol in re.findall(r"^(.*): (hip[A-Z]\w*)", os.fsdecode(listing), re.MULTILINE):
        symbols.setdefault(Path(file), set()).add(public_name(symbol))
    return symbols
