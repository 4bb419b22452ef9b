// SPDX-License-Identifier: MIT
// A pool refuses more than the device has with hipErrorOutOfMemory, keeps nothing, and goes on
// working. It must never succeed with a null pointer: https://github.com/ROCm/hip/issues/3223

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * TAGS: exclusive
 * HIT_END
 */

#include "accounting.h"
#include "kernel_access.h"
#include "pools.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = 64 * KiB;
constexpr size_t kSlack = 128 * MiB;  // A pool grows in large steps.

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  require_pools();
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));
  hipMemPool_t pool = create_pool(options.device);
  size_t free_before = 0, total_bytes = 0;
  HIPCHECK(hipMemGetInfo(&free_before, &total_bytes));

  void* d_memory = nullptr;
  HIPCHECK_ERROR(hipMallocAsync(&d_memory, total_bytes + GiB, stream), hipErrorOutOfMemory);
  HIPCHECK_ERROR(hipMallocFromPoolAsync(&d_memory, total_bytes + GiB, pool, stream),
                 hipErrorOutOfMemory);
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_EQ(pool_bytes(pool, hipMemPoolAttrUsedMemCurrent), 0);
  HIPASSERT_GE(free_device_bytes() + kSlack, free_before);

  HIPCHECK(hipMallocAsync(&d_memory, kBytes, stream));
  check_device_memory(d_memory, kBytes, stream);
  HIPCHECK(hipFreeAsync(d_memory, stream));
  HIPCHECK(hipStreamSynchronize(stream));

  HIPCHECK(hipMemPoolDestroy(pool));
  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
