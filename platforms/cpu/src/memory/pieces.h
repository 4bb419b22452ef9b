// SPDX-License-Identifier: MIT
// Spreads work on a long run of bytes over the idle cores: one core cannot fill a memory bus.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>

#include "core/settings.h"
#include "kernel/thread_pool.h"
#include "memory/sizes.h"

namespace hip_cpu {

// Calls `work(offset, length)` for pieces that make up `bytes`. Offsets are multiples of a page.
// The pieces are few and long, since memcpy bypasses the caches only for long runs.
template <class Work>
void in_pieces(size_t bytes, const Work& work) {
  constexpr size_t kShortestPiece = 2 << 20;
  constexpr int kMostPieces = 8;
  if (bytes < 2 * kShortestPiece) return work(0, bytes);
  const size_t piece = round_up(bytes / std::min(settings().cores, kMostPieces), kShortestPiece);
  std::atomic<size_t> next_offset = 0;
  run_with_helpers((bytes - 1) / piece, [&] {
    for (size_t at = 0; (at = next_offset.fetch_add(piece, std::memory_order_relaxed)) < bytes;) {
      work(at, std::min(piece, bytes - at));
    }
  });
}

}  // namespace hip_cpu
