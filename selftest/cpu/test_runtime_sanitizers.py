"""The sanitizers point at a program's faulty line, and stay quiet once it is mended."""

from selftest.cpu.runtime_program import RuntimeProgramTest
from selftest.support import slow


@slow
class ThreadSanitizerTest(RuntimeProgramTest):
    source = "runtime_races.cpp"
    options = ("--sanitize", "thread")

    def test_missing_synchronisation_is_reported_every_time(self):
        for case in self.cases * 3:
            with self.subTest(case):
                finished = self.run_case(case, "racy")
                self.assertNotEqual(finished.returncode, 0)
                self.assertIn("ThreadSanitizer: data race", finished.stderr)
                self.assertRegex(finished.stderr, r"runtime_(races\.cpp|cases\.h):\d+")

    def test_synchronised_programs_are_clean(self):
        for case in self.cases:
            with self.subTest(case):
                self.check_case(case)


@slow
class AddressSanitizerTest(RuntimeProgramTest):
    source = "runtime_bad_accesses.cpp"
    options = ("--sanitize", "address")

    def test_overruns_and_uses_after_free_are_reported(self):
        for case in self.cases:
            for fault in ("overrun", "freed"):
                with self.subTest(case=case, fault=fault):
                    finished = self.run_case(case, fault)
                    self.assertNotEqual(finished.returncode, 0)
                    self.assertRegex(finished.stderr, r"#0 .*store.*runtime_cases\.h:\d+")

    def test_correct_programs_are_clean(self):
        for case in self.cases:
            with self.subTest(case):
                self.check_case(case)
