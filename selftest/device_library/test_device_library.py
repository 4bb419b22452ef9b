"""What the CPU platform's device library promises beyond the portable conformance tests."""

import shutil
import subprocess
from pathlib import Path

from selftest.support import PROJECT, HiplitTestCase, hiplit, slow

HERE = Path(__file__).parent


class DeviceLibrary(HiplitTestCase):
    def test_programs_pass(self):
        programs = [HERE / name for name in ("numbers.cpp", "narrow_floats.cpp", "textures.cpp")]
        for source in programs:
            with self.subTest(source.name):
                binary = self.folder / source.stem
                flags = ["--platform", "cpu", "-I", PROJECT / "include", "-o", binary]
                self.assert_status(hiplit("cc", source, *flags), 0)
                finished = subprocess.run([binary], capture_output=True, text=True, check=False)
                self.assert_status(finished, 0)
                self.assertIn("PASSED", finished.stdout)

    def check_idioms(self, compiler, standard):
        if shutil.which(compiler) is None:
            self.skipTest(f"{compiler} is not installed")
        flags = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only", f"-std={standard}"]
        command = [compiler, *flags, "-I", PROJECT / "platforms/cpu/include", HERE / "idioms.cpp"]
        self.assert_status(subprocess.run(command, capture_output=True, text=True, check=False), 0)

    def test_idioms_compile(self):
        self.check_idioms("c++", "c++17")

    @slow
    def test_idioms_compile_with_each_compiler_and_standard(self):
        for compiler in ("g++", "clang++"):
            for standard in ("c++11", "c++20"):
                with self.subTest(compiler=compiler, standard=standard):
                    self.check_idioms(compiler, standard)
