// SPDX-License-Identifier: MIT
// hipMemset and hipMemsetAsync fill device, pinned and managed memory of any size with the low byte
// of their value.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "routes.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kSizes[] = {1, 4 * KiB, 64 * KiB + 1, 2 * MiB + 3};
constexpr int kValues[] = {0, 0x80, 0x12345678, -1};

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));

  for (const Memory memory : memory_kinds()) {
    if (memory == Memory::pageable || memory == Memory::registered) continue;
    for (const size_t bytes : options.sizes_or(kSizes)) {
      // Each value overwrites the one before it.
      Buffer<> buffer(memory, bytes);
      for (const Form form : kForms) {
        for (const int value : kValues) {
          describe("%s, 0x%x into %zu bytes of %s memory", name(form), value, bytes, name(memory));
          if (form == Form::plain) {
            HIPCHECK(hipMemset(buffer.data(), value, bytes));
            // Even this form may return before the memory is set.
            HIPCHECK(hipStreamSynchronize(nullptr));
          } else {
            HIPCHECK(hipMemsetAsync(buffer.data(), value, bytes, stream));
            HIPCHECK(hipStreamSynchronize(stream));
          }
          HIPASSERT_ARRAY(buffer, Bytes(bytes, value & 0xFF));
        }
      }
    }
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
