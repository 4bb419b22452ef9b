"""What each ending of a test counts as, and how it is reported."""

import os
import pty
import subprocess
import xml.etree.ElementTree as ElementTree

from selftest.driver.trees import TreeTestCase
from selftest.support import LAUNCHER, hiplit

XFAIL = "XFAIL: cpu && hip>=5 -- a known bug"


class Verdicts(TreeTestCase):
    def test_each_ending(self):
        endings = {
            "pass": ("echo PASSED", "PASS", "XPASS"),
            "colour": (r"printf '\033[32mPASSED!' >&2", "PASS", "XPASS"),
            "silent": ("true", "FAIL", "XFAIL"),
            "longer": ("echo NOT_PASSED PASSEDX", "FAIL", "XFAIL"),
            "status": ("echo PASSED; exit 3", "FAIL", "XFAIL"),
            "crash": ("echo PASSED; kill -SEGV $$", "FAIL", "FAIL"),
            "skip": ("echo 'SKIPPED: no wings'; exit 127", "UNSUPPORTED", "UNSUPPORTED"),
        }
        expected = {}
        for name, (body, code, code_if_expected) in endings.items():
            self.script(name, body)
            self.script(f"x{name}", body, XFAIL)
            expected |= {f"{name}.tst": code, f"x{name}.tst": code_if_expected}
        self.script("hang", "echo PASSED; sleep 600", "TIMEOUT: 0.3", XFAIL)
        self.program("broken.cpp", "BUILD: %t %s", "TEST: %t", XFAIL, code="int main() { oops; }")
        self.assertEqual(
            self.sweep(status=1), expected | {"hang.tst": "TIMEOUT", "broken.tst": "FAIL"}
        )
        self.assertRegex(self.rows["broken.tst"]["output"], r"broken.cpp:7.*oops")
        lines = self.finished.stdout.splitlines()
        self.assertIn("platform cpu", lines[0])
        self.assertIn("platform cpu", lines[-1])

    def test_a_missing_library_is_no_skip(self):
        self.write("gone.c", "int gone(void) { return 0; }\n")
        self.program(
            "user.c",
            "BUILD_CMD: lib %cc -shared %S/gone.c -o libgone.so",
            "BUILD_CMD: %t %cc %S/%s -L. -lgone -o %t && rm libgone.so DEPENDS lib",
            "TEST: %t",
            code="int gone(void);\nint main(void) { return gone(); }\n",
        )
        self.assertEqual(self.sweep(status=1), {"user.tst": "FAIL"})
        self.assertIn("libgone.so", self.rows["user.tst"]["output"])

    def test_a_run_that_proves_nothing_fails(self):
        self.script("skip", "exit 127")
        self.assertEqual(self.sweep(status=1), {"skip.tst": "UNSUPPORTED"})
        self.assert_status(hiplit(*self.arguments("--filter=nothing"), env=self.env), 2)

    def test_hostile_output_is_bounded_and_stays_text(self):
        self.script("endless", "yes", "TIMEOUT: 0.5")
        self.script("bytes", r"printf '\377\376\000\033]0;t\007 ]]> <a>&\357\277\277'; exit 1")
        self.script("buried", "seq 100000; echo PASSED; seq 100000")
        self.script("skip", "echo 'SKIPPED: needs <\"two\"> & more'; exit 127")
        junit = self.folder / "junit.xml"
        self.assertEqual(self.sweep(f"--junit={junit}", status=1)["buried.tst"], "PASS")
        self.assertLess(len(self.finished.stdout), 100_000)
        self.assertLess(self.results.stat().st_size, 400_000)
        self.assertNotRegex(self.finished.stdout, "[\0\033\007]")
        cases = {case.get("name"): case for case in ElementTree.parse(junit).iter("testcase")}
        self.assertIn("]]> <a>&", cases["bytes.tst"].find("failure").text)
        self.assertEqual(cases["skip.tst"].find("skipped").get("message"), 'needs <"two"> & more')

    def test_variables_reach_tests_and_are_recorded(self):
        variables = {"HSA_XNACK": "1", "ROCR_X": "a b", "CUDA_Y": "2", "HIP_LAUNCH_BLOCKING": "0"}
        self.script(
            "show", 'echo "PASSED $HSA_XNACK $ROCR_X $CUDA_Y $HIP_LAUNCH_BLOCKING $WRAPPED $#"'
        )
        self.sweep("--wrapper=env WRAPPED='y es'", env=variables | {"HIP_TOKEN": "x"}, status=0)
        self.assertEqual(self.rows["show.tst"]["output"], "PASSED 1 a b 2 0 y es 0")
        self.assertLessEqual(variables.items(), self.context()["environment"].items())
        self.assertNotIn("HIP_TOKEN", self.context()["environment"])

    def test_the_printed_commands_reproduce_a_failure(self):
        code = "#include <stdio.h>\nint main(int, char** v) { puts(v[1]); return 9; }\n"
        self.program("odd name.cpp", "BUILD: %t %s", "TEST_NAMED: %t t $HOME'", code=code)
        self.sweep(status=1)
        (self.outputs() / "odd name").unlink()
        commands = self.rows["t.tst"]["output"].partition("To reproduce:\n")[2]
        again = subprocess.run(["sh", "-ec", commands], capture_output=True, text=True, check=False)
        self.assertEqual((again.returncode, again.stdout), (9, "$HOME'\n"))

    def test_repeat_gives_a_rate_and_failed_reruns(self):
        self.script("flaky", "echo >> count; [ $(wc -l < count) = 2 ] || echo PASSED")
        self.script("steady", "echo PASSED")
        self.assertEqual(
            self.sweep("--repeat=4", status=1), {"flaky.tst": "FAIL", "steady.tst": "PASS"}
        )
        self.assertIn("failed 1 of 4 runs (25%)", self.finished.stdout)
        self.assertEqual(self.rows["flaky.tst"]["metrics"]["failure_rate"], 0.25)
        self.assertEqual(self.sweep("--failed", status=0), {"flaky.tst": "PASS"})

    def test_each_device_in_turn(self):
        self.script("first", '[ "$HIP_VISIBLE_DEVICES" = 1,0 ] && echo PASSED')
        self.sweep("--device=1", status=0)
        finished = hiplit(*self.arguments("--device=all"), env=self.env)
        self.assert_status(finished, 1)
        self.assertIn("device 0 FAILED", finished.stdout.splitlines()[-1])
        self.assertTrue((self.folder / "results.1.json").exists())
        self.assert_status(hiplit(*self.arguments("--device=2"), env=self.env), 2)

    def test_a_terminal_gets_a_progress_bar(self):
        self.script("one", "echo PASSED")
        self.sweep(status=0)
        self.assertIn("PASS: cpu :: one.tst (1 of 1)", self.finished.stdout)
        self.assertNotIn("\033", self.finished.stdout)
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        env = os.environ | self.env | {"TERM": "xterm"}
        subprocess.run([*LAUNCHER, *self.arguments()], stdout=theirs, env=env, check=True)
        os.close(theirs)
        shown = b""
        with open(ours, "rb", buffering=0, closefd=False) as terminal:
            while b"1 passed" not in shown:
                shown += terminal.read(4096)
        self.assertIn(b"100%", shown)
        self.assertNotIn(b"PASS:", shown)
