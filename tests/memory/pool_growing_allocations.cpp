// SPDX-License-Identifier: MIT
// hipMallocAsync serves ever larger blocks, one at a time, although together they exceed the
// device's memory: https://github.com/ROCm/hip/issues/3775

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * TAGS: large exclusive
 * HIT_END
 */

#include "accounting.h"
#include "kernel_access.h"
#include "pools.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kCheckedBytes = 4 * KiB;

int main(int argc, char** argv) {
  init(argc, argv);
  require_pools();
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));
  const size_t tenth = free_device_bytes() / 10;

  for (const bool pooled : {false, true}) {
    for (size_t tenths = 1; tenths <= 7; ++tenths) {
      const size_t bytes = tenths * tenth;
      describe("%s of %zu bytes", pooled ? "hipMallocAsync" : "hipMalloc", bytes);
      void* d_memory = nullptr;
      HIPCHECK(pooled ? hipMallocAsync(&d_memory, bytes, stream) : hipMalloc(&d_memory, bytes));
      HIPASSERT_NE(d_memory, nullptr);
      check_device_memory(static_cast<char*>(d_memory) + bytes - kCheckedBytes, kCheckedBytes,
                          stream);
      HIPCHECK(pooled ? hipFreeAsync(d_memory, stream) : hipFree(d_memory));
      HIPCHECK(hipStreamSynchronize(stream));
    }
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
