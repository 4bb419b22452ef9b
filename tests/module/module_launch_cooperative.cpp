// SPDX-License-Identifier: MIT
// hipModuleLaunchCooperativeKernel runs a module's kernel, in stream order, with a barrier across
// its grid. A grid too large to be on the device all at once is refused.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * BUILD_CMD: %t.code %hc --genco %S/module_launch_cooperative_kernels.cpp -o %T/%t.code
 * REQUIRES: hipModuleLaunchCooperativeKernel -- older HIP headers lack it
 * TEST: %t
 * HIT_END
 */

#include "../kernel/launch_checks.h"
#include "buffers.h"
#include "module_checks.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  require_cooperative_launch();

  hipModule_t module = nullptr;
  HIPCHECK(hipModuleLoad(&module, code_object_path(argv[0])));
  hipFunction_t reverse_grid = nullptr, increment = nullptr;
  HIPCHECK(hipModuleGetFunction(&reverse_grid, module, "reverse_grid"));
  HIPCHECK(hipModuleGetFunction(&increment, module, "increment"));

  constexpr int kBlocks = 2 * 3 * 2, kThreads = 8 * 4 * 2, kCount = kBlocks * kThreads;
  constexpr unsigned kSharedBytes = kThreads * sizeof(int);
  const Buffer<int> d_data(Memory::device, generate(kCount, [](int i) { return i; }));
  int* data = d_data.data();
  bool enabled = true;
  void* arguments[] = {&data, &enabled};
  HIPCHECK(hipModuleLaunchCooperativeKernel(reverse_grid, 2, 3, 2, 8, 4, 2, kSharedBytes, nullptr,
                                            arguments));
  HIPCHECK(hipDeviceSynchronize());
  HIPASSERT_ARRAY(d_data, generate(kCount, [](int i) { return kCount - 1 - i + 4832; }));

  // Disabled, a launch that is wrongly accepted cannot hang.
  enabled = false;
  HIPCHECK_ERROR(hipModuleLaunchCooperativeKernel(reverse_grid, 1 << 20, 1, 1, kThreads, 1, 1,
                                                  kSharedBytes, nullptr, arguments),
                 hipErrorCooperativeLaunchTooLarge);
  HIPCHECK_FAILS(hipModuleLaunchCooperativeKernel(reverse_grid, 1, 1, 1, kThreads, 1, 1,
                                                  too_much_shared_memory(), nullptr, arguments));

  check_stream_order([&](hipStream_t stream, int* d_counter) {
    void* counter[] = {&d_counter};
    HIPCHECK(hipModuleLaunchCooperativeKernel(increment, 1, 1, 1, 1, 1, 1, 0, stream, counter));
  });

  HIPCHECK(hipModuleUnload(module));
  passed();
}
