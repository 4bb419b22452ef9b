// SPDX-License-Identifier: MIT
// The functions that a kernel's code calls in the library.
#include <cstdio>
#include <cstdlib>

#include "kernel/worker.h"

extern "C" [[noreturn]] void __assert_fail(const char* assertion, const char* file, unsigned line,
                                           const char* function) noexcept;

namespace hip_cpu {
namespace {

// hipcc refuses to compile such a call; here host and device code are one.
Worker& worker_of_kernel() {
  if (Worker::current() == nullptr) {
    std::fputs("hip-cpu: error: host code called a function that only a kernel may call\n", stderr);
    std::abort();
  }
  return *Worker::current();
}

}  // namespace

const WarpResult& meet_in_warp(Meeting meeting, unsigned long long mask, unsigned long long value,
                               int line) {
  return worker_of_kernel().meet_in_warp(meeting, mask, value, line);
}

void keep_lockstep(int line) {
  if (Worker* worker = Worker::current()) worker->meet_in_warp(Meeting::kLockstep, 0, 0, line);
}

void yield_if_spinning() {
  if (Worker* worker = Worker::current()) worker->yield_if_spinning();
}

bool wait_on_shared(bool still_waiting, int line) {
  return worker_of_kernel().wait_on_shared(still_waiting, line);
}

Fiber* arrive_at_new_barrier(int line) { return worker_of_kernel().arrive_at_new_barrier(line); }

void synchronize_grid(int line) { worker_of_kernel().synchronize_grid(line); }

bool in_kernel() { return Worker::current() != nullptr; }

bool is_cooperative_launch() { return worker_of_kernel().grid().cooperative; }

// Unless the block's first thread has taken all the steps so far, its loops are short ones.
Fiber* start_interleaving() {
  Worker* worker = Worker::current();
  const bool worthwhile =
      worker != nullptr && blockDim.x > 1 && (threadIdx.x | threadIdx.y | threadIdx.z) == 0;
  return worthwhile ? &worker->running_fiber() : nullptr;
}

Fiber* schedule() { return Worker::current()->schedule(); }

void trap(const char* reason) { worker_of_kernel().fail(hipErrorLaunchFailure, "%s", reason); }

void* allocate_static_shared(size_t bytes) {
  return Worker::of_this_thread().shared_memory().allocate(bytes);
}

void* dynamic_shared_memory() { return Worker::of_this_thread().shared_memory().dynamic(); }

}  // namespace hip_cpu

// hipcc-cpu points assert() here.
HIP_CPU_API void hip_cpu_assert_fail(const char* assertion, const char* file, unsigned line,
                                     const char* function) noexcept {
  hip_cpu::Worker* worker = hip_cpu::Worker::current();
  if (worker == nullptr) __assert_fail(assertion, file, line, function);
  worker->fail(hipErrorAssert, "%s:%u: Assertion `%s' failed.", file, line, assertion);
}
