// SPDX-License-Identifier: MIT
#include "kernel/warp.h"

#include <climits>

namespace hip_cpu {

// One kind at a time, because lanes that go on may yet reach a meeting of the next kind.
Warp::Lanes Warp::release() {
  if (meeting_ == 0) return 0;
  if (const Lanes released = release_masked(false)) return released;
  if (const Lanes released = release_earliest_line()) return released;
  return spinning == 0 ? release_masked(true) : 0;
}

Warp::Lanes Warp::release_masked(bool give_up_on_absent) {
  Lanes released = 0;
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
      released |= complete(present);
    }
  }
  return released;
}

// Lanes that took a branch catch up with those waiting below it, much as a GPU reconverges.
Warp::Lanes Warp::release_earliest_line() {
  int earliest = INT_MAX;
  Lanes members = 0;
  for (Lanes rest = meeting_; rest != 0; rest &= rest - 1) {
    const Request& request = requests_[lowest_lane(rest)];
    const bool waits_for_spinners = spinning != 0 && request.meeting != Meeting::kLockstep;
    if (request.mask != 0 || waits_for_spinners || request.line > earliest) continue;
    if (request.line < earliest) members = 0;
    earliest = request.line;
    members |= rest & -rest;
  }
  return complete(members);
}

Warp::Lanes Warp::complete(Lanes members) {
  Lanes votes = 0;
  for (Lanes rest = members; rest != 0; rest &= rest - 1) {
    const int lane = lowest_lane(rest);
    published_[lane] = offered_[lane];
    votes |= Lanes{offered_[lane] != 0} << lane;
  }
  for (Lanes rest = members; rest != 0; rest &= rest - 1) {
    const unsigned lane = lowest_lane(rest);
    results_[lane] = {members, votes, published_, lane};
  }
  meeting_ &= ~members;
  return members;
}

}  // namespace hip_cpu
