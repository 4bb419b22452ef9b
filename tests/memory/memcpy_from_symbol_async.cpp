// SPDX-License-Identifier: MIT
// hipMemcpyFromSymbolAsync downloads exactly the requested part of a device variable: a single
// value, an array, or an array's second half.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kCounts[] = {KiB, 4 * KiB, 512 * KiB};

__device__ int d_value;
__device__ int d_table[512 * KiB];

int main(int argc, char** argv) {
  init(argc, argv);
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));

  for (const Memory memory : {Memory::pageable, Memory::pinned}) {
    describe("one value into %s memory", name(memory));
    const std::vector<int> value = pattern<int>(1, static_cast<unsigned>(memory));
    const Buffer<int> result(memory, 1);
    HIPCHECK(hipMemcpyToSymbolAsync(HIP_SYMBOL(d_value), value.data(), sizeof(int), 0,
                                    hipMemcpyHostToDevice, stream));
    HIPCHECK(hipMemcpyFromSymbolAsync(result.data(), HIP_SYMBOL(d_value), sizeof(int), 0,
                                      hipMemcpyDeviceToHost, stream));
    HIPCHECK(hipStreamSynchronize(stream));
    HIPASSERT_ARRAY(result, value);
  }

  unsigned seed = 0;
  for (const size_t count : kCounts) {
    // Written whole, so that an offset ignored in both directions cannot cancel out.
    const std::vector<int> table = pattern<int>(count, ++seed);
    HIPCHECK(hipMemcpyToSymbolAsync(HIP_SYMBOL(d_table), table.data(), count * sizeof(int), 0,
                                    hipMemcpyHostToDevice, stream));

    for (const size_t first : {size_t{0}, count / 2}) {
      for (const Memory memory : {Memory::pageable, Memory::pinned}) {
        describe("ints %zu to %zu into %s memory", first, count, name(memory));
        const Buffer<int> result(memory, count - first);
        // The size and the offset both count bytes.
        HIPCHECK(hipMemcpyFromSymbolAsync(result.data(), HIP_SYMBOL(d_table), result.bytes(),
                                          first * sizeof(int), hipMemcpyDeviceToHost, stream));
        HIPCHECK(hipStreamSynchronize(stream));
        HIPASSERT_ARRAY(result, view(&table[first], count - first));
      }
    }
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
