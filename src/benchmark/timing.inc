// SPDX-License-Identifier: MIT
// Takes one sample in each timing mode, and says how well samples fix their median.
#include <math.h>
#include <time.h>

#include <algorithm>

#include "parts.h"

namespace hiplit::detail {
namespace {

constexpr double kGateLimitSeconds = 0.1;

double seconds_on(clockid_t clock) {
  timespec now = {};
  clock_gettime(clock, &now);
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

}  // namespace

double wall_seconds() { return seconds_on(CLOCK_MONOTONIC); }

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

std::vector<double> times(const Result& result) {
  return generate(result.samples.size(), [&](size_t i) { return result.samples[i].seconds; });
}

double median_uncertainty(std::vector<double> values) {
  // How many values lie below the true median is binomial, whatever their distribution.
  const auto count = static_cast<double>(values.size());
  const double rank = floor((count + 1 - 1.96 * sqrt(count)) / 2);
  if (rank < 1) return -1;
  std::sort(values.begin(), values.end());
  const auto outside = static_cast<size_t>(rank) - 1;
  return (values[values.size() - 1 - outside] - values[outside]) / 2 / median(values);
}

void Clocks::open(const Program& program) {
  program_ = program;
  HIPCHECK(hipStreamCreate(&stream_));
  HIPCHECK(hipEventCreate(&start_));
  HIPCHECK(hipEventCreate(&stop_));
  HIPCHECK(hipHostMalloc(reinterpret_cast<void**>(&gate_), sizeof(Gate),
                         hipHostMallocMapped | hipHostMallocCoherent));
  HIPCHECK(hipHostGetDevicePointer(reinterpret_cast<void**>(&d_gate_), gate_, 0));
}

void Clocks::close() {
  HIPCHECK(hipHostFree(gate_));
  HIPCHECK(hipEventDestroy(stop_));
  HIPCHECK(hipEventDestroy(start_));
  HIPCHECK(hipStreamDestroy(stream_));
}

void Clocks::shut_gate(size_t polls) {
  *gate_ = {0, 0};
  program_.launch_gate(d_gate_, polls, stream_);
}

// A poll takes a microsecond over PCIe and a nanosecond on a CPU, so let the gate expire to see.
size_t Clocks::polls_in_gate_limit() {
  const auto seconds_to_expire = [&](size_t polls) {
    const double start = wall_seconds();
    shut_gate(polls);
    HIPCHECK(hipStreamSynchronize(stream_));
    HIPASSERT_EQ(gate_->expired, 1);
    return wall_seconds() - start;
  };
  for (size_t polls = 1024;; polls *= 4) {
    // The lesser of two, since the first launch also loads the kernel.
    const double seconds = std::min(seconds_to_expire(polls), seconds_to_expire(polls));
    if (seconds > 5e-4) return static_cast<size_t>(polls * kGateLimitSeconds / seconds);
  }
}

void Clocks::take_sample(Result& result, size_t calls, Work call) {
  const bool gated = result.timing == Timing::gated;
  const bool on_device = gated || result.timing == Timing::events;
  if (gated && gate_polls_ == 0) gate_polls_ = polls_in_gate_limit();
  // No stream exists yet when a program times its first HIP call.
  if (stream_ != nullptr) HIPCHECK(hipStreamSynchronize(stream_));
  if (gated) shut_gate(gate_polls_);

  const double cpu_start = seconds_on(CLOCK_THREAD_CPUTIME_ID), start = wall_seconds();
  if (on_device) HIPCHECK(hipEventRecord(start_, stream_));
  for (size_t i = 0; i < calls; ++i) {
    call(i);
    if (result.timing == Timing::completion) HIPCHECK(hipDeviceSynchronize());
  }
  if (on_device) HIPCHECK(hipEventRecord(stop_, stream_));
  double seconds = wall_seconds() - start;
  const double cpu_seconds = seconds_on(CLOCK_THREAD_CPUTIME_ID) - cpu_start;

  if (gated) __atomic_store_n(&gate_->open, 1, __ATOMIC_RELEASE);
  HIPCHECK(hipGetLastError());
  if (on_device) {
    float milliseconds = -1;
    HIPCHECK(hipEventSynchronize(stop_));
    HIPCHECK(hipEventElapsedTime(&milliseconds, start_, stop_));
    HIPASSERT_GE(milliseconds, 0);
    seconds = milliseconds / 1e3;
  }
  if (gated) {
    // Once may be a busy host. Twice in a row is the call.
    const bool expired = gate_->expired != 0;
    if (expired && result.gate_expired) {
      result.timing = Timing::events;
      result.samples.clear();
    }
    result.gate_expired = expired;
    if (expired) return;
  }
  // A time too short for the clock counts as a nanosecond, so that rates stay finite.
  const auto operations = static_cast<double>(calls * result.operations);
  result.batch = calls;
  result.samples.push_back({std::max(seconds, 1e-9) / operations, cpu_seconds / operations});
}

}  // namespace hiplit::detail
