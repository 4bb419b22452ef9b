// SPDX-License-Identifier: MIT
// The cost of each call in the life of an event.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"
#include "handle_checks.h"

using namespace hiplit;

constexpr size_t kEvents = 32;

int main(int argc, char** argv) {
  Benchmark benchmark("event_calls", argc, argv);
  const hipStream_t stream = benchmark.stream();
  hipStream_t waiter = nullptr;
  HIPCHECK(hipStreamCreate(&waiter));

  const auto timer = [&](const char* name) { return benchmark.timer({{name}, Timing::host}); };
  const Timer create = timer("hipEventCreate"),
              create_with_flags = timer("hipEventCreateWithFlags");
  const Timer record = timer("hipEventRecord"), wait = timer("hipStreamWaitEvent");
  const Timer synchronize = timer("hipEventSynchronize"), query = timer("hipEventQuery");
  const Timer elapsed = timer("hipEventElapsedTime"), destroy = timer("hipEventDestroy");
  while (benchmark.sampling()) {
    hipEvent_t starts[kEvents] = {}, stops[kEvents] = {};
    create.time(kEvents, [&](size_t i) { HIPCHECK(hipEventCreate(&starts[i])); });
    create_with_flags.time(
        kEvents, [&](size_t i) { HIPCHECK(hipEventCreateWithFlags(&stops[i], hipEventDefault)); });
    record.time(kEvents, [&](size_t i) { HIPCHECK(hipEventRecord(starts[i], stream)); });
    for (const hipEvent_t stop : stops) HIPCHECK(hipEventRecord(stop, stream));
    for (size_t i = 0; i < kEvents; ++i) check_recorded(starts[i], stops[i]);

    // The events are complete by now, so these show what the calls cost and not a wait.
    wait.time(kEvents, [&](size_t i) { HIPCHECK(hipStreamWaitEvent(waiter, stops[i], 0)); });
    synchronize.time(kEvents, [&](size_t i) { HIPCHECK(hipEventSynchronize(stops[i])); });
    query.time(kEvents, [&](size_t i) { HIPCHECK(hipEventQuery(stops[i])); });
    std::vector<float> milliseconds(kEvents, -1);
    elapsed.time(kEvents, [&](size_t i) {
      HIPCHECK(hipEventElapsedTime(&milliseconds[i], starts[i], stops[i]));
    });
    for (const float interval : milliseconds) HIPASSERT_GE(interval, 0);

    HIPCHECK(hipStreamSynchronize(waiter));
    destroy.time(kEvents, [&](size_t i) { HIPCHECK(hipEventDestroy(starts[i])); });
    for (const hipEvent_t stop : stops) HIPCHECK(hipEventDestroy(stop));
  }
  HIPCHECK(hipStreamDestroy(waiter));
  benchmark.finish();
}
