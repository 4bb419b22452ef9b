// SPDX-License-Identifier: MIT
// A kernel node, added, captured or updated, keeps all three dimensions of its grid and block, and
// its dynamic shared memory.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

// Each block reverses its threads' numbers through shared memory.
__global__ void reverse_in_block(unsigned* out) {
  extern __shared__ unsigned numbers[];
  const unsigned threads = blockDim.x * blockDim.y * blockDim.z;
  const unsigned thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  numbers[thread] = block * threads + thread;
  __syncthreads();
  out[block * threads + thread] = numbers[threads - 1 - thread];
}

int main(int argc, char** argv) {
  init(argc, argv);
  const dim3 grid(2, 3, 4), block(7, 5, 3);
  constexpr size_t kBlocks = 2 * 3 * 4, kThreads = 7 * 5 * 3,
                   kSharedBytes = kThreads * sizeof(unsigned);
  const Stream stream;
  Buffer<unsigned> d_out(Memory::device, kBlocks * kThreads);
  unsigned* out = d_out.data();

  void* arguments[] = {&out};
  hipKernelNodeParams params = kernel_params(reverse_in_block, grid, block, arguments);
  params.sharedMemBytes = kSharedBytes;
  const Graph added;
  hipGraphNode_t node = nullptr;
  HIPCHECK(hipGraphAddKernelNode(&node, added, nullptr, 0, &params));

  HIPCHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  reverse_in_block<<<grid, block, kSharedBytes, stream>>>(out);
  HIPCHECK(hipGetLastError());
  const Graph captured(end_capture(stream));

  const std::vector<unsigned> expected = generate(d_out.size(), [](size_t i) {
    return static_cast<unsigned>(i / kThreads * kThreads + kThreads - 1 - i % kThreads);
  });
  for (const Graph* graph : {&added, &captured}) {
    describe("%s", graph == &added ? "added" : "captured");
    hipKernelNodeParams stored = {};
    HIPCHECK(hipGraphKernelNodeGetParams(nodes_of(*graph).at(0), &stored));
    HIPASSERT_EQ(memcmp(&stored.gridDim, &grid, sizeof grid), 0);
    HIPASSERT_EQ(memcmp(&stored.blockDim, &block, sizeof block), 0);
    HIPASSERT_EQ(stored.sharedMemBytes, kSharedBytes);

    d_out.poison();
    Executable(*graph).run(stream);
    HIPASSERT_ARRAY(d_out, expected);
  }

  describe("updated from a single thread");
  hipKernelNodeParams single = kernel_params(reverse_in_block, 1, 1, arguments);
  single.sharedMemBytes = sizeof(unsigned);
  HIPCHECK(hipGraphKernelNodeSetParams(node, &single));
  const Executable executable(added);
  HIPCHECK(hipGraphExecKernelNodeSetParams(executable, node, &params));
  d_out.poison();
  executable.run(stream);
  HIPASSERT_ARRAY(d_out, expected);
  HIPCHECK(hipGraphKernelNodeSetParams(node, &params));
  d_out.poison();
  Executable(added).run(stream);
  HIPASSERT_ARRAY(d_out, expected);
  passed();
}
