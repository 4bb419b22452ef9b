// SPDX-License-Identifier: MIT
// A kernel does not overtake the long copy it depends on, at an executable's first launch or later,
// while other branches run (github.com/ROCm/hip/issues/3882).

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kSamples = 256;

// Both kernels touch evenly spread words, the last word among them.
__global__ void stamp(unsigned* words, size_t stride, const unsigned* mark) {
  words[(threadIdx.x + 1) * stride - 1] = *mark + threadIdx.x;
}

__global__ void sample(const unsigned* words, size_t stride, unsigned* samples) {
  samples[threadIdx.x] = words[(threadIdx.x + 1) * stride - 1];
}

int main(int argc, char** argv) {
  const Options options = init(argc, argv);
  size_t stride = (options.size_or(100 * MiB) - 1) / sizeof(unsigned) / kSamples + 1;
  const Stream stream;
  const Event event;
  const Buffer<unsigned> d_source(Memory::device, stride * kSamples),
      d_target(Memory::device, stride * kSamples);
  const Buffer<unsigned> marks(Memory::pinned, 1), samples(Memory::pinned, kSamples),
      last_word(Memory::pinned, 1);
  unsigned *source = d_source.data(), *target = d_target.data(), *mark = marks.data(),
           *sampled = samples.data();
  void *stamp_arguments[] = {&source, &stride, &mark},
       *sample_arguments[] = {&target, &stride, &sampled};
  const hipKernelNodeParams stamp_params = kernel_params(stamp, 1, kSamples, stamp_arguments);
  const hipKernelNodeParams sample_params = kernel_params(sample, 1, kSamples, sample_arguments);

  const Graph graph;
  hipGraphNode_t stamped = nullptr, copied = nullptr, downloaded = nullptr, leaf = nullptr;
  HIPCHECK(hipGraphAddKernelNode(&stamped, graph, nullptr, 0, &stamp_params));
  HIPCHECK(hipGraphAddMemcpyNode1D(&downloaded, graph, &stamped, 1, last_word.data(),
                                   source + d_source.size() - 1, sizeof(unsigned),
                                   hipMemcpyDeviceToHost));
  HIPCHECK(hipGraphAddEventRecordNode(&leaf, graph, &downloaded, 1, event));
  HIPCHECK(hipGraphAddMemcpyNode1D(&copied, graph, &stamped, 1, target, source, d_source.bytes(),
                                   hipMemcpyDeviceToDevice));
  HIPCHECK(hipGraphAddKernelNode(&leaf, graph, &copied, 1, &sample_params));

  *mark = 0;
  for (int instance = 0; instance < 3; ++instance) {
    const Executable executable(graph);
    for (int launch = 0; launch < 2; ++launch) {
      describe("launch %d of executable %d", launch, instance);
      *mark += 1000;
      executable.run(stream);
      HIPASSERT_ARRAY(samples, generate(kSamples, [&](size_t i) -> unsigned { return *mark + i; }));
      HIPASSERT_EQ(*last_word.data(), *mark + kSamples - 1);
    }
  }
  passed();
}
