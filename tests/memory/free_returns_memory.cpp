// SPDX-License-Identifier: MIT
// hipFree gives back the memory of every linear allocator, whether the blocks are large or small.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * TAGS: exclusive
 * HIT_END
 */

#include "accounting.h"
#include "hip_versions.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kRowBytes = 4 * KiB, kRows = kLeakBytes / kRowBytes, kSmallBytes = 32 * KiB;

int main(int argc, char** argv) {
  init(argc, argv);
  void* d_memory = nullptr;
  size_t pitch = 0;

  describe("hipMalloc");
  check_no_leak([&] {
    HIPCHECK(hipMalloc(&d_memory, kLeakBytes));
    HIPCHECK(hipFree(d_memory));
  });

  describe("hipMalloc, in small blocks");
  check_no_leak([&] {
    void* d_blocks[kLeakBytes / kSmallBytes] = {};
    for (void*& d_block : d_blocks) HIPCHECK(hipMalloc(&d_block, kSmallBytes));
    for (void* d_block : d_blocks) HIPCHECK(hipFree(d_block));
  });

  describe("hipMallocPitch");
  check_no_leak([&] {
    HIPCHECK(hipMallocPitch(&d_memory, &pitch, kRowBytes, kRows));
    HIPCHECK(hipFree(d_memory));
  });

  describe("hipMemAllocPitch");
  check_no_leak([&] {
    hipDeviceptr_t d_rows = {};
    HIPCHECK(hipMemAllocPitch(&d_rows, &pitch, kRowBytes, kRows, sizeof(int)));
    HIPCHECK(hipFree(to_pointer(d_rows)));
  });

  describe("hipMalloc3D");
  check_no_leak([&] {
    hipPitchedPtr d_volume = {};
    HIPCHECK(hipMalloc3D(&d_volume, make_hipExtent(kRowBytes, kRows / 4, 4)));
    HIPCHECK(hipFree(d_volume.ptr));
  });
  passed();
}
