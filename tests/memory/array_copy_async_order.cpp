// SPDX-License-Identifier: MIT
// Async copies to and from an array return at once and copy when their stream's turn comes.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "arrays.h"
#include "stream_order.h"
#include "test_common.h"

using namespace hiplit;

constexpr Place kShape = {128 * kElement, 6, 1, 0, 0, 0};

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const hipChannelFormatDesc format = element_format();
  hipArray_t array = nullptr;
  HIPCHECK(hipMallocArray(&array, &format, kShape.pitch / kElement, kShape.rows, hipArrayDefault));
  const Buffer<> d_source(Memory::device, kShape.bytes()),
      d_destination(Memory::device, kShape.bytes());

  describe("hipMemcpy2DToArrayAsync, then hipMemcpy2DFromArrayAsync");
  check_copy_order(d_source, d_destination, [&](hipStream_t stream) {
    HIPCHECK(hipMemcpy2DToArrayAsync(array, 0, 0, d_source.data(), kShape.pitch, kShape.pitch,
                                     kShape.rows, hipMemcpyDeviceToDevice, stream));
    HIPCHECK(hipMemcpy2DFromArrayAsync(d_destination.data(), kShape.pitch, array, 0, 0,
                                       kShape.pitch, kShape.rows, hipMemcpyDeviceToDevice, stream));
  });

  describe("hipMemcpy3DAsync each way");
  check_copy_order(d_source, d_destination, [&](hipStream_t stream) {
    hipMemcpy3DParms in = {}, out = {};
    in.srcPtr = pitched(d_source.data(), kShape);
    in.dstArray = out.srcArray = array;
    out.dstPtr = pitched(d_destination.data(), kShape);
    in.extent = out.extent = extent_of(kShape);
    in.kind = out.kind = hipMemcpyDeviceToDevice;
    HIPCHECK(hipMemcpy3DAsync(&in, stream));
    HIPCHECK(hipMemcpy3DAsync(&out, stream));
  });

  HIPCHECK(hipFreeArray(array));
  passed();
}
