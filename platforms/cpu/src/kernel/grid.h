// SPDX-License-Identifier: MIT
// One run of a launch: shares its blocks out among workers.
#pragma once

#include <hip/hip_runtime_api.h>
#include <hip/kernel/abi.h>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace hip_cpu {

inline uint64_t volume(dim3 size) { return uint64_t{size.x} * size.y * size.z; }

// Blocks by their rank in the grid, `end` not included.
struct BlockRange {
  uint64_t begin = 0, end = 0;
};

class Grid {
 public:
  Grid(const KernelEntry& kernel, const hipKernelNodeParams& launch, bool cooperative);

  hipError_t run();

  const KernelEntry& kernel;
  const hipKernelNodeParams& launch;
  const bool cooperative;

  // The rest is for workers.

  // False when no block is left to start.
  bool claim(BlockRange& blocks);

  // The caller's block is waiting, perhaps for one that has not started. Takes back the caller's
  // `unstarted` blocks, and starts another worker.
  void make_way(BlockRange& unstarted);

  // For a cooperative launch: the barrier of all blocks, which is false if it cannot complete.
  bool synchronize();
  void block_finished();

  // True for the first failure, which is the one to explain.
  bool fail(hipError_t error);
  bool has_failed() const { return status_.load(std::memory_order_relaxed) != hipSuccess; }

 private:
  void work();

  const uint64_t block_count_;
  const uint64_t batch_;
  std::atomic<uint64_t> next_block_{0};
  std::atomic<bool> blocks_wait_{false};
  std::atomic<hipError_t> status_{hipSuccess};

  std::mutex mutex_;
  std::vector<BlockRange> returned_;
  std::vector<std::thread> extra_workers_;
  std::condition_variable barrier_changed_;
  uint64_t arrived_ = 0, finished_ = 0, barriers_passed_ = 0;
};

}  // namespace hip_cpu
