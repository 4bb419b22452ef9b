// SPDX-License-Identifier: MIT
// A copy or fill of no bytes, no columns or no rows succeeds and writes nothing.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "routes.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kPitch = 64, kRows = 4, kBytes = kPitch * kRows;

int main(int argc, char** argv) {
  init(argc, argv);
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));

  for (const Route& route : kDeviceRoutes) {
    describe("from %s to %s memory", name(route.from), name(route.to));
    const Buffer<> source(route.from, pattern(kBytes)), destination(route.to, kBytes);
    void* to = destination.data();
    const void* from = source.data();

    HIPCHECK(hipMemcpy(to, from, 0, route.kind()));
    HIPCHECK(hipMemcpyAsync(to, from, 0, route.kind(), stream));
    HIPCHECK(hipMemcpy2D(to, kPitch, from, kPitch, 0, kRows, route.kind()));
    HIPCHECK(hipMemcpy2D(to, kPitch, from, kPitch, kPitch, 0, route.kind()));
    HIPCHECK(hipMemcpy2DAsync(to, kPitch, from, kPitch, 0, kRows, route.kind(), stream));
    HIPCHECK(hipMemcpy2DAsync(to, kPitch, from, kPitch, kPitch, 0, route.kind(), stream));
    HIPCHECK(hipDeviceSynchronize());
    HIPASSERT_ARRAY(destination, poisoned(kBytes));
  }

  describe("fills");
  const Buffer<> d_buffer(Memory::device, kBytes);
  HIPCHECK(hipMemset(d_buffer.data(), 1, 0));
  HIPCHECK(hipMemsetAsync(d_buffer.data(), 2, 0, stream));
  HIPCHECK(hipMemsetD8(d_buffer.device_ptr(), 3, 0));
  HIPCHECK(hipMemsetD16(d_buffer.device_ptr(), 4, 0));
  HIPCHECK(hipMemsetD32(d_buffer.device_ptr(), 5, 0));
  HIPCHECK(hipMemsetD8Async(d_buffer.device_ptr(), 3, 0, stream));
  HIPCHECK(hipMemsetD16Async(d_buffer.device_ptr(), 4, 0, stream));
  HIPCHECK(hipMemsetD32Async(d_buffer.device_ptr(), 5, 0, stream));
  HIPCHECK(hipMemset2D(d_buffer.data(), kPitch, 6, 0, kRows));
  HIPCHECK(hipMemset2D(d_buffer.data(), kPitch, 7, kPitch, 0));
  HIPCHECK(hipDeviceSynchronize());
  HIPASSERT_ARRAY(d_buffer, poisoned(kBytes));

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
