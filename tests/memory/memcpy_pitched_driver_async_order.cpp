// SPDX-License-Identifier: MIT
// hipMemcpyParam2DAsync and hipDrvMemcpy3DAsync return at once and copy when their stream's turn
// comes.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMemcpyParam2DAsync && hipDrvMemcpy3DAsync -- the calls under test
 * HIT_END
 */

#include "hip_versions.h"
#include "stream_order.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kWidth = 512, kHeight = 6, kDepth = 3, kBytes = kWidth * kHeight * kDepth;

int main(int argc, char** argv) {
  init(argc, argv);
  const Buffer<> d_source(Memory::device, kBytes), d_destination(Memory::device, kBytes);

  describe("hipMemcpyParam2DAsync");
  check_copy_order(d_source, d_destination, [&](hipStream_t stream) {
    hip_Memcpy2D copy = {};
    copy.srcMemoryType = copy.dstMemoryType = kDriverDevice;
    copy.srcDevice = d_source.device_ptr();
    copy.dstDevice = d_destination.device_ptr();
    copy.srcPitch = copy.dstPitch = copy.WidthInBytes = kWidth;
    copy.Height = kHeight * kDepth;
    HIPCHECK(hipMemcpyParam2DAsync(&copy, stream));
  });

  describe("hipDrvMemcpy3DAsync");
  check_copy_order(d_source, d_destination, [&](hipStream_t stream) {
    HIP_MEMCPY3D copy = {};
    copy.srcMemoryType = copy.dstMemoryType = kDriverDevice;
    copy.srcDevice = d_source.device_ptr();
    copy.dstDevice = d_destination.device_ptr();
    copy.srcPitch = copy.dstPitch = copy.WidthInBytes = kWidth;
    copy.srcHeight = copy.dstHeight = copy.Height = kHeight;
    copy.Depth = kDepth;
    HIPCHECK(hipDrvMemcpy3DAsync(&copy, stream));
  });
  passed();
}
