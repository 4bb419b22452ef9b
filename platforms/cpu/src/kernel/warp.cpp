// SPDX-License-Identifier: MIT
#include "kernel/warp.h"

#include <algorithm>
#include <climits>

namespace hip_cpu {

Warp::Lanes Warp::release() {
  if (meeting_ == 0) return 0;
  const Lanes released = choose_meetings();
  std::copy_n(offered_, kMostLanes, published_);
  published_votes_ = votes_;
  votes_ &= ~released;
  meeting_ &= ~released;
  if (meeting_ == 0) requests_differ_ = false;
  return released;
}

// One kind at a time, because lanes that go on may yet reach a meeting of the next kind.
Warp::Lanes Warp::choose_meetings() {
  const bool all_came = meeting_ == live && (latest_.mask == 0 || (live & ~latest_.mask) == 0);
  if (all_came && !requests_differ_) {
    std::fill_n(members_, kMostLanes, meeting_);
    return meeting_;
  }
  if (const Lanes chosen = choose_masked(false)) return chosen;
  if (const Lanes chosen = choose_earliest_line()) return chosen;
  return (spinning | giving_way) == 0 ? choose_masked(true) : 0;
}

Warp::Lanes Warp::choose_masked(bool give_up_on_absent) {
  Lanes chosen = 0;
  for (Lanes unseen = meeting_; unseen != 0;) {
    const Request& first = requests_[lowest_lane(unseen)];
    Lanes present = 0;
    for (Lanes rest = unseen; rest != 0; rest &= rest - 1) {
      if (requests_[lowest_lane(rest)].mask == first.mask) present |= rest & -rest;
    }
    unseen &= ~present;
    const bool all_came = (first.mask & live & ~present) == 0;
    if (first.mask != 0 &&
        (all_came || (give_up_on_absent && first.meeting == Meeting::kLenient))) {
      chosen |= form_group(present);
    }
  }
  return chosen;
}

// Lanes that took a branch catch up with those waiting below it, much as a GPU reconverges.
Warp::Lanes Warp::choose_earliest_line() {
  if (giving_way != 0) return 0;
  int earliest = INT_MAX;
  Lanes members = 0;
  for (Lanes rest = meeting_; rest != 0; rest &= rest - 1) {
    const Request& request = requests_[lowest_lane(rest)];
    const bool waits_for_spinners = spinning != 0 && request.meeting != Meeting::kLockstep;
    // The translator's meetings come after the program's own on the same line.
    const int place = 2 * request.line + (request.meeting == Meeting::kLockstep ? 1 : 0);
    if (request.mask != 0 || waits_for_spinners || place > earliest) continue;
    if (place < earliest) members = 0;
    earliest = place;
    members |= rest & -rest;
  }
  return form_group(members);
}

Warp::Lanes Warp::form_group(Lanes members) {
  for (Lanes rest = members; rest != 0; rest &= rest - 1) members_[lowest_lane(rest)] = members;
  return members;
}

}  // namespace hip_cpu
