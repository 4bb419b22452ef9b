"""The EXCLUDE_HIP_* keywords."""

from collections.abc import Mapping

from hiplit.errors import DirectiveError, closest

_PLATFORM = "EXCLUDE_HIP_PLATFORM"
_RUNTIME = "EXCLUDE_HIP_RUNTIME"
_COMPILER = "EXCLUDE_HIP_COMPILER"
_LIBRARY = "EXCLUDE_HIP_LIB_TYPE"
EXCLUSION_KEYWORDS = (_PLATFORM, _RUNTIME, _COMPILER, _LIBRARY)

# The values that match each platform. nvcc, hcc and rocclr are old names of platforms.
_NVIDIA = {
    _PLATFORM: {"all", "nvidia", "nvcc"},
    _RUNTIME: {"cuda"},
    _COMPILER: {"nvcc"},
    _LIBRARY: {"shared"},
}
_AMD = {
    _PLATFORM: {"all", "amd", "hcc", "rocclr"},
    _RUNTIME: {"rocclr"},
    _COMPILER: {"clang"},
    _LIBRARY: {"shared"},
}
_NEVER_MATCHED = {"hcc", "static"}


def exclusion(options: Mapping[str, list[str]], platform: str) -> str:
    """The words that exclude a directive on the platform, or nothing."""
    values = _NVIDIA if platform == "nvidia" else _AMD

    def matches(keyword: str) -> bool:
        return any(
            word.lower() in {*values[keyword], platform} for word in options.get(keyword, [])
        )

    # A runtime and a compiler that are both given must both match.
    pair = [keyword for keyword in (_RUNTIME, _COMPILER) if options.get(keyword)]
    for keywords in ([_PLATFORM], pair, [_LIBRARY]):
        if keywords and all(map(matches, keywords)):
            return " ".join(word for keyword in keywords for word in [keyword, *options[keyword]])
    return ""


def check_exclusion_values(options: Mapping[str, list[str]], line: int) -> None:
    """An unknown value never matches, as in the original; one that looks misspelt is refused."""
    for keyword in EXCLUSION_KEYWORDS:
        known = sorted({"cpu", *_NVIDIA[keyword], *_AMD[keyword], *_NEVER_MATCHED})
        for word in options.get(keyword, []):
            if word.lower() not in known and (guess := closest(word, known, 0.66)):
                raise DirectiveError(line, f"unknown {keyword} '{word}'; did you mean '{guess}'?")
