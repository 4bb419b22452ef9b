// SPDX-License-Identifier: MIT
// A copy that would pass the end of a device variable is refused, and changes neither side.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "routes.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = 100;
struct Range {
  size_t offset, bytes;
};
constexpr Range kTooFar[] = {{0, kBytes + 1}, {1, kBytes}, {kBytes, 1}, {2 * kBytes, 4}};

__device__ unsigned char d_table[kBytes];

int main(int argc, char** argv) {
  init(argc, argv);
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));
  const Bytes table = pattern(kBytes);
  HIPCHECK(hipMemcpyToSymbol(HIP_SYMBOL(d_table), table.data(), kBytes));
  const Buffer<> host(Memory::pinned, 2 * kBytes);

  for (const Range& range : kTooFar) {
    describe("%zu bytes at %zu", range.bytes, range.offset);
    HIPCHECK_ERROR(hipMemcpyToSymbol(HIP_SYMBOL(d_table), host.data(), range.bytes, range.offset),
                   hipErrorInvalidValue, hipErrorInvalidDevicePointer);
    HIPCHECK_ERROR(hipMemcpyFromSymbol(host.data(), HIP_SYMBOL(d_table), range.bytes, range.offset),
                   hipErrorInvalidValue, hipErrorInvalidDevicePointer);
    HIPCHECK_ERROR(hipMemcpyToSymbolAsync(HIP_SYMBOL(d_table), host.data(), range.bytes,
                                          range.offset, hipMemcpyHostToDevice, stream),
                   hipErrorInvalidValue, hipErrorInvalidDevicePointer);
    HIPCHECK_ERROR(hipMemcpyFromSymbolAsync(host.data(), HIP_SYMBOL(d_table), range.bytes,
                                            range.offset, hipMemcpyDeviceToHost, stream),
                   hipErrorInvalidValue, hipErrorInvalidDevicePointer);
    HIPCHECK(hipStreamSynchronize(stream));

    Bytes now = poisoned(kBytes);
    HIPCHECK(hipMemcpyFromSymbol(now.data(), HIP_SYMBOL(d_table), kBytes));
    HIPASSERT_ARRAY(now, table);
    HIPASSERT_ARRAY(host, poisoned(host.size()));
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
