#!/usr/bin/env python3
"""Times building, sweeping and listing, and prints each figure beside its floor and its target.

usage: build_and_sweep.py [amd] [nvidia] [cpu] [list] [gpu]     default: all but gpu
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
ARCHITECTURES = {"amd": "gfx90a", "nvidia": "sm_90"}
EMPTY = """#include <hip/hip_runtime.h>
__global__ void kernel() {}
int main() { kernel<<<1, 1>>>(); }
"""
BLOCK = "/* HIT_START\n * BUILD: %t %s ../test_common.cpp\n * TEST: %t\n * HIT_END\n */\n"
LEGACY = f"""{BLOCK}#include "test_common.h"
int main() {{
  void* memory = nullptr;
  HIPCHECK(hipMalloc(&memory, N));
  std::cout << memory << std::endl;
  passed();
}}
"""
SCENARIOS = ["memcpy_htod_async", "memcpy_from_symbol_async"]


def seconds(*command):
    started = time.perf_counter()
    subprocess.run(
        list(map(str, command)),
        cwd=PROJECT,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        check=True,
    )
    return time.perf_counter() - started


def hiplit(*args):
    return seconds(sys.executable, PROJECT / "hiplit", *args)


def median_of(count, measure):
    return statistics.median(measure() for _ in range(count))


def show(work, value, target, floor=None):
    ratio = f"= {value / floor:5.2f} x a floor of {floor:.2f} s" if floor else ""
    print(f"{work:66}{value:7.2f} s {ratio:28} target {target}", flush=True)


def compile_times(work, platform):
    options = [f"--platform={platform}", f"--arch={ARCHITECTURES[platform]}", "-j1"]

    def build(folder, *selection):
        """Seconds for each test that was built, with any support code that it was first to need."""
        hiplit(
            "build",
            *options,
            f"--build-dir={work / folder}",
            f"--json={work / 'b.json'}",
            *selection,
        )
        rows = json.loads((work / "b.json").read_text())["tests"]
        return [row["elapsed"] for row in rows if row["code"] == "PASS"]

    def cold(folder):
        return sum(
            build(
                folder,
                *(f"tests/{folder}/{name}.cpp" for name in SCENARIOS),
                "tests/kernel/device_memcpy_memset.cpp",
            )
        )

    tests, benchmarks = cold("memory"), cold("perf")
    toolchain = json.loads(next(work.glob("perf/.toolchains/*/toolchain.json")).read_text())
    (work / "empty.cpp").write_text(EMPTY)
    plain = [*toolchain["compile_hip"], *toolchain["arch_flags"], "-std=c++17", work / "empty.cpp"]
    floor = median_of(
        7, lambda: seconds(*plain, "-o", work / "empty", *toolchain["link_libraries"])
    )

    sample = statistics.median(build("perf", "--num-shards=9", "--run-shard=1"))
    show(
        f"{platform}: compile and link the median test (every ninth)",
        sample,
        "1.3" if platform == "amd" else "1.55",
        floor,
    )
    show(f"{platform}: the three scenarios' tests, cold, with support code", tests, "7", floor)
    show(f"{platform}: the same with the two benchmarks in their place", benchmarks, "7", floor)
    for number in range(6):
        (work / f"legacy/test{number}.cpp").parent.mkdir(exist_ok=True)
        (work / f"legacy/test{number}.cpp").write_text(LEGACY)
    legacy = statistics.median(build("perf", work / "legacy"))
    show(
        f"{platform}: a legacy-style test, once support code is built",
        legacy,
        "2.2" if platform == "nvidia" else "none",
        floor,
    )


def cpu_sweep(work, _):
    run = ["run", "--platform=cpu", f"--build-dir={work}"]
    show("cpu: cold `hiplit run`", hiplit(*run), 120)
    records = {path: path.stat().st_mtime_ns for path in work.rglob("record")}
    show("cpu: again with nothing changed", hiplit(*run), 30)
    redone = sum(path.stat().st_mtime_ns != date for path, date in records.items())
    print(f"cpu: compiles started by that: {redone}")
    show(
        "cpu: one built test",
        median_of(9, lambda: hiplit(*run, "tests/kernel/first_kernel.cpp")),
        0.5,
    )


def gpu_sweep(work, _):
    elapsed = hiplit(
        "run", f"--build-dir={work}", "--filter-out=tests/perf", f"--json={work / 'r.json'}"
    )
    rows = json.loads((work / "r.json").read_text())["tests"]
    ran = sum(row["code"] != "UNSUPPORTED" for row in rows)
    show(f"gpu: cold build and correctness sweep, for each of {ran} programs", elapsed / ran, 0.35)


def listing(work, _):
    text = (PROJECT / "tests/kernel/reduction.cpp").read_text()
    for count in (3000, 12000):
        for number in range(count):
            (work / f"{number // 50}").mkdir(exist_ok=True)
            (work / f"{number // 50}/test{number}.cpp").write_text(text)
        elapsed = median_of(3, lambda: hiplit("list", "--platform=cpu", work))
        command = [sys.executable, PROJECT / "hiplit", "list", "--platform=cpu", work]
        lister = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        peak = os.wait4(lister.pid, 0)[2].ru_maxrss // 1024
        lister.wait()
        show(f"list {count} test files ({peak} MiB at most)", elapsed, 2 * count // 3000)


if __name__ == "__main__":
    parts = {
        "list": listing,
        "amd": compile_times,
        "nvidia": compile_times,
        "cpu": cpu_sweep,
        "gpu": gpu_sweep,
    }
    for name, part in parts.items():
        if name in (sys.argv[1:] or ["list", "amd", "nvidia", "cpu"]):
            with tempfile.TemporaryDirectory() as folder:
                part(Path(folder), name)
