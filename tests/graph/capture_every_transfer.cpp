// SPDX-License-Identifier: MIT
// Every asynchronous copy and fill can be captured: it does nothing then, and its work at launch.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kWidth = 64, kHeight = 4, kBytes = kWidth * kHeight;
constexpr unsigned char kValue = 0x5A;

__device__ unsigned char d_table[kBytes];

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  const std::vector<unsigned char> data(kBytes, kValue);
  const Buffer<> source(Memory::pinned, data), d_source(Memory::device, data);
  Buffer<> result(Memory::pinned, kBytes), d_result(Memory::device, kBytes);
  const hipPitchedPtr d_volume = make_hipPitchedPtr(d_result.data(), kWidth, kWidth, kHeight / 2);
  const hipExtent extent = make_hipExtent(kWidth, kHeight / 2, 2);

  const auto check = [&](const char* call, Buffer<>& target, const auto& enqueue) {
    describe("%s", call);
    target.poison();
    HIPCHECK(hipDeviceSynchronize());
    HIPCHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    HIPCHECK(enqueue());
    const Graph graph(end_capture(stream));
    HIPCHECK(hipDeviceSynchronize());
    HIPASSERT_ARRAY(target, poisoned(kBytes));
    Executable(graph).run(stream);
    HIPASSERT_ARRAY(target, data);
  };

  constexpr hipMemcpyKind kUp = hipMemcpyHostToDevice, kDown = hipMemcpyDeviceToHost;
  check("hipMemcpyHtoDAsync", d_result,
        [&] { return hipMemcpyHtoDAsync(d_result.device_ptr(), source.data(), kBytes, stream); });
  check("hipMemcpyDtoHAsync", result,
        [&] { return hipMemcpyDtoHAsync(result.data(), d_source.device_ptr(), kBytes, stream); });
  check("hipMemcpyDtoDAsync", d_result, [&] {
    return hipMemcpyDtoDAsync(d_result.device_ptr(), d_source.device_ptr(), kBytes, stream);
  });
  check("hipMemcpy2DAsync", d_result, [&] {
    return hipMemcpy2DAsync(d_result.data(), kWidth, source.data(), kWidth, kWidth, kHeight, kUp,
                            stream);
  });
  hipMemcpy3DParms copy = {};
  copy.srcPtr = make_hipPitchedPtr(source.data(), kWidth, kWidth, kHeight / 2);
  copy.dstPtr = d_volume;
  copy.extent = extent;
  copy.kind = kUp;
  check("hipMemcpy3DAsync", d_result, [&] { return hipMemcpy3DAsync(&copy, stream); });
  check("hipMemset2DAsync", d_result,
        [&] { return hipMemset2DAsync(d_result.data(), kWidth, kValue, kWidth, kHeight, stream); });
  check("hipMemset3DAsync", d_result,
        [&] { return hipMemset3DAsync(d_volume, kValue, extent, stream); });
  check("hipMemsetD32Async", d_result, [&] {
    return hipMemsetD32Async(d_result.device_ptr(), kValue * 0x01010101, kBytes / 4, stream);
  });

  // Clearing the variable first makes the graph depend on the copy to it.
  void* d_address = nullptr;
  HIPCHECK(hipGetSymbolAddress(&d_address, HIP_SYMBOL(d_table)));
  check("to and from a symbol", result, [&] {
    HIPCHECK(hipMemsetAsync(d_address, 0, kBytes, stream));
    HIPCHECK(hipMemcpyToSymbolAsync(HIP_SYMBOL(d_table), source.data(), kBytes, 0, kUp, stream));
    return hipMemcpyFromSymbolAsync(result.data(), HIP_SYMBOL(d_table), kBytes, 0, kDown, stream);
  });
  passed();
}
