"""hiplit report: the page, and the merging of a cluster run."""

import shutil

from selftest.benchmarks.result_files import (
    GPU,
    benchmarks,
    cluster,
    healthy_node,
    save,
    sweep,
    transfer,
)
from selftest.support import HiplitTestCase, hiplit, needs

HOSTILE = "<script>alert(1)</script>$\\oops$"


def files_of_one_machine(folder):
    codes = {"a_good.cpp": "PASS", "b_absent.cpp": "UNSUPPORTED", f"z_bad{HOSTILE}.cpp": "FAIL"}
    files = [save(folder / "run.json", sweep(codes, output=f"expected: 1\x1b\ud800 {HOSTILE}"))]
    for name, rate in ("old.json", 55), ("new.json", 45):
        figures = [
            row for size in (2**12, 2**20, 2**28) for row in transfer(f"copy/{HOSTILE}", size, rate)
        ]
        figures += transfer("host_link/copy_engine/upload", 2**28, 55)
        files.append(save(folder / name, benchmarks(figures, **{**GPU, "device": HOSTILE})))
    return files


def troubled_cluster(folder, count):
    cluster(folder, count, node2="FAILED", node3="TIMEOUT", node11="FAILED", node12="")
    save(folder / "node2/run.json", sweep({"memory/a.cpp": "FAIL"}, output="byte 7 is wrong"))
    shutil.rmtree(folder / "node4")
    (folder / "node5/bench.json").write_text('{"context": {')
    save(folder / "node6/run.json", sweep({"memory/a.cpp": "PASS"}, complete=False))
    healthy_node(folder / "node7", upload=27)
    save(folder / "node8/run.json", sweep({"memory/a.cpp": "PASS"}, platform="cpu"))
    for name, devices in ("node9", {0: 55, 2: 55}), ("node10", {0: 55, 1: 40}):
        shutil.rmtree(folder / name)
        for device, upload in devices.items():
            healthy_node(folder / name, f".{device}", upload)
    save(folder / "node13/run.json", sweep({"memory/a.cpp": "UNSUPPORTED"}))
    return folder


@needs("report")
class Report(HiplitTestCase):
    def report(self, *inputs):
        reply = hiplit("report", *inputs, cwd=self.folder)
        self.assertNotIn("Traceback", reply.stderr)
        return reply, (self.folder / "report.html").read_text()

    def test_failures_come_first_and_text_stays_text(self):
        reply, page = self.report(*files_of_one_machine(self.folder))
        self.assertEqual(reply.returncode, 1)
        self.assertLess(page.index("z_bad"), page.index("b_absent"))
        self.assertLess(page.index("b_absent"), page.index("a_good"))
        self.assertIn("REGRESSION", page)
        self.assertEqual(page.count("<img"), 3)
        self.assertNotIn("<script", page)
        self.assertNotIn("http", page.replace("http-equiv", "").split("base64")[0])

    def test_a_healthy_cluster_passes(self):
        reply, page = self.report(cluster(self.folder / "results", 3))
        self.assertEqual(reply.returncode, 0)
        self.assertIn("Nodes: 3 passed; 0 with a bandwidth outlier", page)

    def test_each_trouble_names_its_node(self):
        reply, page = self.report(troubled_cluster(self.folder / "results", 14))
        self.assertEqual(reply.returncode, 1)
        for line in (
            "FAILED node2: run.json: memory/a.cpp",
            "INCOMPLETE node3: its job ended as TIMEOUT",
            "INCOMPLETE node4: run.json is missing; bench.json is missing",
            "INCOMPLETE node5: bench.json is damaged",
            "INCOMPLETE node6: run.json: the run did not finish",
            "OUTLIER node7: Upload, pinned (256 MiB) 27.0 GB/s, 49% of the median",
            "INCOMPLETE node8: it ran on the CPU platform",
            "INCOMPLETE node9: run.1.json is missing",
            "OUTLIER node10: device 1: Upload",
            "FAILED node11: its job ended as FAILED",
            "INCOMPLETE node12: its job's state is unknown",
            "INCOMPLETE node13: run.json: no test ran",
            "Nodes: 2 failed, 8 incomplete, 4 passed; 2 with a bandwidth outlier",
        ):
            self.assertIn(line, reply.stdout)
        self.assertIn("byte 7 is wrong", page)

    def test_without_its_states_a_cluster_is_incomplete(self):
        folder = cluster(self.folder / "results", 2)
        (folder / "cluster.json").write_text("")
        reply, _ = self.report(folder)
        self.assertEqual(reply.returncode, 1)
        self.assertIn("INCOMPLETE node1, node2", reply.stdout)

    def test_wrong_input_is_refused(self):
        other = save(self.folder / "other.json", {"name": "no results"})
        run = save(self.folder / "run.json", sweep({"a.cpp": "PASS"}))
        for arguments in [other], [self.folder], [run, "-o", run]:
            reply = hiplit("report", *arguments, cwd=self.folder)
            self.assertEqual(reply.returncode, 2)
            self.assertIn(str(arguments[0]), reply.stderr)
