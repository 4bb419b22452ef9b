// SPDX-License-Identifier: MIT
// Every byte-wide fill sets its first and last byte and neither neighbour, at each offset from 0 to
// 15 and each length from 0 to 130: https://github.com/ROCm/hip/issues/1888

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "hip_versions.h"
#include "routes.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kOffsets = 16, kLengths = 131;
constexpr size_t kSlot = 160;  // Each fill has a slot of its own, so one read checks them all.
constexpr size_t kBytes = kSlot * kLengths;

template <typename Fill>
void sweep(const char* call, Fill fill) {
  for (size_t offset = 0; offset < kOffsets; ++offset) {
    describe("%s at offset %zu; the length is the index divided by %zu", call, offset, kSlot);
    const Buffer<> d_buffer(Memory::device, kBytes);
    Bytes expected = poisoned(kBytes);
    for (size_t length = 0; length < kLengths; ++length) {
      const size_t start = length * kSlot + offset;
      const unsigned char value = 1 + length;
      HIPCHECK(fill(d_buffer.data() + start, value, length));
      memset(&expected[start], value, length);
    }
    HIPASSERT_ARRAY(d_buffer, expected);
  }
}

int main(int argc, char** argv) {
  init(argc, argv);
  // The null stream, which reads the results, waits for a stream like this one.
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));

  sweep("hipMemset", [](void* start, unsigned char value, size_t length) {
    return hipMemset(start, value, length);
  });
  sweep("hipMemsetAsync", [&](void* start, unsigned char value, size_t length) {
    return hipMemsetAsync(start, value, length, stream);
  });
  sweep("hipMemsetD8", [](void* start, unsigned char value, size_t length) {
    return hipMemsetD8(to_device_ptr(start), value, length);
  });
  sweep("hipMemsetD8Async", [&](void* start, unsigned char value, size_t length) {
    return hipMemsetD8Async(to_device_ptr(start), value, length, stream);
  });

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
