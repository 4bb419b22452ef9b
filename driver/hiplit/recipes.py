"""The steps that build one target, worked out from its directive."""

import os
import re
import shlex
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from hiplit import support
from hiplit.compiler import compile_commands, link_command
from hiplit.dependencies import find_cmake
from hiplit.errors import BuildError
from hiplit.files import PACKAGE, digest
from hiplit.flags import (
    Flag,
    Invocation,
    grouped,
    is_architecture,
    language_of,
    linked_files,
    parse_invocation,
)
from hiplit.plan import Target, substitute
from hiplit.steps import Step
from hiplit.toolchain import Toolchain
from hiplit.tree import SOURCE_SUFFIXES, Tree

_SHELL_SYNTAX = re.compile(r"""[|&;<>()$`\\"'*?\[#~]""")
_SUPPORT_FLAGS: list[Flag] = [("-O2",), ("-fPIC",), ("-Wall",), ("-Wextra",)]


@dataclass(frozen=True)
class Recipe:
    steps: list[Step]  # in order; the last makes the target
    sources: list[Path]
    includes: list[Path]


@dataclass(frozen=True)
class Recipes:
    toolchain: Toolchain
    tree: Tree
    outputs: Path  # the build root: binaries land below it, and commands run in it

    def for_target(self, target: Target) -> Recipe:
        kind = target.directive.kind
        if kind == "CMAKECMD":
            words = [substitute(word, self._values(target)) for word in target.directive.words]
            step = Step(self._home(target), [[find_cmake(), "-E", *words]], self.outputs)
            return Recipe([step], [], [])
        return self._command(target) if kind == "BUILD_CMD" else self._program(target)

    def for_support_program(self, source: Path) -> Recipe:
        """A program of the driver's own, kept with the toolchain."""
        folder = self.toolchain.folder / "programs"
        compiling = self._object(source, "hip", grouped(self.toolchain.suite_flags), [], folder)
        flags = self._relative_run_path(self.outputs.parent / folder.name / source.stem)
        linking = self._link(folder / f".{source.stem}", [compiling], flags, folder / source.stem)
        return Recipe([compiling, linking], [source], [])

    def _program(self, target: Target) -> Recipe:
        directive, source = target.directive, target.source
        folder = source.path.parent
        words = [source.expand(word) for word in directive.words[1:]]
        if directive.kind == "DEFAULT":
            words += support.implied_sources(source.path)
        sources = self._resolve(folder, words)

        def flags(*keywords: str) -> list[Flag]:
            listed = [word for keyword in keywords for word in directive.options.get(keyword, [])]
            return grouped(substitute(word, self._values(target)) for word in listed)

        nvidia = self.toolchain.platform == "nvidia"
        compile_flags = flags("HIPCC_OPTIONS", "NVCC_OPTIONS" if nvidia else "CLANG_OPTIONS")
        link_flags = flags("NVCC_OPTIONS", "LINK_OPTIONS") if nvidia else flags("LINK_OPTIONS")
        if any(map(is_architecture, compile_flags)):
            # A test written for other GPUs must still run on this one.
            compile_flags += grouped(self.toolchain.arch_flags)
        if self.tree.is_suite:
            compile_flags = grouped(self.toolchain.suite_flags) + compile_flags

        includes = self._includes(folder, sources)
        objects = [self._compile(s, language_of(s), compile_flags, includes) for s in sources]
        output = self.outputs.joinpath(*source.label, target.name)
        link_flags += self._relative_run_path(output)
        linking = self._link(self._home(target), objects, link_flags, output)
        return Recipe([*objects, linking], sources, includes)

    def _command(self, target: Target) -> Recipe:
        written = target.directive.words[1:]
        values = self._values(target)
        if written[0] == "%hc" and not _SHELL_SYNTAX.search(" ".join(written)):
            invocation = parse_invocation(substitute(word, values) for word in written[1:])
            single = len(invocation.sources) == 1 and invocation.mode != "inspect"
            if invocation.output and (single or invocation.mode == "link"):
                return self._hipcc(target, invocation)
        return self._shell(target, written, values)

    def _hipcc(self, target: Target, invocation: Invocation) -> Recipe:
        """A plain %hc command is built as a BUILD is: only when needed, and never in part."""
        languages = {
            path: language
            for word, language in invocation.sources
            for path in self._resolve(target.source.path.parent, [str(self.outputs / word)])
        }
        includes = self._includes(target.source.path.parent, list(languages))
        flags = [self._absolute(flag) for flag in invocation.flags]
        output = self.outputs / invocation.output
        if invocation.mode != "link" and len(languages) == 1:
            [(path, language)] = languages.items()
            attempts = compile_commands(
                self.toolchain, path, language, flags, includes, invocation.mode
            )
            steps = [Step(self._home(target), attempts, self.outputs, output, [path], True)]
        else:
            steps = [
                self._compile(path, language, flags, includes)
                for path, language in languages.items()
            ]
            if invocation.mode == "link":
                flags += self._relative_run_path(output)
                steps.append(self._link(self._home(target), steps, flags, output))
            else:
                # A partial link stands in for one object where ours takes several sources.
                files = [step.output for step in steps if step.output]
                files += linked_files(flags, self.outputs)
                command = ["ld", "-r", *map(str, files)]
                steps.append(Step(self._home(target), [command], self.outputs, output, files))
        return Recipe(steps, list(languages), includes)

    def _shell(self, target: Target, written: list[str], values: dict[str, str]) -> Recipe:
        folder = target.source.path.parent
        words, sources = [], []
        for word in written:
            expanded = substitute(word, values)
            if expanded.endswith(SOURCE_SUFFIXES) and not _SHELL_SYNTAX.search(word):
                found = support.resolve_source(self.tree, folder, str(self.outputs / expanded))
                sources += found
                if not (self.outputs / expanded).exists() and found[0].exists():
                    words.append(shlex.join(map(str, found)))
                    continue
            words.append(_substitute_for_shell(word, values, " ".join(words)))
        includes = self._includes(folder, sources)
        search = [*self.toolchain.include_dirs, *map(str, includes)]
        variables = {
            "HIPLIT_PYTHON": sys.executable,
            "PYTHONPATH": _prepended([str(PACKAGE.parent)], "PYTHONPATH"),
            "C_INCLUDE_PATH": _prepended(search, "C_INCLUDE_PATH"),
            "CPLUS_INCLUDE_PATH": _prepended(search, "CPLUS_INCLUDE_PATH"),
            "LIBRARY_PATH": _prepended(self.toolchain.library_dirs, "LIBRARY_PATH"),
            "LD_RUN_PATH": _prepended(self.toolchain.library_dirs, "LD_RUN_PATH"),
        }
        variables = {name: value for name, value in variables.items() if value}
        self.outputs.joinpath(*target.source.label).mkdir(parents=True, exist_ok=True)
        command = ["/bin/sh", "-c", " ".join(words)]
        step = Step(self._home(target), [command], self.outputs, variables=variables)
        return Recipe([step], sources, includes)

    def _values(self, target: Target) -> dict[str, str]:
        return target.source.values() | {
            "%B": str(self.outputs.joinpath(*target.source.label)),
            "%hc": str(self.toolchain.folder / "hipcc"),
            "%hip-path": self.toolchain.hip_path,
            "%rocm-path": self.toolchain.rocm_path,
            "%cc": "cc",
            "%cxx": "c++",
        }

    def _absolute(self, flag: Flag) -> Flag:
        """Only absolute paths get aliases."""
        return flag if flag[0].startswith("-") else (str(self.outputs / flag[0]),)

    def _resolve(self, folder: Path, words: Sequence[str]) -> list[Path]:
        sources = [
            path for word in words for path in support.resolve_source(self.tree, folder, word)
        ]
        return list(dict.fromkeys(sources))

    def _includes(self, folder: Path, sources: list[Path]) -> list[Path]:
        return support.include_folders(self.tree, folder, sources, self.outputs / ".hiplit/shims")

    def _home(self, target: Target) -> Path:
        return self.outputs / ".hiplit/targets" / digest(target.source.label, target.name)

    def _compile(
        self, source: Path, language: str, flags: list[Flag], includes: list[Path]
    ) -> Step:
        if support.is_ours(source):
            # It has no kernels and takes no directive's flags, so one quick compile serves all.
            folder = self.toolchain.folder / "support"
            return self._object(source, "c++", _SUPPORT_FLAGS, [support.INCLUDE], folder)
        return self._object(source, language, flags, includes, self.outputs)

    def _object(
        self, source: Path, language: str, flags: list[Flag], includes: list[Path], root: Path
    ) -> Step:
        attempts = compile_commands(self.toolchain, source, language, flags, includes)
        home = root / ".hiplit/objects" / digest(attempts)
        return Step(home, attempts, root, home / "object.o", [source], lists_headers=True)

    def _link(self, home: Path, objects: list[Step], flags: list[Flag], output: Path) -> Step:
        files = [step.output for step in objects if step.output]
        if not files and not flags:
            raise BuildError("the command names nothing to build")
        command = link_command(self.toolchain, files, flags)
        return Step(
            home, [command], self.outputs, output, [*files, *linked_files(flags, self.outputs)]
        )

    def _relative_run_path(self, output: Path) -> list[Flag]:
        """Lets an installed copy of a binary find the CPU runtime, in lib under its build root."""
        if self.toolchain.platform != "cpu":
            return []
        return [(f"-Wl,-rpath,$ORIGIN/{os.path.relpath(self.outputs / 'lib', output.parent)}",)]


def _prepended(folders: list[str], variable: str) -> str:
    return os.pathsep.join(filter(None, [*folders, os.environ.get(variable)]))


def _substitute_for_shell(word: str, values: dict[str, str], before: str) -> str:
    """Each value stays one literal word, whatever quotes the command has opened around it."""
    result = ""
    for piece in re.split("(?=%)", word):
        quote = _open_quote(f"{before} {result}")
        quoted = {token: f"{quote}{shlex.quote(value)}{quote}" for token, value in values.items()}
        result += substitute(piece, quoted)
    return result


def _open_quote(text: str) -> str:
    """The quote mark that is still open at the end of shell text, if any."""
    return re.sub(r"""^(?:\\.|'[^']*'|"(?:\\.|[^"\\])*"|[^'"\\])*""", "", text)[:1].strip("\\")
