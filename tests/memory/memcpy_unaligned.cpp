// SPDX-License-Identifier: MIT
// hipMemcpy and hipMemcpyAsync copy exactly the requested bytes at any alignment of source,
// destination and length.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "routes.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kOffsets[] = {0, 1, 2, 4, 7, 8, 15};
constexpr size_t kLengths[] = {1, 2, 3, 4, 5, 8, 15, 16, 17, 63, 64, 65, 255, 257};
constexpr size_t kSlot = 320;  // Each copy has a slot of its own, so one read checks them all.

int main(int argc, char** argv) {
  init(argc, argv);
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));
  const Bytes data = pattern(kSlot);
  const size_t bytes = kSlot * std::size(kOffsets) * std::size(kOffsets) * std::size(kLengths);

  for (const Route& route : kDeviceRoutes) {
    for (const Form form : kForms) {
      describe("%s, from %s to %s memory, in slots of %zu bytes", name(form), name(route.from),
               name(route.to), kSlot);
      const Buffer<> source(route.from, data);
      const Buffer<> destination(route.to, bytes);
      Bytes expected = poisoned(bytes);

      size_t slot = 0;
      for (const size_t from : kOffsets) {
        for (const size_t to : kOffsets) {
          for (const size_t length : kLengths) {
            unsigned char* target = destination.data() + slot + to;
            if (form == Form::plain) {
              HIPCHECK(hipMemcpy(target, source.data() + from, length, route.kind()));
            } else {
              HIPCHECK(hipMemcpyAsync(target, source.data() + from, length, route.kind(), stream));
            }
            memcpy(&expected[slot + to], &data[from], length);
            slot += kSlot;
          }
        }
      }
      HIPCHECK(hipStreamSynchronize(stream));
      HIPASSERT_ARRAY(destination, expected);
    }
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
