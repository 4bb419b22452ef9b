"""From a command line to a session and the tests that it selects."""

import argparse
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from hiplit import options
from hiplit.discovery import discover, find_tree, matching, resolve_paths
from hiplit.errors import SetupError
from hiplit.files import default_build_folder
from hiplit.plan import Case
from hiplit.session import Session, Settings
from hiplit.tree import Tree


def build_folder(args: argparse.Namespace, tree: Tree) -> Path:
    configured = options.configured_folder(args) if tree.is_suite else None
    return Path(args.build_dir or configured or default_build_folder(tree.root)).resolve()


def select_cases(args: argparse.Namespace) -> tuple[Tree, list[Case]]:
    """Needs no toolchain. Raises SetupError if nothing is selected."""
    paths = resolve_paths(args.paths)
    tree = find_tree(paths, args.root)
    platform = options.chosen_platform(args)
    found = discover(tree, paths, platform, build_folder(args, tree))
    cases = matching(found, platform, args.filter, args.filter_out)
    if args.num_shards or args.run_shard:
        if not (args.num_shards and args.run_shard) or args.run_shard > args.num_shards:
            raise SetupError("give both --num-shards M and --run-shard N, with N from 1 to M.")
        cases = cases[args.run_shard - 1 :: args.num_shards]
    if not cases:
        raise SetupError(f"the filter or shard selects none of the {len(found)} tests.")
    return tree, cases


def open_session(
    args: argparse.Namespace, tree: Tree, settings: Settings, held: ExitStack
) -> Session:
    """Sets the toolchain up. For a session that runs tests, go on with `.on_device()`."""
    if options.configured_folder(args) == options.PREBUILT:
        if not tree.is_suite or settings.build_only:
            raise SetupError(
                "this installation holds finished binaries. To build, give --build-dir."
            )
        settings = replace(settings, prebuilt=True)
    toolchain = options.chosen_toolchain(args, held, prebuilt=settings.prebuilt)
    return Session.create(tree, toolchain, build_folder(args, tree), settings)
