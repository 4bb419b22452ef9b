"""Fills a toolchain's commands in with sources and options."""

import re
from collections.abc import Iterable
from pathlib import Path

from hiplit import flags as flag_rules
from hiplit.flags import Flag, words_of
from hiplit.toolchain import Toolchain

_PLAIN_LINK_WORD = re.compile(r"-[lLO].*|[^-].*\.o")


def compile_commands(
    toolchain: Toolchain,
    source: Path,
    language: str,
    flags: list[Flag],
    includes: Iterable[Path],
    mode: str = "object",
) -> list[list[str]]:
    """The command as written, then any without its dated flags, to try if that is refused. Each
    lacks only its output."""
    flags = flag_rules.for_compiling(flags)
    search = [f"-I{folder}" for folder in includes]
    action = {"object": ["-c"], "genco": toolchain.genco_flags, "inspect": []}[mode]
    attempts = [flags, flag_rules.modernised(flags)]
    return [
        [*_compiler_with(toolchain, language, attempt), *search, *action, str(source)]
        for attempt in (attempts if attempts[0] != attempts[1] else attempts[:1])
    ]


def _compiler_with(toolchain: Toolchain, language: str, flags: list[Flag]) -> list[str]:
    if language != "hip":
        flags = [flag for flag in flags if not flag_rules.is_architecture(flag)]
    if language == "c":
        flags = [flag for flag in flags if not flag_rules.is_cxx_standard(flag)]
        return [*toolchain.compile_c, *words_of(flags)]
    if not any(map(flag_rules.is_cxx_standard, flags)):
        flags = [("-std=c++17",), *flags]
    if language != "hip":
        return [*toolchain.compile_host, *words_of(flags)]
    names_architecture = any(map(flag_rules.is_architecture, flags))
    return [
        *toolchain.compile_hip,
        *([] if names_architecture else toolchain.arch_flags),
        *words_of(flags),
    ]


def link_command(toolchain: Toolchain, objects: Iterable[Path], flags: list[Flag]) -> list[str]:
    words = words_of(flag_rules.modernised(flag_rules.for_linking(flags)))
    start = [*toolchain.link, *toolchain.arch_flags]
    if toolchain.link_plain and all(map(_PLAIN_LINK_WORD.fullmatch, words)):
        start = toolchain.link_plain
    return [*start, *map(str, objects), *words, *toolchain.link_libraries]
