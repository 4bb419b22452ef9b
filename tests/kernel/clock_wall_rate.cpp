// SPDX-License-Identifier: MIT
// wall_clock64 ticks at the rate that the device reports: a kernel that waits on it takes that long
// by the host's clock.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: !nvidia && hip>=5.7 -- wall_clock64 and its rate are AMD's, and newer
 * HIT_END
 */

#include <time.h>

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr long long kWaitMilliseconds = 5;
constexpr int kMaxPolls = 1 << 26;

__global__ void wait_for(long long ticks, long long* waited) {
  const long long start = wall_clock64();
  long long elapsed = 0;
  for (int polls = 0; polls < kMaxPolls && elapsed < ticks; ++polls)
    elapsed = wall_clock64() - start;
  *waited = elapsed;
}

double host_milliseconds() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

int main(int argc, char** argv) {
  init(argc, argv);
  const long long kilohertz = device_attribute(hipDeviceAttributeWallClockRate);
  HIPASSERT_GT(kilohertz, 0);
  const Buffer<long long> d_waited(Memory::device, 1);

  // The host's time includes the launch and any interruption, so it only ever errs upwards.
  for (int round = 0; round < 200; ++round) {
    const double start = host_milliseconds();
    wait_for<<<1, 1>>>(kWaitMilliseconds * kilohertz, d_waited.data());
    HIPCHECK(hipGetLastError());
    HIPCHECK(hipDeviceSynchronize());
    const double by_host = host_milliseconds() - start;
    const double by_device = static_cast<double>(d_waited.read()[0]) / kilohertz;
    HIPASSERT_GE(by_device, kWaitMilliseconds);
    HIPASSERT_LE(by_device, by_host * 1.05);
    if (by_host < 2 * by_device) passed();
  }
  failed("the counter runs at less than half the reported %lld kHz", kilohertz);
}
