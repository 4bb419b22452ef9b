"""A hipcc for any platform: `hiplit cc`, and %hc within a shell command."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from hiplit.aliases import is_plain, with_aliases
from hiplit.compiler import compile_commands, link_command
from hiplit.errors import SetupError
from hiplit.files import machine_folder
from hiplit.flags import Invocation, parse_invocation
from hiplit.support import INCLUDE
from hiplit.toolchain import Toolchain


def compile_program(toolchain: Toolchain, words: list[str]) -> int:
    """Returns the exit status."""
    invocation = parse_invocation(words)
    if invocation.mode != "link" and not invocation.sources:
        raise SetupError("no source to compile. Give one, with -x hip if its suffix is unusual.")
    if invocation.mode != "link" and invocation.output and len(invocation.sources) > 1:
        raise SetupError("-o names one file, but there are several sources. Compile each alone.")
    for source, _ in invocation.sources:
        if not Path(source).exists():
            raise SetupError(f"{source} does not exist.")
        if Path(invocation.output).is_file() and Path(invocation.output).samefile(source):
            raise SetupError(f"the output would overwrite {source}. Give -o another name.")
    with tempfile.TemporaryDirectory() as work:
        return 0 if _build(toolchain, invocation, Path(work)) else 1


def _build(toolchain: Toolchain, invocation: Invocation, work: Path) -> bool:
    mode = invocation.mode
    objects = []
    for number, (name, language) in enumerate(invocation.sources):
        source = Path(name)
        if toolchain.uses_shell and not (is_plain(name) and is_plain(source.resolve())):
            source = source.absolute()  # only an absolute path gets an alias
        if mode == "link":
            objects.append(work / f"{number}.o")
            output = str(objects[-1])
        else:
            defaults = {"object": f"{source.stem}.o", "genco": f"{source.stem}.code"}
            output = invocation.output or defaults.get(mode, "")
        attempts = compile_commands(
            toolchain, source, language, invocation.flags, [INCLUDE], mode.replace("link", "object")
        )
        if not _run_first_that_works(toolchain, attempts, output, work):
            return False
    if mode != "link":
        return True
    command = link_command(toolchain, objects, invocation.flags)
    return _run_first_that_works(toolchain, [command], invocation.output or "a.out", work)


def _run_first_that_works(
    toolchain: Toolchain, attempts: list[list[str]], output: str, work: Path
) -> bool:
    detour = toolchain.uses_shell and not is_plain(output)
    written = str(work / "output") if detour else output
    for command in attempts:
        is_last = command is attempts[-1]
        if toolchain.uses_shell:
            command = with_aliases(command, machine_folder() / "links")
        finished = subprocess.run(
            [*command, "-o", written] if written else command,
            stderr=None if is_last else subprocess.PIPE,
            check=False,
        )
        if finished.returncode == 0:
            sys.stderr.buffer.write(finished.stderr or b"")
            if detour:
                shutil.move(written, output)
            return True
    return False


if __name__ == "__main__":
    try:
        sys.exit(compile_program(Toolchain.load(Path(sys.argv[1])), sys.argv[2:]))
    except SetupError as error:
        sys.exit(f"hipcc: error: {error}")
