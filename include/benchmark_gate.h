// SPDX-License-Identifier: MIT
// The part of the benchmark harness that needs the HIP compiler. A gate is a kernel that keeps its
// stream waiting while the host queues a batch behind it, so that submission goes untimed.
#pragma once

#include "test_common.h"

namespace hiplit::detail {

// In coherent host memory.
struct Gate {
  int open;
  int expired;  // the kernel gave up, so something blocked the host
};

// What only a benchmark's own source file can give the harness.
struct Program {
  void (*launch_gate)(Gate* d_gate, size_t polls, hipStream_t stream);
  const char* compiler_version;
  int nvcc_version;
};

#ifdef __CUDACC_VER_MAJOR__
constexpr int kNvccVersion = __CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__;
#else
constexpr int kNvccVersion = 0;
#endif

// The harness's own sources are plain host code, and leave the kernel out.
#ifdef HIPLIT_BENCHMARK_LIBRARY
void launch_gate(Gate* d_gate, size_t polls, hipStream_t stream);
#else
// Counts polls rather than cycles, since some GPUs have no reliable cycle counter.
static __global__ void wait_at_gate(Gate* gate, size_t polls) {
  for (size_t i = 0; i < polls; ++i) {
#ifdef __HIP_PLATFORM_NVIDIA__
    if (*static_cast<volatile int*>(&gate->open) != 0) return;
#else
    if (__atomic_load_n(&gate->open, __ATOMIC_RELAXED) != 0) return;
#endif
  }
  gate->expired = 1;
}

inline void launch_gate(Gate* d_gate, size_t polls, hipStream_t stream) {
  wait_at_gate<<<1, 1, 0, stream>>>(d_gate, polls);
  HIPCHECK(hipGetLastError());
}
#endif

}  // namespace hiplit::detail
