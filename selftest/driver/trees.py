"""Small trees of tests for the driver's selftests."""

import json
import os
import subprocess
import time
from pathlib import Path

from selftest.support import LAUNCHER, HiplitTestCase, hiplit, rows_of

PASSING = '#include <stdio.h>\nint main() { puts("PASSED"); }\n'


def block(*lines):
    return "".join(["/* HIT_START\n", *(f" * {line}\n" for line in lines), " * HIT_END\n */\n"])


class TreeTestCase(HiplitTestCase):
    """A tree in self.tree, built in a cache of its own, with locks of its own."""

    def setUp(self):
        super().setUp()
        self.tree = self.folder / "tree"
        self.tree.mkdir()
        (self.folder / "tmp").mkdir()
        self.results = self.folder / "results.json"
        self.env = {
            "XDG_CACHE_HOME": str(self.folder / "cache"),
            "TMPDIR": str(self.folder / "tmp"),
        }

    def write(self, name, text):
        path = self.tree / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def program(self, name, *directives, code=PASSING):
        return self.write(name, block(*(directives or ["BUILD: %t %s", "TEST: %t"])) + code)

    def script(self, name, body, *directives):
        """A test whose program is a shell script, which costs no compile."""
        self.write(f"{name}.sh", f"#!/bin/sh\n{body}\n").chmod(0o755)
        lines = ["BUILD_CMD: %t cp %S/%t.sh %T/%t", *directives]
        has_test = any(line.startswith("TEST") for line in directives)
        return self.write(f"{name}.hit", block(*lines, *([] if has_test else ["TEST: %t"])))

    def arguments(self, *args, path=None):
        return ["run", "--platform=cpu", f"--json={self.results}", path or self.tree, *args]

    def sweep(self, *args, path=None, env=None, status=None):
        self.finished = hiplit(*self.arguments(*args, path=path), env=self.env | (env or {}))
        if status is not None:
            self.assert_status(self.finished, status)
        self.assertNotIn("Traceback", self.finished.stdout + self.finished.stderr)
        self.assertTrue(self.results.exists(), self.finished.stderr)
        self.rows = rows_of(self.results)
        return {name: row["code"] for name, row in self.rows.items()}

    def start(self, *args, env=None):
        process = subprocess.Popen(
            [*LAUNCHER, *map(str, self.arguments(*args))],
            env=os.environ | self.env | (env or {}),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
        self.addCleanup(process.stdout.close)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def context(self):
        return json.loads(self.results.read_text())["hiplit"]

    def outputs(self):
        [outputs] = (self.folder / "cache/hiplit/trees").glob("*/cpu")
        return outputs

    def wait_until(self, condition, what):
        # Long, since the first sweep may have to build the runtime.
        deadline = time.monotonic() + 600
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"still waiting for {what}")
            time.sleep(0.02)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False
