// SPDX-License-Identifier: MIT
// Calls that the translator adds to device code, at which a thread may give up its turn.
#pragma once

#include <hip/kernel/fiber_switch.h>

namespace hip_cpu {

// In each round of a loop that may be waiting for another thread.
inline void poll() {
  if (__builtin_expect(++block_state.polls % 128 == 0, 0)) yield_if_spinning();
}

// This, and the form without a value, go around a store to a volatile array.
template <class T>
T keep_lockstep(int line, T value) {
  keep_lockstep(line);
  return value;
}

// In each round of a grid-stride loop. One thread alone would miss the cache at every step of a long
// one, so the block's threads take a few steps each, and share the lines that they fetch.
__attribute__((always_inline)) inline void stride() {
#ifndef HIP_CPU_POSIX_CONTEXTS
  constexpr unsigned kStepsEachTurn = 4, kLongLoop = 16;
  if (__builtin_expect(++block_state.strides % kStepsEachTurn != 0, 1)) return;
  Fiber* self = block_state.running;
  if (self == nullptr) {
    if (block_state.strides != kLongLoop || (self = start_interleaving()) == nullptr) return;
  }
  self->lanes->giving_way |= 1ULL << self->lane;
  end_turn(self);
#endif
}

}  // namespace hip_cpu
