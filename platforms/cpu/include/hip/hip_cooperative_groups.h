// SPDX-License-Identifier: MIT
// Cooperative groups: the grid, the block, and tiles and coalesced groups within a warp.
#pragma once

#include <hip/hip_runtime.h>

#ifdef __cplusplus

namespace cooperative_groups {

// Any group. Those below add only functions, so a copy as a thread_group loses nothing.
class thread_group {
 public:
  unsigned size() const { return size_; }
  unsigned num_threads() const { return size_; }
  unsigned thread_rank() const { return rank_; }
  bool is_valid() const { return kind_ != Kind::kGrid || hip_cpu::is_cooperative_launch(); }

  void sync(HIP_CPU_CALLER_LINE) const {
    if (kind_ == Kind::kBlock) {
      __syncthreads(line);
    } else if (kind_ == Kind::kGrid) {
      hip_cpu::synchronize_grid(line);
    } else {
      lanes().meet(0, line);
    }
  }

 protected:
  enum class Kind { kGrid, kBlock, kLanes };

  thread_group(Kind kind, unsigned size, unsigned rank) : kind_(kind), size_(size), rank_(rank) {}

  explicit thread_group(hip_cpu::LaneBits members)
      : thread_group(Kind::kLanes, __popcll(members), __popcll(members & __lanemask_lt())) {
    members_ = members;
  }

  // The caller's part of `parent`, when that is cut into runs of `size` threads.
  thread_group(const thread_group& parent, unsigned size)
      : thread_group(parent.members_of_tile(size)) {
    meta_rank_ = parent.rank_ / size;
    meta_size_ = (parent.size_ + size - 1) / size;
  }

  hip_cpu::Lanes lanes() const { return {hip_cpu::Meeting::kMasked, members_}; }

  int lane_of_rank(unsigned rank) const {
    const int first = __builtin_ctzll(members_);
    const hip_cpu::LaneBits shifted = members_ >> first;
    if ((shifted & (shifted + 1)) == 0) return first + static_cast<int>(rank);
    hip_cpu::LaneBits rest = members_;
    for (; rank != 0; --rank) rest &= rest - 1;
    return __builtin_ctzll(rest);
  }

  Kind kind_;
  unsigned size_, rank_;
  unsigned meta_rank_ = 0, meta_size_ = 1;
  hip_cpu::LaneBits members_ = 0;

 private:
  hip_cpu::LaneBits members_of_tile(unsigned size) const {
    if (size == 0 || (size & (size - 1)) != 0 || size > static_cast<unsigned>(warpSize)) {
      hip_cpu::trap("a tile's size must be a power of two, and at most warpSize");
    }
    const unsigned first = rank_ / size * size;
    const unsigned last = (first + size < size_ ? first + size : size_) - 1;
    if (kind_ != Kind::kLanes) {
      return ~0ULL >> (63 - (last - first)) << (__lane_id() - (rank_ - first));
    }
    return members_ & ~0ULL << lane_of_rank(first) & ~0ULL >> (63 - lane_of_rank(last));
  }
};

class thread_block : public thread_group {
 public:
  thread_block()
      : thread_group(Kind::kBlock, blockDim.x * blockDim.y * blockDim.z, hip_cpu::thread_rank()) {}

  static void sync(HIP_CPU_CALLER_LINE) { __syncthreads(line); }
  static dim3 group_index() { return blockIdx; }
  static dim3 thread_index() { return threadIdx; }
  static dim3 group_dim() { return blockDim; }
  static dim3 dim_threads() { return blockDim; }
};

class grid_group : public thread_group {
 public:
  grid_group()
      : thread_group(Kind::kGrid, num_blocks() * thread_block().size(),
                     block_rank() * thread_block().size() + hip_cpu::thread_rank()) {}

  static unsigned num_blocks() { return gridDim.x * gridDim.y * gridDim.z; }
  static unsigned block_rank() {
    return (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  }
  static dim3 block_index() { return blockIdx; }
  static dim3 group_dim() { return gridDim; }
  static dim3 dim_blocks() { return gridDim; }
};

// Some lanes of one warp. Ranks, and the bits of masks, count within the group.
class coalesced_group : public thread_group {
 public:
  explicit coalesced_group(hip_cpu::LaneBits members) : thread_group(members) {}
  coalesced_group(const thread_group& parent, unsigned size) : thread_group(parent, size) {}

  unsigned meta_group_rank() const { return meta_rank_; }
  unsigned meta_group_size() const { return meta_size_; }

