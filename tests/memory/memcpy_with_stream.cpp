// SPDX-License-Identifier: MIT
// hipMemcpyWithStream copies after the earlier work of its stream, and a download is complete when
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

constexpr size_t kSizes[] = {13, MiB + 1};

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  // Non-blocking, so that a copy on the null stream would not wait for it.
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));

  unsigned seed = 0;
  for (const size_t bytes : options.sizes_or(kSizes)) {
    for (const Route& route : kDeviceRoutes) {
      describe("%zu bytes from %s to %s memory", bytes, name(route.from), name(route.to));
      const Bytes data = pattern(bytes, ++seed);
      const Buffer<> d_data(Memory::device, data);
      const Buffer<> source(route.from, bytes), destination(route.to, bytes);

      StreamHold hold(stream);
      hold.release_soon();
      HIPCHECK(hipMemcpyAsync(source.data(), d_data.data(), bytes, hipMemcpyDefault, stream));
      HIPCHECK(hipMemcpyWithStream(destination.data(), source.data(), bytes, route.kind(), stream));
      if (route.to == Memory::device) HIPCHECK(hipStreamSynchronize(stream));

      HIPASSERT(hold.released());
      HIPASSERT_ARRAY(destination, data);
    }
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
