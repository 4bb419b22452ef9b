// SPDX-License-Identifier: MIT
// hipOccupancyMaxActiveBlocksPerMultiprocessor, with and without flags, counts the blocks that the
// threads and the shared memory of a multiprocessor have room for.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "occupancy_checks.h"
#include "test_common.h"

using namespace hiplit;

__global__ void light(int* out) { out[threadIdx.x] = 1; }

constexpr int kStaticBytes = 32 * KiB;

__global__ void with_static_shared(char* data) {
  __shared__ char staged[kStaticBytes];
  staged[threadIdx.x] = data[threadIdx.x];
  __syncthreads();
  data[threadIdx.x] = staged[blockIdx.x];
}

int main(int argc, char** argv) {
  init(argc, argv);
  const void* kernel = reinterpret_cast<const void*>(light);

  check_active_blocks([&](int threads, size_t shared_bytes) {
    int blocks = -1, with_flags = -2;
    HIPCHECK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, threads, shared_bytes));
    HIPCHECK(hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        &with_flags, kernel, threads, shared_bytes, hipOccupancyDefault));
    HIPASSERT_EQ(with_flags, blocks);
    return blocks;
  });

  describe("static shared memory counts too");
  int blocks = -1;
  HIPCHECK(hipOccupancyMaxActiveBlocksPerMultiprocessor(
      &blocks, reinterpret_cast<const void*>(with_static_shared), 64, 0));
  HIPASSERT_GE(blocks, 1);
  HIPASSERT_LE(blocks * kStaticBytes,
               device_attribute(hipDeviceAttributeMaxSharedMemoryPerMultiprocessor));
  passed();
}
