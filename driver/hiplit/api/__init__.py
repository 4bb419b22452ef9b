"""The names of HIP's functions."""

from functools import cache
from pathlib import Path


def _read(name: str) -> frozenset[str]:
    return frozenset(Path(__file__).with_name(name).read_text().split())


@cache
def portable_functions() -> frozenset[str]:
    """Those that count for coverage: in HIP 5.7 on both AMD and NVIDIA, less contexts, texture
    references, graphics interop, the profiler and multi-device launch."""
    return _read("portable.txt")


@cache
def known_functions() -> frozenset[str]:
    """Every function up to HIP 6.4."""
    return portable_functions() | _read("other.txt")
