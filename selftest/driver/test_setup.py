"""Broken set-ups get one message with the fix, and `doctor` names the common ones."""

import os
import re
import shutil
import subprocess
import unittest

from hiplit.dependencies import GROUPS
from hiplit.diagnosis import probe_faults
from hiplit.toolchain import Toolchain
from selftest.support import LAUNCHER, PROJECT, HiplitTestCase, hiplit, needs_amd

TEST = "tests/memory/memcpy_htod_async.cpp"


class MachineTestCase(HiplitTestCase):
    """A machine whose /sys and /dev are as the test describes them."""

    def setUp(self):
        super().setUp()
        self.write("bin/nvidia-smi", "#!/bin/sh\nexit 9\n").chmod(0o755)
        self.env = {
            "HIPLIT_SYSTEM_ROOT": str(self.folder),
            "PATH": f"{self.folder}/bin:{os.environ['PATH']}",
        }
        self.build = f"--build-dir={self.folder / 'build'}"

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def plug_in(self, vendor):
        for name, text in {"class": "0x038000", "vendor": vendor, "device": "0x740f"}.items():
            self.write(f"sys/bus/pci/devices/{vendor}/{name}", text + "\n")


class Messages(MachineTestCase):
    def refusal(self, *args, env=None):
        finished = hiplit(*args, env=self.env | (env or {}))
        self.assert_status(finished, 2)
        [message] = [line for line in finished.stderr.splitlines() if "preparing" not in line]
        return message

    def test_auto_is_cpu_only_without_a_gpu(self):
        finished = hiplit("run", TEST, env=self.env)
        self.assert_status(finished, 0)
        self.assertIn("platform cpu (no GPU is tested)", finished.stdout.splitlines()[-1])
        self.plug_in("0x1002")
        self.assertRegex(self.refusal("run", TEST, self.build), "amdgpu kernel driver|Install ROCm")
        self.plug_in("0x10de")
        self.assertIn("Give --platform", self.refusal("run", TEST, self.build))

    def test_missing_compiler(self):
        for platform in ("cpu", "amd", "nvidia"):
            message = self.refusal(
                "run", TEST, self.build, f"--platform={platform}", "--compiler=/none/cc"
            )
            self.assertRegex(message, "/none/cc was not found. Install")

    @unittest.skipUnless(shutil.which("nvcc"), "needs nvcc")
    def test_missing_headers(self):
        arguments = ["build", TEST, self.build, "--platform=nvidia", "--arch=sm_90"]
        self.assertIn(
            "fetch-hip-headers", self.refusal(*arguments, env={"HIP_PATH": str(self.folder)})
        )

    @needs_amd
    def test_missing_device(self):
        hidden = {"HIP_VISIBLE_DEVICES": "-1"}
        message = self.refusal("run", TEST, "--arch=gfx90a", env=hidden)
        self.assertIn("no usable amd device", message)

    def test_wrong_use(self):
        self.assertIn("does not exist", self.refusal("run", "nowhere"))
        self.assertIn("not configured", self.refusal("run", TEST, f"--toolchain={self.folder}"))
        self.assertIn("hiplit build", self.refusal("run", TEST, self.build, "--no-build"))
        source = self.write("mine.cpp", "int main() {}")
        self.assertIn("overwrite", self.refusal("cc", source, "-o", source))
        for words in (["--timeout=-1"], ["-j0"], ["--filter=("], ["--wrapper=nothing-here"]):
            self.assert_status(hiplit("run", *words), 2)

    def test_lit_that_cannot_be_fetched(self):
        env = {"PATH": "/none", "XDG_CACHE_HOME": str(self.folder), "PIP_NO_INDEX": "1"}
        # -S hides every installed package.
        finished = subprocess.run(
            [LAUNCHER[0], "-S", LAUNCHER[1], "list"],
            env=env,
            capture_output=True,
            text=True,
            check=False,
        )
        self.assert_status(finished, 2)
        self.assertRegex(finished.stderr, "pip install 'lit|Install python3-pip")

    def test_every_command_has_help(self):
        self.assertRegex(hiplit("--version").stdout, r"^hiplit \d+\.\d+")
        commands = re.findall(r"^  ([a-z]+)  ", hiplit("--help").stdout, re.MULTILINE)
        self.assertIn("selftest", commands)
        for command in commands:
            finished = hiplit(command, "--help")
            self.assert_status(finished, 0)
            self.assertRegex(finished.stdout, r"examples?:\n  hiplit ", command)

    def test_the_package_asks_for_what_the_launcher_fetches(self):
        declared = (PROJECT / "pyproject.toml").read_text()
        for group in GROUPS.values():
            self.assertIn(str(list(group.values())).replace("'", '"'), declared)


class Doctor(MachineTestCase):
    def doctor(self, *args, env=None, status=2):
        finished = hiplit("doctor", *args, env=self.env | (env or {}))
        self.assert_status(finished, status)
        return finished.stdout

    def test_a_sound_set_up(self):
        report = self.doctor(env={"HSA_XNACK": "1"}, status=0)
        for fact in ("libhip_cpu.so", "compiler:", "kernel driver:", "HSA_XNACK=1", "No faults"):
            self.assertIn(fact, report)

    def test_a_mask_that_hides_every_device(self):
        self.assertIn("unset HIP_VISIBLE_DEVICES", self.doctor(env={"HIP_VISIBLE_DEVICES": "7"}))

    def test_a_gpu_without_its_device_file(self):
        self.plug_in("0x1002")
        report = self.doctor(self.build)
        self.assertIn("1 x amd 0x740f", report)
        self.assertRegex(report, "dev/kfd does not exist.*--device /dev/kfd")

    def test_no_access_to_the_device_file(self):
        self.write("dev/kfd", "").chmod(0)
        # Root may open anything, unless it gives that up.
        drop = (
            ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.getuid() == 0 else []
        )
        finished = subprocess.run(
            [*drop, *LAUNCHER, "doctor", self.build],
            env=os.environ | self.env,
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertRegex(finished.stdout, "No access to .*dev/kfd. Run `sudo usermod")

    @needs_amd
    def test_the_architecture_comes_from_the_kernel_and_is_compared_with_the_gpu(self):
        self.write("dev/kfd", "")
        self.write("sys/class/kfd/kfd/topology/nodes/0/properties", "gfx_target_version 0\n")
        self.write("sys/class/kfd/kfd/topology/nodes/1/properties", "gfx_target_version 90010\n")
        report = self.doctor(self.build, env={"HIP_VISIBLE_DEVICES": "-1"})
        self.assertRegex(report, r"(?s)amd \(gfx90a.*library loaded: +/\S+libamdhip64")

        toolchain = Toolchain.load(next(self.folder.glob("build/.toolchains/amd-*")))
        probe = {"error": "hipErrorNoBinaryForGpu", "architecture": "gfx1100:xnack-"}
        probe |= {"header_version": "60342134", "runtime_version": "50731921"}
        architecture, versions = probe_faults(toolchain, probe)
        self.assertIn("Rebuild with --arch gfx1100", architecture)
        self.assertRegex(versions, "headers are HIP 6.3, but .* is 5.7")
