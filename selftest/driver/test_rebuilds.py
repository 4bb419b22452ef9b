"""A change rebuilds exactly what it touches, and nothing stale or partial ever runs."""

import json
import os
import shutil
import signal
import subprocess

from selftest.driver.trees import TreeTestCase
from selftest.support import hiplit, slow


def printing(expression, *headers):
    includes = "".join(f'#include "{header}"\n' for header in ("stdio.h", *headers))
    return f'{includes}int shared();\nint main() {{ printf("PASSED %d", {expression}); }}\n'


class Rebuilds(TreeTestCase):
    def setUp(self):
        super().setUp()
        self.write("shared.cpp", "int shared() { return 100; }\n")
        self.write("value.h", "#define VALUE 1\n")
        self.build_line = "BUILD: %t %s shared.cpp"
        self.program(
            "a.cpp",
            self.build_line,
            "TEST: %t",
            "TEST: %t x",
            code=printing("shared() + VALUE", "value.h"),
        )
        self.program("b.cpp", self.build_line, "TEST: %t", code=printing("shared()"))
        self.records = {}

    def compiled(self, *args, **options):
        """Sweeps, and returns the sources that were compiled for it."""
        self.sweep(*args, status=0, **options)
        paths = self.outputs().glob(".hiplit/objects/*/record")
        before, self.records = self.records, {path: json.loads(path.read_text()) for path in paths}
        new = [record for path, record in self.records.items() if before.get(path) != record]
        return sorted(os.path.basename(next(iter(record["states"]))) for record in new)

    def printed(self):
        return [int(self.rows[name]["output"].split()[1]) for name in ("a.tst", "b.tst")]

    def test_a_header_that_only_the_device_reads(self):
        code = '#if __HIP_DEVICE_COMPILE__\n#include "value.h"\n#endif\n' + printing("shared()")
        self.program("a.cpp", self.build_line, "TEST: %t", code=code)
        self.compiled()
        self.write("value.h", "#define VALUE 2\n")
        self.assertEqual(self.compiled(), ["a.cpp"])

    def test_each_change(self):
        self.assertEqual(self.compiled(), ["a.cpp", "b.cpp", "shared.cpp"])
        linked = (self.outputs() / "b").stat().st_mtime_ns
        self.assertEqual(self.compiled(), [])

        # The same size and date, as after restoring a backup.
        dates = os.stat(self.tree / "value.h")
        os.utime(
            self.write("value.h", "#define VALUE 2\n"), ns=(dates.st_atime_ns, dates.st_mtime_ns)
        )
        self.assertEqual((self.compiled(), self.printed()), (["a.cpp"], [102, 100]))
        self.assertEqual((self.outputs() / "b").stat().st_mtime_ns, linked)

        self.write("shared.cpp", "int shared() { return 200; }\n")
        self.assertEqual((self.compiled(), self.printed()), (["shared.cpp"], [202, 200]))

        self.program(
            "b.cpp", f"{self.build_line} HIPCC_OPTIONS -DFLAG=7", "TEST: %t", code=printing("FLAG")
        )
        self.assertEqual((self.compiled(), self.printed()), (["b.cpp", "shared.cpp"], [202, 7]))

        (self.outputs() / "a").write_text("half a binary")
        self.assertEqual((self.compiled(), self.printed()), ([], [202, 7]))

        self.write("value.h", "#error broken\n")
        self.assertEqual(self.sweep(status=1), {"a.tst": "FAIL", "ax.tst": "FAIL", "b.tst": "PASS"})
        self.assertFalse((self.outputs() / "a").exists())

    @slow
    def test_a_changed_compiler_rebuilds_all(self):
        compiler = self.folder / "c++"
        compiler.write_text('#!/bin/sh\nexec c++ "$@"\n')
        compiler.chmod(0o755)
        self.program(
            "b.cpp",
            self.build_line,
            "TEST: %t",
            code="#ifndef NEW\n#define NEW 0\n#endif\n" + printing("NEW"),
        )
        arguments = [
            f"--compiler={compiler}",
            f"--build-dir={self.folder / 'cache/hiplit/trees/own'}",
        ]
        self.compiled(*arguments)
        compiler.write_text('#!/bin/sh\nexec c++ -DNEW=5 "$@"\n')
        self.assertEqual(self.compiled(*arguments), ["a.cpp", "b.cpp", "shared.cpp"])
        self.assertEqual(self.printed(), [101, 5])

    def test_two_sweeps_share_a_build_folder(self):
        sweeps = [self.start("-j3", "--repeat=3") for _ in range(3)]
        for sweep in sweeps:
            self.assertEqual((sweep.communicate()[0].count("PASS: "), sweep.returncode), (3, 0))

    def test_a_kill_in_mid_compile(self):
        self.sweep(status=0)
        # The compiler blocks on reading this header, so the kill is sure to find it at work.
        (self.tree / "value.h").unlink()
        os.mkfifo(self.tree / "value.h")
        driver = self.start()
        with open(self.tree / "value.h", "w"):
            os.killpg(driver.pid, signal.SIGKILL)
            driver.communicate()
        (self.tree / "value.h").unlink()
        self.write("value.h", "#define VALUE 3\n")
        self.sweep(status=0)
        self.assertEqual(self.printed(), [103, 100])

    def test_a_full_disk(self):
        disk = self.folder / "cache"
        disk.mkdir()
        mount = ["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", disk]
        if (
            not shutil.which("mount")
            or subprocess.run(mount, capture_output=True, check=False).returncode
        ):
            self.skipTest("cannot mount a small file system")
        self.addCleanup(subprocess.run, ["umount", disk], check=True)
        self.sweep(status=0)
        self.write("value.h", "#define VALUE 4\nchar ballast[300000] = {1};\n")
        for room in (0, 100_000, 400_000):
            (disk / "filler").unlink(missing_ok=True)
            (disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).free - room))
            self.assert_status(hiplit(*self.arguments(), env=self.env), 1)
        (disk / "filler").unlink()
        self.sweep(status=0)
        self.assertEqual(self.printed(), [104, 100])
