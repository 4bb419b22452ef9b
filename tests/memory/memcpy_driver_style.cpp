// SPDX-License-Identifier: MIT
// hipMemcpyHtoD, hipMemcpyDtoD and hipMemcpyDtoH, and their async forms, each copy exactly the
// requested bytes.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "routes.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kSizes[] = {1, 255, 4 * KiB, 16 * KiB + 1, 64 * KiB + 1, 2 * MiB + 1};

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));

  unsigned seed = 0;
  for (const size_t bytes : options.sizes_or(kSizes)) {
    for (const Memory memory : {Memory::pageable, Memory::pinned}) {
      for (const Form form : kForms) {
        describe("%s, %zu bytes through %s memory", name(form), bytes, name(memory));
        const Bytes data = pattern(bytes, ++seed);
        // No two of them have the same alignment.
        const Buffer<> source(memory, data, 1), result(memory, bytes, 2);
        const Buffer<> d_first(Memory::device, bytes), d_second(Memory::device, bytes, 3);

        if (form == Form::plain) {
          HIPCHECK(hipMemcpyHtoD(d_first.device_ptr(), source.data(), bytes));
          HIPCHECK(hipMemcpyDtoD(d_second.device_ptr(), d_first.device_ptr(), bytes));
          HIPCHECK(hipMemcpyDtoH(result.data(), d_second.device_ptr(), bytes));
        } else {
          HIPCHECK(hipMemcpyHtoDAsync(d_first.device_ptr(), source.data(), bytes, stream));
          HIPCHECK(hipMemcpyDtoDAsync(d_second.device_ptr(), d_first.device_ptr(), bytes, stream));
          HIPCHECK(hipMemcpyDtoHAsync(result.data(), d_second.device_ptr(), bytes, stream));
          HIPCHECK(hipStreamSynchronize(stream));
        }

        HIPASSERT_ARRAY(d_first, data);
        HIPASSERT_ARRAY(d_second, data);
        HIPASSERT_ARRAY(result, data);
      }
    }
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
