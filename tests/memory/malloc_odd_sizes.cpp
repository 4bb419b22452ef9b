// SPDX-License-Identifier: MIT
// hipMalloc gives memory of any size that kernels can use, aligned for the widest type, and
// hipMemGetAddressRange finds the allocation from any address within it.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "kernel_access.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kSizes[] = {1, 3, 255, 257, 4 * KiB - 1, 4 * KiB + 1, 64 * KiB + 1, 2 * MiB + 1};
constexpr size_t kWidestType = 4 * sizeof(double);

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  std::vector<unsigned char*> d_blocks;
  for (const size_t bytes : options.sizes_or(kSizes)) {
    describe("%zu bytes", bytes);
    unsigned char* d_block = nullptr;
    HIPCHECK(hipMalloc(&d_block, bytes));
    HIPASSERT_EQ(reinterpret_cast<uintptr_t>(d_block) % kWidestType, 0);
    check_device_memory(d_block, bytes);
    d_blocks.push_back(d_block);

    for (const size_t offset : {size_t{0}, bytes / 2, bytes - 1}) {
      describe("byte %zu of %zu", offset, bytes);
      hipDeviceptr_t base = {};
      size_t size = 0;
      HIPCHECK(
          hipMemGetAddressRange(&base, &size, reinterpret_cast<hipDeviceptr_t>(d_block + offset)));
      HIPASSERT_EQ(base, d_block);
      HIPASSERT_EQ(size, bytes);
    }
  }

  for (unsigned char* d_block : d_blocks) HIPCHECK(hipFree(d_block));
  passed();
}
