"""`hiplit cluster` against real Slurm. scripts/test-cluster provides the nodes n1 and n2."""

import json
import os
import signal
import subprocess
import unittest

from selftest.driver.trees import TreeTestCase
from selftest.support import LAUNCHER, hiplit, needs, rows_of


def slurm(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@unittest.skipUnless(os.environ.get("HIPLIT_TEST_CLUSTER"), "needs scripts/test-cluster")
@needs("report")
class Cluster(TreeTestCase):
    def setUp(self):
        super().setUp()
        self.output = self.folder / "results é"
        self.command = ["cluster", "--platform=cpu", "--nodes=n[1-2]", "-o", str(self.output)]

    def states(self):
        nodes = json.loads((self.output / "cluster.json").read_text())["nodes"]
        return [node["state"] for node in nodes.values()]

    def cluster(self, *args, status):
        finished = hiplit(*self.command, *args)
        self.assert_status(finished, status)
        self.assertTrue((self.output / "report.html").exists())
        return finished.stdout

    def on_n2(self, action, *args):
        """Sweeps a test that passes on n1, and on n2 does `action` first."""
        self.script("probe", f"[ $SLURMD_NODENAME = n1 ] || {{ {action}; }}\necho PASSED")
        return self.cluster(self.tree, "--device=0", *args, status=1)

    def test_healthy_nodes(self):
        self.cluster("--filter=memcpy_htod_async", "--quick", status=0)
        self.assertEqual(self.states(), ["COMPLETED", "COMPLETED"])
        for name in ("n1/run.0.json", "n2/run.1.json"):
            self.assertEqual(
                [row["code"] for row in rows_of(self.output / name).values()], ["PASS"] * 2
            )
        self.assertTrue((self.output / "n2/bench.1.json").exists())
        self.assert_status(hiplit(*self.command), 2)  # the folder now holds old results

    def test_a_failing_node_is_named(self):
        self.assertRegex(self.on_n2("exit 1"), r"(?i)fail.*n2|n2.*fail")

    def test_a_cancelled_job_is_incomplete(self):
        self.assertIn("incomplete", self.on_n2("scancel $SLURM_JOB_ID; sleep 200").lower())
        self.assertEqual(self.states(), ["COMPLETED", "CANCELLED"])

    def test_a_job_that_runs_out_of_time_is_incomplete(self):
        self.on_n2("scontrol update JobId=$SLURM_JOB_ID EndTime=now+1; sleep 200")
        self.assertEqual(self.states(), ["COMPLETED", "TIMEOUT"])

    def test_a_lost_node_is_incomplete(self):
        self.addCleanup(slurm, "scontrol", "update", "NodeName=n2", "State=RESUME")
        self.on_n2("scontrol update NodeName=n2 State=DOWN Reason=test; sleep 200")
        self.assertEqual(self.states(), ["COMPLETED", "NODE_FAIL"])

    def test_a_drained_node_is_given_up(self):
        slurm("scontrol", "update", "NodeName=n2", "State=DRAIN", "Reason=test")
        self.addCleanup(slurm, "scontrol", "update", "NodeName=n2", "State=RESUME")
        self.on_n2("true", "--wait=8")
        self.assertEqual(self.states(), ["COMPLETED", "CANCELLED"])

    def test_ctrl_c_cancels_the_jobs(self):
        self.script("slow", "sleep 200")
        with subprocess.Popen(
            [*LAUNCHER, *self.command, self.tree], stdout=subprocess.DEVNULL
        ) as driver:
            self.wait_until(lambda: list(self.output.glob("n1/run*.json")), "a job to start")
            driver.send_signal(signal.SIGINT)
        self.assertEqual((driver.returncode, self.states()), (1, ["CANCELLED", "CANCELLED"]))
        self.wait_until(lambda: not slurm("squeue", "--noheader"), "the jobs to end")

    def test_an_unknown_node(self):
        self.assertIn("no node 'n3'", hiplit(*self.command, "--nodes=n[1-3]").stderr)
