"""`hiplit mutate` gives each fault the verdict that it has earned."""

import json
import shutil
import unittest
from pathlib import Path

from selftest.support import HiplitTestCase, hiplit, slow

CARELESS = Path(__file__).with_name("careless.cpp")


def mutate(*args):
    return hiplit("mutate", "--platform", "cpu", *args)


class Verdicts(HiplitTestCase):
    def try_faults(self, pattern, status, *options):
        output = self.folder / "findings.json"
        finished = mutate(
            CARELESS, "--root", CARELESS.parent, "--fault", pattern, "--json", output, *options
        )
        self.assert_status(finished, status)
        return finished.stdout, json.loads(output.read_text())

    def test_each_verdict(self):
        functions = "Memset(|D8|D16|D32)|GetDeviceCount|RuntimeGetVersion|StreamCreate|Init"
        text, document = self.try_faults(f"^hip({functions})[.]does_nothing", 1, "--timeout", 3)
        found = {
            name.partition(".")[0]: (row["verdict"], row["test"])
            for name, row in document["faults"].items()
        }
        expected = {
            "hipMemset": ("caught", "checks.tst"),
            "hipRuntimeGetVersion": ("caught by a crash", "crashes.tst"),
            "hipMemsetD32": ("caught by a hang", "hangs.tst"),
            "hipMemsetD8": ("survived", None),
            "hipGetDeviceCount": ("survived", None),  # a skip is no catch
            "hipInit": ("no effect", None),
            "hipMemsetD16": ("never fired", None),  # its only caller fails anyway
            "hipStreamCreate": ("never fired", None),
        }
        self.assertEqual(found, expected)
        self.assertEqual(document["faults"]["hipStreamCreate.does_nothing"]["tests_run"], 0)
        self.assertEqual(document["failing_without_a_fault"], ["always_fails.tst"])
        self.assertIn("does nothing: caught 3 of 5 (60%)", text)
        self.assertIn("SCORE TOO LOW on platform cpu", text)

    def test_a_realistic_fault_is_caught_and_its_catcher_runs_first_next_time(self):
        for _ in range(2):
            text, document = self.try_faults("^hipHostMalloc.does|^hipMemset.one_element_long", 0)
        self.assertIn("realistic: caught 1 of 1 (100%)", text)
        self.assertEqual([row["tests_run"] for row in document["faults"].values()], [1, 1])

    def test_a_tree_with_an_odd_path_and_a_test_that_does_not_build(self):
        tree = self.folder / "é: $a b"
        tree.mkdir()
        shutil.copy(CARELESS, tree)
        (tree / "broken.cpp").write_text(
            "/* HIT_START\n * BUILD: %t %s\n * TEST: %t\n * HIT_END\n */\n#error broken\n"
        )
        finished = mutate(tree, "--fault", "^hipMemset.does_nothing")
        self.assert_status(finished, 0)
        self.assertIn("caught in checks.tst", finished.stdout)
        self.assertIn(
            "fail without a fault (2):\n  always_fails.tst\n  broken.tst", finished.stdout
        )

    def test_a_run_in_which_nothing_fired_proves_nothing(self):
        self.assertIn("NO FAULT FIRED", self.try_faults("^hipGraphLaunch", 1)[0])


class Choice(HiplitTestCase):
    def test_the_catalogue_and_its_sample(self):
        names = mutate("--list").stdout.split()
        generated = [name for name in names if name.endswith(".does_nothing")]
        self.assertEqual(len(set(names)), len(names))
        self.assertGreater(len(generated), 270)
        self.assertGreater(len(names) - len(generated), 80)
        small, large = (set(mutate("--list", "--sample", n).stdout.split()) for n in (5, 20))
        self.assertEqual((len(small), len(large)), (5, 20))
        self.assertLess(small, large)

    def test_refusals(self):
        for options, cause in [
            (["--platform", "nvidia"], "inline"),
            (["--sanitize", "address"], "Leave out --sanitize"),
            (["--fault", "hipNoSuchFunction"], "no fault matches"),
        ]:
            with self.subTest(options):
                finished = mutate(*options)
                self.assert_status(finished, 2)
                self.assertIn(cause, finished.stderr)

    @slow
    @unittest.skipUnless(shutil.which("hipcc"), "needs ROCm")
    def test_the_faults_load_over_amds_runtime(self):
        finished = hiplit("mutate", "--platform", "amd", "--arch", "gfx90a", "--list")
        self.assert_status(finished, 0)
        self.assertIn("hipMemcpy2D.ignores_source_pitch", finished.stdout)
