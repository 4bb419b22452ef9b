// SPDX-License-Identifier: MIT
// With two thirds of memory held, hipMallocAsync refuses more than the rest, leaves the rest to be
// had, and lets the program exit normally: https://github.com/ROCm/rocm-systems/issues/11642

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
  const size_t sixth = free_device_bytes() / 6;

  for (const bool held_by_pool : {false, true}) {
    describe("held by %s", held_by_pool ? "hipMallocAsync" : "hipMalloc");
    void* d_held = nullptr;
    HIPCHECK(held_by_pool ? hipMallocAsync(&d_held, 4 * sixth, stream)
                          : hipMalloc(&d_held, 4 * sixth));
    check_device_memory(d_held, kCheckedBytes, stream);

    void* d_more = nullptr;
    HIPCHECK_ERROR(hipMallocAsync(&d_more, 3 * sixth, stream), hipErrorOutOfMemory);
    HIPCHECK(hipStreamSynchronize(stream));
    HIPASSERT_GT(free_device_bytes(), sixth + sixth / 2);

    HIPCHECK(hipMalloc(&d_more, sixth));
    check_device_memory(d_more, kCheckedBytes, stream);
    HIPCHECK(hipFree(d_more));
    HIPCHECK(held_by_pool ? hipFreeAsync(d_held, stream) : hipFree(d_held));
    HIPCHECK(hipStreamSynchronize(stream));
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
