// SPDX-License-Identifier: MIT
// What the lanes of one warp are waiting for, and which of them may go on.
#pragma once

#include <hip/kernel/place.h>

namespace hip_cpu {

// A live lane that ends its turn without meeting, spinning or giving way is at the block's barrier.
class Warp : public LaneStates {
 public:
  using Lanes = unsigned long long;

  Lanes spinning = 0;

  Lanes meeting() const { return meeting_; }
  int line_of(int lane) const { return requests_[lane].line; }

  void join(unsigned lane, Meeting meeting, Lanes mask, Lanes value, const Place* place, int line) {
    const unsigned long long key = key_of(place);
    if (mask != latest_.mask || key != latest_key_ || line != latest_.line ||
        meeting != latest_.meeting) {
      latest_ = {mask, place, line, meeting};
      latest_key_ = key;
      requests_differ_ = meeting_ != 0;
    }
    meeting_ |= Lanes{1} << lane;
    votes_ |= Lanes{value != 0} << lane;
    requests_[lane] = {mask, place, line, meeting};
    offered_[lane] = value;
  }

  // Once every lane has had its turn: completes the meetings that can be, and gives their lanes.
  Lanes release();

  // For a lane that has been released. The next call overwrites it.
  const WarpResult& result_for(unsigned lane) {
    result_ = {members_[lane], members_[lane] & published_votes_, published_, lane};
    return result_;
  }

  void abandon() { meeting_ = votes_ = spinning = giving_way = 0; }

 private:
  static constexpr int kMostLanes = 64;

  struct Request {
    Lanes mask;  // 0 for the meetings that go by place.
    const Place* place;
    int line;
    Meeting meeting;

    bool is_beside(const Request& other) const;
    bool is_behind(const Request& other) const;
  };

  static unsigned long long key_of(const Place* place) {
    return place != nullptr ? place->key() : 0;
  }

  Lanes choose_meetings();
  Lanes choose_masked(bool give_up_on_absent);
  Lanes choose_hindmost();
  Lanes form_group(Lanes members);

  // The usual case, that all lanes are at one call, needs no search.
  Request latest_{};
  unsigned long long latest_key_ = 0;
  bool requests_differ_ = false;

  Lanes meeting_ = 0, votes_ = 0, published_votes_ = 0;
  WarpResult result_{};
  Request requests_[kMostLanes];
  Lanes offered_[kMostLanes];
  Lanes published_[kMostLanes];
  Lanes members_[kMostLanes];
};

// For `for (Lanes rest = lanes; rest != 0; rest &= rest - 1)`.
inline int lowest_lane(Warp::Lanes lanes) { return __builtin_ctzll(lanes); }

}  // namespace hip_cpu
