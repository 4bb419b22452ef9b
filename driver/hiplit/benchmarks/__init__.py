"""Benchmark results: reading, merging, comparing, and what they say of a device."""
