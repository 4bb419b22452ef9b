"""Finds the tests under the paths that the user gave, looking at nothing else."""

import os
import re
from pathlib import Path

from hiplit.errors import SetupError
from hiplit.files import PROJECT
from hiplit.output import printable
from hiplit.plan import Case, plan_file, without_duplicates
from hiplit.tree import Tree, candidate_files


def resolve_paths(words: list[str]) -> list[Path]:
    """No path means the suite. Its own paths, such as tests/memory, work from any folder."""
    paths = []
    for word in words:
        path = Path(word)
        if not path.exists() and path.parts[:1] == ("tests",):
            path = PROJECT / path
        if not path.exists():
            raise SetupError(f"{word} does not exist.")
        # A linked file belongs to the folder of its link.
        paths.append(path.resolve() if path.is_dir() else path.parent.resolve() / path.name)
    return paths or [PROJECT]


def find_tree(paths: list[Path], root: Path | None) -> Tree:
    if root is not None:
        tree = Tree(root.resolve())
        for path in paths:
            if not path.is_relative_to(tree.root):
                raise SetupError(f"{path} is not under --root {root}.")
        return tree
    trees = {Tree.holding(path) for path in paths}
    if len(trees) > 1 and any(tree.is_suite for tree in trees):
        raise SetupError("the paths mix the suite with another tree. Run them one at a time.")
    return Tree(Path(os.path.commonpath([tree.root for tree in trees])))


def name_parts(case: Case) -> tuple[str, ...]:
    return tuple(printable(part).replace("\n", " ") for part in (*case.source.label, case.name))


def name_of(case: Case) -> str:
    return "/".join(name_parts(case))


def discover(tree: Tree, paths: list[Path], platform: str, build: Path | None = None) -> list[Case]:
    """In order of name. Nothing in `build` is a test."""
    named_by_folder: dict[Path, dict[Path, bool]] = {}
    for path in paths:
        if path.is_dir():
            for folder in tree.folders(path, build):
                files = named_by_folder.setdefault(folder, {})
                files |= {file: files.get(file, False) for file in candidate_files(folder)}
        else:
            named_by_folder.setdefault(path.parent, {})[path] = True
    cases = []
    for files in named_by_folder.values():
        plans = [plan_file(tree, file, platform, named=named) for file, named in files.items()]
        cases += without_duplicates(plans)
    if not cases:
        listed = ", ".join(map(str, paths))
        raise SetupError(
            f"no file under {listed} has a HIT block. Name a file to run it without one."
        )
    return sorted(cases, key=name_of)


def matching(
    cases: list[Case],
    platform: str,
    wanted: re.Pattern[str] | None,
    unwanted: re.Pattern[str] | None,
) -> list[Case]:
    """Patterns are searched for in a test's full name, as lit does, and in its file's path."""

    def matches(pattern: re.Pattern[str], case: Case) -> bool:
        name = name_of(case)
        file = "/".join([*case.source.label, case.source.path.name])
        return any(map(pattern.search, [name, f"{platform} :: {name}", file]))

    return [
        case
        for case in cases
        if (wanted is None or matches(wanted, case)) and not (unwanted and matches(unwanted, case))
    ]
