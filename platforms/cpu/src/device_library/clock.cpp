// SPDX-License-Identifier: MIT
// The device's counters. Both count nanoseconds, to match the clock rates that devices report.
#include <hip/device/clock.h>

namespace {

long long nanoseconds_of(clockid_t source) {
  timespec now{};
  clock_gettime(source, &now);
  return now.tv_sec * 1'000'000'000LL + now.tv_nsec;
}

}  // namespace

long long clock64() { return nanoseconds_of(CLOCK_MONOTONIC); }
long long wall_clock64() { return clock64(); }
