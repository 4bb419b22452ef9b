// SPDX-License-Identifier: MIT
// The hipModuleOccupancy functions, with and without flags, fit a module's kernel to the threads
// and the shared memory of the device.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * BUILD_CMD: %t.code %hc --genco %S/kernels.cpp -o %T/%t.code
 * TEST: %t
 * HIT_END
 */

#include "../kernel/occupancy_checks.h"
#include "module_checks.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);

  hipModule_t module = nullptr;
  HIPCHECK(hipModuleLoad(&module, code_object_path(argv[0])));
  hipFunction_t kernel = nullptr;
  HIPCHECK(hipModuleGetFunction(&kernel, module, "increment"));

  const auto active_blocks = [&](int threads, size_t shared_bytes) {
    int blocks = -1, with_flags = -2;
    HIPCHECK(
        hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, threads, shared_bytes));
    HIPCHECK(hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        &with_flags, kernel, threads, shared_bytes, hipOccupancyDefault));
    HIPASSERT_EQ(with_flags, blocks);
    return blocks;
  };
  check_active_blocks(active_blocks);

  const auto suggest = [&](size_t shared_bytes, int thread_limit) {
    Suggestion plain, with_flags;
    HIPCHECK(hipModuleOccupancyMaxPotentialBlockSize(&plain.blocks, &plain.threads, kernel,
                                                     shared_bytes, thread_limit));
    HIPCHECK(hipModuleOccupancyMaxPotentialBlockSizeWithFlags(
        &with_flags.blocks, &with_flags.threads, kernel, shared_bytes, thread_limit,
        hipOccupancyDefault));
    HIPASSERT_EQ(with_flags.blocks, plain.blocks);
    HIPASSERT_EQ(with_flags.threads, plain.threads);
    return plain;
  };
  check_suggestions(suggest, active_blocks);

  HIPCHECK(hipModuleUnload(module));
  passed();
}
