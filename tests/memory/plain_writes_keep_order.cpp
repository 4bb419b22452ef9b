// SPDX-License-Identifier: MIT
// Each copy or fill that takes no stream writes device memory after the null stream's earlier work.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "hip_versions.h"
#include "routes.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kWidth = 256, kHeight = 16, kBytes = kWidth * kHeight;
constexpr unsigned char kEarlier = 0x11, kLater = 0x22;

__device__ unsigned char d_table[kBytes];

int main(int argc, char** argv) {
  const int device = init(argc, argv).device;
  void* d_target = nullptr;
  HIPCHECK(hipGetSymbolAddress(&d_target, HIP_SYMBOL(d_table)));
  const hipDeviceptr_t address = to_device_ptr(d_target);
  const Bytes later(kBytes, kLater);
  const Buffer<> source(Memory::pinned, later), d_source(Memory::device, later);

  // A write that ran ahead would be covered by the held fill.
  const auto check = [&](const char* call, const auto& write) {
    describe("%s", call);
    StreamHold hold(nullptr);
    hold.release_soon();
    HIPCHECK(hipMemsetAsync(d_target, kEarlier, kBytes, nullptr));
    HIPCHECK(write());
    HIPCHECK(hipDeviceSynchronize());
    HIPASSERT_ARRAY(download(static_cast<unsigned char*>(d_target), kBytes), later);
  };

  constexpr hipMemcpyKind kUp = hipMemcpyHostToDevice;
  check("hipMemcpy", [&] { return hipMemcpy(d_target, source.data(), kBytes, kUp); });
  check("hipMemcpyHtoD", [&] { return hipMemcpyHtoD(address, source.data(), kBytes); });
  check("hipMemcpyDtoD", [&] { return hipMemcpyDtoD(address, d_source.device_ptr(), kBytes); });
  check("hipMemcpyPeer",
        [&] { return hipMemcpyPeer(d_target, device, d_source.data(), device, kBytes); });
  check("hipMemcpyToSymbol",
        [&] { return hipMemcpyToSymbol(HIP_SYMBOL(d_table), source.data(), kBytes); });
  check("hipMemcpy2D",
        [&] { return hipMemcpy2D(d_target, kWidth, source.data(), kWidth, kWidth, kHeight, kUp); });
  hip_Memcpy2D copy = {};
  copy.srcMemoryType = copy.dstMemoryType = kDriverDevice;
  copy.srcDevice = d_source.device_ptr();
  copy.dstDevice = address;
  copy.srcPitch = copy.dstPitch = copy.WidthInBytes = kWidth;
  copy.Height = kHeight;
  check("hipMemcpyParam2D", [&] { return hipMemcpyParam2D(&copy); });

  check("hipMemset", [&] { return hipMemset(d_target, kLater, kBytes); });
  check("hipMemsetD8", [&] { return hipMemsetD8(address, kLater, kBytes); });
  check("hipMemsetD16", [&] { return hipMemsetD16(address, kLater * 0x0101, kBytes / 2); });
  check("hipMemsetD32", [&] { return hipMemsetD32(address, kLater * 0x01010101, kBytes / 4); });
  check("hipMemset2D", [&] { return hipMemset2D(d_target, kWidth, kLater, kWidth, kHeight); });
  check("hipMemset3D", [&] {
    return hipMemset3D(make_hipPitchedPtr(d_target, kWidth, kWidth, kHeight / 2), kLater,
                       make_hipExtent(kWidth, kHeight / 2, 2));
  });
  passed();
}
