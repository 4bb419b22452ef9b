// SPDX-License-Identifier: MIT
// __launch_bounds__ limits the block size of a kernel: the limit is reported, blocks up to it run,
// and larger ones are refused.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr int kLimit = 128;

// The promise lets the compiler give each thread more registers. The optional second argument
// means different things on AMD and NVIDIA, so portable code leaves it out.
__global__ void __launch_bounds__(kLimit) count_threads(int* count) { atomicAdd(count, 1); }

int main(int argc, char** argv) {
  init(argc, argv);

  hipFuncAttributes attributes = {};
  HIPCHECK(hipFuncGetAttributes(&attributes, reinterpret_cast<const void*>(count_threads)));
  HIPASSERT_EQ(attributes.maxThreadsPerBlock, kLimit);

  for (const dim3 block :
       {dim3(1), dim3(kLimit), dim3(kLimit / 4, 2, 2), dim3(kLimit + 1), dim3(kLimit, 2)}) {
    describe("block %ux%ux%u", block.x, block.y, block.z);
    const int threads = block.x * block.y * block.z;
    const Buffer<int> d_count(Memory::device, std::vector<int>{0});

    count_threads<<<1, block>>>(d_count.data());
    if (threads <= kLimit) {
      HIPCHECK(hipGetLastError());
      HIPASSERT_EQ(d_count.read()[0], threads);
    } else {
      HIPCHECK_FAILS(hipGetLastError());
      HIPASSERT_EQ(d_count.read()[0], 0);
    }
  }
  passed();
}
