// SPDX-License-Identifier: MIT
// A launch with an empty or oversized shape, or too much shared memory, reports an error, runs
// nothing and leaves the device usable.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

__global__ void count_launch(unsigned* launches) { atomicAdd(launches, 1U); }

struct Case {
  const char* what;
  dim3 grid, block;
  size_t shared_bytes;
};

int main(int argc, char** argv) {
  init(argc, argv);

  const unsigned max_threads = device_attribute(hipDeviceAttributeMaxThreadsPerBlock);
  const unsigned max_depth = device_attribute(hipDeviceAttributeMaxBlockDimZ);
  const Case cases[] = {
      {"no blocks in x", {0, 1, 1}, {1, 1, 1}, 0},
      {"no blocks in y", {1, 0, 1}, {1, 1, 1}, 0},
      {"no blocks in z", {1, 1, 0}, {1, 1, 1}, 0},
      {"no threads in x", {1, 1, 1}, {0, 1, 1}, 0},
      {"no threads in y", {1, 1, 1}, {1, 0, 1}, 0},
      {"no threads in z", {1, 1, 1}, {1, 1, 0}, 0},
      {"one thread too many", {1, 1, 1}, {max_threads + 1, 1, 1}, 0},
      {"a block too deep", {1, 1, 1}, {1, 1, max_depth + 1}, 0},
      {"sides that fit, a volume that does not", {1, 1, 1}, {max_threads / 2, 2, 2}, 0},
      {"too much shared memory", {1, 1, 1}, {1, 1, 1}, 16 * MiB},
  };

  const Buffer<unsigned> d_launches(Memory::device, std::vector<unsigned>{0});
  unsigned* launches = d_launches.data();
  void* arguments[] = {&launches};
  unsigned good_launches = 0;
  for (const Case& bad : cases) {
    describe("%s", bad.what);
    // Which of the two errors it is depends on the platform and the version.
    count_launch<<<bad.grid, bad.block, bad.shared_bytes>>>(launches);
    HIPCHECK_ERROR(hipGetLastError(), hipErrorInvalidConfiguration, hipErrorInvalidValue);
    HIPCHECK_ERROR(hipLaunchKernel(reinterpret_cast<const void*>(count_launch), bad.grid, bad.block,
                                   arguments, bad.shared_bytes, nullptr),
                   hipErrorInvalidConfiguration, hipErrorInvalidValue);

    count_launch<<<1, 1>>>(launches);
    HIPCHECK(hipGetLastError());
    HIPASSERT_EQ(d_launches.read()[0], ++good_launches);
  }

  describe("no kernel");
  HIPCHECK_FAILS(hipLaunchKernel(nullptr, dim3(1), dim3(1), arguments, 0, nullptr));
  passed();
}
