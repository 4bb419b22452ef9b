// SPDX-License-Identifier: MIT
// hipDeviceReset gives back the device's memory, and the device works afterwards.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * TAGS: exclusive
 * HIT_END
 */

#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

size_t free_memory() {
  size_t available = 0, total = 0;
  HIPCHECK(hipMemGetInfo(&available, &total));
  return available;
}

int main(int argc, char** argv) {
  init(argc, argv);
  constexpr size_t kBytes = 128 * MiB;
  void* d_abandoned = nullptr;
  HIPCHECK(hipMalloc(&d_abandoned, kBytes));
  const size_t before = free_memory();

  HIPCHECK(hipDeviceReset());
  // The fresh state need not take exactly as much memory as the old one.
  HIPASSERT_GE(free_memory(), before + kBytes / 2);

  const Stream stream;
  Trace trace;
  trace.append(stream, 1);
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_EQ(trace.value(), 1);
  passed();
}
