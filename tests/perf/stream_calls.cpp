// SPDX-License-Identifier: MIT
// The cost of creating, asking about, waiting on and destroying a stream.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"
#include "handle_checks.h"

using namespace hiplit;

static void count_callback(hipStream_t, hipError_t status, void* count) {
  if (status == hipSuccess) ++*static_cast<size_t*>(count);
}

static void measure_life(Benchmark& benchmark, const char* form, hipStream_t& stream,
                         unsigned flags, Work create) {
  const Buffer<> d_scratch(Memory::device, 64);
  const Timer creating = benchmark.timer({{form}, Timing::host});
  const Timer destroying = benchmark.timer({{"hipStreamDestroy", form}, Timing::host});
  while (benchmark.sampling()) {
    stream = nullptr;
    creating.time(1, create);
    HIPASSERT_NE(stream, nullptr);
    unsigned found = ~0U;
    HIPCHECK(hipStreamGetFlags(stream, &found));
    HIPASSERT_EQ(found, flags);
    check_round_trip(d_scratch.data(), d_scratch.size(), stream);
    destroying.time(1, [&] { HIPCHECK(hipStreamDestroy(stream)); });
  }
}

#ifdef __HIP_PLATFORM_AMD__
static void measure_compute_unit_masks(Benchmark& benchmark) {
  const uint32_t mask = 0xF;
  hipStream_t stream = nullptr;
  const auto create = [&] { HIPCHECK(hipExtStreamCreateWithCUMask(&stream, 1, &mask)); };
  measure_life(benchmark, "hipExtStreamCreateWithCUMask", stream, hipStreamDefault, create);

  create();
  std::vector<uint32_t> found(device_attribute(hipDeviceAttributeMultiprocessorCount) / 32 + 1);
  benchmark.measure(
      {{"hipExtStreamGetCUMask"}, Timing::host},
      [&] { HIPCHECK(hipExtStreamGetCUMask(stream, found.size(), found.data())); },
      [&] { HIPASSERT_EQ(found[0], mask); });
  HIPCHECK(hipStreamDestroy(stream));
}
#endif

int main(int argc, char** argv) {
  Benchmark benchmark("stream_calls", argc, argv);
  const auto measure = [&](const char* name, Work call, Work verify) {
    benchmark.measure({{name}, Timing::host}, call, verify);
  };

  // A lower number is a higher priority.
  int least = INT32_MIN, greatest = INT32_MAX;
  const auto get_range = [&] { HIPCHECK(hipDeviceGetStreamPriorityRange(&least, &greatest)); };
  measure("hipDeviceGetStreamPriorityRange", get_range, [&] { HIPASSERT_LE(greatest, least); });
  get_range();

  hipStream_t stream = nullptr;
  const auto create_urgent = [&] {
    HIPCHECK(hipStreamCreateWithPriority(&stream, hipStreamNonBlocking, greatest));
  };
  measure_life(benchmark, "hipStreamCreate", stream, hipStreamDefault,
               [&] { HIPCHECK(hipStreamCreate(&stream)); });
  measure_life(benchmark, "hipStreamCreateWithFlags", stream, hipStreamNonBlocking,
               [&] { HIPCHECK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking)); });
  measure_life(benchmark, "hipStreamCreateWithPriority", stream, hipStreamNonBlocking,
               create_urgent);
#ifdef __HIP_PLATFORM_AMD__
  measure_compute_unit_masks(benchmark);
#endif

  create_urgent();
  unsigned flags = ~0U;
  int priority = INT32_MAX;
  measure(
      "hipStreamGetFlags", [&] { HIPCHECK(hipStreamGetFlags(stream, &flags)); },
      [&] { HIPASSERT_EQ(flags, hipStreamNonBlocking); });
  measure(
      "hipStreamGetPriority", [&] { HIPCHECK(hipStreamGetPriority(stream, &priority)); },
      [&] { HIPASSERT_EQ(priority, greatest); });

  // On an idle stream, where all that these two must do is say so.
  hipError_t status = hipErrorUnknown;
  const auto reported_idle = [&] { HIPASSERT_EQ(status, hipSuccess); };
  measure(
      "hipStreamQuery", [&] { status = hipStreamQuery(stream); }, reported_idle);
  measure(
      "hipStreamSynchronize", [&] { status = hipStreamSynchronize(stream); }, reported_idle);

  size_t added = 0, called = 0;
  const auto call_back = [&] {
    HIPCHECK(hipStreamAddCallback(stream, count_callback, &called, 0));
    HIPCHECK(hipStreamSynchronize(stream));
    ++added;
  };
  measure("hipStreamAddCallback_and_wait", call_back, [&] { HIPASSERT_EQ(called, added); });
  HIPCHECK(hipStreamDestroy(stream));
  benchmark.finish();
}
