// SPDX-License-Identifier: MIT
#include "kernel/warp.h"

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

namespace hip_cpu {
namespace {

// Outermost first.
std::vector<unsigned long long> steps_of(const Place* place) {
  std::vector<unsigned long long> steps;
  for (; place != nullptr; place = place->outer()) {
    steps.insert(steps.end(), {place->step(), place->round()});
  }
  std::reverse(steps.begin(), steps.end());
  return steps;
}

}  // namespace

bool Warp::Request::is_beside(const Request& other) const {
  return key_of(place) == key_of(other.place) && line == other.line && meeting == other.meeting;
}

bool Warp::Request::is_behind(const Request& other) const {
  if (key_of(place) != key_of(other.place)) return steps_of(place) < steps_of(other.place);
  // The translator's meetings come after the program's own.
  return std::tie(meeting, line) < std::tie(other.meeting, other.line);
}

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
  if (const Lanes chosen = choose_hindmost()) return chosen;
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

// They catch up with those that wait further on.
Warp::Lanes Warp::choose_hindmost() {
  if (giving_way != 0) return 0;
  const Request* hindmost = nullptr;
  const Request* ahead = nullptr;  // Neighbours mostly wait at one place, so it saves a comparison.
  Lanes members = 0;
  for (Lanes rest = meeting_; rest != 0; rest &= rest - 1) {
    const Request& request = requests_[lowest_lane(rest)];
    const bool waits_for_spinners = spinning != 0 && request.meeting != Meeting::kLockstep;
    if (request.mask != 0 || waits_for_spinners) continue;
    if (hindmost != nullptr && request.is_beside(*hindmost)) {
      members |= rest & -rest;
    } else if (ahead != nullptr && request.is_beside(*ahead)) {
      continue;
    } else if (hindmost == nullptr || request.is_behind(*hindmost)) {
      ahead = std::exchange(hindmost, &request);
      members = rest & -rest;
    } else {
      ahead = &request;
    }
  }
  return form_group(members);
}

Warp::Lanes Warp::form_group(Lanes members) {
  for (Lanes rest = members; rest != 0; rest &= rest - 1) members_[lowest_lane(rest)] = members;
  return members;
}

}  // namespace hip_cpu
