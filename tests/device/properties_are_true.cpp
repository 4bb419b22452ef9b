// SPDX-License-Identifier: MIT
// A kernel can use the largest block and all the shared memory that the device reports, sees the
// reported warp size, and is refused one thread more.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

__global__ void fill_shared(int* results, unsigned words) {
  extern __shared__ unsigned shared[];
  for (unsigned i = threadIdx.x; i < words; i += blockDim.x) shared[i] = i;
  __syncthreads();
  if (threadIdx.x == blockDim.x - 1) {
    results[0] = warpSize;
    results[1] = static_cast<int>(threadIdx.x + 1);
    results[2] = static_cast<int>(shared[words - 1] + 1);
  }
}

int main(int argc, char** argv) {
  const Options options = init(argc, argv);
  hipDeviceProp_t properties = {};
  HIPCHECK(hipGetDeviceProperties(&properties, options.device));
  HIPASSERT_GT(properties.multiProcessorCount, 0);
  HIPASSERT_GE(properties.sharedMemPerBlock, KiB);
  const int threads = properties.maxThreadsPerBlock;
  const int words = static_cast<int>(properties.sharedMemPerBlock / sizeof(unsigned));
  const Buffer<int> d_results(Memory::device, 3);

  fill_shared<<<1, threads, properties.sharedMemPerBlock>>>(d_results.data(), words);
  HIPCHECK(hipGetLastError());
  const int expected[] = {properties.warpSize, threads, words};
  HIPASSERT_ARRAY(d_results, expected);

  fill_shared<<<1, threads + 1, properties.sharedMemPerBlock>>>(d_results.data(), words);
  HIPCHECK_FAILS(hipGetLastError());
  passed();
}
