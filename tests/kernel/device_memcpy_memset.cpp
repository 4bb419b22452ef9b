// SPDX-License-Identifier: MIT
// memcpy and memset in a kernel write exactly the requested bytes, for every length from 0 to 65,
// known at compile time or at run time, at every alignment.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include <utility>

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kLengths = 66;
constexpr unsigned kAlignments = 16;
// Each call has a slot to itself. What it leaves of the slot guards it on both sides.
constexpr unsigned kGuard = 16;
constexpr unsigned kSlot = kGuard + kAlignments + 80;
constexpr size_t kBytes = size_t{kAlignments} * kAlignments * kLengths * kSlot;

// The block chooses the source's alignment, and the thread the destination's.
__host__ __device__ size_t position(unsigned block, unsigned thread, unsigned length) {
  return (size_t{block * kAlignments + thread} * kLengths + length) * kSlot + kGuard + thread;
}
// memset must use only the low byte.
__host__ __device__ int fill_value(unsigned block) { return 0x179 + block; }

// Compilers expand a call of constant length in place, differently for each length.
template <unsigned... Length>
__device__ void each_length(unsigned char* copied, unsigned char* filled,
                            const unsigned char* source, int value,
                            std::integer_sequence<unsigned, Length...>) {
  (memcpy(copied + Length * kSlot, source, Length), ...);
  (memset(filled + Length * kSlot, value, Length), ...);
}

// Without __restrict__, ordering these accesses more than doubles the time that ptxas takes.
__global__ void constant_lengths(unsigned char* __restrict__ copied,
                                 unsigned char* __restrict__ filled,
                                 const unsigned char* __restrict__ source) {
  const size_t at = position(blockIdx.x, threadIdx.x, 0);
  each_length(copied + at, filled + at, source + blockIdx.x, fill_value(blockIdx.x),
              std::make_integer_sequence<unsigned, kLengths>());
}

__global__ void run_time_lengths(unsigned char* copied, unsigned char* filled,
                                 const unsigned char* source) {
  const unsigned length = blockIdx.y;
  const size_t at = position(blockIdx.x, threadIdx.x, length);
  memcpy(copied + at, source + blockIdx.x, length);
  memset(filled + at, fill_value(blockIdx.x), length);
}

int main(int argc, char** argv) {
  init(argc, argv);

  const std::vector<unsigned char> source = pattern(kAlignments + kLengths);
  std::vector<unsigned char> copied = poisoned(kBytes);
  std::vector<unsigned char> filled = poisoned(kBytes);
  for (unsigned block = 0; block < kAlignments; ++block) {
    for (unsigned thread = 0; thread < kAlignments; ++thread) {
      for (unsigned length = 0; length < kLengths; ++length) {
        memcpy(&copied[position(block, thread, length)], &source[block], length);
        memset(&filled[position(block, thread, length)], fill_value(block), length);
      }
    }
  }

  const Buffer<> d_source(Memory::device, source);
  for (const bool constant : {true, false}) {
    describe("%s lengths; the length is element / %u %% %u", constant ? "constant" : "run-time",
             kSlot, kLengths);
    const Buffer<> d_copied(Memory::device, kBytes);
    const Buffer<> d_filled(Memory::device, kBytes);
    if (constant) {
      constant_lengths<<<kAlignments, kAlignments>>>(d_copied.data(), d_filled.data(),
                                                     d_source.data());
    } else {
      run_time_lengths<<<dim3(kAlignments, kLengths), kAlignments>>>(
          d_copied.data(), d_filled.data(), d_source.data());
    }
    HIPCHECK(hipGetLastError());
    HIPASSERT_ARRAY(d_copied, copied);
    HIPASSERT_ARRAY(d_filled, filled);
  }
  passed();
}
