"""Threads that wait for each other, and what is said of a kernel with a bug."""

import signal

from selftest.cpu.runtime_program import PROGRAMS, RuntimeProgramTest
from selftest.support import slow


def marked_lines(kernel):
    lines = (PROGRAMS / "kernels_faulty.cpp").read_text().splitlines()
    marked = [number for number, line in enumerate(lines, 1) if line.endswith(f"// {kernel}")]
    assert marked, kernel
    return marked


class WaitingTest(RuntimeProgramTest):
    source = "kernels_waiting.cpp"

    def test_every_case_at_both_warp_sizes(self):
        for case in self.cases:
            for width in (32, 64):
                with self.subTest(case=case, width=width):
                    self.check_case(case, HIPLIT_CPU_WARP_SIZE=width)


@slow
class WaitingUnderAddressSanitizerTest(WaitingTest):
    options = ("--sanitize", "address")


@slow
class WaitingUnderThreadSanitizerTest(WaitingTest):
    options = ("--sanitize", "thread")


class ConvergingTest(WaitingTest):
    source = "kernels_converging.cpp"
    options = ("-Wall", "-Wextra", "-Werror")


@slow
class ConvergingUnderAddressSanitizerTest(ConvergingTest):
    options = ("--sanitize", "address")


@slow
class ConvergingUnderThreadSanitizerTest(ConvergingTest):
    options = ("--sanitize", "thread")


class FaultyKernelTest(RuntimeProgramTest):
    source = "kernels_faulty.cpp"

    def check_report(self, kernel, error, place):
        finished = self.run_case(kernel)
        self.assertEqual((finished.returncode, finished.stdout), (0, error + "\n"), finished.stderr)
        self.assertEqual(finished.stderr.count(f"error in kernel '{kernel}'"), 1)
        for line in marked_lines(kernel):
            self.assertRegex(finished.stderr, rf"{place}{line}\b")

    def test_a_wait_that_cannot_end_is_an_error_with_its_lines(self):
        for kernel in (
            "two_barriers",
            "warp_against_block",
            "mask_without_caller",
            "spin_against_barrier",
            "ordinary_grid",
            "cooperative_exit",
        ):
            with self.subTest(kernel):
                self.check_report(kernel, "hipErrorLaunchFailure", "line ")

    def test_a_failed_assert_names_its_thread(self):
        self.check_report("failed_assert", "hipErrorAssert", r"thread \(5,0,0\).*\.cpp:")

    def test_a_pointer_that_a_gpu_could_not_follow_draws_one_warning(self):
        finished = self.run_case("host_pointer")
        self.assertEqual(finished.returncode, 0)
        self.assertEqual(finished.stderr.count("warning: argument 1 of kernel 'count_threads'"), 1)

    def test_a_crash_names_its_kernel(self):
        finished = self.run_case("wild_pointer")
        self.assertEqual(finished.returncode, -signal.SIGSEGV)
        self.assertRegex(finished.stderr, "kernel 'wild_pointer'.*illegal memory access")


@slow
class KernelOverrunTest(RuntimeProgramTest):
    source = "kernels_faulty.cpp"
    options = ("--sanitize", "address")

    def test_the_line_of_an_overrun_is_pointed_at(self):
        for kernel in ("global_overrun", "shared_overrun", "dynamic_overrun", "local_overrun"):
            with self.subTest(kernel):
                finished = self.run_case(kernel)
                self.assertNotEqual(finished.returncode, 0)
                (line,) = marked_lines(kernel)
                self.assertRegex(finished.stderr, rf"#0 .*{kernel}.*kernels_faulty\.cpp:{line}\b")
