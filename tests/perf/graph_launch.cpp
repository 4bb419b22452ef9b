// SPDX-License-Identifier: MIT
// The time for each kernel of a chain, launched one by one or captured once and replayed as a
// graph, and what making the graph costs.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"

using namespace hiplit;

// The result depends on the order of the steps, and on how many there were.
__host__ __device__ unsigned next_state(unsigned state, unsigned step) {
  return 3 * state + step + 1;
}

__global__ void advance(unsigned* state, unsigned step) { *state = next_state(*state, step); }

static void measure(Benchmark& benchmark, unsigned kernels) {
  const hipStream_t stream = benchmark.stream();
  const detail::Text length = numbered("kernels", kernels);
  const Buffer<unsigned> d_state(Memory::device, std::vector{0U});
  size_t chains = 0;
  unsigned expected = 0;
  const auto verify = [&] {
    for (; chains > 0; --chains) {
      for (unsigned step = 0; step < kernels; ++step) expected = next_state(expected, step);
    }
    HIPASSERT_EQ(d_state.read()[0], expected);
  };
  const auto launch_chain = [&] {
    for (unsigned step = 0; step < kernels; ++step)
      advance<<<1, 1, 0, stream>>>(d_state.data(), step);
  };
  hipGraphExec_t executable = nullptr;
  const auto replay = [&] {
    HIPCHECK(hipGraphLaunch(executable, stream));
    ++chains;
  };

  const auto launch_each = [&] {
    launch_chain();
    ++chains;
  };
  benchmark.measure({{"stream", length.characters}, Timing::completion, {}, kernels}, launch_each,
                    verify);

  const auto capture_and_instantiate = [&] {
    hipGraph_t graph = nullptr;
    HIPCHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    launch_chain();
    HIPCHECK(hipStreamEndCapture(stream, &graph));
    HIPCHECK(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
    HIPCHECK(hipGraphDestroy(graph));
  };
  capture_and_instantiate();
  benchmark.measure({{"graph", length.characters}, Timing::completion, {}, kernels}, replay,
                    verify);
  HIPCHECK(hipGraphExecDestroy(executable));

  const Timer make =
      benchmark.timer({{"capture_and_instantiate", length.characters}, Timing::host, {}, kernels});
  while (benchmark.sampling()) {
    make.time(1, capture_and_instantiate);
    replay();
    HIPCHECK(hipStreamSynchronize(stream));
    verify();
    HIPCHECK(hipGraphExecDestroy(executable));
  }
}

int main(int argc, char** argv) {
  Benchmark benchmark("graph_launch", argc, argv);
  for (const unsigned kernels : {1, 10, 100}) measure(benchmark, kernels);
  benchmark.finish();
}
