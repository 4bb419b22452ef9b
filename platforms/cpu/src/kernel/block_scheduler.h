// SPDX-License-Identifier: MIT
// Interleaves the threads of a block, from the moment that one of them has to wait.
//
// Threads run in rounds. Those that can run are chained through Fiber::next, and each passes the
// core on when it waits or exits. The last asks for the next round.
#pragma once

#include <optional>
#include <vector>

#include "kernel/context.h"
#include "kernel/warp.h"

namespace hip_cpu {

// Steps to the next thread of a block, or the next block of a grid.
inline void advance(Index& index, const Index& size) {
  if (++index.x < size.x) return;
  index.x = 0;
  if (++index.y < size.y) return;
  index.y = 0;
  ++index.z;
}

class BlockScheduler {
 public:
  // `first` is running the thread that threadIdx names, and all earlier threads have exited. The
  // later ones start in `entry`, each on its own fiber.
  void begin(Fiber& first, Context::Entry entry);

  Warp& warp_of(const Fiber& thread) { return warps_[thread.warp]; }

  enum class Round {
    kProgress,
    kOnlySpinning,
    kBarrier,   // Every live thread has arrived, and now goes on.
    kFinished,  // No thread is left.
    kStuck,
  };
  Round plan_round();
  Fiber* first_of_round() const { return head_; }

  // After kStuck, a thread whose warp function cannot complete.
  const Fiber& stuck_thread() const;

  // Call it before the first block of each launch.
  void start_launch() { threads_.clear(); }

  // Drops the threads where they stand. Call it from outside them.
  void abandon();

 private:
  void assign_fibers(Fiber& first, unsigned first_rank, Context::Entry entry);
  bool plan_round_of_one_warp();
  void chain(const Warp::Lanes* runnable);
  void chain_by_columns();

  static constexpr size_t kMostWarps = 32;

  // A fiber outlives its thread, and runs the same rank of the next block.
  // Side by side, an odd number of cache lines apart, they spread over all the sets of the cache.
  std::vector<std::optional<Context>> contexts_;
  std::vector<Fiber*> threads_;
  std::vector<Warp> warps_;
  unsigned warp_count_ = 0, lane_bits_ = 0;
  unsigned lone_warp_ = 0, lone_rounds_ = 0;

  // Most blocks are like the last, and most rounds too; then neither is set up again.

  unsigned first_rank_ = 0;
  Warp::Lanes chained_[kMostWarps] = {};
  Fiber* head_ = nullptr;
};

}  // namespace hip_cpu
