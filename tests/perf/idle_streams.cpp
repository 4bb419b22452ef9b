// SPDX-License-Identifier: MIT
// Recording an event and creating a stream should cost the same beside 1 idle stream or 1,000.
// ROCm has had both grow with the number.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"
#include "handle_checks.h"

using namespace hiplit;

constexpr size_t kRecords = 16;

static void measure(Benchmark& benchmark, unsigned flags, size_t idle) {
  const char* kind = flags == hipStreamDefault ? "blocking" : "non_blocking";
  const detail::Text count = numbered("idle", idle);
  const Buffer<> d_scratch(Memory::device, 64);

  const Timer record = benchmark.timer({{"hipEventRecord", kind, count.characters}, Timing::host});
  const Timer create =
      benchmark.timer({{"hipStreamCreateWithFlags", kind, count.characters}, Timing::host});
  while (benchmark.sampling()) {
    // On the null stream, which is ordered with every blocking one.
    hipEvent_t events[kRecords] = {};
    for (hipEvent_t& event : events) HIPCHECK(hipEventCreate(&event));
    record.time(kRecords, [&](size_t i) { HIPCHECK(hipEventRecord(events[i], nullptr)); });
    check_recorded(events[0], events[kRecords - 1]);
    for (const hipEvent_t event : events) HIPCHECK(hipEventDestroy(event));

    hipStream_t stream = nullptr;
    create.time(1, [&] { HIPCHECK(hipStreamCreateWithFlags(&stream, flags)); });
    HIPASSERT_NE(stream, nullptr);
    check_round_trip(d_scratch.data(), d_scratch.size(), stream);
    HIPCHECK(hipStreamDestroy(stream));
  }
}

int main(int argc, char** argv) {
  Benchmark benchmark("idle_streams", argc, argv);
  const size_t most = benchmark.quick() ? 100 : 1000;

  for (const unsigned flags : {hipStreamDefault, hipStreamNonBlocking}) {
    std::vector<hipStream_t> idle;
    for (size_t count = 1; count <= most; count *= 10) {
      while (idle.size() < count) HIPCHECK(hipStreamCreateWithFlags(&idle.emplace_back(), flags));
      measure(benchmark, flags, count);
    }
    for (const hipStream_t stream : idle) HIPCHECK(hipStreamDestroy(stream));
  }
  benchmark.finish();
}
