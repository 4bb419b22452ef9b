// SPDX-License-Identifier: MIT
// Shuffles, votes, matches and reductions among the lanes of a warp.
#pragma once

#include <hip/kernel/barriers.h>
#include <hip/kernel/place.h>

namespace hip_cpu {

using LaneBits = unsigned long long;

inline unsigned lane_id() { return thread_rank() & static_cast<unsigned>(warpSize - 1); }

// Who takes part in a warp function.
struct Lanes {
  // The lanes that reach the call together.
  Lanes() : meeting(Meeting::kConverged), mask(0) {}
  Lanes(Meeting how, LaneBits bits) : meeting(how), mask(bits) {}

  // A 32-bit mask, written for a warp of 32, stands for both halves of a warp of 64.
  template <class Mask, class = decltype(Mask() & 1)>
  Lanes(Mask bits) : meeting(Meeting::kMasked), mask(static_cast<LaneBits>(bits)) {
    if (sizeof bits < sizeof mask && warpSize == 64) {
      meeting = Meeting::kLenient;
      mask |= mask << 32;
    }
  }

  const WarpResult& meet(LaneBits value, int line) const {
    return meet_in_warp(meeting, mask, value, line);
  }

  Meeting meeting;
  LaneBits mask;
};

// Each of these gives the lane that `lane` reads from. Groups of `width` lanes act separately.
struct FromLane {
  int source, width;
  int operator()(int lane) const { return (lane & -width) + (source & (width - 1)); }
};
struct FromBelow {
  unsigned delta;
  int width;
  int operator()(int lane) const {
    return delta > static_cast<unsigned>(lane & (width - 1)) ? lane
                                                             : lane - static_cast<int>(delta);
  }
};
struct FromAbove {
  unsigned delta;
  int width;
  int operator()(int lane) const {
    return delta > static_cast<unsigned>(~lane & (width - 1)) ? lane
                                                              : lane + static_cast<int>(delta);
  }
};
struct FromXor {
  int flipped, width;
  int operator()(int lane) const {
    return (lane ^ flipped) >= (lane & -width) + width ? lane : lane ^ flipped;
  }
};

// A lane that takes no part reads as zero.
template <class T, class Source>
inline T shuffle(Lanes lanes, T value, Source source, int line) {
  char* const bytes = reinterpret_cast<char*>(&value);
  for (size_t done = 0; done < sizeof value; done += sizeof(LaneBits)) {
    const size_t size =
        sizeof value - done < sizeof(LaneBits) ? sizeof value - done : sizeof(LaneBits);
    LaneBits word = 0;
    __builtin_memcpy(&word, bytes + done, size);
    const WarpResult& result = lanes.meet(word, line);
    const int from = source(static_cast<int>(result.lane)) & (warpSize - 1);
    word = (result.members >> from & 1) != 0 ? result.values[from] : 0;
    __builtin_memcpy(bytes + done, &word, size);
  }
  return value;
}

inline LaneBits ballot(Lanes lanes, bool vote, int line) { return lanes.meet(vote, line).votes; }

template <class T>
inline LaneBits as_word(T value) {
  static_assert(sizeof value <= sizeof(LaneBits), "this warp function takes at most 64 bits");
  LaneBits word = 0;
  __builtin_memcpy(&word, &value, sizeof value);
  return word;
}

struct Match {
  LaneBits equal, members;
};

inline Match match(Lanes lanes, LaneBits word, int line) {
  const WarpResult& result = lanes.meet(word, line);
  Match found = {0, result.members};
  for (LaneBits rest = result.members; rest != 0; rest &= rest - 1) {
    if (result.values[__builtin_ctzll(rest)] == word) found.equal |= rest & -rest;
  }
  return found;
}

inline LaneBits match_all(Lanes lanes, LaneBits word, int* all_equal, int line) {
  const Match found = match(lanes, word, line);
  *all_equal = found.equal == found.members;
  return *all_equal ? found.members : 0;
}

template <class T, class Combine>
inline T reduce_lanes(Lanes lanes, T value, Combine combine, int line) {
  const WarpResult& result = lanes.meet(hip_cpu::as_word(value), line);
  T total = value;
  for (LaneBits rest = result.members; rest != 0; rest &= rest - 1) {
    __builtin_memcpy(&value, &result.values[__builtin_ctzll(rest)], sizeof value);
    total = rest == result.members ? value : combine(total, value);
  }
  return total;
}

}  // namespace hip_cpu

