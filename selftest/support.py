"""What the selftests share."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from hiplit.dependencies import require
from hiplit.errors import SetupError

PROJECT = Path(__file__).resolve().parents[1]
LAUNCHER = [sys.executable, str(PROJECT / "hiplit")]

slow = unittest.skipUnless(os.environ.get("HIPLIT_SLOW_TESTS"), "slow; give --slow")
needs_amd = unittest.skipUnless(shutil.which("hipcc"), "needs hipcc")
NVIDIA_HEADERS = PROJECT / ".deps/hip-5.7.1"
needs_nvidia = unittest.skipUnless(
    shutil.which("nvcc") and NVIDIA_HEADERS.is_dir(), "needs nvcc and scripts/fetch-hip-headers"
)


def needs(group):
    """Skips where a group of Python packages is missing and cannot be fetched."""
    try:
        require(group)
    except SetupError as error:
        return unittest.skip(str(error))
    return lambda test: test


def hiplit(*args, cwd=None, env=None):
    """Runs the real command line. `env` adds to the environment."""
    return subprocess.run(
        [*LAUNCHER, *map(str, args)],
        cwd=cwd or PROJECT,
        env=os.environ | (env or {}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )


def rows_of(path):
    """The rows of a JSON result file, by test name."""
    return {row["name"].partition(" :: ")[2]: row for row in json.loads(path.read_text())["tests"]}


class HiplitTestCase(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        temporary = tempfile.TemporaryDirectory(prefix="hiplit-selftest-")
        self.addCleanup(temporary.cleanup)
        self.folder = Path(temporary.name).resolve()

    def assert_status(self, finished, status):
        self.assertEqual(finished.returncode, status, finished.stdout + finished.stderr)
        self.assertNotIn("Traceback", finished.stdout + finished.stderr)
