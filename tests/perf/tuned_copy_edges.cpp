// SPDX-License-Identifier: MIT
// The tuned copy kernel that the benchmarks time moves exactly the requested bytes, whatever the
// length and the alignment of either end.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"
#include "tuned_copy.h"

using namespace hiplit;

// Around the head, the margins, and the 4 KiB that one block copies.
constexpr size_t kLengths[] = {0, 1, 15, 16, 17, 31, 32, 33, 47, 48, 49, 64, 4096, 4127, 9001};
constexpr size_t kAlignment = sizeof(Chunk);

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  for (const size_t bytes : options.sizes_or(kLengths)) {
    for (size_t source_offset = 0; source_offset < kAlignment; ++source_offset) {
      describe("%zu bytes from offset %zu", bytes, source_offset);
      const std::vector<unsigned char> values = pattern(bytes, source_offset);
      const Buffer<> d_source(Memory::device, values, source_offset);

      // A slot for each alignment of the destination, with poison between them.
      const size_t slot = (bytes / kAlignment + 4) * kAlignment + 1;
      const Buffer<> d_slots(Memory::device, kAlignment * slot);
      std::vector<unsigned char> expected = poisoned(d_slots.size());
      for (size_t start = 0; start < d_slots.size(); start += slot) {
        const size_t most_blocks = 1 + start % 3;  // so that threads take one chunk or several
        tuned_copy(d_slots.data() + start, d_source.data(), bytes, nullptr, most_blocks);
        HIPCHECK(hipGetLastError());
        for (size_t i = 0; i < bytes; ++i) expected[start + i] = values[i];
      }
      HIPASSERT_ARRAY(d_slots, expected);
    }
  }
  passed();
}
