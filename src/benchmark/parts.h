// SPDX-License-Identifier: MIT
// What the parts of the benchmark harness share. Benchmarks include benchmark.h instead.
#pragma once

#include <deque>
#include <string>
#include <utility>
#include <vector>

#define HIPLIT_BENCHMARK_LIBRARY
#include "benchmark.h"

namespace hiplit::detail {

#if defined(__HIP_PLATFORM_CPU__)
constexpr const char* kPlatform = "cpu";
constexpr bool kOnCpu = true;
#elif defined(__HIP_PLATFORM_NVIDIA__)
constexpr const char* kPlatform = "nvidia";
constexpr bool kOnCpu = false;
#else
constexpr const char* kPlatform = "amd";
constexpr bool kOnCpu = false;
#endif

// Of one operation.
struct Sample {
  double seconds;
  double cpu_seconds;
};

struct Result {
  std::string name;
  Timing timing;
  Traffic traffic;
  size_t operations;
  bool wanted;                   // by --filter
  size_t batch = 1;              // calls in a sample, on each stream
  size_t streams = 1;            // that a sample is the mean of
  const char* stop = "count";    // why sampling ended
  std::string skip_reason = {};  // empty unless skipped
  bool gate_expired = false;     // in the last attempt at a sample
  std::vector<Sample> samples = {};
};

// Names and values that describe the machine and the run.
using Facts = std::vector<std::pair<std::string, std::string>>;

// timing.inc

double wall_seconds();
double median(std::vector<double> values);
std::vector<double> times(const Result& result);
// Half the width of the median's 95% confidence interval, as a share of the median; or a negative
// number if there are too few values for one.
double median_uncertainty(std::vector<double> values);

class Clocks {
 public:
  void open(const Program& program);
  void close();
  hipStream_t stream() const { return stream_; }
  // Null unless `call` takes two streams.
  hipStream_t second_stream(Work call);
  // Appends a sample, unless the gate expired. A gated case that blocks the host is timed by events
  // from then on.
  void take_sample(Result& result, size_t calls, Work call);

 private:
  void shut_gate(size_t polls, hipStream_t stream);
  size_t polls_in_gate_limit();
  void scatter_streams(size_t count);
  Sample time_batch(Timing timing, size_t calls, Work call, hipStream_t stream, hipStream_t second);

  Program program_ = {};
  hipStream_t stream_ = nullptr, second_ = nullptr;
  std::vector<hipStream_t> scattered_;
  hipEvent_t start_ = nullptr, stop_ = nullptr, joined_ = nullptr;
  Gate *gate_ = nullptr, *d_gate_ = nullptr;
  size_t gate_polls_ = 0;
};

// check.inc

// Reads outputs back in pieces on several threads, or checking 1 GiB would outlast measuring it.
class OutputChecker {
 public:
  void check(const Expected& expected);
  void close();

 private:
  std::vector<unsigned char*> bounces_;  // pinned, one for each thread
};

// machine.inc

// Binds this thread and its later allocations. `choice` is auto, none or a node's number. False if
// a node that was asked for by number cannot be used.
bool bind_to_numa_node(const char* choice, int device);
size_t available_host_bytes();
Facts describe_machine(const Program& program, int device);
Facts describe_environment();

// output.inc

struct Report {
  const char* executable;
  size_t repetitions;
  Facts machine;
  std::vector<const Result*> results;
};
std::string size_text(size_t bytes);
std::string as_table(const Report& report);
std::string as_json(const Report& report);
std::string as_csv(const Report& report);
// A reader sees the old file or the whole new one. False, with errno set, on failure.
bool write_atomically(const char* path, const std::string& text);

}  // namespace hiplit::detail
