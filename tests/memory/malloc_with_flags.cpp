// SPDX-License-Identifier: MIT
// hipExtMallocWithFlags gives device memory, whose size hipMemPtrGetInfo reports.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipExtMallocWithFlags && hipMemPtrGetInfo -- AMD's extensions
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = 64 * KiB;

int main(int argc, char** argv) {
  init(argc, argv);
  void* d_memory = nullptr;
  HIPCHECK(hipExtMallocWithFlags(&d_memory, kBytes, hipDeviceMallocDefault));
  size_t bytes = 0;
  HIPCHECK(hipMemPtrGetInfo(d_memory, &bytes));
  HIPASSERT_EQ(bytes, kBytes);

  const auto data = pattern(kBytes);
  HIPCHECK(hipMemcpy(d_memory, data.data(), kBytes, hipMemcpyHostToDevice));
  HIPASSERT_ARRAY(download(static_cast<unsigned char*>(d_memory), kBytes), data);
  HIPCHECK(hipFree(d_memory));
  passed();
}
