// SPDX-License-Identifier: MIT
// Copies to and from a device variable, plain and async, touch exactly the bytes at their offset,
// with host or device memory on the other side.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "routes.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = MiB + 3;
struct Range {
  size_t offset, bytes;
};
constexpr Range kRanges[] = {{0, kBytes}, {0, 1},         {kBytes - 1, 1},
                             {3, 61},     {256, 4 * KiB}, {4099, 64 * KiB + 1}};

__device__ unsigned char d_table[kBytes];

int main(int argc, char** argv) {
  init(argc, argv);
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));
  // The variable is checked by its address, so that two wrong offsets cannot cancel out.
  void* d_address = nullptr;
  HIPCHECK(hipGetSymbolAddress(&d_address, HIP_SYMBOL(d_table)));
  Bytes table = pattern(kBytes);
  HIPCHECK(hipMemcpy(d_address, table.data(), kBytes, hipMemcpyHostToDevice));

  unsigned seed = 1;
  for (const Range& range : kRanges) {
    for (const Memory memory : {Memory::pageable, Memory::pinned, Memory::device}) {
      for (const Form form : kForms) {
        describe("%s, %zu bytes at %zu, with %s memory", name(form), range.bytes, range.offset,
                 name(memory));
        const Bytes data = pattern(range.bytes, ++seed);
        const Buffer<> source(memory, data), result(memory, range.bytes);
        const hipMemcpyKind in = Route{memory, Memory::device}.kind(),
                            out = Route{Memory::device, memory}.kind();

        if (form == Form::plain) {
          HIPCHECK(
              hipMemcpyToSymbol(HIP_SYMBOL(d_table), source.data(), range.bytes, range.offset, in));
          HIPCHECK(hipMemcpyFromSymbol(result.data(), HIP_SYMBOL(d_table), range.bytes,
                                       range.offset, out));
        } else {
          HIPCHECK(hipMemcpyToSymbolAsync(HIP_SYMBOL(d_table), source.data(), range.bytes,
                                          range.offset, in, stream));
          HIPCHECK(hipMemcpyFromSymbolAsync(result.data(), HIP_SYMBOL(d_table), range.bytes,
                                            range.offset, out, stream));
          HIPCHECK(hipStreamSynchronize(stream));
        }

        memcpy(&table[range.offset], data.data(), range.bytes);
        HIPASSERT_ARRAY(download(static_cast<unsigned char*>(d_address), kBytes), table);
        HIPASSERT_ARRAY(result, data);
      }
    }
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
