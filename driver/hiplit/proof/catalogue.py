"""Builds the library of faults against one runtime's headers, and asks it what it holds."""

import os
import re
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path

from hiplit.api import known_functions
from hiplit.compiler import compile_commands, link_command
from hiplit.errors import BuildError, SetupError
from hiplit.files import PROJECT, write_atomically
from hiplit.flags import grouped
from hiplit.processes import run_command
from hiplit.proof.symbols import exported_functions, public_name
from hiplit.proof.workers import in_parallel
from hiplit.session import Session
from hiplit.steps import Step

SOURCES = PROJECT / "selftest/faults"
_LIBRARY = "libhiplit_faults.so"
_FLAGS = "-O0 -fPIC -fvisibility=hidden -Wall -Wextra -Wno-deprecated-declarations"
_PROTOTYPE = re.compile(
    r"\b(hipError_t|const char ?\*|hipChannelFormatDesc) ?(hip[A-Z]\w*) ?\(([^(){};]*)\) ?;"
)


@dataclass(frozen=True, order=True)
class Fault:
    name: str  # such as hipMemcpy.one_byte_long

    @property
    def function(self) -> str:
        return self.name.partition(".")[0]

    @property
    def does_nothing(self) -> bool:
        """Whether it is of the generated kind."""
        return self.name.endswith(".does_nothing")


@dataclass(frozen=True)
class Catalogue:
    folder: Path

    def variables(self, fault: str = "") -> dict[str, str]:
        """The environment that preloads it. LD_PRELOAD itself cannot hold a path with spaces."""
        added = {"LD_LIBRARY_PATH": str(self.folder), "LD_PRELOAD": _LIBRARY}
        return {"HIPLIT_FAULT": fault} | {
            name: ":".join(filter(None, [value, os.environ.get(name)]))
            for name, value in added.items()
        }

    def faults(self, session: Session) -> list[Fault]:
        """Those of the functions that the runtime implements."""
        env = os.environ | self.variables("list")
        output = run_command(["true"], timeout=session.settings.compile_timeout, env=env).output
        names = re.findall(r"^fault=(.*)", output, re.MULTILINE)
        if not names:
            raise SetupError(f"{self.folder / _LIBRARY} cannot be preloaded.\n{output}")
        implemented = exported_functions(session.toolchain)
        return sorted(fault for fault in map(Fault, names) if fault.function in implemented)


def functions_without_effect() -> dict[str, str]:
    """With the reason for each."""
    lines = (SOURCES / "no_effect.txt").read_text(encoding="utf-8").splitlines()
    pairs = [line.partition(":") for line in lines if line and not line.startswith("#")]
    return {function: reason.strip() for function, _, reason in pairs}


def build_catalogue(session: Session, workers: Executor) -> Catalogue:
    if not SOURCES.is_dir():
        raise SetupError(f"{SOURCES} is missing. The faults come with the source checkout.")
    toolchain, runner = session.toolchain, session.builder.runner
    folder = toolchain.folder / "faults"

    def step(source: Path, language: str, flags: str, product: str, mode: str) -> Step:
        commands = compile_commands(
            toolchain, source, language, grouped(flags.split()), [folder], mode
        )
        home = folder / source.name
        return Step(home, commands, folder, home / product, [source], lists_headers=True)

    reading = step(SOURCES / "api.c", "c", "-E -P", "api.i", "inspect")
    sources = sorted(SOURCES.glob("*.cpp"))
    compiling = [step(source, "c++", _FLAGS, "object.o", "object") for source in sources]
    objects = [each.output for each in compiling if each.output]
    command = link_command(toolchain, objects, grouped(["-shared", "-ldl"]))
    try:
        runner.ensure(reading)
        assert reading.output is not None
        table = function_table(reading.output.read_text(errors="replace"))
        if not (path := folder / "functions.inc").exists() or path.read_text() != table:
            write_atomically(path, table)
        in_parallel(workers, runner.ensure, compiling)
        runner.ensure(Step(folder / "link", [command], folder, folder / _LIBRARY, objects))
    except BuildError as error:
        raise SetupError(f"the faults do not build.\n{error}") from None
    return Catalogue(folder)


def function_table(header: str) -> str:
    """A macro call for each function, from the API as C sees it: without overloads or defaults."""
    rows = {}
    for result, symbol, parameters in _PROTOTYPE.findall(" ".join(header.split())):
        names = re.findall(r"(\w+) ?(?:\[\w*\])? ?(?:,|$)", parameters.strip())
        arguments = ", ".join(name for name in names if name != "void")
        name = public_name(symbol)
        rows[name] = f'HIPLIT_FUNCTION("{name}", {symbol}, {result}, ({parameters}), ({arguments}))'
    missing = [f"HIPLIT_MISSING({name})" for name in sorted(known_functions() - rows.keys())]
    return "\n".join([*rows.values(), *missing, ""])
