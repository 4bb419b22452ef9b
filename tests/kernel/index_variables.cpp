// SPDX-License-Identifier: MIT
// In a launch of one, two or three dimensions, every thread runs exactly once and sees its own
// threadIdx and blockIdx, and the blockDim and gridDim of the launch.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

// x varies fastest.
__device__ unsigned flatten(dim3 index, dim3 size) {
  return (index.z * size.y + index.y) * size.x + index.x;
}
__host__ __device__ unsigned volume(dim3 size) { return size.x * size.y * size.z; }
__host__ __device__ unsigned digits(dim3 size) { return size.x * 10000 + size.y * 100 + size.z; }

__global__ void visit(unsigned* visits, unsigned* sizes) {
  const dim3 grid(gridDim.x, gridDim.y, gridDim.z), block(blockDim.x, blockDim.y, blockDim.z);
  const unsigned i = flatten(dim3(blockIdx.x, blockIdx.y, blockIdx.z), grid) * volume(block) +
                     flatten(dim3(threadIdx.x, threadIdx.y, threadIdx.z), block);
  atomicAdd(&visits[i], 1U);
  sizes[2 * i] = digits(grid);
  sizes[2 * i + 1] = digits(block);
}

int main(int argc, char** argv) {
  init(argc, argv);

  const dim3 shapes[] = {{1, 1, 1}, {67, 1, 1}, {1, 9, 1}, {1, 1, 11},
                         {5, 3, 1}, {2, 3, 7},  {7, 5, 2}};
  for (const dim3 grid : shapes) {
    for (const dim3 block : shapes) {
      describe("grid %ux%ux%u, block %ux%ux%u", grid.x, grid.y, grid.z, block.x, block.y, block.z);
      const size_t threads = volume(grid) * volume(block);
      const Buffer<unsigned> d_visits(Memory::device, std::vector<unsigned>(threads, 0));
      const Buffer<unsigned> d_sizes(Memory::device, 2 * threads);

      visit<<<grid, block>>>(d_visits.data(), d_sizes.data());
      HIPCHECK(hipGetLastError());

      HIPASSERT_ARRAY(d_visits, std::vector<unsigned>(threads, 1));
      HIPASSERT_ARRAY(d_sizes, generate(2 * threads, [&](size_t i) {
                        return digits(i % 2 == 0 ? grid : block);
                      }));
    }
  }
  passed();
}
