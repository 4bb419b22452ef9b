// SPDX-License-Identifier: MIT
// hipMemcpy and hipMemcpyAsync copy between any two kinds of memory, whether the direction is given
// or left to hipMemcpyDefault.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "routes.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kSizes[] = {7, 64 * KiB + 3};

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));

  unsigned seed = 0;
  for (const size_t bytes : options.sizes_or(kSizes)) {
    for (const Route& route : all_routes()) {
      const Bytes data = pattern(bytes, ++seed);
      const Buffer<> source(route.from, data);
      Buffer<> destination(route.to, bytes);

      for (const hipMemcpyKind kind : {route.kind(), hipMemcpyDefault}) {
        for (const Form form : kForms) {
          describe("%s, %zu bytes from %s to %s memory, kind %d", name(form), bytes,
                   name(route.from), name(route.to), kind);
          destination.poison();
          if (form == Form::plain) {
            HIPCHECK(hipMemcpy(destination.data(), source.data(), bytes, kind));
            // Even this form may return early when both sides count as device memory.
            HIPCHECK(hipStreamSynchronize(nullptr));
          } else {
            HIPCHECK(hipMemcpyAsync(destination.data(), source.data(), bytes, kind, stream));
            HIPCHECK(hipStreamSynchronize(stream));
          }
          HIPASSERT_ARRAY(destination, data);
          HIPASSERT_ARRAY(source, data);
        }
      }
    }
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
