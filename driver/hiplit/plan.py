"""Turns a file's directives into what is built and what is run on one platform."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from hiplit.directives import Directive, Script, parse_script
from hiplit.errors import DirectiveError
from hiplit.exclusions import exclusion
from hiplit.output import printable
from hiplit.tree import SOURCE_SUFFIXES, Tree, candidate_files

LARGEST_SOURCE = 16 << 20
_MAY_HOLD_DIRECTIVES = re.compile(rb"HIT_START|hit_start|Hit_Start| \* (?:BUILD|TEST)")
_TOKEN = re.compile(r"%(?:hip-path|rocm-path|cxx|hc|cc|[stSTB])")


@dataclass(frozen=True)
class Source:
    """A file with directives."""

    path: Path
    label: tuple[str, ...]

    def values(self) -> dict[str, str]:
        """The substitutions that do not depend on the toolchain."""
        return {
            "%s": self.path.name,
            "%t": self.path.stem,
            "%S": str(self.path.parent),
            "%T": "/".join(self.label) or ".",
        }

    def expand(self, word: str) -> str:
        return substitute(word, self.values())


def substitute(word: str, values: dict[str, str]) -> str:
    """One pass, so that a value which itself holds a token stays as it is."""
    return _TOKEN.sub(lambda token: values.get(token[0], token[0]), word)


@dataclass(frozen=True)
class Target:
    name: str
    source: Source
    directive: Directive
    excluded: str  # why it is not built here, if it is not


@dataclass(frozen=True)
class Case:
    """One row of the results."""

    name: str  # within the source's label
    source: Source
    line: int = 1
    script: Script = field(default_factory=Script)
    targets: tuple[Target, ...] = ()  # all those of its file
    command: tuple[str, ...] = ()  # executable and arguments; none if the file is only built
    excluded: str = ""
    error: str = ""


def plan_file(tree: Tree, path: Path, platform: str, *, named: bool = False) -> list[Case]:
    """A file that the user `named` is a test even without directives."""
    source = Source(path, tree.label(path.parent))
    try:
        script = _read_script(path) or (_default_script(path) if named else None)
        if script is None:
            return []
        legacy = tree.legacy_tests_folder(path.parent)
        if legacy is not None and path.is_relative_to(legacy / "performance"):
            script.tags.add("benchmark")
        return _cases(source, script, platform)
    except DirectiveError as error:
        return [_failure(source, error)]


def plan_folder(tree: Tree, folder: Path, platform: str) -> list[Case]:
    return without_duplicates([plan_file(tree, path, platform) for path in candidate_files(folder)])


def without_duplicates(files: list[list[Case]]) -> list[Case]:
    """The cases of one folder's files. A file that repeats a live name fails instead."""
    owners: dict[tuple[str, str], str] = {}
    cases = []
    for own in filter(None, files):
        source = own[0].source
        claims = [("test", case.name, case.line) for case in own if not case.excluded]
        claims += [("target", t.name, t.directive.line) for t in own[0].targets if not t.excluded]
        claimed: dict[tuple[str, str], str] = {}
        for kind, name, line in claims:
            if first := owners.get((kind, name)) or claimed.get((kind, name)):
                fix = "name one with TEST_NAMED" if kind == "test" else "rename one"
                message = f"duplicate {kind} name '{name}', first used at {first}; {fix}"
                cases.append(_failure(source, DirectiveError(line, message)))
                break
            claimed[kind, name] = f"{source.path.name}:{line}"
        else:
            owners.update(claimed)
            cases += own
    return _with_distinct_names(cases)


def _with_distinct_names(cases: list[Case]) -> list[Case]:
    """An excluded test may share its name with one that runs; its row says where it stands."""
    taken = {case.name for case in cases if not case.excluded}
    distinct = []
    for case in cases:
        name = case.name
        while case.excluded and name in taken:
            name = f"{name}@{case.line}"
        taken.add(name)
        distinct.append(case if name == case.name else replace(case, name=name))
    return distinct


def _failure(source: Source, error: DirectiveError) -> Case:
    message = f"{source.path}:{error.line}: error: {error.message}"
    return Case(source.path.name, source, error.line, error=printable(message))


def _read_script(path: Path) -> Script | None:
    is_source = path.suffix.lower() in SOURCE_SUFFIXES
    try:
        with path.open("rb") as file:
            data = file.read(1 << 16)
            if data.startswith((b"\xff\xfe", b"\xfe\xff")) and is_source:
                raise DirectiveError(1, "the file is UTF-16, which compilers refuse; save as UTF-8")
            if b"\0" in data and not is_source:
                return None
            if len(data) == 1 << 16:
                data += file.read(LARGEST_SOURCE + 1 - len(data))
    except OSError as error:
        raise DirectiveError(1, f"cannot read the file: {error.strerror}") from None
    may_hold_directives = _MAY_HOLD_DIRECTIVES.search(data) is not None
    if len(data) > LARGEST_SOURCE and (is_source or may_hold_directives):
        raise DirectiveError(1, f"the file is over the limit of {LARGEST_SOURCE >> 20} MiB")
    return (
        parse_script(data.decode("utf-8-sig", "surrogateescape")) if may_hold_directives else None
    )


def _default_script(path: Path) -> Script:
    if path.suffix.lower() not in SOURCE_SUFFIXES:
        raise DirectiveError(1, f"no HIT block, and not a source ({' '.join(SOURCE_SUFFIXES)})")
    return Script([Directive("DEFAULT", 1, ["%t", "%s"], {}), Directive("TEST", 1, ["%t"], {})])


def _why_not(directive: Directive, platform: str) -> str:
    if directive.disabled_as:
        return f"disabled as '{directive.disabled_as}:' on line {directive.line}"
    words = exclusion(directive.options, platform)
    return f"{words} on line {directive.line}" if words else ""


def _target(source: Source, directive: Directive, platform: str) -> Target:
    name = source.expand(directive.words[0])
    if directive.kind == "CMAKECMD":
        name = f"{source.path.name}:{directive.line}:{' '.join(directive.words)}"
    elif directive.kind == "BUILD" and (name.startswith("/") or ".." in name.split("/")):
        raise DirectiveError(directive.line, f"the target '{name}' leaves the build folder")
    return Target(name, source, directive, _why_not(directive, platform))


def _cases(source: Source, script: Script, platform: str) -> list[Case]:
    tests = [d for d in script.directives if d.kind in ("TEST", "TEST_NAMED")]
    builds = [d for d in script.directives if d.kind not in ("TEST", "TEST_NAMED")]
    targets = tuple(_target(source, directive, platform) for directive in builds)
    live = {target.name for target in targets if not target.excluded}
    dropped = {target.name: target.excluded for target in targets if target.name not in live}
    if not tests:
        excluded = "" if live else next(iter(dropped.values()), "its HIT block has no directive")
        return [Case(source.path.name, source, 1, script, targets, excluded=excluded)]

    cases = []
    for test in tests:
        executable, *arguments = test.words
        if test.kind == "TEST_NAMED":
            name = arguments.pop(0)
        else:
            name = re.sub("%[ST]/", "", "".join(test.words))
        command = tuple(source.expand(word) for word in [executable, *arguments])
        excluded = _why_not(test, platform) or dropped.get(command[0], "")
        name = source.expand(name) + ".tst"
        cases.append(Case(name, source, test.line, script, targets, command, excluded))
    return cases
