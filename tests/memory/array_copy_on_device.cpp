// SPDX-License-Identifier: MIT
// A range of a 1D array can be copied to and from device memory, and to another array.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMemcpyDtoA && hipMemcpyAtoA && hipMemcpyAtoD && hipMemcpy2DArrayToArray -- the calls under test
 * HIT_END
 */

#include "arrays.h"
#include "test_common.h"

using namespace hiplit;

constexpr Place kShape = {100 * kElement, 1, 1, 0, 0, 0};
constexpr size_t kBytes = 33 * kElement, kNear = 7 * kElement, kFar = 50 * kElement;

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const hipChannelFormatDesc format = element_format();
  hipArray_t first = nullptr, second = nullptr;
  HIPCHECK(hipMallocArray(&first, &format, kShape.pitch / kElement, 0, hipArrayDefault));
  HIPCHECK(hipMallocArray(&second, &format, kShape.pitch / kElement, 0, hipArrayDefault));
  Bytes in_first = pattern(kShape.bytes(), 1), in_second = pattern(kShape.bytes(), 2);
  write_array(first, kShape, in_first);
  write_array(second, kShape, in_second);
  const Bytes data = pattern(kBytes, 3);
  const Buffer<> d_source(Memory::device, data), d_result(Memory::device, kBytes);

  HIPCHECK(hipMemcpyDtoA(first, kNear, d_source.device_ptr(), kBytes));
  memcpy(&in_first[kNear], data.data(), kBytes);
  HIPASSERT_ARRAY(read_array(first, kShape), in_first);

  HIPCHECK(hipMemcpyAtoA(second, kFar, first, kNear, kBytes));
  memcpy(&in_second[kFar], data.data(), kBytes);
  HIPASSERT_ARRAY(read_array(second, kShape), in_second);

  HIPCHECK(hipMemcpyAtoD(d_result.device_ptr(), second, kFar, kBytes));
  HIPASSERT_ARRAY(d_result, data);

  HIPCHECK(hipMemcpy2DArrayToArray(first, kFar, 0, second, kNear, 0, kBytes, 1,
                                   hipMemcpyDeviceToDevice));
  memcpy(&in_first[kFar], &in_second[kNear], kBytes);
  HIPASSERT_ARRAY(read_array(first, kShape), in_first);

  HIPCHECK(hipFreeArray(first));
  HIPCHECK(hipFreeArray(second));
  passed();
}
