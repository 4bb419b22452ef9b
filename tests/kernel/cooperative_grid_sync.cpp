// SPDX-License-Identifier: MIT
// In a kernel started by hipLaunchCooperativeKernel, the grid group is a barrier across all blocks.
// A grid too large to be on the device all at once is refused.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include <hip/hip_runtime.h>
// In HIP 5.2, this header needs the one above.
#include <hip/hip_cooperative_groups.h>

#include "buffers.h"
#include "launch_checks.h"
#include "test_common.h"

using namespace hiplit;

namespace cg = cooperative_groups;

constexpr unsigned kThreads = 64, kStep = kThreads + 3;

// Each round moves every element to another block, and through dynamic shared memory.
__global__ void rotate(unsigned* data, unsigned rounds) {
  extern __shared__ unsigned staged[];
  cg::grid_group grid = cg::this_grid();
  const unsigned rank = grid.thread_rank(), count = grid.size();
  for (unsigned round = 0; round < rounds; ++round) {
    staged[threadIdx.x] = data[(rank + kStep) % count];
    grid.sync();
    data[rank ^ 1] = staged[threadIdx.x ^ 1] + 1;
    grid.sync();
  }
}

// Writes the sides of the grid and the block as six decimal digits.
__global__ void report_shape(unsigned* shape) {
  atomicExch(shape, gridDim.x * 100000 + gridDim.y * 10000 + gridDim.z * 1000 + blockDim.x * 100 +
                        blockDim.y * 10 + blockDim.z);
}

int main(int argc, char** argv) {
  init(argc, argv);
  require_cooperative_launch();

  const void* kernel = reinterpret_cast<const void*>(rotate);
  constexpr unsigned kSharedBytes = kThreads * sizeof(unsigned);
  int blocks_each = 0;
  HIPCHECK(
      hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks_each, kernel, kThreads, kSharedBytes));
  const unsigned capacity = blocks_each * device_attribute(hipDeviceAttributeMultiprocessorCount);
  const unsigned blocks = capacity < 24 ? capacity : 24;

  const std::vector<unsigned> input = pattern<unsigned>(blocks * kThreads);
  const Buffer<unsigned> d_data(Memory::device, input);
  unsigned* data = d_data.data();
  unsigned rounds = 5;
  void* arguments[] = {&data, &rounds};
  HIPCHECK(hipLaunchCooperativeKernel(kernel, dim3(blocks), dim3(kThreads), arguments, kSharedBytes,
                                      nullptr));
  HIPCHECK(hipDeviceSynchronize());
  HIPASSERT_ARRAY(d_data, generate(input.size(), [&](size_t i) {
                    return input[(i + rounds * kStep) % input.size()] + rounds;
                  }));

  // With no rounds, a launch that is wrongly accepted cannot hang.
  rounds = 0;
  HIPCHECK_ERROR(hipLaunchCooperativeKernel(kernel, dim3(2 * capacity + 1), dim3(kThreads),
                                            arguments, kSharedBytes, nullptr),
                 hipErrorCooperativeLaunchTooLarge);
  HIPCHECK_FAILS(hipLaunchCooperativeKernel(kernel, dim3(1), dim3(kThreads), arguments,
                                            too_much_shared_memory(), nullptr));

  describe("three dimensions");
  HIPCHECK(hipLaunchCooperativeKernel(reinterpret_cast<const void*>(report_shape), dim3(1, 3, 2),
                                      dim3(8, 4, 2), arguments, 0, nullptr));
  HIPCHECK(hipDeviceSynchronize());
  HIPASSERT_EQ(d_data.read()[0], 132842);
  passed();
}
