// SPDX-License-Identifier: MIT
// hipPointerSetAttribute turns an allocation's synchronous memory operations on.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipPointerSetAttribute -- the call under test
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Buffer<> d_memory(Memory::device, KiB);

  const unsigned on = 1;
  unsigned value = 0;
  HIPCHECK(hipPointerSetAttribute(&on, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, d_memory.device_ptr()));
  HIPCHECK(
      hipPointerGetAttribute(&value, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, d_memory.device_ptr()));
  HIPASSERT_EQ(value, on);
  passed();
}
