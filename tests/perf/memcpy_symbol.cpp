// SPDX-License-Identifier: MIT
// The speed of copies to and from a device variable, in each form, with pinned host memory.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"

using namespace hiplit;

constexpr size_t kSymbolBytes = 4 * MiB;
__device__ unsigned char d_symbol[kSymbolBytes];

int main(int argc, char** argv) {
  Benchmark benchmark("memcpy_symbol", argc, argv);
  void* d_address = nullptr;
  HIPCHECK(hipGetSymbolAddress(&d_address, HIP_SYMBOL(d_symbol)));

  for (const size_t bytes : benchmark.sizes({4, 4 * KiB, 2 * MiB})) {
    if (bytes > kSymbolBytes) skipped("the symbol holds 4 MiB");
    const std::vector<unsigned char> values = pattern(bytes, bytes);
    const PageBuffer<> source(Memory::pinned, values);
    PageBuffer<> result(Memory::pinned, bytes);

    const auto upload = [&](const char* form, Timing timing, Work copy) {
      HIPCHECK(hipMemset(d_address, kPoison, bytes));
      benchmark.measure({{form}, timing, payload(bytes)}, copy, [&] {
        HIPASSERT_ARRAY(download(static_cast<unsigned char*>(d_address), bytes), values);
      });
    };
    upload("hipMemcpyToSymbol", Timing::completion, [&] {
      HIPCHECK(
          hipMemcpyToSymbol(HIP_SYMBOL(d_symbol), source.data(), bytes, 0, hipMemcpyHostToDevice));
    });
    upload("hipMemcpyToSymbolAsync", Timing::gated, [&](hipStream_t stream) {
      HIPCHECK(hipMemcpyToSymbolAsync(HIP_SYMBOL(d_symbol), source.data(), bytes, 0,
                                      hipMemcpyHostToDevice, stream));
    });

    HIPCHECK(hipMemcpy(d_address, source.data(), bytes, hipMemcpyHostToDevice));
    benchmark.measure({{"hipMemcpyFromSymbol"}, Timing::completion, payload(bytes)},
                      leaves(result, values), [&] {
                        HIPCHECK(hipMemcpyFromSymbol(result.data(), HIP_SYMBOL(d_symbol), bytes, 0,
                                                     hipMemcpyDeviceToHost));
                      });
    benchmark.measure({{"hipMemcpyFromSymbolAsync"}, Timing::gated, payload(bytes)},
                      leaves(result, values), [&](hipStream_t stream) {
                        HIPCHECK(hipMemcpyFromSymbolAsync(result.data(), HIP_SYMBOL(d_symbol),
                                                          bytes, 0, hipMemcpyDeviceToHost, stream));
                      });
  }
  benchmark.finish();
}
