// SPDX-License-Identifier: MIT
// hipMemcpyAsync and its three driver-style forms return at once and copy when their stream's turn
// comes.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "stream_order.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kSizes[] = {64, MiB + 1};

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  for (const size_t bytes : options.sizes_or(kSizes)) {
    for (const Route& route : kAsyncRoutes) {
      const Buffer<> source(route.from, bytes), destination(route.to, bytes);

      describe("hipMemcpyAsync, %zu bytes from %s to %s memory", bytes, name(route.from),
               name(route.to));
      check_copy_order(source, destination, [&](hipStream_t stream) {
        HIPCHECK(hipMemcpyAsync(destination.data(), source.data(), bytes, route.kind(), stream));
      });

      describe("driver style, %zu bytes from %s to %s memory", bytes, name(route.from),
               name(route.to));
      check_copy_order(source, destination, [&](hipStream_t stream) {
        if (route.kind() == hipMemcpyHostToDevice) {
          HIPCHECK(hipMemcpyHtoDAsync(destination.device_ptr(), source.data(), bytes, stream));
        } else if (route.kind() == hipMemcpyDeviceToHost) {
          HIPCHECK(hipMemcpyDtoHAsync(destination.data(), source.device_ptr(), bytes, stream));
        } else {
          HIPCHECK(
              hipMemcpyDtoDAsync(destination.device_ptr(), source.device_ptr(), bytes, stream));
        }
      });
    }
  }
  passed();
}
