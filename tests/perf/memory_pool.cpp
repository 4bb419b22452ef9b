// SPDX-License-Identifier: MIT
// The cost of stream-ordered allocation, and of the calls that manage a memory pool.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"
#include "handle_checks.h"

using namespace hiplit;

static uint64_t attribute(hipMemPool_t pool, hipMemPoolAttr which) {
  uint64_t value = 1;
  HIPCHECK(hipMemPoolGetAttribute(pool, which, &value));
  return value;
}

// The default pool gives freed memory back at each synchronisation. Ours is told to keep it.
static void measure_allocation(Benchmark& benchmark, hipMemPool_t keeping_pool, size_t bytes) {
  const hipStream_t stream = benchmark.stream();
  for (const bool keeps : {false, true}) {
    const char* pool = keeps ? "keeping_pool" : "default_pool";
    const Timer allocate = benchmark.timer(
        {{pool, keeps ? "hipMallocFromPoolAsync" : "hipMallocAsync"}, Timing::host, sized(bytes)});
    const Timer release = benchmark.timer({{pool, "hipFreeAsync"}, Timing::host, sized(bytes)});
    while (benchmark.sampling()) {
      void* d_memory = nullptr;
      allocate.time(1, [&] {
        HIPCHECK(keeps ? hipMallocFromPoolAsync(&d_memory, bytes, keeping_pool, stream)
                       : hipMallocAsync(&d_memory, bytes, stream));
      });
      check_round_trip(d_memory, bytes, stream);
      release.time(1, [&] { HIPCHECK(hipFreeAsync(d_memory, stream)); });
    }
  }
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_EQ(attribute(keeping_pool, hipMemPoolAttrUsedMemCurrent), 0);
}

static void measure_life(Benchmark& benchmark, const hipMemPoolProps& properties) {
  const hipStream_t stream = benchmark.stream();
  const Timer create = benchmark.timer({{"hipMemPoolCreate"}, Timing::host});
  const Timer trim = benchmark.timer({{"hipMemPoolTrimTo"}, Timing::host});
  const Timer destroy = benchmark.timer({{"hipMemPoolDestroy"}, Timing::host});
  while (benchmark.sampling()) {
    hipMemPool_t pool = nullptr;
    create.time(1, [&] { HIPCHECK(hipMemPoolCreate(&pool, &properties)); });
    uint64_t keep_all = UINT64_MAX;
    void* d_memory = nullptr;
    HIPCHECK(hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, &keep_all));
    HIPCHECK(hipMallocFromPoolAsync(&d_memory, MiB, pool, stream));
    check_round_trip(d_memory, MiB, stream);
    HIPCHECK(hipFreeAsync(d_memory, stream));
    trim.time(1, [&] { HIPCHECK(hipMemPoolTrimTo(pool, 0)); });
    HIPASSERT_EQ(attribute(pool, hipMemPoolAttrReservedMemCurrent), 0);
    destroy.time(1, [&] { HIPCHECK(hipMemPoolDestroy(pool)); });
  }
}

int main(int argc, char** argv) {
  Benchmark benchmark("memory_pool", argc, argv);
  if (device_attribute(hipDeviceAttributeMemoryPoolsSupported) == 0)
    skipped("the device has no memory pools");
  hipMemPoolProps properties = pool_properties(hipMemHandleTypeNone);
  hipMemPool_t pool = nullptr;
  HIPCHECK(hipMemPoolCreate(&pool, &properties));

  uint64_t threshold = GiB, found = 0;
  const auto set_threshold = [&] {
    HIPCHECK(hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, &threshold));
  };
  benchmark.measure({{"hipMemPoolSetAttribute"}, Timing::host}, set_threshold, [&] {
    HIPASSERT_EQ(attribute(pool, hipMemPoolAttrReleaseThreshold), threshold);
  });
  threshold = UINT64_MAX;
  set_threshold();
  benchmark.measure(
      {{"hipMemPoolGetAttribute"}, Timing::host},
      [&] { HIPCHECK(hipMemPoolGetAttribute(pool, hipMemPoolAttrReleaseThreshold, &found)); },
      [&] { HIPASSERT_EQ(found, threshold); });

  const hipMemAccessDesc access = {properties.location, hipMemAccessFlagsProtReadWrite};
  hipMemAccessFlags flags = hipMemAccessFlagsProtNone;
  const auto get_access = [&] {
    HIPCHECK(hipMemPoolGetAccess(&flags, pool, &properties.location));
  };
  benchmark.measure({{"hipMemPoolGetAccess"}, Timing::host}, get_access,
                    [&] { HIPASSERT_EQ(flags, access.flags); });
  benchmark.measure(
      {{"hipMemPoolSetAccess"}, Timing::host},
      [&] { HIPCHECK(hipMemPoolSetAccess(pool, &access, 1)); },
      [&] {
        get_access();
        HIPASSERT_EQ(flags, access.flags);
      });

  for (const size_t bytes : benchmark.sizes({4 * KiB, 4 * MiB, 16 * MiB}))
    measure_allocation(benchmark, pool, bytes);
  HIPCHECK(hipMemPoolDestroy(pool));
  measure_life(benchmark, properties);
  benchmark.finish();
}
