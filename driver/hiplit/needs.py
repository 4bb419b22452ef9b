"""Which targets a test needs. The original built a whole tree first, so tests name few of them."""

import os
import re
from functools import cache
from itertools import pairwise
from pathlib import Path

from hiplit import support
from hiplit.errors import BuildError, closest
from hiplit.plan import Case, Target, plan_folder
from hiplit.recipes import Recipe
from hiplit.tree import Tree

# A string in a source that may name a built file: "blur.code", "./directed_tests/ipc/helper".
_FILE_LITERAL = re.compile(rb'(?<!include)(?<!include )"([\w+-]*[./][\w./+-]+)[" ]')
_BUILT_ANYWHERE = re.compile(r"\./.*|.*directed_tests/.*|.*\.(code|co|hsaco|so|ptx|cubin|fatbin)")


def stated_targets(case: Case, tree: Tree, platform: str) -> list[Target]:
    """Its file's targets, its executable's, and what they depend on, in the order to build them."""
    folder = case.source.path.parent
    own = [target for target in case.targets if not target.excluded]
    wanted = sorted(own, key=lambda target: target.directive.kind != "CMAKECMD")
    if case.command and not _makers(case.command[0], own):
        wanted += _makers(case.command[0], _live(_targets_in(tree, folder, platform)))[:1]
    return with_dependencies(wanted, case.targets, tree, platform)


def excluded_executable(case: Case, tree: Tree, platform: str) -> str:
    """Why the test's executable, which another file builds, is not built here; or nothing."""
    if not case.command or _makers(case.command[0], list(case.targets)):
        return ""
    makers = _makers(case.command[0], _targets_in(tree, case.source.path.parent, platform))
    return (
        f"{makers[0].source.path.name}: {makers[0].excluded}"
        if makers and not _live(makers)
        else ""
    )


def with_dependencies(
    wanted: list[Target], own: tuple[Target, ...], tree: Tree, platform: str
) -> list[Target]:
    ordered: dict[tuple[Path, str], Target] = {}

    def visit(target: Target, chain: tuple[str, ...]) -> None:
        place = f"{target.source.path}:{target.directive.line}: error:"
        if target.name in chain:
            raise BuildError(f"{place} DEPENDS is circular: {' -> '.join([*chain, target.name])}")
        if (target.source.path, target.name) in ordered:
            return
        for word in target.directive.options.get("DEPENDS", []):
            name = target.source.expand(word)
            known = list(own)
            if not any(other.name == name for other in _live(known)):
                known = _targets_in(tree, target.source.path.parent, platform)
            if not (found := [other for other in known if other.name == name]):
                guess = closest(name, [other.name for other in known], 0.6)
                advice = f"; did you mean '{guess}'?" if guess else ""
                raise BuildError(f"{place} no target '{name}' in this folder{advice}")
            for dependency in _live(found)[:1]:
                visit(dependency, (*chain, target.name))
        ordered[target.source.path, target.name] = target

    for target in wanted:
        visit(target, ())
    return list(ordered.values())


def mentioned_targets(case: Case, recipes: list[Recipe], tree: Tree, platform: str) -> list[Target]:
    """Other files' targets whose names the test's sources or arguments spell out."""
    names = set(case.command[1:])
    for recipe in recipes:
        sources = [source for source in recipe.sources if not support.is_ours(source)]
        for _, text in support.included_texts(sources, recipe.includes):
            names.update(map(os.fsdecode, _FILE_LITERAL.findall(text)))
    found = []
    for name in sorted(names):
        if not re.search(r"[./][A-Za-z]", name) or _makers(name, _live(list(case.targets))):
            continue
        makers = _makers(name, _live(_targets_in(tree, case.source.path.parent, platform)))
        if not makers and _BUILT_ANYWHERE.fullmatch(name):
            everywhere = [
                t for at in tree.folders(tree.root) for t in _targets_in(tree, at, platform)
            ]
            makers = _makers(name, _live(everywhere))
        found += makers[:1]
    return found


def _live(targets: list[Target]) -> list[Target]:
    return [target for target in targets if not target.excluded]


def _makers(path: str, targets: list[Target]) -> list[Target]:
    """The targets that have the name of this file, or write a file of that name."""
    name = os.path.basename(path)

    def makes(target: Target) -> bool:
        words = target.directive.words
        outputs = [word for option, word in pairwise(words) if option == "-o"]
        return name in [
            os.path.basename(target.source.expand(word)) for word in [words[0], *outputs]
        ]

    return list(filter(makes, targets))


@cache
def _targets_in(tree: Tree, folder: Path, platform: str) -> list[Target]:
    by_file = {case.source.path: case.targets for case in plan_folder(tree, folder, platform)}
    return [target for targets in by_file.values() for target in targets]
