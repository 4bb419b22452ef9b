// SPDX-License-Identifier: MIT
// A copy kernel that reaches the memory's limit, for any length and alignment.
#pragma once

#include "test_common.h"

namespace hiplit {

// The widest load or store that a thread can make.
struct alignas(16) Chunk {
  uint64_t low, high;
};

// The 16 bytes that start `skew` bytes into two neighbouring chunks.
static __device__ Chunk straddling(Chunk first, Chunk second, unsigned skew) {
  const bool late = skew >= 8;
  const uint64_t a = late ? first.high : first.low, b = late ? second.low : first.high,
                 c = late ? second.high : second.low;
  const unsigned shift = 8 * (skew % 8);
  if (shift == 0) return {a, b};
  return {a >> shift | b << (64 - shift), b >> shift | c << (64 - shift)};
}

// Copies `chunks` chunks, the first of which is `head` bytes in, and the bytes around them.
static __global__ void copy_chunks(unsigned char* destination, const unsigned char* source,
                                   size_t bytes, size_t head, size_t chunks) {
  const size_t thread = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  const size_t threads = size_t{gridDim.x} * blockDim.x;
  const unsigned skew = reinterpret_cast<uintptr_t>(source + head) % sizeof(Chunk);
  auto* to = reinterpret_cast<Chunk*>(destination + head);
  const auto* from = reinterpret_cast<const Chunk*>(source + head - skew);
  if (skew == 0) {
    for (size_t i = thread; i < chunks; i += threads) to[i] = from[i];
  } else {
    for (size_t i = thread; i < chunks; i += threads)
      to[i] = straddling(from[i], from[i + 1], skew);
  }

  const size_t tail = head + chunks * sizeof(Chunk) + thread;
  if (thread < head) destination[thread] = source[thread];
  if (tail < bytes) destination[tail] = source[tail];
}

// Both buffers must be visible to the device, and must not overlap. A thread takes one chunk
// unless `most_blocks` prevents it; the default keeps well within AMD's limit of 2^32 threads.
inline void tuned_copy(unsigned char* destination, const unsigned char* source, size_t bytes,
                       hipStream_t stream, size_t most_blocks = size_t{1} << 22) {
  // Stores are aligned by skipping a head. Where loads are then skewed, each reaches into the
  // chunks on either side, so a margin keeps them within the source.
  const auto to = reinterpret_cast<uintptr_t>(destination),
             from = reinterpret_cast<uintptr_t>(source);
  const size_t margin = (to - from) % sizeof(Chunk) != 0 ? sizeof(Chunk) : 0;
  size_t head = -to % sizeof(Chunk) + margin;
  if (head > bytes) head = bytes;
  const size_t chunks = bytes - head > margin ? (bytes - head - margin) / sizeof(Chunk) : 0;

  constexpr size_t kThreads = 256;
  const size_t blocks = chunks < most_blocks * kThreads ? chunks / kThreads + 1 : most_blocks;
  copy_chunks<<<blocks, kThreads, 0, stream>>>(destination, source, bytes, head, chunks);
}

}  // namespace hiplit
