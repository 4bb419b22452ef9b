// SPDX-License-Identifier: MIT
// hipMemsetD8, hipMemsetD16 and hipMemsetD32, and their async forms, count elements and write every
// byte of the value into each.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "routes.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kCounts[] = {1, 2, 3, 7, 64, 1025, 4 * KiB, MiB + 1};

template <typename T, typename Fill>
void sweep(const char* call, T value, Fill fill) {
  for (const size_t count : kCounts) {
    for (const size_t offset : {0, 1}) {
      describe("%s, %zu elements at offset %zu", call, count, offset);
      const Buffer<T> d_buffer(Memory::device, count, offset);
      // Runtimes have a separate path for zero.
      const T written = offset == 1 && count % 3 == 1 ? 0 : value;
      HIPCHECK(fill(d_buffer.device_ptr(), written, count));
      HIPASSERT_ARRAY(d_buffer, std::vector<T>(count, written));
    }
  }
}

int main(int argc, char** argv) {
  init(argc, argv);
  // The null stream, which reads the results, waits for a stream like this one.
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));

  sweep<uint8_t>("hipMemsetD8", 0x9A, hipMemsetD8);
  sweep<uint16_t>("hipMemsetD16", 0x9A3B, hipMemsetD16);
  sweep<uint32_t>("hipMemsetD32", 0x9A3B5C7D, hipMemsetD32);
  sweep<uint8_t>("hipMemsetD8Async", 0xA9, [&](hipDeviceptr_t start, uint8_t value, size_t count) {
    return hipMemsetD8Async(start, value, count, stream);
  });
  sweep<uint16_t>("hipMemsetD16Async", 0xA9B3,
                  [&](hipDeviceptr_t start, uint16_t value, size_t count) {
                    return hipMemsetD16Async(start, value, count, stream);
                  });
  sweep<uint32_t>("hipMemsetD32Async", 0xA9B3C5D7,
                  [&](hipDeviceptr_t start, uint32_t value, size_t count) {
                    return hipMemsetD32Async(start, value, count, stream);
                  });

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
