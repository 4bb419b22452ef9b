// SPDX-License-Identifier: MIT
// hipMemcpyHtoA and hipMemcpyAtoH copy exactly the requested bytes at a byte offset within a 1D
// array.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMemcpyHtoA && hipMemcpyAtoH -- the calls under test
 * HIT_END
 */

#include "arrays.h"
#include "test_common.h"

using namespace hiplit;

constexpr Place kShape = {1000 * kElement, 1, 1, 0, 0, 0};
struct Range {
  size_t offset, bytes;
};
constexpr Range kRanges[] = {
    {0, kShape.pitch}, {0, kElement}, {7 * kElement, 33 * kElement}, {999 * kElement, kElement}};

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const hipChannelFormatDesc format = element_format();
  hipArray_t array = nullptr;
  HIPCHECK(hipMallocArray(&array, &format, kShape.pitch / kElement, 0, hipArrayDefault));
  Bytes contents = pattern(kShape.bytes());
  write_array(array, kShape, contents);

  unsigned seed = 1;
  for (const Range& range : kRanges) {
    for (const Memory memory : {Memory::pageable, Memory::pinned}) {
      describe("%zu bytes at %zu, with %s memory", range.bytes, range.offset, name(memory));
      const Bytes data = pattern(range.bytes, ++seed);
      const Buffer<> source(memory, data), result(memory, range.bytes);

      HIPCHECK(hipMemcpyHtoA(array, range.offset, source.data(), range.bytes));
      memcpy(&contents[range.offset], data.data(), range.bytes);
      HIPASSERT_ARRAY(read_array(array, kShape), contents);

      HIPCHECK(hipMemcpyAtoH(result.data(), array, range.offset, range.bytes));
      HIPASSERT_ARRAY(result, data);
    }
  }

  HIPCHECK(hipFreeArray(array));
  passed();
}
