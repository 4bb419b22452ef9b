// SPDX-License-Identifier: MIT
// A code object built for another GPU is refused with an error, and the device stays usable.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * BUILD_CMD: %t.code %hc --genco --offload-arch=gfx900 %S/kernels.cpp -o %T/%t.code EXCLUDE_HIP_PLATFORM nvidia
 * BUILD_CMD: %t.code %hc --genco -gencode arch=compute_75,code=sm_75 %S/kernels.cpp -o %T/%t.code EXCLUDE_HIP_PLATFORM amd
 * REQUIRES: (amd || nvidia) && !gfx900 && !sm_75 -- needs a GPU that cannot run this code
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "module_checks.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);

  const std::vector<int> values = pattern<int>(100);
  const Buffer<int> d_values(Memory::device, values);

  hipModule_t module = nullptr;
  hipError_t status = hipModuleLoad(&module, code_object_path(argv[0]));
  if (status == hipSuccess) {
    // A runtime that loads lazily notices only when a kernel is asked for.
    hipFunction_t increment = nullptr;
    status = hipModuleGetFunction(&increment, module, "increment");
    if (status == hipSuccess) {
      HIPASSERT_EQ(run_on(increment, 1), 2);
      skipped("the code object has code for this device");
    }
  }
  // A missing file is an error too, but not the one under test.
  HIPASSERT_NE(status, hipErrorFileNotFound);

  HIPASSERT_ARRAY(d_values, values);
  passed();
}
