// SPDX-License-Identifier: MIT
// malloc in a kernel gives each thread separate, aligned memory that lasts until a later kernel
// frees it.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kBlocks = 2, kThreads = 64, kCount = kBlocks * kThreads;

__host__ __device__ unsigned length(unsigned thread) { return 1 + 3 * thread; }

__global__ void allocate(unsigned** lists, unsigned seed) {
  const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
  auto* list = static_cast<unsigned*>(malloc(length(thread) * sizeof(unsigned)));
  lists[thread] = list;
  if (list == nullptr) return;
  for (unsigned i = 0; i < length(thread); ++i) list[i] = seed + thread;
}

// Each thread takes over a list that another one allocated.
__global__ void sum_and_free(unsigned* sums, unsigned* const* lists) {
  const unsigned owner = kCount - 1 - (blockIdx.x * blockDim.x + threadIdx.x);
  unsigned sum = 0;
  for (unsigned i = 0; i < length(owner); ++i) sum += lists[owner][i];
  sums[owner] = sum;
  free(lists[owner]);
}

int main(int argc, char** argv) {
  init(argc, argv);

  // The second round allocates from memory that the first one freed.
  for (const unsigned seed : {1000, 2000}) {
    describe("seed %u", seed);
    const Buffer<unsigned*> d_lists(Memory::device, kCount);
    allocate<<<kBlocks, kThreads>>>(d_lists.data(), seed);
    HIPCHECK(hipGetLastError());
    for (const unsigned* list : d_lists.read()) {
      HIPASSERT_NE(list, nullptr);
      HIPASSERT_EQ(reinterpret_cast<uintptr_t>(list) % alignof(double), 0);
    }

    const Buffer<unsigned> d_sums(Memory::device, kCount);
    sum_and_free<<<kBlocks, kThreads>>>(d_sums.data(), d_lists.data());
    HIPCHECK(hipGetLastError());
    HIPASSERT_ARRAY(d_sums, generate(kCount, [&](unsigned i) { return length(i) * (seed + i); }));
  }
  passed();
}
