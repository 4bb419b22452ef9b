"""Exported samples build away from the project."""

import os
import re
import subprocess

from hiplit.dependencies import find_cmake
from hiplit.standalone import standalone_files
from selftest.support import (
    NVIDIA_HEADERS,
    PROJECT,
    HiplitTestCase,
    hiplit,
    needs_amd,
    needs_nvidia,
    slow,
)

# A kernel, a copy, a code object, a benchmark, and two programs from one file.
KINDS = [
    "first_kernel",
    "memory/memcpy_htod_async",
    "module_load",
    "copy_kernel",
    "device_memcpy_empty",
]


class Export(HiplitTestCase):
    def export(self, name):
        folder = self.folder / f"my {name.replace('/', ' ')}"
        self.assert_status(hiplit("export", name, folder), 0)
        return folder

    def shell(self, script, folder):
        finished = subprocess.run(
            ["sh", "-ec", script], cwd=folder, capture_output=True, text=True, check=False
        )
        self.assert_status(finished, 0)
        return finished.stdout

    def readme_commands(self, folder):
        return re.findall(r"```sh\n(.*?)```", (folder / "README.md").read_text(), re.DOTALL)[0]

    def test_every_test_takes_along_all_that_it_includes(self):
        tests = [path for path in PROJECT.glob("tests/*/*.cpp") if "HIT_START" in path.read_text()]
        self.assertGreater(len(tests), 200)
        headers = {
            path.name
            for top in ("include", "src", "tests")
            for path in PROJECT.glob(f"{top}/**/*.h")
        }
        for test in tests:
            files = standalone_files(test)
            sources = "".join(text for name, text in files.items() if "/" not in name)
            included = {os.path.basename(name) for name in re.findall('#include "(.*)"', sources)}
            self.assertLessEqual(included & headers, set(files), test)
            self.assertNotIn(str(PROJECT), sources, test)

    def test_the_readmes_commands_pass_on_the_cpu(self):
        folder = self.export("module_load")
        commands = self.readme_commands(folder).replace(
            "hipcc", f"'{PROJECT}/hiplit' cc --platform=cpu"
        )
        self.assertIn("PASSED", self.shell(commands, folder))

    def test_nothing_is_overwritten(self):
        (self.folder / "README.md").write_text("mine")
        self.assert_status(hiplit("export", "first_kernel", self.folder), 2)
        self.assertEqual(
            {path.name: path.read_text() for path in self.folder.iterdir()}, {"README.md": "mine"}
        )

    def test_unclear_names(self):
        self.assertIn("'first_kernel'", hiplit("export", "frist_kernel", self.folder).stderr)
        self.assertIn("ambiguous", hiplit("export", "memcpy_htod_async", self.folder).stderr)

    def build_each_kind(self, options):
        for name in KINDS:
            folder = self.export(name)
            self.shell(
                f"'{find_cmake()}' -B build {options}; '{find_cmake()}' --build build", folder
            )
            for program in re.findall(r"^\./(\S+)", self.readme_commands(folder), re.MULTILINE):
                self.assertTrue((folder / "build" / program).is_file())

    @needs_amd
    def test_plain_hipcc(self):
        folder = self.export("first_kernel")
        self.shell(self.readme_commands(folder).splitlines()[0] + " --offload-arch=gfx90a", folder)
        self.assertIn("--device", self.shell("./first_kernel --help", folder))

    @slow
    @needs_amd
    def test_cmake_for_amd(self):
        self.build_each_kind("-DGPU_ARCH=gfx90a")

    @slow
    @needs_nvidia
    def test_cmake_for_nvidia(self):
        self.build_each_kind(
            f"-DHIP_PLATFORM=nvidia -DGPU_ARCH=sm_90 '-DHIP_PATH={NVIDIA_HEADERS}'"
        )
