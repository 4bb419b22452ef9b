"""hipcc-cpu as a compiler command: its inputs, outputs and flags."""

import subprocess

from selftest.support import HiplitTestCase, hiplit

KERNEL = """#include "value.h"
extern "C" __global__ void put(int* out) { *out = VALUE; }
__device__ int table[3];
"""
MAIN = """#include <hip/hip_runtime.h>
extern "C" __global__ void put(int* out);
extern "C" int from_c(void);
int main() {
  int* out;
  if (hipMallocManaged(&out, sizeof *out) != hipSuccess) return 1;
  put<<<1, 1>>>(out);
  return hipDeviceSynchronize() == hipSuccess ? *out + from_c() : 1;
}
"""
LOADER = """#include <hip/hip_runtime_api.h>
int main(int argc, char** argv) {
  hipModule_t module, twin;
  hipFunction_t put;
  hipDeviceptr_t table, twin_table;
  size_t bytes;
  int* out;
  void* arguments[] = {&out};
  if (hipModuleLoad(&module, argv[argc - 1]) != hipErrorInvalidImage) return 1;
  if (hipModuleLoad(&module, argv[1]) || hipModuleLoad(&twin, argv[1])) return 2;
  if (hipModuleGetGlobal(&table, &bytes, module, "table") || bytes != 3 * sizeof(int)) return 3;
  if (hipModuleGetGlobal(&twin_table, &bytes, twin, "table") || twin_table == table) return 4;
  if (hipModuleUnload(twin) || hipModuleGetFunction(&put, module, "table") == hipSuccess) return 5;
  if (hipModuleGetFunction(&put, module, "put") || hipMallocManaged((void**)&out, 4, 1)) return 6;
  if (hipModuleLaunchKernel(put, 1, 1, 1, 1, 1, 1, 0, 0, arguments, 0)) return 7;
  if (hipModuleUnload(module)) return 8;
  return hipModuleLaunchKernel(put, 1, 1, 1, 1, 1, 1, 0, 0, arguments, 0) ? *out : 9;
}
"""
THREADS = """#include <hip/hip_runtime_api.h>
#include <stdlib.h>
#include <thread>
void load_and_launch() {
  hipModule_t module;
  hipFunction_t put;
  int* out;
  void* arguments[] = {&out};
  if (hipMallocManaged(&out, sizeof *out) || hipModuleLoad(&module, "kernel.code") ||
      hipModuleGetFunction(&put, module, "put") ||
      hipModuleLaunchKernel(put, 1, 1, 1, 1, 1, 1, 0, 0, arguments, 0) ||
      hipModuleUnload(module) || *out != 40) abort();
}
int main() {
  for (int round = 0; round < 50; ++round) {
    std::thread threads[4];
    for (std::thread& thread : threads) thread = std::thread(load_and_launch);
    for (std::thread& thread : threads) thread.join();
  }
}
"""


class CompilerCommandTest(HiplitTestCase):
    def setUp(self):
        super().setUp()
        self.temporary = self.folder / "tmp"
        self.work = self.folder / "naïve, $odd 'folder'"
        self.temporary.mkdir()
        self.work.mkdir()
        (self.work / "value.h").write_text("#define VALUE 40\n")
        (self.work / "kernel.hip").write_bytes(
            b"\xef\xbb\xbf" + KERNEL.replace("\n", "\r\n").encode()
        )

    def cc(self, *arguments, status=0):
        environment = {"TMPDIR": str(self.temporary)}
        finished = hiplit("cc", "--platform", "cpu", *arguments, cwd=self.work, env=environment)
        self.assert_status(finished, status)
        self.assertEqual(list(self.temporary.iterdir()), [])
        return finished

    def status_of(self, *command):
        return subprocess.run(command, cwd=self.work, timeout=60, check=False).returncode

    def test_libraries_objects_and_sources_of_each_language_link_together(self):
        (self.work / "main.txt").write_text(MAIN)
        (self.work / "plain.c").write_text("int from_c(void) { int new = 2; return new; }\n")
        self.cc(
            "-c", "-fPIC", "-MD", "--offload-arch=gfx90a", "-fgpu-rdc", self.work / "kernel.hip"
        )
        dependencies = (self.work / "kernel.d").read_text()
        self.assertRegex(dependencies, r"(?s)^kernel\.o:.*kernel\.hip.*value\.h")
        self.assertNotIn(str(self.temporary), dependencies)
        self.cc("-shared", "kernel.o", "-o", "libkernel.so")
        self.cc("--std=c++14", "plain.c", "-x", "hip", "main.txt", "./libkernel.so", "-o", "main")
        self.assertEqual(self.status_of("./main"), 42)

    def test_a_code_object_loads_runs_and_unloads(self):
        (self.work / "loader.c").write_text(LOADER)
        self.cc("--genco", "kernel.hip", "-o", "kernel.code")
        (self.work / "cut.code").write_bytes((self.work / "kernel.code").read_bytes()[:5000])
        self.cc("loader.c", "-o", "loader")
        self.assertEqual(self.status_of("./loader", "kernel.code", "cut.code"), 40)

    def test_threads_load_and_launch_modules_at_once(self):
        (self.work / "threads.cpp").write_text(THREADS)
        self.cc("--genco", "kernel.hip", "-o", "kernel.code")
        self.cc("-O0", "threads.cpp", "-o", "threads")
        self.assertEqual(self.status_of("./threads"), 0)

    def test_plain_cxx_is_not_translated(self):
        self.assertIn("KernelStub<__hip_kernel", self.cc("-E", "kernel.hip").stdout)
        self.assertIn("__global__ void put", self.cc("-E", "-x", "c++", "kernel.hip").stdout)

    def test_mistakes_leave_nothing_behind(self):
        self.assertIn("absent", self.cc("kernel.hip", "-labsent", status=1).stderr)
        arguments = ("cc", "--platform", "cpu", "-c", "kernel.hip", "-o", self.work / "kernel.hip")
        refusal = hiplit(*arguments, cwd=self.work)
        self.assertNotEqual(refusal.returncode, 0)
        self.assertIn(b"__global__", (self.work / "kernel.hip").read_bytes())
        self.assertEqual(
            sorted(path.name for path in self.work.iterdir()), ["kernel.hip", "value.h"]
        )
