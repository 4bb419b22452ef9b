"""The driver of hiplit, a conformance and benchmark suite for HIP."""

__version__ = "0.1.0"
