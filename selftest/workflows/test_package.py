"""pip installs a hiplit that works outside the checkout, without writing to itself."""

import os
import subprocess
import sys

from selftest.support import PROJECT, HiplitTestCase, slow


@slow
class Package(HiplitTestCase):
    def call(self, *command):
        env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        env["XDG_CACHE_HOME"] = str(self.folder / "cache")
        finished = subprocess.run(
            command, cwd=self.folder, env=env, capture_output=True, text=True, check=False
        )
        self.assert_status(finished, 0)
        return finished.stdout

    def install_and_run(self, requirement):
        venv = self.folder / "venv"
        self.call(sys.executable, "-m", "venv", venv)
        self.call(venv / "bin/pip", "install", requirement)
        [package] = venv.glob("lib/*/site-packages/hiplit")
        self.call("chmod", "-R", "a-w", package)
        before = {path: path.stat().st_mtime_ns for path in package.rglob("*")}
        output = self.call(
            venv / "bin/hiplit", "run", "--platform=cpu", "--filter=first_kernel|module_load.tst"
        )
        self.assertIn("2 passed, 0 failed", output)
        self.call(venv / "bin/hiplit", "export", "first_kernel", "sample")
        self.assertEqual({path: path.stat().st_mtime_ns for path in package.rglob("*")}, before)
        self.call("chmod", "-R", "u+w", package)

    def test_wheel(self):
        self.call(sys.executable, "-m", "venv", "builder")
        self.call("builder/bin/pip", "wheel", "--no-deps", PROJECT)
        self.install_and_run(next(self.folder.glob("hiplit-*.whl")))

    def test_git_url(self):
        self.install_and_run(f"git+{PROJECT.as_uri()}")
