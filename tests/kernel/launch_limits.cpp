// SPDX-License-Identifier: MIT
// The largest block that the device reports in each dimension, and grids around the 16-bit
// boundary, run in full.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

// Counts the threads, and adds up their indices.
__global__ void tally(unsigned long long* totals) {
  atomicAdd(&totals[0], 1ULL);
  atomicAdd(&totals[1],
            0ULL + threadIdx.x + threadIdx.y + threadIdx.z + blockIdx.x + blockIdx.y + blockIdx.z);
}

// Only one of the six sides may be longer than 1.
static void check_line(dim3 grid, dim3 block) {
  describe("grid %ux%ux%u, block %ux%ux%u", grid.x, grid.y, grid.z, block.x, block.y, block.z);
  const Buffer<unsigned long long> d_totals(Memory::device, std::vector<unsigned long long>(2, 0));
  tally<<<grid, block>>>(d_totals.data());
  HIPCHECK(hipGetLastError());

  const unsigned long long count = 1ULL * grid.x * grid.y * grid.z * block.x * block.y * block.z;
  const unsigned long long expected[] = {count, count * (count - 1) / 2};
  HIPASSERT_ARRAY(d_totals, expected);
}

static unsigned at_most(int wanted, hipDeviceAttribute_t limit) {
  const int allowed = device_attribute(limit);
  HIPASSERT_GT(allowed, 1);
  return wanted < allowed ? wanted : allowed;
}

int main(int argc, char** argv) {
  init(argc, argv);

  const int threads = device_attribute(hipDeviceAttributeMaxThreadsPerBlock);
  check_line(dim3(1), dim3(at_most(threads, hipDeviceAttributeMaxBlockDimX), 1, 1));
  check_line(dim3(1), dim3(1, at_most(threads, hipDeviceAttributeMaxBlockDimY), 1));
  check_line(dim3(1), dim3(1, 1, at_most(threads, hipDeviceAttributeMaxBlockDimZ)));

  check_line(dim3(at_most(65537, hipDeviceAttributeMaxGridDimX), 1, 1), dim3(1));
  check_line(dim3(1, at_most(65535, hipDeviceAttributeMaxGridDimY), 1), dim3(1));
  check_line(dim3(1, 1, at_most(65535, hipDeviceAttributeMaxGridDimZ)), dim3(1));
  passed();
}
