// SPDX-License-Identifier: MIT
// hipMemRelease gives back physical memory once it is unmapped too, and hipMemAddressFree gives
// back address space.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMemRelease -- the call under test
 * TAGS: exclusive
 * HIT_END
 */

#include <unistd.h>

#include "accounting.h"
#include "test_common.h"
#include "virtual_memory.h"

using namespace hiplit;

constexpr size_t kRangeBytes = GiB;
constexpr int kRanges = 8;

size_t address_space_bytes() {
  FILE* statistics = fopen("/proc/self/statm", "r");
  if (statistics == nullptr) failed("cannot open /proc/self/statm");
  size_t pages = 0;
  HIPASSERT_EQ(fscanf(statistics, "%zu", &pages), 1);
  fclose(statistics);
  return pages * sysconf(_SC_PAGESIZE);
}

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  require_virtual_memory();
  const hipMemAllocationProp properties = allocation_properties(options.device);

  for (const bool while_mapped : {false, true}) {
    describe("released %s", while_mapped ? "while mapped" : "after being unmapped");
    check_no_leak([&] {
      hipMemGenericAllocationHandle_t memory = {};
      HIPCHECK(hipMemCreate(&memory, kLeakBytes, &properties, 0));
      {
        const Mapping mapping(memory, kLeakBytes, options.device);
        if (while_mapped) HIPCHECK(hipMemRelease(memory));
        HIPCHECK(hipMemset(mapping.data(), 0, kLeakBytes));
      }
      if (!while_mapped) HIPCHECK(hipMemRelease(memory));
    });
  }

  describe("address space");
  size_t after_first = 0;
  for (int i = 0; i < kRanges; ++i) {
    hipDeviceptr_t range = {};
    HIPCHECK(hipMemAddressReserve(&range, kRangeBytes, 0, hipDeviceptr_t{}, 0));
    HIPCHECK(hipMemAddressFree(range, kRangeBytes));
    if (i == 0) after_first = address_space_bytes();
  }
  HIPASSERT_LT(address_space_bytes(), after_first + 2 * kRangeBytes);
  passed();
}
