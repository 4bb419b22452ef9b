"""Understands compiler command lines, as directives and users write them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from hiplit.tree import SOURCE_SUFFIXES

Flag = tuple[str, ...]  # an option, with its value if that is a word of its own

_WITH_VALUE = re.compile(
    r"-[IDULlox]|-(include|imacros|isystem|iquote|idirafter|MF|MT|MQ|mllvm|rdc|ccbin|arch|code)"
    r"|-X[a-z_]+|--?(std|gencode|maxrregcount)"
    r"|--(gpu-architecture|gpu-code|generate-code|(compiler|linker|ptxas)-options|default-stream)"
)
_LINK_ONLY = re.compile(
    r"-[Ll](?!ineinfo).*|-Wl,.*|-Xlinker.*|--?shared|-static.*|-rdynamic|[^-].*"
)
_COMPILE_ONLY = re.compile(r"-[IDUM].*|-i(nclude|macros|system|quote|dirafter).*|--?std.*|-Xclang")
_STANDARD = re.compile(r"--?std[= ](?:c|gnu)(\+\+)?(\w+)")
_OLD_STANDARDS = ("98", "03", "0x", "11", "1y", "14")
_ARCHITECTURE = re.compile(
    r"--?(arch|code|gencode|gpu-architecture|gpu-code|generate-code|offload-arch|amdgpu-target"
    r"|cuda-gpu-arch)([= ].*)?"
)
_RETIRED = re.compile(r"-Xclang -f(allow-half-arguments-and-returns|native-half.*)|-hc")
_MODES = {"-c": "object", "--genco": "genco"}
_INSPECTIONS = ("-E", "-S", "-M", "-MM", "-fsyntax-only")


def grouped(words: Iterable[str]) -> list[Flag]:
    flags: list[Flag] = []
    for word in (rest := iter(words)):
        value = next(rest, None) if _WITH_VALUE.fullmatch(word) else None
        flags.append((word,) if value is None else (word, value))
    return flags


def words_of(flags: Iterable[Flag]) -> list[str]:
    return [word for flag in flags for word in flag]


def for_compiling(flags: Iterable[Flag]) -> list[Flag]:
    return [flag for flag in flags if not _LINK_ONLY.fullmatch(flag[0])]


def for_linking(flags: Iterable[Flag]) -> list[Flag]:
    return [flag for flag in flags if not _COMPILE_ONLY.fullmatch(flag[0])]


def is_architecture(flag: Flag) -> bool:
    return _ARCHITECTURE.fullmatch(" ".join(flag)) is not None


def is_cxx_standard(flag: Flag) -> bool:
    match = _STANDARD.fullmatch(" ".join(flag))
    return match is not None and match[1] is not None


def modernised(flags: Iterable[Flag]) -> list[Flag]:
    """Without the old flags that today's compilers or headers may refuse."""

    def is_dated(flag: Flag) -> bool:
        text = " ".join(flag)
        old_standard = is_cxx_standard(flag) and text.endswith(_OLD_STANDARDS)
        return old_standard or is_architecture(flag) or _RETIRED.fullmatch(text) is not None

    return [flag for flag in flags if not is_dated(flag)]


def linked_files(flags: list[Flag], cwd: Path) -> Iterator[Path]:
    """The objects and libraries that link flags name, or may name."""
    values = ["".join(flag) for flag in flags]
    folders = [cwd / value[2:] for value in values if value.startswith("-L")]
    for value in values:
        if not value.startswith("-"):
            yield cwd / value
        elif value.startswith("-l"):
            yield from (at / f"lib{value[2:]}{end}" for at in folders for end in (".a", ".so"))


@dataclass
class Invocation:
    """A hipcc command line, taken apart."""

    mode: str = "link"  # or object, genco, or inspect for -E and its like
    sources: list[tuple[str, str]] = field(default_factory=list)  # path and language
    flags: list[Flag] = field(default_factory=list)
    output: str = ""


def language_of(source: str | Path) -> str:
    return "c" if str(source).endswith(".c") else "hip"


def parse_invocation(words: Iterable[str]) -> Invocation:
    invocation = Invocation()
    language = "none"
    for flag in grouped(words):
        word = flag[0]
        if word in _MODES:
            invocation.mode = _MODES[word] if invocation.mode == "link" else invocation.mode
        elif word.startswith("-x"):
            language = "".join(flag)[2:].replace("cuda", "hip").replace("cu", "hip")
        elif word == "-o" or re.fullmatch(r"-o.*[./].*", word):
            invocation.output = "".join(flag)[2:]
        elif not word.startswith("-") and word.lower().endswith(SOURCE_SUFFIXES):
            invocation.sources.append((word, language_of(word) if language == "none" else language))
        elif not word.startswith("-") and language != "none" and not _is_binary(word):
            invocation.sources.append((word, language))
        else:
            invocation.flags.append(flag)
            if word in _INSPECTIONS:
                invocation.mode = "inspect"
    return invocation


def _is_binary(name: str) -> bool:
    return re.search(r"\.(o|obj|a|so(\.\d+)*)$", name) is not None
