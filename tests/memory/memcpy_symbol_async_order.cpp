// SPDX-License-Identifier: MIT
// hipMemcpyToSymbolAsync and hipMemcpyFromSymbolAsync return at once and copy when their stream's
// turn comes.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "stream_order.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = 4 * KiB;

__device__ unsigned char d_table[kBytes];

int main(int argc, char** argv) {
  init(argc, argv);
  for (const Memory memory : {Memory::pinned, Memory::device}) {
    describe("through the variable, from and to %s memory", name(memory));
    const Buffer<> source(memory, kBytes), destination(memory, kBytes);
    const hipMemcpyKind in = Route{memory, Memory::device}.kind(),
                        out = Route{Memory::device, memory}.kind();

    check_copy_order(source, destination, [&](hipStream_t stream) {
      HIPCHECK(hipMemcpyToSymbolAsync(HIP_SYMBOL(d_table), source.data(), kBytes, 0, in, stream));
      HIPCHECK(hipMemcpyFromSymbolAsync(destination.data(), HIP_SYMBOL(d_table), kBytes, 0, out,
                                        stream));
    });
  }
  passed();
}