  template <class T>
  T shfl(T value, int source, HIP_CPU_CALLER_LINE) const {
    return from_rank(value, static_cast<unsigned>(source) % size_, line);
  }
  template <class T>
  T shfl_down(T value, unsigned delta, HIP_CPU_CALLER_LINE) const {
    return from_rank(value, delta < size_ ? rank_ + delta : rank_, line);
  }
  template <class T>
  T shfl_up(T value, unsigned delta, HIP_CPU_CALLER_LINE) const {
    return from_rank(value, delta <= rank_ ? rank_ - delta : rank_, line);
  }
  template <class T>
  T shfl_xor(T value, unsigned flipped, HIP_CPU_CALLER_LINE) const {
    return from_rank(value, rank_ ^ flipped, line);
  }

  hip_cpu::LaneBits ballot(int predicate, HIP_CPU_CALLER_LINE) const {
    return by_rank(__ballot_sync(lanes(), predicate, line));
  }
  int any(int predicate, HIP_CPU_CALLER_LINE) const { return __any_sync(lanes(), predicate, line); }
  int all(int predicate, HIP_CPU_CALLER_LINE) const { return __all_sync(lanes(), predicate, line); }

  template <class T>
  hip_cpu::LaneBits match_any(T value, HIP_CPU_CALLER_LINE) const {
    return by_rank(__match_any_sync(lanes(), value, line));
  }
  template <class T>
  hip_cpu::LaneBits match_all(T value, int& equal, HIP_CPU_CALLER_LINE) const {
    return by_rank(__match_all_sync(lanes(), value, &equal, line));
  }

  friend coalesced_group labeled_partition(const coalesced_group&, int, int);

 private:
  // A rank outside the group reads the caller's own value.
  template <class T>
  T from_rank(T value, unsigned rank, int line) const {
    return __shfl_sync(lanes(), value, lane_of_rank(rank < size_ ? rank : rank_), warpSize, line);
  }

  hip_cpu::LaneBits by_rank(hip_cpu::LaneBits by_lane) const {
    hip_cpu::LaneBits packed = 0, bit = 1;
    for (hip_cpu::LaneBits rest = members_; rest != 0; rest &= rest - 1, bit <<= 1) {
      if ((by_lane & rest & -rest) != 0) packed |= bit;
    }
    return packed;
  }
};

template <unsigned Size, class Parent = void>
class thread_block_tile : public thread_block_tile<Size> {
 public:
  explicit thread_block_tile(const Parent& parent) : thread_block_tile<Size>(parent) {}
};

template <unsigned Size>
class thread_block_tile<Size, void> : public coalesced_group {
  static_assert(Size != 0 && Size <= 64 && (Size & (Size - 1)) == 0,
                "a tile's size must be a power of two, and at most 64");

 public:
  explicit thread_block_tile(const thread_group& parent) : coalesced_group(parent, Size) {}

  static constexpr unsigned size() { return Size; }
  static constexpr unsigned num_threads() { return Size; }
};

inline thread_block this_thread_block() { return {}; }
inline grid_group this_grid() { return {}; }

inline coalesced_group coalesced_threads(HIP_CPU_CALLER_LINE) {
  return coalesced_group(__activemask(line));
}

inline coalesced_group tiled_partition(const thread_group& parent, unsigned size) {
  return {parent, size};
}

template <unsigned Size, class Parent>
thread_block_tile<Size, Parent> tiled_partition(const Parent& parent) {
  return thread_block_tile<Size, Parent>(parent);
}

inline thread_block_tile<1> this_thread() { return thread_block_tile<1>(this_thread_block()); }

inline coalesced_group labeled_partition(const coalesced_group& parent, int label, int line) {
  return coalesced_group(__match_any_sync(parent.lanes(), label, line));
}

template <class Group>
coalesced_group labeled_partition(const Group& parent, int label, HIP_CPU_CALLER_LINE) {
  return labeled_partition(static_cast<const coalesced_group&>(parent), label, line);
}

template <class Group>
coalesced_group binary_partition(const Group& parent, bool predicate, HIP_CPU_CALLER_LINE) {
  return labeled_partition(parent, predicate ? 1 : 0, line);
}

template <class Group>
unsigned group_size(const Group& group) {
  return group.size();
}

template <class Group>
unsigned thread_rank(const Group& group) {
  return group.thread_rank();
}

template <class Group>
bool is_valid(const Group& group) {
  return group.is_valid();
}

template <class Group>
void sync(const Group& group, HIP_CPU_CALLER_LINE) {
  group.sync(line);
}

}  // namespace cooperative_groups

#endif
