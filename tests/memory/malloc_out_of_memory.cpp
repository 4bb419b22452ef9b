// SPDX-License-Identifier: MIT
// A request for more than the device has fails with hipErrorOutOfMemory, keeps nothing, and leaves
// the device working.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * TAGS: exclusive
 * HIT_END
 */

#include "accounting.h"
#include "kernel_access.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = 64 * KiB, kRowBytes = MiB;

int main(int argc, char** argv) {
  init(argc, argv);
  const Bytes data = pattern(kBytes);
  const Buffer<> d_earlier(Memory::device, data);
  size_t free_before = 0, total_bytes = 0;
  HIPCHECK(hipMemGetInfo(&free_before, &total_bytes));
  // Its low 32 bits are small, so a size that is cut short would succeed.
  const size_t too_much = (total_bytes / (4 * GiB) + 2) * 4 * GiB + kRowBytes;

  void* d_memory = nullptr;
  size_t pitch = 0;
  hipPitchedPtr d_volume = {};
  HIPCHECK_ERROR(hipMalloc(&d_memory, too_much), hipErrorOutOfMemory);
  HIPCHECK_ERROR(hipMallocPitch(&d_memory, &pitch, kRowBytes, too_much / kRowBytes),
                 hipErrorOutOfMemory);
  HIPCHECK_ERROR(hipMalloc3D(&d_volume, make_hipExtent(kRowBytes, too_much / kRowBytes, 2)),
                 hipErrorOutOfMemory);
  HIPCHECK_FAILS(hipHostMalloc(&d_memory, MiB * GiB, hipHostMallocDefault));
  // Rounding this up wraps round to zero.
  HIPCHECK_FAILS(hipMalloc(&d_memory, SIZE_MAX));
  HIPASSERT_GE(free_device_bytes() + kLeakBytes, free_before);

  HIPCHECK(hipMalloc(&d_memory, kBytes));
  check_device_memory(d_memory, kBytes);
  HIPCHECK(hipFree(d_memory));
  HIPASSERT_ARRAY(d_earlier, data);
  passed();
}
