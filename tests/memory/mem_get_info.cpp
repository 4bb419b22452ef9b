// SPDX-License-Identifier: MIT
// hipMemGetInfo reports the device's total memory, and free memory that falls with an allocation
// and rises when it is freed.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * TAGS: exclusive
 * HIT_END
 */

#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = 64 * MiB;
constexpr size_t kSlack = 8 * MiB;  // for rounding and page tables

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  hipDeviceProp_t properties = {};
  HIPCHECK(hipGetDeviceProperties(&properties, options.device));
  // The first allocation may set up things that stay.
  void* d_memory = nullptr;
  HIPCHECK(hipMalloc(&d_memory, 1));
  HIPCHECK(hipFree(d_memory));

  size_t free_before = 0, total = 0;
  HIPCHECK(hipMemGetInfo(&free_before, &total));
  HIPASSERT_EQ(total, properties.totalGlobalMem);
  HIPASSERT_LE(free_before, total);

  size_t free_during = 0;
  HIPCHECK(hipMalloc(&d_memory, kBytes));
  HIPCHECK(hipMemGetInfo(&free_during, &total));
  HIPASSERT_EQ(total, properties.totalGlobalMem);
  HIPASSERT_NEAR(free_during + kBytes, free_before, kSlack);

  size_t free_after = 0;
  HIPCHECK(hipFree(d_memory));
  HIPCHECK(hipMemGetInfo(&free_after, &total));
  HIPASSERT_NEAR(free_after, free_before, kSlack);
  passed();
}
