"""One of the suite's tests as a flat project of its own."""

import os
import re
import shlex
from dataclasses import dataclass
from pathlib import Path
from string import Template

from hiplit.errors import SetupError
from hiplit.files import PROJECT
from hiplit.flags import parse_invocation, words_of
from hiplit.plan import Target, plan_file
from hiplit.support import INCLUDE
from hiplit.tree import Tree

_TEMPLATES = Path(__file__).with_name("templates")
_BRIDGE = PROJECT / "platforms/nvidia"
_QUOTED_INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)
_PATH_BEFORE_NAME = re.compile(r"(?<=[ /])(?:\.\./)+(?:\w+/)*(?=\w+\.\w+)")


@dataclass(frozen=True)
class _Product:
    name: str
    sources: list[Path]
    flags: list[str]
    is_code_object: bool

    def hipcc_words(self) -> list[str]:
        mode = ["--genco"] if self.is_code_object else []
        return [*mode, *self.flags, *(source.name for source in self.sources), "-o", self.name]


def standalone_files(test: Path) -> dict[str, str]:
    """Contents by file name."""
    products = {platform: _products(test, platform) for platform in ("amd", "nvidia")}
    sources = [source for listed in products.values() for p in listed for source in p.sources]
    files = _flattened(sources)
    for header in _BRIDGE.rglob("*.h"):
        files[f"nvidia/{header.relative_to(_BRIDGE)}"] = header.read_text()

    cases = plan_file(Tree(PROJECT), test, "amd")
    runs = [
        shlex.join([f"./{case.command[0]}", *case.command[1:]])
        for case in cases
        if not case.excluded
    ]
    values = {
        "name": test.stem,
        "path": test.relative_to(PROJECT),
        "hipcc": "\n".join(
            shlex.join(["hipcc", "-std=c++17", *p.hipcc_words()]) for p in products["amd"]
        ),
        "runs": "\n".join(runs),
        **{
            platform: "\n  ".join(map(_cmake_call, listed)) for platform, listed in products.items()
        },
    }
    for name in ("CMakeLists.txt", "README.md"):
        files[name] = _Template((_TEMPLATES / f"{name}.in").read_text()).substitute(values)
    return files | {"LICENSE": (PROJECT / "LICENSE").read_text()}


class _Template(Template):
    delimiter = "@"  # CMake and the shell use the dollar sign


def _products(test: Path, platform: str) -> list[_Product]:
    cases = plan_file(Tree(PROJECT), test, platform)
    if not cases or cases[0].error:
        raise SetupError(cases[0].error if cases else f"{test} has no HIT block, so is no test.")
    return [_product(target, platform) for target in cases[0].targets if not target.excluded]


def _product(target: Target, platform: str) -> _Product:
    directive, source = target.directive, target.source
    words = [source.expand(word) for word in directive.words[1:]]
    if directive.kind == "BUILD":
        keywords = ["HIPCC", "NVCC" if platform == "nvidia" else "CLANG", "LINK"]
        flags = [word for name in keywords for word in directive.options.get(f"{name}_OPTIONS", [])]
        return _Product(target.name, [source.path.parent / word for word in words], flags, False)
    invocation = parse_invocation(words[1:])
    if words[0] != "%hc" or invocation.mode not in ("link", "genco"):
        raise SetupError(
            f"{source.path}:{directive.line}: only a plain %hc command can be exported."
        )
    flags = words_of(flag for flag in invocation.flags if not flag[0].startswith(("-I", "-std")))
    sources = [Path(path) for path, _ in invocation.sources]
    return _Product(Path(invocation.output).name, sources, flags, invocation.mode == "genco")


def _cmake_call(product: _Product) -> str:
    function = "hip_code_object" if product.is_code_object else "hip_program"
    sources = " ".join(source.name for source in product.sources)
    flags = f" FLAGS {' '.join(product.flags)}" if product.flags else ""
    return f"{function}({product.name} SOURCES {sources}{flags})"


def _flattened(sources: list[Path]) -> dict[str, str]:
    """The sources and their own headers, with includes and directives that suit one folder."""
    origins: dict[str, Path] = {}
    files = {}
    pending = list(sources)
    while pending:
        path = Path(os.path.normpath(pending.pop()))
        if origins.setdefault(path.name, path) != path:
            raise SetupError(f"{path} and {origins[path.name]} cannot share one folder.")
        if path.name not in files:
            text = path.read_text()
            for name in _QUOTED_INCLUDE.findall(text):
                # None is found for an include within a string, in code compiled at run time.
                pending += [at / name for at in (path.parent, INCLUDE) if (at / name).exists()][:1]
            text = _QUOTED_INCLUDE.sub(lambda match: f'#include "{Path(match[1]).name}"', text)
            files[path.name] = re.sub(
                r"(?m)^ \* BUILD.*", lambda line: _PATH_BEFORE_NAME.sub("", line[0]), text
            )
    return files
