// SPDX-License-Identifier: MIT
// Each plain download waits for earlier work on the null stream, and its data is on the host when
// it returns.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "routes.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kWidth = 256, kHeight = 16, kBytes = kWidth * kHeight;

__device__ unsigned char d_table[kBytes];

// `download(host)` must fetch d_table.
template <typename Download>
void check_waits(const char* call, void* d_source, Download download) {
  static unsigned seed = 0;
  describe("%s", call);
  const Bytes data = pattern(kBytes, ++seed);
  // Pinned, since a runtime must wait for pageable memory anyway.
  const Buffer<> input(Memory::pinned, data), result(Memory::pinned, kBytes);

  StreamHold hold(nullptr);
  hold.release_soon();
  HIPCHECK(hipMemcpyAsync(d_source, input.data(), kBytes, hipMemcpyHostToDevice, nullptr));
  download(result.data());
  HIPASSERT(hold.released());
  HIPASSERT_ARRAY(result, data);
}

int main(int argc, char** argv) {
  init(argc, argv);
  void* d_source = nullptr;
  HIPCHECK(hipGetSymbolAddress(&d_source, HIP_SYMBOL(d_table)));

  check_waits("hipMemcpy", d_source, [&](void* host) {
    HIPCHECK(hipMemcpy(host, d_source, kBytes, hipMemcpyDeviceToHost));
  });
  check_waits("hipMemcpyDtoH", d_source, [&](void* host) {
    HIPCHECK(hipMemcpyDtoH(host, reinterpret_cast<hipDeviceptr_t>(d_source), kBytes));
  });
  check_waits("hipMemcpyFromSymbol", d_source, [&](void* host) {
    HIPCHECK(hipMemcpyFromSymbol(host, HIP_SYMBOL(d_table), kBytes, 0, hipMemcpyDeviceToHost));
  });
  check_waits("hipMemcpy2D", d_source, [&](void* host) {
    HIPCHECK(hipMemcpy2D(host, kWidth, d_source, kWidth, kWidth, kHeight, hipMemcpyDeviceToHost));
  });
  check_waits("hipMemcpy3D", d_source, [&](void* host) {
    hipMemcpy3DParms copy = {};
    copy.srcPtr = make_hipPitchedPtr(d_source, kWidth, kWidth, kHeight / 2);
    copy.dstPtr = make_hipPitchedPtr(host, kWidth, kWidth, kHeight / 2);
    copy.extent = make_hipExtent(kWidth, kHeight / 2, 2);
    copy.kind = hipMemcpyDeviceToHost;
    HIPCHECK(hipMemcpy3D(&copy));
  });
  passed();
}
