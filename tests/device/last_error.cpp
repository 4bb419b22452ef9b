// SPDX-License-Identifier: MIT
// hipPeekAtLastError reads the latest error and leaves it; hipGetLastError reads it and clears it.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  const Options options = init(argc, argv);
  HIPASSERT_EQ(hipGetLastError(), hipSuccess);

  HIPASSERT_EQ(hipSetDevice(-1), hipErrorInvalidDevice);
  HIPASSERT_EQ(hipPeekAtLastError(), hipErrorInvalidDevice);
  HIPASSERT_EQ(hipPeekAtLastError(), hipErrorInvalidDevice);
  HIPASSERT_EQ(hipGetLastError(), hipErrorInvalidDevice);
  HIPASSERT_EQ(hipPeekAtLastError(), hipSuccess);
  HIPASSERT_EQ(hipGetLastError(), hipSuccess);

  void* d_memory = nullptr;
  const hipError_t refused_allocation = hipMalloc(&d_memory, size_t{1} << 60);
  HIPASSERT_NE(refused_allocation, hipSuccess);
  HIPASSERT_EQ(hipGetLastError(), refused_allocation);
  const hipError_t refused_copy = hipMemcpy(nullptr, &d_memory, 1, hipMemcpyHostToDevice);
  HIPASSERT_NE(refused_copy, hipSuccess);
  HIPASSERT_EQ(hipGetLastError(), refused_copy);

  // A later error replaces an earlier one; they do not queue.
  HIPASSERT_EQ(hipSetDevice(-1), hipErrorInvalidDevice);
  HIPASSERT_EQ(hipDeviceGetAttribute(nullptr, hipDeviceAttributeWarpSize, options.device),
               hipErrorInvalidValue);
  HIPASSERT_EQ(hipGetLastError(), hipErrorInvalidValue);
  HIPASSERT_EQ(hipGetLastError(), hipSuccess);
  passed();
}
