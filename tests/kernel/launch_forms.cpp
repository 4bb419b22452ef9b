// SPDX-License-Identifier: MIT
// The three ways to launch a kernel, <<<>>>, hipLaunchKernelGGL and hipLaunchKernel, each pass on
// the grid, the block, the dynamic shared memory and the arguments.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kBlocks = 5, kThreads = 96;

// Each block reverses its part of the input, and adds `offset`.
__global__ void reverse(unsigned* out, const unsigned* in, unsigned offset) {
  extern __shared__ unsigned staged[];
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  staged[threadIdx.x] = in[i];
  __syncthreads();
  out[i] = staged[blockDim.x - 1 - threadIdx.x] + offset;
}

int main(int argc, char** argv) {
  init(argc, argv);

  const std::vector<unsigned> input = pattern<unsigned>(kBlocks * kThreads);
  const Buffer<unsigned> d_input(Memory::device, input);
  const Buffer<unsigned> d_output(Memory::device, input.size());
  const auto reversed_plus = [&](unsigned offset) {
    return generate(input.size(), [&](size_t i) {
      return input[i / kThreads * kThreads + kThreads - 1 - i % kThreads] + offset;
    });
  };
  constexpr size_t kSharedBytes = kThreads * sizeof(unsigned);

  reverse<<<kBlocks, kThreads, kSharedBytes>>>(d_output.data(), d_input.data(), 1);
  HIPCHECK(hipGetLastError());
  HIPASSERT_ARRAY(d_output, reversed_plus(1));

  hipLaunchKernelGGL(reverse, dim3(kBlocks), dim3(kThreads), kSharedBytes, nullptr, d_output.data(),
                     d_input.data(), 2);
  HIPCHECK(hipGetLastError());
  HIPASSERT_ARRAY(d_output, reversed_plus(2));

  // This form converts nothing: each variable must have exactly its parameter's type.
  unsigned* out = d_output.data();
  const unsigned* in = d_input.data();
  unsigned offset = 3;
  void* arguments[] = {&out, &in, &offset};
  HIPCHECK(hipLaunchKernel(reinterpret_cast<const void*>(reverse), dim3(kBlocks), dim3(kThreads),
                           arguments, kSharedBytes, nullptr));
  HIPASSERT_ARRAY(d_output, reversed_plus(3));
  passed();
}
