// SPDX-License-Identifier: MIT
// Free memory and pools are each device's own.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * TAGS: exclusive
 * HIT_END
 */

#include "accounting.h"
#include "pools.h"
#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = 32 * MiB;

int main(int argc, char** argv) {
  const int first = init(argc, argv).device, second = other_device(first);
  require_pools();
  HIPCHECK(hipSetDevice(second));
  require_pools();

  void* d_memory = nullptr;
  const size_t free_before = free_device_bytes();
  HIPCHECK(hipMalloc(&d_memory, kBytes));
  HIPASSERT_LE(free_device_bytes() + kBytes / 2, free_before);
  HIPCHECK(hipFree(d_memory));

  hipMemPool_t first_default = nullptr, second_default = nullptr, second_current = nullptr;
  HIPCHECK(hipDeviceGetDefaultMemPool(&first_default, first));
  HIPCHECK(hipDeviceGetDefaultMemPool(&second_default, second));
  HIPCHECK(hipDeviceGetMemPool(&second_current, second));
  HIPASSERT_NE(second_default, first_default);
  HIPASSERT_EQ(second_current, second_default);

  hipMemPool_t created = create_pool(second);
  for (hipMemPool_t pool : {second_default, created}) {
    HIPCHECK(hipMallocFromPoolAsync(&d_memory, KiB, pool, nullptr));
    HIPCHECK(hipStreamSynchronize(nullptr));
    hipPointerAttribute_t attributes = {};
    HIPCHECK(hipPointerGetAttributes(&attributes, d_memory));
    HIPASSERT_EQ(attributes.device, second);
    HIPCHECK(hipFreeAsync(d_memory, nullptr));
  }
  HIPCHECK(hipStreamSynchronize(nullptr));
  HIPCHECK(hipMemPoolDestroy(created));
  passed();
}
