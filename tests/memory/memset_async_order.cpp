// SPDX-License-Identifier: MIT
// Every async fill returns at once and writes when its stream's turn comes.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "stream_order.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kWidth = 512, kHeight = 6, kDepth = 3, kBytes = kWidth * kHeight * kDepth;

int main(int argc, char** argv) {
  init(argc, argv);
  const Buffer<> d_buffer(Memory::device, kBytes);

  describe("hipMemsetAsync");
  check_fill_order(d_buffer, 0x11, [&](hipStream_t stream) {
    HIPCHECK(hipMemsetAsync(d_buffer.data(), 0x11, kBytes, stream));
  });
  describe("hipMemsetD8Async");
  check_fill_order(d_buffer, 0x22, [&](hipStream_t stream) {
    HIPCHECK(hipMemsetD8Async(d_buffer.device_ptr(), 0x22, kBytes, stream));
  });
  describe("hipMemsetD16Async");
  check_fill_order(d_buffer, 0x33, [&](hipStream_t stream) {
    HIPCHECK(hipMemsetD16Async(d_buffer.device_ptr(), 0x3333, kBytes / 2, stream));
  });
  describe("hipMemsetD32Async");
  check_fill_order(d_buffer, 0x44, [&](hipStream_t stream) {
    HIPCHECK(hipMemsetD32Async(d_buffer.device_ptr(), 0x44444444, kBytes / 4, stream));
  });
  describe("hipMemset2DAsync");
  check_fill_order(d_buffer, 0x55, [&](hipStream_t stream) {
    HIPCHECK(hipMemset2DAsync(d_buffer.data(), kWidth, 0x55, kWidth, kHeight * kDepth, stream));
  });
  describe("hipMemset3DAsync");
  check_fill_order(d_buffer, 0x66, [&](hipStream_t stream) {
    HIPCHECK(hipMemset3DAsync(make_hipPitchedPtr(d_buffer.data(), kWidth, kWidth, kHeight), 0x66,
                              make_hipExtent(kWidth, kHeight, kDepth), stream));
  });
  passed();
}
