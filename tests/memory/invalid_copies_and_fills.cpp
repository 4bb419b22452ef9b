// SPDX-License-Identifier: MIT
// A copy or fill with a null pointer, a row wider than its pitch or an unknown direction is refused
// and writes nothing.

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
  const int device = init(argc, argv).device;
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));
  const Bytes data = pattern(kBytes);
  const Buffer<> d_buffer(Memory::device, kBytes);
  void* to = d_buffer.data();
  const void* from = data.data();
  constexpr hipMemcpyKind kUpload = hipMemcpyHostToDevice;

  HIPCHECK_ERROR(hipMemcpy(nullptr, from, kBytes, kUpload), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipMemcpy(to, nullptr, kBytes, kUpload), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipMemcpyAsync(nullptr, from, kBytes, kUpload, stream), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipMemcpyAsync(to, nullptr, kBytes, kUpload, stream), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipMemset(nullptr, 1, kBytes), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipMemsetAsync(nullptr, 1, kBytes, stream), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipMemset2D(nullptr, kPitch, 1, kPitch, kRows), hipErrorInvalidValue);
  HIPCHECK_FAILS(hipMemcpyPeer(nullptr, device, to, device, kBytes));

  // HIP lists both codes, and does not say which belongs to this case.
  HIPCHECK_ERROR(hipMemcpy2D(to, kPitch - 1, from, kPitch, kPitch, kRows, kUpload),
                 hipErrorInvalidPitchValue, hipErrorInvalidValue);
  HIPCHECK_ERROR(hipMemcpy2D(to, kPitch, from, kPitch - 1, kPitch, kRows, kUpload),
                 hipErrorInvalidPitchValue, hipErrorInvalidValue);
  HIPCHECK_ERROR(hipMemcpy2DAsync(to, kPitch - 1, from, kPitch, kPitch, kRows, kUpload, stream),
                 hipErrorInvalidPitchValue, hipErrorInvalidValue);

  hipMemcpy3DParms copy = {};
  copy.srcPtr = make_hipPitchedPtr(const_cast<void*>(from), kPitch, kPitch, kRows);
  copy.dstPtr = make_hipPitchedPtr(to, kPitch, kPitch, kRows);
  copy.extent = make_hipExtent(kPitch, kRows, 1);
  copy.kind = static_cast<hipMemcpyKind>(hipMemcpyDefault + 1);
  HIPCHECK_ERROR(hipMemcpy3D(&copy), hipErrorInvalidMemcpyDirection, hipErrorInvalidValue);

  HIPCHECK(hipDeviceSynchronize());
  HIPASSERT_ARRAY(d_buffer, poisoned(kBytes));

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
