// SPDX-License-Identifier: MIT
// A kernel reads a __constant__ array: first its initial values, then whatever the host last copied
// there.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kTaps = 5, kBlocks = 4, kThreads = 64, kCount = kBlocks * kThreads;

// Constant memory is fastest when, as here, all threads read the same element at once.
__constant__ int d_weights[kTaps] = {1, 4, 6, 4, 1};

__global__ void filter(int* out, const short* in) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  int sum = 0;
  for (unsigned tap = 0; tap < kTaps; ++tap) sum += d_weights[tap] * in[i + tap];
  out[i] = sum;
}

static void check_filter(const int (&weights)[kTaps]) {
  const std::vector<short> input = pattern<short>(kCount + kTaps - 1);
  const Buffer<short> d_input(Memory::device, input);
  const Buffer<int> d_output(Memory::device, kCount);
  filter<<<kBlocks, kThreads>>>(d_output.data(), d_input.data());
  HIPCHECK(hipGetLastError());

  std::vector<int> expected(kCount, 0);
  for (unsigned i = 0; i < kCount * kTaps; ++i) {
    expected[i / kTaps] += weights[i % kTaps] * input[i / kTaps + i % kTaps];
  }
  HIPASSERT_ARRAY(d_output, expected);
}

int main(int argc, char** argv) {
  init(argc, argv);

  describe("initial weights");
  check_filter({1, 4, 6, 4, 1});

  // A constant cache that is not refreshed between launches would keep the old weights.
  for (int round = 1; round <= 3; ++round) {
    describe("update %d", round);
    const int weights[kTaps] = {-round, 2 * round, 7, round + 10, -3 * round};
    HIPCHECK(hipMemcpyToSymbol(HIP_SYMBOL(d_weights), weights, sizeof weights));
    check_filter(weights);
  }
  passed();
}
