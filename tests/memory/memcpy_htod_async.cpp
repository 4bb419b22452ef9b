// SPDX-License-Identifier: MIT
// hipMemcpyHtoDAsync uploads exactly the requested bytes, from pageable or pinned memory, and they
// are on the device once its stream has been synchronised.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

// Runtimes choose a copy path by size: ROCm changes at 16 KiB and 1 MiB, CUDA at 64 KiB.
constexpr size_t kSizes[] = {1, 4 * KiB, 16 * KiB + 1, 64 * KiB + 1, MiB + 1, 4 * MiB, 16 * MiB};

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));

  unsigned seed = 0;
  for (const size_t bytes : options.sizes_or(kSizes)) {
    for (const Memory memory : {Memory::pageable, Memory::pinned}) {
      describe("%zu bytes from %s memory", bytes, name(memory));
      const std::vector<unsigned char> expected = pattern(bytes, ++seed);
      const Buffer<> source(memory, expected);
      const Buffer<> d_destination(Memory::device, bytes);

      HIPCHECK(hipMemcpyHtoDAsync(d_destination.device_ptr(), source.data(), bytes, stream));
      // Until the stream is done, the source must stay alive and unchanged.
      HIPCHECK(hipStreamSynchronize(stream));

      HIPASSERT_ARRAY(d_destination, expected);
    }
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
