// SPDX-License-Identifier: MIT
// A pool counts the bytes that hipMallocFromPoolAsync has out, and their high-water mark until that
// is reset.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "kernel_access.h"
#include "pools.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kSmall = 2 * MiB, kLarge = 4 * MiB, kOdd = 4 * KiB + 1;

void check_usage(hipMemPool_t pool, hipStream_t stream, size_t used, size_t most_used) {
  describe("with %zu bytes in use", used);
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_EQ(pool_bytes(pool, hipMemPoolAttrUsedMemCurrent), used);
  HIPASSERT_EQ(pool_bytes(pool, hipMemPoolAttrUsedMemHigh), most_used);
  HIPASSERT_GE(pool_bytes(pool, hipMemPoolAttrReservedMemCurrent), used);
  HIPASSERT_GE(pool_bytes(pool, hipMemPoolAttrReservedMemHigh), most_used);
}

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  require_pools();
  hipMemPool_t refused = nullptr;
  HIPCHECK_ERROR(hipMemPoolCreate(&refused, nullptr), hipErrorInvalidValue);

  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));
  // It keeps what is freed, so that reserved memory cannot pass for used.
  hipMemPool_t pool = create_pool(options.device, UINT64_MAX);
  check_usage(pool, stream, 0, 0);

  void *d_small = nullptr, *d_large = nullptr;
  HIPCHECK(hipMallocFromPoolAsync(&d_small, kSmall, pool, stream));
  check_device_memory(d_small, kSmall, stream);
  check_usage(pool, stream, kSmall, kSmall);
  HIPCHECK(hipMallocFromPoolAsync(&d_large, kLarge, pool, stream));
  check_usage(pool, stream, kSmall + kLarge, kSmall + kLarge);

  HIPCHECK(hipFreeAsync(d_small, stream));
  check_usage(pool, stream, kLarge, kSmall + kLarge);
  HIPCHECK(hipFreeAsync(d_large, stream));
  check_usage(pool, stream, 0, kSmall + kLarge);

  uint64_t zero = 0;
  HIPCHECK(hipMemPoolSetAttribute(pool, hipMemPoolAttrUsedMemHigh, &zero));
  check_usage(pool, stream, 0, 0);

  HIPCHECK(hipMemPoolTrimTo(pool, 0));
  HIPCHECK(hipMemPoolSetAttribute(pool, hipMemPoolAttrReservedMemHigh, &zero));
  HIPASSERT_LE(pool_bytes(pool, hipMemPoolAttrReservedMemHigh),
               pool_bytes(pool, hipMemPoolAttrReservedMemCurrent));

  describe("an odd size");
  HIPCHECK(hipMallocFromPoolAsync(&d_small, kOdd, pool, stream));
  check_device_memory(d_small, kOdd, stream);
  HIPASSERT_GE(pool_bytes(pool, hipMemPoolAttrUsedMemCurrent), kOdd);
  HIPCHECK(hipFreeAsync(d_small, stream));
  HIPCHECK(hipStreamSynchronize(stream));

  HIPCHECK(hipMemPoolDestroy(pool));
  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
