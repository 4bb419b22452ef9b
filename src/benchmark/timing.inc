// SPDX-License-Identifier: MIT
// Takes one sample in each timing mode, and says how well samples fix their median.
#include <math.h>
#include <time.h>

#include <algorithm>

#include "parts.h"

namespace hiplit::detail {
namespace {

constexpr double kGateLimitSeconds = 0.1;
// On an H100, runs of 20 to 170 streams made one after another share a cost of dispatch.
constexpr size_t kStreamSpacing = 21;

double seconds_on(clockid_t clock) {
  timespec now = {};
  clock_gettime(clock, &now);
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

// Streams fall into two groups of like size, so a median would jump from one to the other.
double trimmed_mean(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  const size_t cut = values.size() / 10;
  double sum = 0;
  for (size_t i = cut; i < values.size() - cut; ++i) sum += values[i];
  return sum / static_cast<double>(values.size() - 2 * cut);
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
  for (const hipStream_t stream : scattered_) HIPCHECK(hipStreamDestroy(stream));
  if (second_ != nullptr) {
    HIPCHECK(hipEventDestroy(joined_));
    HIPCHECK(hipStreamDestroy(second_));
  }
}

hipStream_t Clocks::second_stream(Work call) {
  if (call.streams() != 2) return nullptr;
  if (second_ == nullptr) {
    HIPCHECK(hipStreamCreateWithFlags(&second_, hipStreamNonBlocking));
    HIPCHECK(hipEventCreateWithFlags(&joined_, hipEventDisableTiming));
  }
  return second_;
}

void Clocks::shut_gate(size_t polls, hipStream_t stream) {
  *gate_ = {0, 0};
  program_.launch_gate(d_gate_, polls, stream);
}

// A poll takes a microsecond over PCIe and a nanosecond on a CPU, so let the gate expire to see.
size_t Clocks::polls_in_gate_limit() {
  const auto seconds_to_expire = [&](size_t polls) {
    const double start = wall_seconds();
    shut_gate(polls, stream_);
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

void Clocks::scatter_streams(size_t count) {
  std::vector<hipStream_t> made(count * kStreamSpacing);
  // Non-blocking, or every later call on the null stream would have to look at them.
  for (hipStream_t& stream : made) {
    HIPCHECK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  }
  for (size_t i = 0; i < made.size(); ++i) {
    if (i % kStreamSpacing == 0) {
      scattered_.push_back(made[i]);
    } else {
      HIPCHECK(hipStreamDestroy(made[i]));
    }
  }
}

// The time of all the calls together.
Sample Clocks::time_batch(Timing timing, size_t calls, Work call, hipStream_t stream,
                          hipStream_t second) {
  const bool gated = timing == Timing::gated, on_device = gated || timing == Timing::events;
  // No stream exists yet when a program times its first HIP call.
  if (stream != nullptr) HIPCHECK(hipStreamSynchronize(stream));
  if (second != nullptr) HIPCHECK(hipStreamSynchronize(second));
  if (gated) shut_gate(gate_polls_, stream);

  const double cpu_start = seconds_on(CLOCK_THREAD_CPUTIME_ID), start = wall_seconds();
  const bool forks = on_device && second != nullptr;
  if (on_device) HIPCHECK(hipEventRecord(start_, stream));
  if (forks) HIPCHECK(hipStreamWaitEvent(second, start_, 0));
  for (size_t i = 0; i < calls; ++i) {
    call(i, stream, second);
    if (timing == Timing::completion) HIPCHECK(hipDeviceSynchronize());
  }
  if (forks) {
    HIPCHECK(hipEventRecord(joined_, second));
    HIPCHECK(hipStreamWaitEvent(stream, joined_, 0));
  }
  if (on_device) HIPCHECK(hipEventRecord(stop_, stream));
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
  // A time too short for the clock counts as a nanosecond, so that rates stay finite.
  return {std::max(seconds, 1e-9), cpu_seconds};
}

void Clocks::take_sample(Result& result, size_t calls, Work call) {
  const bool gated = result.timing == Timing::gated;
  if (gated && gate_polls_ == 0) gate_polls_ = polls_in_gate_limit();
  if (result.streams > 1 && scattered_.empty()) scatter_streams(result.streams);

  std::vector<double> seconds, cpu_seconds;
  for (size_t i = 0; i < result.streams; ++i) {
    hipStream_t stream = stream_, second = second_stream(call);
    if (result.streams > 1) {
      stream = scattered_[i];
      if (second != nullptr) second = scattered_[(i + 1) % result.streams];
    }
    const Sample batch = time_batch(result.timing, calls, call, stream, second);
    // Once may be a busy host. Twice in a row is the call.
    const bool expired = gated && gate_->expired != 0;
    if (expired && result.gate_expired) {
      result.timing = Timing::events;
      result.streams = 1;
      result.samples.clear();
    }
    result.gate_expired = expired;
    if (expired) return;
    seconds.push_back(batch.seconds);
    cpu_seconds.push_back(batch.cpu_seconds);
  }
  const auto operations = static_cast<double>(calls * result.operations);
  result.batch = calls;
  result.samples.push_back(
      {trimmed_mean(seconds) / operations, trimmed_mean(cpu_seconds) / operations});
}

}  // namespace hiplit::detail
