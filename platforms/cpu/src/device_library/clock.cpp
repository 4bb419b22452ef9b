// SPDX-License-Identifier: MIT
// The device's counters. Both count nanoseconds, to match the clock rates that devices report.
#include <hip/device/clock.h>
#include <hip/kernel/abi.h>

namespace {

constexpr long long kNanosecondsPerSecond = 1'000'000'000;

long long nanoseconds_of(clockid_t source) {
  timespec now{};
  clock_gettime(source, &now);
  return now.tv_sec * kNanosecondsPerSecond + now.tv_nsec;
}

}  // namespace

long long clock64() { return nanoseconds_of(CLOCK_MONOTONIC); }
long long wall_clock64() { return clock64(); }

// Device and host code are compiled as one, so a single clock() must serve both. This takes the
// place of the C library's, and outside a kernel gives the same processor time.
HIP_CPU_DEVICE_EXPORT clock_t clock() noexcept {
  if (hip_cpu::in_kernel()) return clock64();
  return nanoseconds_of(CLOCK_PROCESS_CPUTIME_ID) / (kNanosecondsPerSecond / CLOCKS_PER_SEC);
}
