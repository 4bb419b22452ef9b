"""A test case built on one program of many named cases (see programs/runtime_cases.h)."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from selftest.support import PROJECT, hiplit

PROGRAMS = Path(__file__).parent / "programs"
SETTINGS = ("HIPLIT_CPU_", "HIP_VISIBLE_DEVICES")


class RuntimeProgramTest(unittest.TestCase):
    source = ""
    options = ()

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="hiplit-selftest-")
        cls.addClassCleanup(folder.cleanup)
        cls.program = Path(folder.name) / "program"
        source = PROGRAMS / cls.source
        flags = ["-std=c++17", "-O0", "-g1", f"-I{PROJECT / 'include'}", "-o", cls.program]
        built = hiplit("cc", "--platform", "cpu", *cls.options, source, *flags)
        if built.returncode != 0:
            raise AssertionError(built.stdout + built.stderr)
        cls.cases = re.findall(r"^CASE\((\w+)\)", source.read_text(), re.MULTILINE)

    def run_case(self, *arguments, **variables):
        inherited = {name: os.environ[name] for name in os.environ if not name.startswith(SETTINGS)}
        return subprocess.run(
            [self.program, *arguments],
            env=inherited | {name: str(value) for name, value in variables.items()},
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
        )

    def check_case(self, name, **variables):
        """The case must succeed with nothing on stderr. Returns what it printed."""
        finished = self.run_case(name, **variables)
        self.assertEqual((finished.returncode, finished.stderr), (0, ""), finished.stdout)
        return finished.stdout
