"""The tests as other tools want them: CTest's list, and clangd's compile commands.

CMake runs `python -m hiplit.integrations ctest|clangd BUILD`.
"""

import json
import re
import sys
from pathlib import Path

from hiplit.dependencies import require
from hiplit.errors import SetupError
from hiplit.files import PACKAGE, PROJECT, write_atomically
from hiplit.toolchain import Toolchain
from hiplit.tree import SOURCE_SUFFIXES, Tree


def ctest_script(toolchain: Toolchain) -> str:
    """Each test goes through the driver, which builds it and gives the verdict."""
    require("lit")
    from hiplit.discovery import discover, name_of

    lines = []
    for case in discover(Tree(PROJECT), [PROJECT], toolchain.platform):
        name = name_of(case)
        command = [sys.executable, "-m", "hiplit", "run", str(case.source.path)]
        command += [f"--toolchain={toolchain.folder}", f"--filter=^{re.escape(name)}$"]
        properties = ["SKIP_REGULAR_EXPRESSION", "NOTHING WAS TESTED"]
        properties += ["ENVIRONMENT", f"PYTHONPATH={PACKAGE.parent}"]
        properties += ["LABELS", ";".join([case.source.label[-1], *sorted(case.script.tags)])]
        lines.append(f"add_test({_quoted([name, *command])})")
        lines.append(f"set_tests_properties({_quoted([name, 'PROPERTIES', *properties])})")
    return "\n".join(lines) + "\n"


def _quoted(words: list[str]) -> str:
    return " ".join(f"[==[{word}]==]" for word in words)


def compile_commands(toolchain: Toolchain) -> str:
    """Commands for clang's front end, whichever compiler does the building."""
    includes = [f"-I{PROJECT / 'include'}", "-std=c++17", "-Wall", "-Wextra"]
    entries = [
        {
            "directory": str(path.parent),
            "file": str(path),
            "arguments": ["clang++", *toolchain.editor_flags, *includes, "-c", str(path)],
        }
        for folder in ("tests", "src")
        for path in sorted((PROJECT / folder).rglob("*"))
        if path.suffix in SOURCE_SUFFIXES
    ]
    return json.dumps(entries, indent=1) + "\n"


if __name__ == "__main__":
    build = Path(sys.argv[2])
    try:
        if sys.argv[1] == "ctest":
            write_atomically(build / "hiplit_tests.cmake", ctest_script(Toolchain.load(build)))
        else:
            write_atomically(
                build / "compile_commands.json", compile_commands(Toolchain.load(build))
            )
    except SetupError as error:
        sys.exit(str(error))
