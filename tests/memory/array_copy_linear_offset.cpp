// SPDX-License-Identifier: MIT
// The deprecated hipMemcpyToArray and hipMemcpyFromArray start at a byte offset within a row, and
// touch nothing else.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMemcpyToArray && hipMemcpyFromArray && !amd -- only CUDA documents a count that is less than the whole array
 * HIT_END
 */

#include "arrays.h"
#include "test_common.h"

using namespace hiplit;

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

constexpr Box kRun = {
    9 * kElement, 1, 1, {9 * kElement, 1, 1, 0, 0, 0}, {37 * kElement, 11, 1, 2 * kElement, 5, 0}};

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const hipChannelFormatDesc format = element_format();
  hipArray_t array = nullptr;
  HIPCHECK(
      hipMallocArray(&array, &format, kRun.to.pitch / kElement, kRun.to.rows, hipArrayDefault));
  write_array(array, kRun.to, poisoned(kRun.to.bytes()));

  const Bytes data = pattern(kRun.width);
  HIPCHECK(hipMemcpyToArray(array, kRun.to.x, kRun.to.y, data.data(), kRun.width,
                            hipMemcpyHostToDevice));
  HIPASSERT_ARRAY(read_array(array, kRun.to), after_copy(kRun, data));

  const Buffer<> result(Memory::pageable, kRun.width);
  HIPCHECK(hipMemcpyFromArray(result.data(), array, kRun.to.x, kRun.to.y, kRun.width,
                              hipMemcpyDeviceToHost));
  HIPASSERT_ARRAY(result, data);

  HIPCHECK(hipFreeArray(array));
  passed();
}
