// SPDX-License-Identifier: MIT
// Once a plain upload returns, the host may overwrite its source, even if the device was busy.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "routes.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kSizes[] = {64, MiB + 1};

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  unsigned seed = 0;
  for (const size_t bytes : options.sizes_or(kSizes)) {
    for (const Memory memory : {Memory::pageable, Memory::pinned}) {
      for (const bool driver_style : {false, true}) {
        describe("%s, %zu bytes from %s memory", driver_style ? "hipMemcpyHtoD" : "hipMemcpy",
                 bytes, name(memory));
        const Bytes data = pattern(bytes, ++seed);
        Buffer<> source(memory, data);
        const Buffer<> d_destination(Memory::device, bytes);

        // The call may wait for the stream or set the data aside: either is right.
        StreamHold hold(nullptr);
        hold.release_soon();
        if (driver_style) {
          HIPCHECK(hipMemcpyHtoD(d_destination.device_ptr(), source.data(), bytes));
        } else {
          HIPCHECK(hipMemcpy(d_destination.data(), source.data(), bytes, hipMemcpyHostToDevice));
        }
        source.poison();

        HIPASSERT_ARRAY(d_destination, data);
      }
    }
  }
  passed();
}
