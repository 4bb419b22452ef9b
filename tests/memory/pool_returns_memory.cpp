// SPDX-License-Identifier: MIT
// A pool gives freed memory back to the device at a synchronisation if its release threshold is
// zero, and otherwise when it is destroyed.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * TAGS: exclusive
 * HIT_END
 */

#include "accounting.h"
#include "pools.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  require_pools();
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));
  const auto allocate_and_free = [stream](hipMemPool_t pool) {
    void* d_memory = nullptr;
    HIPCHECK(hipMallocFromPoolAsync(&d_memory, kLeakBytes, pool, stream));
    HIPASSERT_GE(pool_bytes(pool, hipMemPoolAttrReservedMemCurrent), kLeakBytes);
    HIPCHECK(hipFreeAsync(d_memory, stream));
    HIPCHECK(hipStreamSynchronize(stream));
  };

  describe("a threshold of zero");
  hipMemPool_t frugal = create_pool(options.device, 0);
  check_no_leak([&] { allocate_and_free(frugal); });
  HIPASSERT_EQ(pool_bytes(frugal, hipMemPoolAttrReservedMemCurrent), 0);
  HIPCHECK(hipMemPoolDestroy(frugal));

  describe("hipMemPoolDestroy");
  check_no_leak([&] {
    hipMemPool_t hoarding = create_pool(options.device, UINT64_MAX);
    allocate_and_free(hoarding);
    HIPCHECK(hipMemPoolDestroy(hoarding));
  });

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
