// SPDX-License-Identifier: MIT
// A benchmark's flags, its sizes, and when sampling stops.
#include <errno.h>
#include <regex.h>

#include <algorithm>

#include "parts.h"

namespace hiplit {
namespace detail {

struct Run {
  const char* name = nullptr;
  const char* executable = nullptr;
  Program program = {};
  Options options = {};
  const char *json = nullptr, *csv = nullptr, *filter = nullptr, *numa = "auto";
  regex_t filter_pattern = {};
  bool quick = false;
  size_t repetitions = 0, fewest_samples = 0, streams = 1;
  double max_seconds = 0;
  // The host's figures move by more than 1% from run to run, however many samples each has.
  double gated_precision = 0.002, other_precision = 0.01;

  size_t largest_size = 0;
  OutputChecker checker;
  Clocks clocks;
  std::deque<Result> results;

  // The loop that sampling() is driving.
  std::vector<Result*> sampled;
  size_t turns = 0;
  double loop_start = 0;
};

}  // namespace detail

using detail::Result;
using detail::Run;

namespace {

constexpr int kExitWrongUse = 2;
constexpr size_t kLargestQuickSize = 4 * MiB, kLargestCpuSize = 64 * MiB;
// Longer batches may fill the queue behind the gate, which would block the host.
constexpr size_t kLargestGatedBatch = 32, kLargestHostBatch = 1024;
// Long enough to dwarf the cost of reading the clock, and of starting a batch on the device.
constexpr double kGatedSampleSeconds = 1e-3, kHostSampleSeconds = 2e-4;
constexpr size_t kFewestSamplesForPrecision = 9;
// Dispatch costs up to 0.3 us more on one NVIDIA stream than on another, which shows below this.
constexpr double kShortCallSeconds = 20e-6;

[[noreturn]] void refuse(const std::string& need, const char* given) {
  fprintf(stderr, "error: %s: '%s'\n", need.c_str(), given);
  exit(kExitWrongUse);
}

double positive_number(const char* flag, const char* text) {
  char* rest = nullptr;
  const double number = strtod(text, &rest);
  if (*rest != '\0' || !(number > 0 && number <= 1e6)) {
    refuse(std::string(flag) + " takes a positive number up to a million", text);
  }
  return number;
}

size_t count_from(const char* flag, const char* text, size_t most = 1000) {
  size_t count = 0;
  if (!parse_size(text, &count) || count < 1 || count > most) {
    refuse(std::string(flag) + " takes a number from 1 to " + std::to_string(most), text);
  }
  return count;
}

size_t free_device_bytes() {
  size_t free_bytes = 0, total_bytes = 0;
  HIPCHECK(hipMemGetInfo(&free_bytes, &total_bytes));
  return free_bytes;
}

// A power of two, so that case names do not follow the amount of free memory.
size_t largest_size(bool quick) {
  const size_t room = std::min(free_device_bytes() / 3, detail::available_host_bytes() / 5);
  size_t size = quick ? kLargestQuickSize : detail::kOnCpu ? kLargestCpuSize : GiB;
  while (size > room && size > MiB) size /= 2;
  return size;
}

size_t batch_for(Timing timing, double call_seconds) {
  if (timing == Timing::events) return 1;
  const bool gated = timing == Timing::gated;
  size_t batch = 1;
  while (batch < (gated ? kLargestGatedBatch : kLargestHostBatch) &&
         batch * call_seconds < (gated ? kGatedSampleSeconds : kHostSampleSeconds)) {
    batch *= 2;
  }
  return batch;
}

bool is_precise(const Run& run, const Result& result) {
  const bool gated = result.timing == Timing::gated;
  return result.samples.size() >= kFewestSamplesForPrecision &&
         detail::median_uncertainty(times(result)) <=
             (gated ? run.gated_precision : run.other_precision);
}

// Also records why sampling would stop now.
bool needs_samples(const Run& run, Result& result, double start) {
  const size_t count = result.samples.size();
  if (count < run.fewest_samples) return true;
  if (run.quick) return false;
  const bool out_of_time = detail::wall_seconds() - start >= run.max_seconds;
  // Sorting after every sample would come to cost more than the samples.
  if (!out_of_time && count % (1 + count / 16) != 0) return true;
  const bool precise = is_precise(run, result);
  result.stop = precise ? "precision" : "time";
  return !precise && !out_of_time;
}

void write_file(const char* path, const std::string& text) {
  if (detail::write_atomically(path, text)) return;
  refuse(std::string("cannot write the figures (") + strerror(errno) + ")", path);
}

}  // namespace

detail::Text numbered(const char* label, size_t number) {
  detail::Text text = {};
  snprintf(text.characters, sizeof text.characters, "%s:%zu", label, number);
  return text;
}

void Timer::time(size_t calls, Work call) const {
  describe("%s", result_->name.c_str());
  run_->clocks.take_sample(*result_, calls, call);
}

bool Timer::wanted() const { return result_->wanted; }

Benchmark::Benchmark(const char* name, int argc, char** argv, const detail::Program& program) {
  // It outlives main, which finish() leaves through exit().
  static Run run;
  run_ = &run;
  run.name = name;
  run.executable = argv[0];
  run.program = program;

  const char *quick = getenv("HIPLIT_QUICK"), *repetitions = "9", *max_time = "0.1";
  const char *precision = nullptr, *min_samples = nullptr;
  const char* streams = strcmp(detail::kPlatform, "nvidia") == 0 ? "32" : "1";
  run.options = parse_options(
      argc, argv,
      {{"--json", "FILE", "write the figures as Google Benchmark's JSON", &run.json},
       {"--csv", "FILE", "write the figures as CSV", &run.csv},
       {"--filter", "REGEX", "measure only the cases whose names match", &run.filter},
       {"--quick", nullptr, "take one small sample of each case, as HIPLIT_QUICK=1 does", &quick},
       {"--numa", "NODE", "run on this NUMA node, on none, or auto: the device's", &run.numa},
       {"--precision", "PERCENT", "stop once the median is known this well (gated 0.2, else 1)",
        &precision},
       {"--max-time", "SECONDS", "stop sampling a case after this long (0.1)", &max_time},
       {"--streams", "N", "average a short gated case over N streams (nvidia 32, else 1)",
        &streams},
       {"--repetitions", "N", "the rows that a case's samples are written as (9)", &repetitions},
       {"--min-samples", "N", "take this many, however long (one a repetition)", &min_samples}});

  run.quick = quick != nullptr && quick[0] != '\0' && strcmp(quick, "0") != 0;
  run.max_seconds = positive_number("--max-time", max_time);
  if (precision != nullptr) {
    run.gated_precision = run.other_precision = positive_number("--precision", precision) / 100;
  }
  run.repetitions = count_from("--repetitions", repetitions);
  run.streams = count_from("--streams", streams, 100);
  run.fewest_samples = min_samples ? count_from("--min-samples", min_samples) : run.repetitions;
  if (run.quick) run.fewest_samples = 1;
  if (run.filter != nullptr &&
      regcomp(&run.filter_pattern, run.filter, REG_EXTENDED | REG_NOSUB) != 0) {
    refuse("--filter takes a POSIX extended regular expression", run.filter);
  }
}

void Benchmark::open_device() {
  select_device(device());
  if (!detail::bind_to_numa_node(run_->numa, device())) {
    refuse("--numa takes auto, none or a node with CPUs that this process may use", run_->numa);
  }
  run_->clocks.open(run_->program);
  run_->largest_size = largest_size(quick());
}

int Benchmark::device() const { return run_->options.device; }
hipStream_t Benchmark::stream() const { return run_->clocks.stream(); }
bool Benchmark::quick() const { return run_->quick; }

size_t Benchmark::room() const {
  // On an APU, as on the CPU platform, device memory is the host's.
  const size_t room = std::min(free_device_bytes(), detail::available_host_bytes()) / 2;
  return detail::kOnCpu ? std::min(room, 4 * kLargestCpuSize) : room;
}

size_t Benchmark::size(size_t bytes) const {
  return run_->options.size_or(std::min(bytes, run_->largest_size));
}

std::vector<size_t> Benchmark::sizes(std::initializer_list<size_t> ascending) const {
  std::vector<size_t> fitted;
  for (const size_t bytes : ascending) {
    if (fitted.empty() || fitted.back() != size(bytes)) fitted.push_back(size(bytes));
  }
  return fitted;
}

Timer Benchmark::timer(const Case& what) {
  std::string name = run_->name;
  for (const char* part : what.name) name.append("/").append(part);
  if (what.traffic.size != 0) name.append("/").append(detail::size_text(what.traffic.size));
  for (const Result& earlier : run_->results) {
    if (earlier.name == name) failed("two cases are named %s", name.c_str());
  }
  const bool wanted =
      run_->filter == nullptr || regexec(&run_->filter_pattern, name.c_str(), 0, nullptr, 0) == 0;
  run_->results.push_back({name, what.timing, what.traffic, what.operations, wanted});
  return {run_, &run_->results.back()};
}

void Benchmark::skip(const Case& what, const char* reason) {
  timer(what).result_->skip_reason = reason;
}

bool Benchmark::sampling() {
  Run& run = *run_;
  if (run.turns == 0) {
    run.sampled.clear();
    for (Result& result : run.results) {
      const bool is_new = result.samples.empty() && result.skip_reason.empty();
      if (result.wanted && is_new) run.sampled.push_back(&result);
    }
  } else if (run.turns == 1 && !run.quick) {
    for (Result* result : run.sampled) result->samples.clear();
    run.loop_start = detail::wall_seconds();
  }
  bool more = false;
  for (Result* result : run.sampled) more |= needs_samples(run, *result, run.loop_start);
  // A timer that the loop never uses would keep it turning for ever.
  if (run.turns > 2) {
    for (const Result* result : run.sampled) HIPASSERT(!result->samples.empty());
  }
  run.turns = more ? run.turns + 1 : 0;
  return more;
}

// Returns the calls to make in a batch, and chooses the number of streams.
size_t Benchmark::calibrate(const Timer& section, Work call) {
  Result& result = *section.result_;
  const auto call_seconds = [&] {
    const std::vector<double> found = times(result);
    return *std::min_element(found.begin(), found.end()) * static_cast<double>(result.operations);
  };
  section.time(1, call);
  // A short call is timed twice, as one slow sample would make too small a batch.
  if (result.samples.empty() || call_seconds() <= kGatedSampleSeconds) section.time(1, call);
  HIPCHECK(hipDeviceSynchronize());
  if (result.samples.empty()) return 1;
  const double seconds = call_seconds();
  result.samples.clear();
  if (result.timing == Timing::gated && call.streams() != 0 && seconds < kShortCallSeconds) {
    result.streams = run_->streams;
  }
  return batch_for(result.timing, seconds);
}

void Benchmark::sample(const Case& what, Work call, Work after_warm_up, Work verify) {
  const Timer section = timer(what);
  Result& result = *section.result_;
  if (!result.wanted) return;
  describe("%s", result.name.c_str());

  // The first call may load code or allocate, and so block: it never runs behind the gate.
  const bool gated = what.timing == Timing::gated;
  const double first_start = detail::wall_seconds();
  if (!quick() || gated) call(0, stream(), run_->clocks.second_stream(call));
  HIPCHECK(hipDeviceSynchronize());
  const bool slow = !gated && detail::wall_seconds() - first_start >= run_->max_seconds;
  const size_t batch = quick() || slow ? 1 : calibrate(section, call);
  after_warm_up();

  const double start = detail::wall_seconds();
  while (needs_samples(*run_, result, start)) {
    section.time(result.timing == Timing::events ? 1 : batch, call);
  }
  HIPCHECK(hipDeviceSynchronize());
  verify();
}

void Benchmark::measure(const Case& what, const Expected& expected, Work call) {
  measure(what, {expected}, call);
}

void Benchmark::measure(const Case& what, std::initializer_list<Expected> outputs, Work call) {
  const auto poison = [&] {
    for (const Expected& expected : outputs) expected.output->poison();
  };
  sample(what, call, poison, [&] {
    for (const Expected& expected : outputs) run_->checker.check(expected);
  });
}

void Benchmark::measure(const Case& what, Work call, Work verify) {
  const auto nothing = [] {};
  sample(what, call, nothing, verify);
}

void Benchmark::finish() {
  Run& run = *run_;
  describe("%s", "");
  detail::Report report = {
      run.executable, run.repetitions, describe_machine(run.program, device()), {}};
  report.machine.emplace_back("numa_choice", run.numa);
  report.machine.emplace_back("max_seconds", std::to_string(run.max_seconds));
  report.machine.emplace_back("mode", run.quick ? "quick" : "full");
  run.checker.close();
  run.clocks.close();

  bool measured = false;
  for (const Result& result : run.results) {
    if (!result.wanted) continue;
    if (result.skip_reason.empty()) HIPASSERT(!result.samples.empty());
    measured |= result.skip_reason.empty();
    report.results.push_back(&result);
  }
  if (report.results.empty()) skipped("no case matches --filter");
  fputs(as_table(report).c_str(), stdout);
  if (run.json != nullptr) write_file(run.json, as_json(report));
  if (run.csv != nullptr) write_file(run.csv, as_csv(report));
  if (!measured) skipped("%s", report.results.front()->skip_reason.c_str());
  passed();
}

}  // namespace hiplit
