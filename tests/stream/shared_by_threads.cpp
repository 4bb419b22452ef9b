// SPDX-License-Identifier: MIT
// Several host threads can queue work in one stream at once: none is lost, and each thread's work
// keeps its order.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

constexpr int kThreads = 4, kLaunches = 250;

// Needs no atomics, since a stream runs one kernel at a time.
__global__ void take_turn(int* next_turns, int* total, int thread, int turn) {
  if (next_turns[thread] == turn) ++next_turns[thread];
  ++*total;
}

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  const Buffer<int> d_next_turns(Memory::device, std::vector<int>(kThreads, 0));
  const Buffer<int> d_total(Memory::device, std::vector<int>{0});

  on_threads<kThreads>([&](int thread) {
    for (int turn = 0; turn < kLaunches; ++turn) {
      take_turn<<<1, 1, 0, stream>>>(d_next_turns.data(), d_total.data(), thread, turn);
      HIPCHECK(hipGetLastError());
    }
  });
  HIPCHECK(hipStreamSynchronize(stream));

  HIPASSERT_ARRAY(d_next_turns, std::vector<int>(kThreads, kLaunches));
  HIPASSERT_EQ(d_total.read()[0], kThreads * kLaunches);
  passed();
}
