// SPDX-License-Identifier: MIT
// Barriers of the whole block. A thread that has exited counts as having arrived.
#pragma once

#include <hip/kernel/fiber_switch.h>

// A last parameter that tells one call in the program's text from another.
#define HIP_CPU_CALLER_LINE int line = __builtin_LINE()

__attribute__((always_inline)) inline void __syncthreads(HIP_CPU_CALLER_LINE) {
  hip_cpu::Fiber* self = hip_cpu::block_state.running;
  if (__builtin_expect(hip_cpu::block_state.barrier_line != line, 0)) {
    self = hip_cpu::arrive_at_new_barrier(line);
  }
  hip_cpu::end_turn(self);
}

inline int __syncthreads_count(int predicate, HIP_CPU_CALLER_LINE) {
  hip_cpu::block_state.votes += predicate != 0;
  __syncthreads(line);
  return static_cast<int>(hip_cpu::block_state.tally);
}

inline int __syncthreads_or(int predicate, HIP_CPU_CALLER_LINE) {
  return __syncthreads_count(predicate, line) != 0;
}

inline int __syncthreads_and(int predicate, HIP_CPU_CALLER_LINE) {
  return __syncthreads_count(!predicate, line) == 0;
}
