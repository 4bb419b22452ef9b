// SPDX-License-Identifier: MIT
// hipDeviceReset leaves the memory and streams of other devices as they were.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  const Options options = init(argc, argv);
  const int peer = other_device(options.device);
  const std::vector<unsigned char> expected = pattern(4 * KiB);
  const Buffer<> d_kept(Memory::device, expected), copy(Memory::pageable, expected.size());
  const Stream stream;

  HIPCHECK(hipSetDevice(peer));
  HIPCHECK(hipDeviceReset());
  HIPCHECK(hipSetDevice(options.device));

  HIPCHECK(hipMemcpyAsync(copy.data(), d_kept.data(), copy.bytes(), hipMemcpyDeviceToHost, stream));
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_ARRAY(copy, expected);
  passed();
}
