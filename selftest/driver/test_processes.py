"""No process outlives its test, and tests get the room that they are promised."""

import os
import signal

from selftest.driver.trees import TreeTestCase, block, is_running
from selftest.support import rows_of


class Processes(TreeTestCase):
    def stubborn_test(self, *directives):
        """It ignores polite signals, and has one child in its group and one outside it."""
        self.pid_file = self.folder / "pids"
        body = f"""trap '' INT TERM
            sleep 900 & echo $! >> {self.pid_file}
            setsid sleep 900 & echo $! $$ $PPID >> {self.pid_file}
            wait"""
        self.script("stubborn", body, *directives)

    def pids(self):
        return self.pid_file.read_text().split() if self.pid_file.exists() else []

    def assert_all_end(self):
        self.assertEqual(len(self.pids()), 4)
        self.wait_until(lambda: not any(map(is_running, self.pids())), "the processes to end")

    def test_timeout(self):
        self.stubborn_test()
        self.assertEqual(self.sweep("--timeout=2", status=1), {"stubborn.tst": "TIMEOUT"})
        self.assertFalse(any(map(is_running, self.pids())))

    def test_a_passing_test_leaves_no_child(self):
        self.script("leaver", "setsid sleep 900 & echo $! PASSED")
        self.sweep(status=0)
        self.assertFalse(is_running(self.rows["leaver.tst"]["output"].split()[0]))

    def stop_a_sweep(self, stop):
        self.stubborn_test()
        self.script("zquick", "echo PASSED")
        driver = self.start("-j2", f"--junit={self.folder / 'junit.xml'}")
        self.wait_until(lambda: len(self.pids()) == 4 and rows_of(self.results), "the quick test")
        stop(driver)
        self.assertNotEqual(driver.wait(), 0)
        self.assertEqual(rows_of(self.results)["zquick.tst"]["code"], "PASS")
        self.assertEqual(self.context()["not_run"], ["cpu :: stubborn.tst"])
        self.assertIn("<failure>", (self.folder / "junit.xml").read_text())
        return driver

    def test_ctrl_c(self):
        driver = self.stop_a_sweep(lambda driver: os.killpg(driver.pid, signal.SIGINT))
        self.assert_all_end()
        output = driver.stdout.read()
        self.assertIn("INCOMPLETE", output)
        self.assertNotIn("Traceback", output)

    def test_terminated_driver(self):
        self.stop_a_sweep(lambda driver: driver.terminate())
        self.assert_all_end()

    def test_killed_driver(self):
        self.stop_a_sweep(lambda driver: os.killpg(driver.pid, signal.SIGKILL))
        self.assert_all_end()

    def test_killed_worker(self):
        self.stop_a_sweep(lambda _: os.kill(int(self.pids()[3]), signal.SIGKILL))
        in_group, outside, test, _ = self.pids()
        os.kill(int(outside), signal.SIGKILL)  # only its worker could have found it
        self.wait_until(
            lambda: not is_running(in_group) and not is_running(test), "the group to end"
        )

    def test_a_compile_has_a_time_limit(self):
        self.script("warm", "echo PASSED")
        self.sweep(status=0)
        self.write("slow.hit", block("BUILD_CMD: %t sleep 900", "TEST: %t"))
        self.assertEqual(
            self.sweep("--compile-timeout=0.5", "--filter=slow", status=1), {"slow.tst": "FAIL"}
        )
        self.assertIn("stopped after 0.5 s", self.rows["slow.tst"]["output"])

    def company(self, *args):
        """For each entry of the log, who else was at work while it was."""
        self.sweep("-j6", *args, status=0)
        active, company = set(), {}
        for line in (self.outputs() / "log").read_text().splitlines():
            active ^= {line}
            for name in active:
                company.setdefault(name, set()).update(active - {name})
        return company

    def logged_test(self, name, *directives):
        self.script(
            name, f"echo {name} >> log; sleep 0.3; echo {name} >> log; echo PASSED", *directives
        )

    def test_tagged_tests_run_alone(self):
        for name in ("a", "b", "c"):
            self.logged_test(name)
        self.logged_test("leak", "TAGS: exclusive")
        self.logged_test("bench", "TAGS: benchmark")
        self.write("slow.hit", block("BUILD_CMD: %t echo cc >> log; sleep 1; echo cc >> log"))
        company = self.company()
        self.assertEqual(company["bench"], set())
        self.assertLessEqual(company["leak"], {"cc"})

    def test_untagged_tests_run_together(self):
        for own, other in ("ab", "ba"):
            wait = f"until [ -e {other}.here ]; do sleep 0.02; done"
            self.script(own, f"touch {own}.here; {wait}; echo PASSED", "TIMEOUT: 60")
        self.assertEqual(self.sweep("-j2", status=0), {"a.tst": "PASS", "b.tst": "PASS"})

    def test_device_jobs(self):
        for name in ("a", "b", "c"):
            self.logged_test(name)
        self.assertEqual(self.company("--device-jobs=1"), {"a": set(), "b": set(), "c": set()})
