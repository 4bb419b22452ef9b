// SPDX-License-Identifier: MIT
// The benchmark harness; docs/benchmarks.md describes its method. Figures appear only at finish(),
// so a failed check anywhere in a program withholds all of them.
// Link test_common.cpp, buffers.cpp and benchmark.cpp.
#pragma once

#include "benchmark_gate.h"
#include "buffers.h"
#include "test_common.h"

namespace hiplit {

enum class Timing {
  host,        // the host's clock, until the call returns
  completion,  // the host's clock, until the device has finished the call's work too
  events,      // events on stream() around one call, so its submission counts
  gated        // events around a batch queued behind a gate; only for calls that never block
};

// The size that ends a case's name, and the bytes that one call counts towards its bandwidth.
struct Traffic {
  size_t size = 0;
  size_t bytes = 0;
  const char* counted = "none";
};
constexpr Traffic sized(size_t size) { return {size, 0, "none"}; }
constexpr Traffic payload(size_t size) { return {size, size, "payload"}; }
constexpr Traffic both_directions(size_t size) { return {size, 2 * size, "both directions"}; }
constexpr Traffic read_and_written(size_t size, size_t arrays = 2) {
  return {size, arrays * size, "read+written"};
}

struct Case {
  std::initializer_list<const char*> name;  // joined by slashes, after the program's name
  Timing timing;
  Traffic traffic = {};
  size_t operations = 1;  // in one call; the time reported is that of one operation
};

// A number as part of a name: `numbered("streams", 10).characters` is "streams:10".
detail::Text numbered(const char* label, size_t number);

// The cores that this thread may run on.
size_t usable_cores();

// Refers to a lambda that takes one of these:
// - nothing, or the index of the call within its sample;
// - the stream to queue its work on, which lets a short gated case be measured on many streams;
// - two streams, which start together and are timed until both are done.
class Work {
 public:
  template <typename Function>
  Work(const Function& function)
      : function_(&function), call_(call<Function>), streams_(streams_of<Function>()) {}
  void operator()(size_t index = 0, hipStream_t stream = nullptr,
                  hipStream_t second = nullptr) const {
    call_(function_, index, stream, second);
  }
  // How many streams it takes.
  int streams() const { return streams_; }

 private:
  template <typename Function>
  static constexpr int streams_of() {
    if constexpr (std::is_invocable_v<Function, size_t> || std::is_invocable_v<Function>) {
      return 0;
    } else {
      return std::is_invocable_v<Function, hipStream_t> ? 1 : 2;
    }
  }

  template <typename Function>
  static void call(const void* erased, [[maybe_unused]] size_t index,
                   [[maybe_unused]] hipStream_t stream, [[maybe_unused]] hipStream_t second) {
    const Function& function = *static_cast<const Function*>(erased);
    if constexpr (streams_of<Function>() == 2) {
      function(stream, second);
    } else if constexpr (streams_of<Function>() == 1) {
      function(stream);
    } else if constexpr (std::is_invocable_v<Function, size_t>) {
      function(index);
    } else {
      function();
    }
  }

  const void* function_;
  void (*call_)(const void*, size_t, hipStream_t, hipStream_t);
  int streams_;
};

// A Buffer with whole pages before it, as a plain allocation has. Transfers from 256 bytes into a
// page, where a Buffer's guard would put them, were a tenth slower on an H100.
template <typename T = unsigned char>
struct PageBuffer : Buffer<T> {
  static constexpr size_t kOffset = (64 * KiB - 256) / sizeof(T);
  PageBuffer(Memory memory, size_t count) : Buffer<T>(memory, count, kOffset) {}
  PageBuffer(Memory memory, const std::vector<T>& values) : Buffer<T>(memory, values, kOffset) {}
};

// What a case must leave at the start of its output. The bytes that follow must stay poisoned.
struct Expected {
  detail::GuardedBytes* output;
  const void* values;
  size_t bytes;
};
template <typename Sequence>
Expected leaves(detail::GuardedBytes& output, const Sequence& values) {
  return {&output, values.data(), values.size() * sizeof *values.data()};
}

namespace detail {
struct Result;
struct Run;
}  // namespace detail

// Takes the samples of one case, for a timed section inside an untimed set-up.
class Timer {
 public:
  // One sample: the mean time of `calls` calls.
  void time(size_t calls, Work call) const;
  // False if --filter leaves the case out.
  bool wanted() const;

 private:
  friend class Benchmark;
  Timer(detail::Run* run, detail::Result* result) : run_(run), result_(result) {}
  detail::Run* run_;
  detail::Result* result_;
};

class Benchmark {
 public:
  enum class Device { open_now, open_later };

  // Reads the flags and opens the device. `name` starts the name of every case.
  Benchmark(const char* name, int argc, char** argv, Device device = Device::open_now)
      : Benchmark(name, argc, argv, {detail::launch_gate, __VERSION__, detail::kNvccVersion}) {
    if (device == Device::open_now) open_device();
  }
  Benchmark(const Benchmark&) = delete;
  Benchmark& operator=(const Benchmark&) = delete;
  // Selects the device, moves this thread and its memory to the chosen NUMA node, makes stream().
  void open_device();

  int device() const;
  // The stream that device timing watches, for a call that does not take one.
  hipStream_t stream() const;
  bool quick() const;
  // Bytes of device memory that a case may hold at once.
  size_t room() const;
  // --size if given; else `bytes`, shrunk to fit the machine or a quick run.
  size_t size(size_t bytes) const;
  // Likewise for ascending sizes, without repeats.
  std::vector<size_t> sizes(std::initializer_list<size_t> ascending) const;

  // Warms up, poisons the output, samples `call`, and checks what the timed calls left there.
  void measure(const Case& what, const Expected& expected, Work call);
  void measure(const Case& what, std::initializer_list<Expected> outputs, Work call);
  // The same for any other kind of effect: `verify` runs once the device is idle.
  void measure(const Case& what, Work call, Work verify);
  // Records that a case does not apply here.
  void skip(const Case& what, const char* reason);

  // For cases with a set-up, or that undo each other:
  //   const Timer create = benchmark.timer(...), destroy = benchmark.timer(...);
  //   while (benchmark.sampling()) { create.time(...); check; destroy.time(...); }
  Timer timer(const Case& what);
  // True while any of the newest timers needs samples. The first turn is the warm-up.
  bool sampling();

  // Prints and writes the figures, and passes.
  [[noreturn]] void finish();

 private:
  Benchmark(const char* name, int argc, char** argv, const detail::Program& program);
  size_t calibrate(const Timer& section, Work call);
  void sample(const Case& what, Work call, Work after_warm_up, Work verify);

  detail::Run* run_;
};

}  // namespace hiplit
