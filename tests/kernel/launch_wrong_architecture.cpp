// SPDX-License-Identifier: MIT
// Launching a kernel that was built for another GPU reports an error. It neither crashes nor seems
// to succeed, even if HIP was started before the program's kernels were registered.
// Reported in https://github.com/ROCm/rocm-systems/issues/2484.

/* HIT_START
 * BUILD_CMD: %t %hc -std=c++17 --offload-arch=gfx900 -I%S/../../include %S/%s %S/../../src/test_common.cpp -o %T/%t EXCLUDE_HIP_PLATFORM nvidia
 * BUILD_CMD: %t %hc -std=c++17 -gencode arch=compute_75,code=sm_75 -I%S/../../include %S/%s %S/../../src/test_common.cpp -o %T/%t EXCLUDE_HIP_PLATFORM amd
 * REQUIRES: (amd || nvidia) && !gfx900 && !sm_75 -- needs a GPU that cannot run this code
 * TEST: %t
 * TEST: %t --early
 * HIT_END
 */

#include "test_common.h"

using namespace hiplit;

static hipError_t early_status = hipSuccess;

// Runs before constructors without a priority, which are the ones that register kernels.
__attribute__((constructor(101))) static void start_early(int argc, char** argv) {
  for (int i = 1; i < argc; ++i) {
    int devices = 0;
    if (strcmp(argv[i], "--early") == 0) early_status = hipGetDeviceCount(&devices);
  }
}

__global__ void set_to_one(int* value) { *value = 1; }

int main(int argc, char** argv) {
  const char* early = nullptr;
  init(argc, argv, {{"--early", nullptr, "start HIP in an early constructor", &early}});
  HIPCHECK(early_status);

  int value = 0;
  int* d_value = nullptr;
  HIPCHECK(hipMalloc(&d_value, sizeof value));
  HIPCHECK(hipMemcpy(d_value, &value, sizeof value, hipMemcpyHostToDevice));

  set_to_one<<<1, 1>>>(d_value);
  const hipError_t launch_status = hipGetLastError();

  HIPCHECK(hipMemcpy(&value, d_value, sizeof value, hipMemcpyDeviceToHost));
  HIPCHECK(hipFree(d_value));
  if (launch_status == hipSuccess && value == 1) skipped("the program has code for this device");
  HIPASSERT_NE(launch_status, hipSuccess);
  HIPASSERT_EQ(value, 0);
  passed();
}
