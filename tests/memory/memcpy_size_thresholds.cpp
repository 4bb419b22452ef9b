// SPDX-License-Identifier: MIT
// hipMemcpy and hipMemcpyAsync are exact just below, at and just above the sizes where runtimes
// change their way of copying.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "routes.h"
#include "test_common.h"

using namespace hiplit;

// Inline data, staging buffers and pinning on the fly each have a limit.
constexpr size_t kThresholds[] = {4 * KiB, 16 * KiB, 64 * KiB, MiB, 4 * MiB};

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));

  for (const size_t threshold : options.sizes_or(kThresholds)) {
    const size_t capacity = threshold + 1;
    const Bytes data = pattern(capacity, threshold);
    for (const Route& route : kDeviceRoutes) {
      const Buffer<> source(route.from, data);
      Buffer<> destination(route.to, capacity);

      for (const size_t bytes : {threshold - 1, threshold, threshold + 1}) {
        Bytes expected = data;
        memset(expected.data() + bytes, kPoison, capacity - bytes);
        for (const Form form : kForms) {
          describe("%s, %zu bytes from %s to %s memory", name(form), bytes, name(route.from),
                   name(route.to));
          destination.poison();
          if (form == Form::plain) {
            HIPCHECK(hipMemcpy(destination.data(), source.data(), bytes, route.kind()));
          } else {
            HIPCHECK(
                hipMemcpyAsync(destination.data(), source.data(), bytes, route.kind(), stream));
            HIPCHECK(hipStreamSynchronize(stream));
          }
          HIPASSERT_ARRAY(destination, expected);
        }
      }
    }
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
