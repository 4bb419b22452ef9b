// SPDX-License-Identifier: MIT
#include "kernel/block_scheduler.h"

#include <algorithm>
#include <utility>

namespace hip_cpu {
namespace {

constexpr unsigned kRowsTogether = 4;
constexpr unsigned kMostLoneRounds = 32;  // A warp may be waiting for another.

static_assert(!kFibersRestart || sizeof(std::optional<Context>) / 64 % 2 == 1);

Warp::Lanes lanes_below(int count) {
  return count <= 0 ? 0 : ~Warp::Lanes{0} >> (64 - std::min(count, 64));
}

}  // namespace

void BlockScheduler::begin(Fiber& first, Context::Entry entry) {
  const unsigned first_rank = thread_rank();
  if (first_rank != first_rank_ || threads_.empty()) assign_fibers(first, first_rank, entry);
  Warp::Lanes live[kMostWarps];
  for (unsigned index = 0; index < warp_count_; ++index) {
    const int base = static_cast<int>(index << lane_bits_);
    live[index] = warps_[index].live =
        lanes_below(std::min(static_cast<int>(threads_.size()) - base, warpSize)) &
        ~lanes_below(static_cast<int>(first_rank) - base);
  }
  chain(live);
}

void BlockScheduler::assign_fibers(Fiber& first, unsigned first_rank, Context::Entry entry) {
  first_rank_ = first_rank;
  const size_t count = blockDim.x * blockDim.y * blockDim.z;
  lane_bits_ = __builtin_ctz(warpSize);
  warp_count_ = (count + warpSize - 1) >> lane_bits_;
  if (warps_.size() < warp_count_) warps_.resize(warp_count_);
  if (contexts_.size() < count) {
    contexts_ = decltype(contexts_)(std::max(count, 2 * contexts_.size()));  // They cannot move.
  }
  threads_.resize(count);

  Index index = threadIdx;
  for (unsigned rank = first_rank; rank < count; ++rank, advance(index, blockDim)) {
    if (rank != first_rank && !contexts_[rank]) contexts_[rank].emplace(entry);
    Fiber& thread = rank == first_rank ? first : *contexts_[rank];
    threads_[rank] = &thread;
    thread.thread_index = index;
    thread.warp = rank >> lane_bits_;
    thread.lane = rank & (warpSize - 1);
    thread.lanes = &warp_of(thread);
    if (kFibersRestart && rank != first_rank) contexts_[rank]->prepare(entry);
  }
  head_ = nullptr;
}

void BlockScheduler::chain(const Warp::Lanes* runnable) {
  if (head_ != nullptr && std::equal(runnable, runnable + warp_count_, chained_)) return;
  std::copy_n(runnable, warp_count_, chained_);
  size_t count = 0;
  for (unsigned index = 0; index < warp_count_; ++index)
    count += __builtin_popcountll(runnable[index]);

  if (count == threads_.size() && blockDim.y % kRowsTogether == 0) return chain_by_columns();

  Fiber** link = &head_;
  for (unsigned index = 0; index < warp_count_; ++index) {
    Fiber* const* lanes = &threads_[index << lane_bits_];
    for (Warp::Lanes rest = runnable[index]; rest != 0; rest &= rest - 1) {
      Fiber* thread = lanes[lowest_lane(rest)];
      *link = thread;
      link = &thread->next;
    }
  }
  *link = nullptr;
}

// Each row of a tile has its own cache lines. Visiting several rows in turn lets their misses overlap.
void BlockScheduler::chain_by_columns() {
  const size_t width = blockDim.x, band = width * kRowsTogether;
  Fiber** link = &head_;
  for (size_t start = 0; start < threads_.size(); start += band) {
    for (size_t column = start; column < start + width; ++column) {
      for (size_t rank = column; rank < start + band; rank += width) {
        *link = threads_[rank];
        link = &threads_[rank]->next;
      }
    }
  }
  *link = nullptr;
}

// One warp's stacks fit the fastest cache, so each goes through a run of warp functions by itself.
bool BlockScheduler::plan_round_of_one_warp() {
  for (; lone_warp_ < warp_count_; ++lone_warp_, lone_rounds_ = 0) {
    const Warp::Lanes released =
        ++lone_rounds_ <= kMostLoneRounds ? warps_[lone_warp_].release() : 0;
    if (released == 0) continue;
    Warp::Lanes runnable[kMostWarps];
    for (unsigned index = 0; index < warp_count_; ++index) {
      runnable[index] = index == lone_warp_ ? released : 0;
    }
    chain(runnable);
    return true;
  }
  lone_warp_ = 0;
  return false;
}

BlockScheduler::Round BlockScheduler::plan_round() {
  if (plan_round_of_one_warp()) return Round::kProgress;
  Warp::Lanes runnable[kMostWarps];
  Warp::Lanes any_released = 0, any_spinning = 0, any_meeting = 0, any_live = 0;
  for (unsigned index = 0; index < warp_count_; ++index) {
    Warp& warp = warps_[index];
    const Warp::Lanes released = warp.release() | warp.giving_way;
    warp.giving_way = 0;
    runnable[index] = released | warp.spinning;
    any_released |= released;
    any_spinning |= std::exchange(warp.spinning, 0);
    any_meeting |= warp.meeting();
    any_live |= warp.live;
  }
  if ((any_released | any_spinning) != 0) {
    chain(runnable);
    return any_released != 0 ? Round::kProgress : Round::kOnlySpinning;
  }
  if (any_meeting != 0) return Round::kStuck;
  if (any_live == 0) return Round::kFinished;
  for (unsigned index = 0; index < warp_count_; ++index) runnable[index] = warps_[index].live;
  chain(runnable);
  return Round::kBarrier;
}

const Fiber& BlockScheduler::stuck_thread() const {
  unsigned index = 0;
  while (warps_[index].meeting() == 0) ++index;
  return *threads_[(index << lane_bits_) + lowest_lane(warps_[index].meeting())];
}

void BlockScheduler::abandon() {
  contexts_.clear();
  for (Warp& warp : warps_) warp.abandon();
}

}  // namespace hip_cpu
