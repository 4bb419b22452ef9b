"""lit, CTest, clangd's database and the installed tree, from `cmake -B` alone."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from hiplit.dependencies import find_build_tool, find_cmake
from selftest.support import PROJECT

LIT = [sys.executable, "-c", "from lit.main import main; main()"]
KEPT = ["memory/memcpy_htod_async.cpp", "module/module_load.cpp", "module/kernels.cpp"]
SKIPPING = """/* HIT_START
 * BUILD: %t %s
 * TEST: %t
 * HIT_END
 */
#include "test_common.h"
int main() { skipped("not today"); }
"""


class ByHand(unittest.TestCase):
    """A copy of the project, cut down to three tests."""

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name).resolve()
        cls.project = cls.folder / "my project"
        shutil.copytree(
            PROJECT, cls.project, ignore=shutil.ignore_patterns(".*", "build", "selftest")
        )
        for source in cls.project.glob("tests/*/*.cpp"):
            if str(source.relative_to(cls.project / "tests")) not in KEPT:
                source.unlink()
        (cls.project / "tests/memory/skips.cpp").write_text(SKIPPING)
        cls.cmake = find_cmake()
        generator, program = find_build_tool()
        cls.call(
            cls.cmake,
            "-B",
            "build",
            "-DHIPLIT_PLATFORM=cpu",
            "-G",
            generator,
            f"-DCMAKE_MAKE_PROGRAM={program}",
        )

    @classmethod
    def call(cls, *command, env=None):
        finished = subprocess.run(
            command,
            cwd=cls.project,
            env=env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        assert finished.returncode == 0, finished.stdout
        return finished.stdout

    def test_lit(self):
        self.assertRegex(self.call(*LIT, "build"), r"Unsupported: 1 .*\n +Passed +: 2 ")
        self.assertRegex(self.call(*LIT, "tests/memory/memcpy_htod_async.cpp"), "Passed: 1 ")
        self.assertEqual(self.call("build/cpu/tests/memory/memcpy_htod_async"), "PASSED!\n")

    def test_check_target(self):
        self.assertIn(
            "2 passed, 0 failed, 1 unsupported",
            self.call(self.cmake, "--build", "build", "--target", "check"),
        )

    def test_ctest(self):
        output = self.call(Path(self.cmake).with_name("ctest"), "--test-dir", "build")
        self.assertRegex(output, "100% tests passed.* out of 3")
        self.assertIn("tests/memory/skips.tst (Skipped)", output)

    @unittest.skipUnless(shutil.which("clangd"), "needs clangd")
    def test_clangd(self):
        entries = json.loads((self.project / "build/compile_commands.json").read_text())
        self.assertLessEqual(
            {str(self.project / "tests" / name) for name in KEPT},
            {entry["file"] for entry in entries},
        )
        sample = shutil.copy(
            PROJECT / "tests/kernel/first_kernel.cpp", self.project / "tests/kernel"
        )
        self.addCleanup(os.unlink, sample)
        self.call(self.cmake, "-B", "build")
        self.assertIn(" 0 errors", self.call("clangd", f"--check={sample}", "--check-lines=1"))

    def test_an_installed_tree_moves_and_needs_nothing_but_python(self):
        self.call(self.cmake, "--install", "build", "--prefix", self.folder / "prefix")
        moved = (self.folder / "prefix").rename(self.folder / "moved é")
        hidden = (self.project / "build").rename(self.project / "hidden")
        self.addCleanup(hidden.rename, self.project / "build")
        env = {"PATH": "/none", "HOME": str(self.folder / "home"), "HIPLIT_SYSTEM_ROOT": "/none"}
        output = self.call(sys.executable, "-S", moved / "bin/hiplit", "run", env=env)
        self.assertIn("2 passed, 0 failed, 1 unsupported", output)
        binary = moved / "lib/hiplit/prebuilt/cpu/tests/memory/memcpy_htod_async"
        self.assertEqual(self.call(binary, env={}), "PASSED!\n")
