// SPDX-License-Identifier: MIT
// The host and kernels use a __managed__ variable by name, and each sees what the other wrote.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kCount = 300;

__managed__ unsigned factor = 3;
__managed__ unsigned values[kCount];

__global__ void scale() { values[blockIdx.x] = values[blockIdx.x] * factor + 1; }

int main(int argc, char** argv) {
  init(argc, argv);
  if (device_attribute(hipDeviceAttributeManagedMemory) == 0) {
    skipped("the device has no managed memory");
  }

  HIPASSERT_EQ(factor, 3);
  for (unsigned round = 1; round <= 3; ++round) {
    describe("round %u", round);
    const std::vector<unsigned> input = pattern<unsigned>(kCount, round);
    for (unsigned i = 0; i < kCount; ++i) values[i] = input[i];

    scale<<<kCount, 1>>>();
    HIPCHECK(hipGetLastError());
    // There is no copy to wait for the kernel, so the host must.
    HIPCHECK(hipDeviceSynchronize());

    HIPASSERT_ARRAY(view(&values[0], kCount),
                    generate(kCount, [&](size_t i) { return input[i] * (round + 2) + 1; }));
    ++factor;
  }
  passed();
}
