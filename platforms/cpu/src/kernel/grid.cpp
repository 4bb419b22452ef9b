// SPDX-License-Identifier: MIT
#include "kernel/grid.h"

#include <algorithm>
#include <system_error>

#include "core/settings.h"
#include "device/device.h"
#include "kernel/thread_pool.h"
#include "kernel/worker.h"

namespace hip_cpu {
namespace {

// Enough blocks that claiming them costs little, and few enough that all workers finish together.
uint64_t batch_size(uint64_t blocks, uint64_t threads_per_block) {
  constexpr uint64_t kMostThreads = 1 << 16, kBatchesPerCore = 16;
  return std::clamp<uint64_t>(blocks / (kBatchesPerCore * settings().cores), 1,
                              kMostThreads / threads_per_block);
}

}  // namespace

Grid::Grid(const KernelEntry& kernel, const hipKernelNodeParams& launch, bool cooperative)
    : kernel(kernel),
      launch(launch),
      cooperative(cooperative),
      block_count_(volume(launch.gridDim)),
      batch_(batch_size(block_count_, volume(launch.blockDim))) {}

hipError_t Grid::run() {
  run_with_helpers(block_count_ - 1, [this] { work(); });
  // An extra worker may start another, but only while it is itself running.
  for (size_t joined = 0; blocks_wait_; ++joined) {
    std::unique_lock lock(mutex_);
    if (joined == extra_workers_.size()) break;
    std::thread worker = std::move(extra_workers_[joined]);
    lock.unlock();
    worker.join();
  }
  return status_;
}

void Grid::work() {
  try {
    Worker::of_this_thread().run(*this);
  } catch (const std::bad_alloc&) {
    fail(hipErrorLaunchOutOfResources);
  }
}

bool Grid::claim(BlockRange& blocks) {
  if (has_failed()) return false;
  uint64_t count = batch_;
  if (blocks_wait_.load(std::memory_order_relaxed)) {
    count = 1;
    const std::lock_guard lock(mutex_);
    if (!returned_.empty()) {
      blocks.begin = returned_.back().begin++;
      blocks.end = blocks.begin + 1;
      if (blocks.end == returned_.back().end) returned_.pop_back();
      return true;
    }
  }
  blocks.begin = next_block_.fetch_add(count, std::memory_order_relaxed);
  blocks.end = std::min(blocks.begin + count, block_count_);
  return blocks.begin < blocks.end;
}

void Grid::make_way(BlockRange& unstarted) {
  // At least as many blocks as the occupancy functions promise can be resident.
  const size_t most_workers = std::max(256, kMaxBlocksPerMultiprocessor * settings().cores);
  std::unique_lock lock(mutex_);
  blocks_wait_ = true;
  if (unstarted.begin < unstarted.end) returned_.push_back(unstarted);
  unstarted.end = unstarted.begin;
  const bool blocks_remain = !returned_.empty() || next_block_ < block_count_;
  if (!blocks_remain || extra_workers_.size() == most_workers) return;
  try {
    extra_workers_.emplace_back([this] { work(); });
  } catch (const std::system_error&) {
    lock.unlock();
    fail(hipErrorLaunchOutOfResources);
  }
}

bool Grid::synchronize() {
  std::unique_lock lock(mutex_);
  const uint64_t barrier = barriers_passed_;
  if (++arrived_ == block_count_) {
    arrived_ = 0;
    ++barriers_passed_;
    barrier_changed_.notify_all();
  }
  barrier_changed_.wait(
      lock, [&] { return barriers_passed_ != barrier || finished_ != 0 || has_failed(); });
  return barriers_passed_ != barrier;
}

void Grid::block_finished() {
  const std::lock_guard lock(mutex_);
  ++finished_;
  barrier_changed_.notify_all();
}

bool Grid::fail(hipError_t error) {
  const std::lock_guard lock(mutex_);
  if (has_failed()) return false;
  status_.store(error);
  barrier_changed_.notify_all();
  return true;
}

}  // namespace hip_cpu
