// SPDX-License-Identifier: MIT
// A first kernel: copy two arrays to the device, add them with a thread for each element, and copy
// the sums back.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include <vector>

#include "test_common.h"

// __global__ marks a function that the host launches and every thread of the launch runs.
__global__ void add(int* sum, const int* a, const int* b, unsigned count) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  // The last block has more threads than there are elements left.
  if (i < count) sum[i] = a[i] + b[i];
}

int main(int argc, char** argv) {
  hiplit::init(argc, argv);

  constexpr unsigned kCount = 10000;
  constexpr size_t kBytes = kCount * sizeof(int);
  std::vector<int> a(kCount), b(kCount), sum(kCount, -1);
  for (unsigned i = 0; i < kCount; ++i) {
    a[i] = i;
    b[i] = 2 * i + 1;
  }

  // The device has memory of its own. By custom, pointers to it start with d_.
  int *d_a = nullptr, *d_b = nullptr, *d_sum = nullptr;
  HIPCHECK(hipMalloc(&d_a, kBytes));
  HIPCHECK(hipMalloc(&d_b, kBytes));
  HIPCHECK(hipMalloc(&d_sum, kBytes));
  HIPCHECK(hipMemcpy(d_a, a.data(), kBytes, hipMemcpyHostToDevice));
  HIPCHECK(hipMemcpy(d_b, b.data(), kBytes, hipMemcpyHostToDevice));
  // Fresh memory may still hold the sums of an earlier run.
  HIPCHECK(hipMemset(d_sum, 0xFF, kBytes));

  // Threads come in blocks, so round up.
  constexpr unsigned kThreads = 256;
  constexpr unsigned kBlocks = (kCount + kThreads - 1) / kThreads;
  add<<<kBlocks, kThreads>>>(d_sum, d_a, d_b, kCount);
  // A launch returns no status. Ask whether it was accepted.
  HIPCHECK(hipGetLastError());

  // The host does not wait for a launch, but this copy does.
  HIPCHECK(hipMemcpy(sum.data(), d_sum, kBytes, hipMemcpyDeviceToHost));
  for (unsigned i = 0; i < kCount; ++i) HIPASSERT_EQ(sum[i], 3 * i + 1);

  HIPCHECK(hipFree(d_a));
  HIPCHECK(hipFree(d_b));
  HIPCHECK(hipFree(d_sum));
  passed();
}
