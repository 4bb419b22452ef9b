"""The legacy-style tree builds for the GPU platforms."""

import shutil

from selftest.support import PROJECT, HiplitTestCase, hiplit, needs_amd, needs_nvidia, slow


class GpuToolchains(HiplitTestCase):
    """Odd paths are hard on hipcc and nvcc, which pass their arguments through a shell."""

    def build_legacy_tree(self, *toolchain):
        tree = self.folder / "é $(touch x) 'q' & b,c"
        shutil.copytree(PROJECT / "selftest/legacy_tree", tree)
        odd_name = tree / "tests/src/separate/odd $name.cpp"
        odd_name.write_text((tree / "tests/src/language/additions.cpp").read_text())
        arguments = ["build", tree, *toolchain]
        env = {"XDG_CACHE_HOME": str(self.folder / "cache é")}
        self.assert_status(hiplit(*arguments, env=env), 0)
        objects = {path: path.stat().st_mtime_ns for path in self.folder.glob("cache*/**/*.o")}
        self.assert_status(hiplit(*arguments, env=env), 0)
        remade = [path.name for path, date in objects.items() if path.stat().st_mtime_ns != date]
        self.assertEqual(remade, ["count.o"])  # a shell command's
        self.assertEqual(list(self.folder.rglob("x")), [])

    @needs_amd
    def test_amd(self):
        self.build_legacy_tree("--platform=amd", "--arch=gfx90a")

    @slow
    @needs_nvidia
    def test_nvidia(self):
        self.build_legacy_tree("--platform=nvidia", "--arch=sm_90")
