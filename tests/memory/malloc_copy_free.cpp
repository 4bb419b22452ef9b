// SPDX-License-Identifier: MIT
// Many hipMalloc allocations of one size, from 64 B to 16 MiB, are live at once, each keeps what
// hipMemcpy put there, and hipFree takes them all back.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kSmallest = 64, kLargest = 16 * MiB;
constexpr size_t kMostLive = 500, kFewestLive = 3, kBytesPerSize = 8 * MiB;

void allocate_copy_and_free(size_t bytes) {
  size_t count = kBytesPerSize / bytes;
  if (count > kMostLive) count = kMostLive;
  if (count < kFewestLive) count = kFewestLive;
  // Allocation i receives the pattern from byte i on, so two that overlap disagree.
  const std::vector<unsigned char> data = pattern(bytes + count, bytes);

  describe("%zu allocations of %zu bytes", count, bytes);
  std::vector<unsigned char*> d_blocks(count, nullptr);
  for (unsigned char*& d_block : d_blocks) {
    HIPCHECK(hipMalloc(&d_block, bytes));
    HIPASSERT_NE(d_block, nullptr);
  }
  for (size_t i = 0; i < count; ++i) {
    HIPCHECK(hipMemcpy(d_blocks[i], &data[i], bytes, hipMemcpyHostToDevice));
  }

  // Freeing as it goes also shows that a free leaves the other allocations alone.
  Buffer<> result(Memory::pageable, bytes);
  for (size_t i = 0; i < count; ++i) {
    describe("allocation %zu of %zu, of %zu bytes", i, count, bytes);
    result.poison();
    HIPCHECK(hipMemcpy(result.data(), d_blocks[i], bytes, hipMemcpyDeviceToHost));
    HIPASSERT_ARRAY(view(result.data(), bytes), view(&data[i], bytes));
    HIPCHECK(hipFree(d_blocks[i]));
  }
}

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  for (size_t bytes = options.size_or(kSmallest); bytes <= options.size_or(kLargest); bytes *= 2) {
    allocate_copy_and_free(bytes);
  }
  passed();
}
