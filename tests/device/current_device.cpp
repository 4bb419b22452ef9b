// SPDX-License-Identifier: MIT
// hipSetDevice chooses where the calling thread's allocations go, and leaves other threads' choices
// alone.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

void check_current_device(int expected) {
  int device = -1;
  HIPCHECK(hipGetDevice(&device));
  HIPASSERT_EQ(device, expected);

  void* d_memory = nullptr;
  HIPCHECK(hipMalloc(&d_memory, KiB));
  hipPointerAttribute_t attributes = {};
  HIPCHECK(hipPointerGetAttributes(&attributes, d_memory));
  HIPASSERT_EQ(attributes.device, expected);
  HIPCHECK(hipFree(d_memory));
}

int main(int argc, char** argv) {
  const Options options = init(argc, argv);
  const int peer = other_device(options.device);

  HIPCHECK(hipSetDevice(peer));
  check_current_device(peer);
  on_another_thread([&] {
    HIPCHECK(hipSetDevice(options.device));
    check_current_device(options.device);
  });
  check_current_device(peer);
  passed();
}
