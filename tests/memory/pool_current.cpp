// SPDX-License-Identifier: MIT
// hipMallocAsync draws on the pool that hipDeviceSetMemPool chose, and on the default pool before
// that and once the chosen one is destroyed.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "pools.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = 2 * MiB;

void check_current(hipMemPool_t expected, int device, hipStream_t stream) {
  hipMemPool_t current = nullptr;
  HIPCHECK(hipDeviceGetMemPool(&current, device));
  HIPASSERT_EQ(current, expected);

  void* d_memory = nullptr;
  HIPCHECK(hipMallocAsync(&d_memory, kBytes, stream));
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_EQ(pool_bytes(expected, hipMemPoolAttrUsedMemCurrent), kBytes);
  HIPCHECK(hipFreeAsync(d_memory, stream));
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_EQ(pool_bytes(expected, hipMemPoolAttrUsedMemCurrent), 0);
}

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  require_pools();
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));
  hipMemPool_t default_pool = nullptr;
  HIPCHECK(hipDeviceGetDefaultMemPool(&default_pool, options.device));
  HIPASSERT_NE(default_pool, nullptr);

  describe("after a pool is created");
  hipMemPool_t pool = create_pool(options.device);
  HIPASSERT_NE(pool, default_pool);
  check_current(default_pool, options.device, stream);

  describe("after it is chosen");
  HIPCHECK(hipDeviceSetMemPool(options.device, pool));
  check_current(pool, options.device, stream);
  hipMemPool_t still_default = nullptr;
  HIPCHECK(hipDeviceGetDefaultMemPool(&still_default, options.device));
  HIPASSERT_EQ(still_default, default_pool);

  describe("after it is destroyed");
  HIPCHECK(hipMemPoolDestroy(pool));
  check_current(default_pool, options.device, stream);
  HIPCHECK_ERROR(hipMemPoolDestroy(default_pool), hipErrorInvalidValue);

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
