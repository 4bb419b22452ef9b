// SPDX-License-Identifier: MIT
// The cost of getting and giving back pinned, registered and managed memory.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"
#include "handle_checks.h"

using namespace hiplit;

int main(int argc, char** argv) {
  Benchmark benchmark("allocation", argc, argv);

  for (const size_t bytes : benchmark.sizes({4 * KiB, MiB, 16 * MiB})) {
    void* memory = nullptr;
    const auto measure = [&](const char* get_name, Work get, const char* give_name,
                             Work give_back) {
      const Timer getting = benchmark.timer({{get_name}, Timing::host, sized(bytes)});
      const Timer giving = benchmark.timer({{give_name}, Timing::host, sized(bytes)});
      while (benchmark.sampling()) {
        memory = nullptr;
        getting.time(1, get);
        check_round_trip(memory, bytes, benchmark.stream());
        giving.time(1, give_back);
      }
    };

    measure(
        "hipHostMalloc", [&] { HIPCHECK(hipHostMalloc(&memory, bytes, hipHostMallocDefault)); },
        "hipHostFree", [&] { HIPCHECK(hipHostFree(memory)); });

    // Only memory that is really registered has an address on the device.
    const Buffer<> pageable(Memory::pageable, bytes);
    const auto register_and_map = [&] {
      HIPCHECK(hipHostRegister(pageable.data(), bytes, hipHostRegisterMapped));
      HIPCHECK(hipHostGetDevicePointer(&memory, pageable.data(), 0));
    };
    measure("hipHostRegister", register_and_map, "hipHostUnregister",
            [&] { HIPCHECK(hipHostUnregister(pageable.data())); });

    if (device_attribute(hipDeviceAttributeManagedMemory) == 0) {
      benchmark.skip({{"hipMallocManaged"}, Timing::host, sized(bytes)},
                     "the device has no managed memory");
      continue;
    }
    measure(
        "hipMallocManaged", [&] { HIPCHECK(hipMallocManaged(&memory, bytes, hipMemAttachGlobal)); },
        "hipFree_managed", [&] { HIPCHECK(hipFree(memory)); });
  }
  benchmark.finish();
}