inline unsigned __lane_id() { return hip_cpu::lane_id(); }
inline hip_cpu::LaneBits __lanemask_eq() { return 1ULL << __lane_id(); }
inline hip_cpu::LaneBits __lanemask_lt() { return __lanemask_eq() - 1; }
inline hip_cpu::LaneBits __lanemask_gt() {
  return ~(__lanemask_eq() | __lanemask_lt()) & (~0ULL >> (64 - warpSize));
}

inline void __syncwarp(hip_cpu::Lanes lanes = {hip_cpu::Meeting::kLenient, ~0ULL},
                       HIP_CPU_CALLER_LINE) {
  lanes.meet(0, line);
}

inline hip_cpu::LaneBits __activemask(HIP_CPU_CALLER_LINE) {
  return hip_cpu::ballot({}, true, line);
}

// Each function has a plain form and a _sync form with a mask. They are templates, so that a
// program's own fallback for a missing one takes precedence.
#define HIP_CPU_VOTE(Result, name, expression)                                   \
  template <class = void>                                                        \
  Result name##_sync(hip_cpu::Lanes lanes, int predicate, HIP_CPU_CALLER_LINE) { \
    return expression;                                                           \
  }                                                                              \
  template <class = void>                                                        \
  Result name(int predicate, HIP_CPU_CALLER_LINE) {                              \
    return name##_sync<>(hip_cpu::Lanes(), predicate, line);                     \
  }

HIP_CPU_VOTE(hip_cpu::LaneBits, __ballot, hip_cpu::ballot(lanes, predicate != 0, line))
HIP_CPU_VOTE(hip_cpu::LaneBits, __ballot64, hip_cpu::ballot(lanes, predicate != 0, line))
HIP_CPU_VOTE(int, __any, hip_cpu::ballot(lanes, predicate != 0, line) != 0)
HIP_CPU_VOTE(int, __all, hip_cpu::ballot(lanes, predicate == 0, line) == 0)

#define HIP_CPU_SHUFFLE(name, Selector, Source)                                         \
  template <class T>                                                                    \
  T name##_sync(hip_cpu::Lanes lanes, T value, Selector selector, int width = warpSize, \
                HIP_CPU_CALLER_LINE) {                                                  \
    return hip_cpu::shuffle(lanes, value, hip_cpu::Source{selector, width}, line);      \
  }                                                                                     \
  template <class T>                                                                    \
  T name(T value, Selector selector, int width = warpSize, HIP_CPU_CALLER_LINE) {       \
    return hip_cpu::shuffle({}, value, hip_cpu::Source{selector, width}, line);         \
  }

HIP_CPU_SHUFFLE(__shfl, int, FromLane)
HIP_CPU_SHUFFLE(__shfl_up, unsigned, FromBelow)
HIP_CPU_SHUFFLE(__shfl_down, unsigned, FromAbove)
HIP_CPU_SHUFFLE(__shfl_xor, int, FromXor)

template <class T>
hip_cpu::LaneBits __match_any_sync(hip_cpu::Lanes lanes, T value, HIP_CPU_CALLER_LINE) {
  return hip_cpu::match(lanes, hip_cpu::as_word(value), line).equal;
}
template <class T>
hip_cpu::LaneBits __match_any(T value, HIP_CPU_CALLER_LINE) {
  return hip_cpu::match({}, hip_cpu::as_word(value), line).equal;
}
template <class T>
hip_cpu::LaneBits __match_all_sync(hip_cpu::Lanes lanes, T value, int* equal, HIP_CPU_CALLER_LINE) {
  return hip_cpu::match_all(lanes, hip_cpu::as_word(value), equal, line);
}
template <class T>
hip_cpu::LaneBits __match_all(T value, int* equal, HIP_CPU_CALLER_LINE) {
  return hip_cpu::match_all({}, hip_cpu::as_word(value), equal, line);
}

#define HIP_CPU_REDUCE(name, expression)                               \
  template <class T>                                                   \
  T name(hip_cpu::Lanes lanes, T value, HIP_CPU_CALLER_LINE) {         \
    return hip_cpu::reduce_lanes(                                      \
        lanes, value, [](T a, T b) -> T { return expression; }, line); \
  }

HIP_CPU_REDUCE(__reduce_add_sync, (a + b))
HIP_CPU_REDUCE(__reduce_min_sync, (b < a ? b : a))
HIP_CPU_REDUCE(__reduce_max_sync, (a < b ? b : a))
HIP_CPU_REDUCE(__reduce_and_sync, (a & b))
HIP_CPU_REDUCE(__reduce_or_sync, (a | b))
HIP_CPU_REDUCE(__reduce_xor_sync, (a ^ b))

#undef HIP_CPU_VOTE
#undef HIP_CPU_SHUFFLE
#undef HIP_CPU_REDUCE
