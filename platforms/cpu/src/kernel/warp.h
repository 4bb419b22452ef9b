// SPDX-License-Identifier: MIT
// What the lanes of one warp are waiting for, and which of them may go on.
#pragma once

#include <hip/kernel/abi.h>

namespace hip_cpu {

// A live lane that is neither meeting nor spinning when its turn ends is at the block's barrier.
class Warp {
 public:
  using Lanes = unsigned long long;

  Lanes live = 0;
  Lanes spinning = 0;

  Lanes meeting() const { return meeting_; }
  int line_of(int lane) const { return requests_[lane].line; }

  // The result is filled in when the lane is released.
  const WarpResult& join(unsigned lane, Meeting meeting, Lanes mask, Lanes value, int line) {
    meeting_ |= Lanes{1} << lane;
    requests_[lane] = {mask, line, meeting};
    offered_[lane] = value;
    return results_[lane];
  }

  // Once every lane has had its turn: completes the meetings that can be, and gives their lanes.
  Lanes release();

  void abandon() { meeting_ = spinning = 0; }

 private:
  static constexpr int kMostLanes = 64;

  struct Request {
    Lanes mask;  // 0 for the meetings that go by line.
    int line;
    Meeting meeting;
  };

  Lanes release_masked(bool give_up_on_absent);
  Lanes release_earliest_line();
  Lanes complete(Lanes members);

  Lanes meeting_ = 0;
  Request requests_[kMostLanes];
  Lanes offered_[kMostLanes];
  Lanes published_[kMostLanes];
  WarpResult results_[kMostLanes];
};

// For `for (Lanes rest = lanes; rest != 0; rest &= rest - 1)`.
inline int lowest_lane(Warp::Lanes lanes) { return __builtin_ctzll(lanes); }

}  // namespace hip_cpu
