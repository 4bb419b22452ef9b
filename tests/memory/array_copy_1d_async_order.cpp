// SPDX-License-Identifier: MIT
// hipMemcpyHtoAAsync and hipMemcpyAtoHAsync copy when their stream's turn comes.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMemcpyHtoAAsync && hipMemcpyAtoHAsync -- the calls under test
 * HIT_END
 */

#include "arrays.h"
#include "stream_order.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kWidth = 100, kBytes = 33 * kElement, kOffset = 7 * kElement;

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const hipChannelFormatDesc format = element_format();
  hipArray_t array = nullptr;
  HIPCHECK(hipMallocArray(&array, &format, kWidth, 0, hipArrayDefault));
  const Buffer<> source(Memory::pinned, kBytes), destination(Memory::pinned, kBytes);

  check_copy_order(source, destination, [&](hipStream_t stream) {
    HIPCHECK(hipMemcpyHtoAAsync(array, kOffset, source.data(), kBytes, stream));
    HIPCHECK(hipMemcpyAtoHAsync(destination.data(), array, kOffset, kBytes, stream));
  });

  const Bytes contents = read_array(array, {kWidth * kElement, 1, 1, 0, 0, 0});
  HIPASSERT_ARRAY(view(&contents[kOffset], kBytes), source);
  HIPCHECK(hipFreeArray(array));
  passed();
}
