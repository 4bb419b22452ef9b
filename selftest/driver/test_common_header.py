"""The checks of test_common.h and buffers.h can fail, and say what went wrong."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from selftest.support import PROJECT, hiplit

PROGRAM = r"""
#include "buffers.h"
using namespace hiplit;
int main(int argc, char** argv) {
  const char* check = "";
  const Options options = init(argc, argv, {{"--check", "NAME", "what to get wrong", &check}});
  const auto is = [&](const char* name) { return strcmp(check, name) == 0; };
  describe("size %zu", options.size_or(7));
  const std::vector<int> data = pattern<int>(100);
  const Buffer<int> in(Memory::pinned, data), out(Memory::device, 100, 1);
  const size_t bytes = in.bytes() + is("long") - 4 * is("short");
  HIPCHECK(hipMemcpy(out.data(), in.data(), bytes, hipMemcpyHostToDevice));
  HIPASSERT_ARRAY(out, data);
  if (is("call")) HIPCHECK(hipSetDevice(99));
  if (is("error")) HIPCHECK_ERROR(hipSetDevice(0), hipErrorInvalidValue, hipErrorNoDevice);
  if (is("fails")) HIPCHECK_FAILS(hipSetDevice(0));
  if (is("true")) HIPASSERT(argc == 0);
  if (is("signs")) HIPASSERT_EQ(-1, SIZE_MAX);
  if (is("less")) HIPASSERT_LT(3, 2.5);
  if (is("nan")) HIPASSERT_NEAR(__builtin_nan(""), 1.0, 1e9);
  if (is("text")) HIPASSERT_STREQ(check, "other");
  if (is("length")) HIPASSERT_ARRAY(out, pattern<int>(99));
  if (is("skip")) skipped("no %s", "wings");
  if (is("pattern")) {
    const std::vector<unsigned char> bytes = pattern(MiB);
    HIPASSERT_EQ(memchr(bytes.data(), kPoison, MiB), nullptr);
    for (size_t period = 1; period < MiB; period *= 2) {
      HIPASSERT_NE(memcmp(&bytes[0], &bytes[period], 8), 0);
    }
  }
  passed();
}
"""


class Checks(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        source, cls.program = Path(folder.name, "checks.cpp"), Path(folder.name, "checks")
        source.write_text(PROGRAM)
        support = [PROJECT / "src/test_common.cpp", PROJECT / "src/buffers.cpp"]
        built = hiplit("cc", "--platform=cpu", "-O0", source, *support, "-o", cls.program)
        assert built.returncode == 0, built.stderr

    def run_program(self, *args, env=None):
        finished = subprocess.run(
            [self.program, *args], capture_output=True, text=True, env=env, check=False
        )
        return finished.returncode, finished.stdout + finished.stderr

    def test_pass_and_skip(self):
        self.assertEqual(self.run_program("--check", "pattern"), (0, "PASSED!\n"))
        self.assertEqual(self.run_program("--check=skip"), (127, "SKIPPED: no wings\n"))

    def test_a_failure_names_place_expression_values_and_case(self):
        failures = {
            "short": (r"out\[99\] is the first of 1 wrong", r"-?\d+", r"-?\d+ \(poison"),
            "long": ("out was written out of bounds, at byte 400", "0x..", "0x.."),
            "call": (r"hipSetDevice\(99\)", "hipSuccess", r"hipErrorInvalidDevice \(101\)"),
            "error": (
                r"hipSetDevice\(0\)",
                "hipErrorInvalidValue or hipErrorNoDevice",
                "hipSuccess",
            ),
            "fails": (r"hipSetDevice\(0\)", "an error", "hipSuccess"),
            "true": ("argc == 0", "true", "false"),
            "signs": ("-1 == SIZE_MAX", "18446744073709551615", "-1"),
            "less": ("3 < 2.5", "< 2.5", "3"),
            "nan": ("__builtin_nan", "1 within", "nan"),
            "text": ("check", "other", "text"),
            "length": ("the length of out", "99", "100"),
        }
        for name, (expression, expected, actual) in failures.items():
            status, output = self.run_program("--check", name, "--size", "2K")
            self.assertEqual(status, 1, name)
            self.assertRegex(
                output,
                rf"checks.cpp:\d+: error: {expression}.*\n +expected: {expected}.*\n"
                rf" +actual: +{actual}.*\n +case: +size 2048\n",
            )
            self.assertNotIn("PASSED", output)

    def test_flags(self):
        status, output = self.run_program("--help")
        self.assertEqual(status, 0)
        self.assertRegex(output, r"(?s)--check NAME.*--device N.*--size BYTES")
        self.assertEqual(self.run_program("--device", "1")[0], 0)
        for wrong in [
            "--size=0",
            "--size=-1",
            "--size=1X",
            "--size=99999999999G",
            "--size",
            "--device=2",
            "-x",
        ]:
            status, output = self.run_program(wrong)
            self.assertEqual((status, output.count("\n")), (2, 1), wrong)

    def test_no_device(self):
        status, output = self.run_program(env={"HIP_VISIBLE_DEVICES": "-1"})
        self.assertEqual(status, 2)
        self.assertIn("no usable device", output)
