// SPDX-License-Identifier: MIT
// A benchmark whose cases have known behaviour, good and bad, for the harness's own tests. Its
// PROBE variable chooses among them.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include <time.h>

#include <set>

#include "benchmark.h"

using namespace hiplit;

static void spend(long microseconds) {
  const auto now = [] {
    timespec time = {};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000000 + time.tv_nsec;
  };
  for (const long end = now() + 1000 * microseconds; now() < end;) continue;
}

static void occupy(hipStream_t stream, long* microseconds) {
  const auto wait = [](hipStream_t, hipError_t, void* time) { spend(*static_cast<long*>(time)); };
  HIPCHECK(hipStreamAddCallback(stream, wait, microseconds, 0));
}

int main(int argc, char** argv) {
  Benchmark benchmark("probe", argc, argv);
  const hipStream_t stream = benchmark.stream();
  const auto is = [](const char* probe) { return strcmp(getenv("PROBE"), probe) == 0; };
  const size_t bytes = benchmark.size(64 * KiB);
  const std::vector<unsigned char> values = pattern(bytes + 1);
  const Buffer<> source(Memory::pinned, values);
  Buffer<> d_output(Memory::device, bytes + 1);

  size_t calls = 0;
  benchmark.measure(
      {{"copy"}, Timing::gated, payload(bytes)}, leaves(d_output, view(values.data(), bytes)), [&] {
        if (is("only_warms_up") && ++calls > 1) return;
        const size_t length = bytes + is("long") - is("short");
        HIPCHECK(hipMemcpyAsync(d_output.data(), source.data(), length, hipMemcpyDefault, stream));
        if (is("blocks")) HIPCHECK(hipStreamSynchronize(stream));
      });

  const Timer steady = benchmark.timer({{"steady"}, Timing::host, {}, 2});
  while (benchmark.sampling()) {
    spend(2000);
    steady.time(1, [] { spend(200); });
  }
  std::set<hipStream_t> streams;
  benchmark.measure(
      {{"queues"}, Timing::gated}, [&](hipStream_t given) { streams.insert(given); },
      [&] { printf("streams used: %zu\n", streams.size()); });

  const auto nothing = [] {};
  long second_microseconds = 2000;
  benchmark.measure(
      {{"two_streams"}, Timing::gated},
      [&](hipStream_t first, hipStream_t second) {
        HIPASSERT_NE(first, second);
        occupy(second, &second_microseconds);
      },
      nothing);

  // Each process takes its turn from a file, and so can differ from the last.
  if (const char* path = getenv("PROBE_TURNS")) {
    FILE* turns = fopen(path, "a");
    HIPASSERT_NE(turns, nullptr);
    fputc('.', turns);
    const long turn = ftell(turns);
    fclose(turns);
    long microseconds = turn % 2 == 0 ? 100 : 3000;
    const char* name = is("renames") && turn > 3 ? "other" : "fickle (a+b)[|]";
    benchmark.measure(
        {{name}, Timing::gated}, [&] { occupy(stream, &microseconds); },
        [&] { HIPASSERT(!is("fails_late") || turn <= 3); });
  }

  const Timer erratic = benchmark.timer({{"erratic"}, Timing::host});
  for (long turn = 0; benchmark.sampling(); ++turn)
    erratic.time(1, [&] { spend(turn % 2 * 1000); });
  benchmark.measure({{"=odd \"name\",\n"}, Timing::events}, nothing, nothing);
  benchmark.skip({{"absent"}, Timing::host}, "=no such thing");
  benchmark.finish();
}
