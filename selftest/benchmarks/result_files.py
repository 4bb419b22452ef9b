"""Makes up result files with known contents."""

import json
import random

GPU = {"platform": "nvidia", "device": "Example GPU", "mode": "full", "hiplit_format": 1}


def rows(name, times, unit="us", **fields):
    common = {"name": name, "run_name": name, "run_type": "iteration", "time_unit": unit}
    return [{**common, "real_time": time, "cpu_time": time, **fields} for time in times]


def noisy(centre, noise, count, seed):
    generator = random.Random(seed)
    return [centre * generator.lognormvariate(0, noise) for _ in range(count)]


def transfer(series, size, gigabytes_per_second):
    rate = gigabytes_per_second * 1e9
    fields = {"size_bytes": size, "bytes_per_second": rate, "bytes_counted": "payload"}
    return rows(f"{series}/{size}B", [size / rate * 1e6] * 9, timing="gated", **fields)


def benchmarks(all_rows, **context):
    return {"context": context, "benchmarks": all_rows}


def sweep(codes, complete=True, platform="nvidia", output=""):
    tests = [
        {"name": f"hiplit :: {name}", "code": code, "output": output, "elapsed": 0.1}
        for name, code in codes.items()
    ]
    facts = {"format": 1, "platform": platform, "device": "Example GPU", "complete": complete}
    return {"__version__": [23, 0, 0], "elapsed": 1, "tests": tests, "hiplit": facts}


def save(path, document):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document))
    return path


def healthy_node(folder, suffix="", upload=55.0):
    figures = transfer("host_link/copy_engine/upload", 2**28, upload)
    figures += transfer("array_kernels/triad", 2**29, 3000 * upload / 55)
    save(folder / f"run{suffix}.json", sweep({"memory/a.cpp": "PASS", "kernel/b.cpp": "PASS"}))
    save(folder / f"bench{suffix}.json", benchmarks(figures, **GPU))


def cluster(folder, count, **states):
    """Healthy nodes named node1, node2 and so on."""
    names = [f"node{number}" for number in range(1, count + 1)]
    for name, upload in zip(names, noisy(55, 0.005, count, seed=1), strict=True):
        healthy_node(folder / name, upload=upload)
    nodes = {name: {"state": states.get(name, "COMPLETED")} for name in names}
    save(folder / "cluster.json", {"hiplit_format": 1, "nodes": nodes})
    return folder
