// SPDX-License-Identifier: MIT
// The deprecated hipMemcpyToArray and hipMemcpyFromArray move a whole array's rows to and from
// packed memory.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMemcpyToArray && hipMemcpyFromArray -- the calls under test
 * HIT_END
 */

#include "arrays.h"
#include "test_common.h"

using namespace hiplit;

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

constexpr Place kShapes[] = {{37 * kElement, 1, 1, 0, 0, 0}, {37 * kElement, 11, 1, 0, 0, 0}};

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const hipChannelFormatDesc format = element_format();

  unsigned seed = 0;
  for (const Place& shape : kShapes) {
    hipArray_t array = nullptr;
    HIPCHECK(hipMallocArray(&array, &format, shape.pitch / kElement, shape.rows, hipArrayDefault));

    for (const Memory memory : {Memory::pageable, Memory::pinned, Memory::device}) {
      describe("%zu rows, with %s memory", shape.rows, name(memory));
      const Bytes data = pattern(shape.bytes(), ++seed);
      const Buffer<> source(memory, data), result(memory, data.size());

      HIPCHECK(hipMemcpyToArray(array, 0, 0, source.data(), data.size(),
                                Route{memory, Memory::device}.kind()));
      HIPASSERT_ARRAY(read_array(array, shape), data);

      HIPCHECK(hipMemcpyFromArray(result.data(), array, 0, 0, data.size(),
                                  Route{Memory::device, memory}.kind()));
      HIPASSERT_ARRAY(result, data);
    }
    HIPCHECK(hipFreeArray(array));
  }
  passed();
}
