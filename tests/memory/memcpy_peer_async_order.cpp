// SPDX-License-Identifier: MIT
// hipMemcpyPeerAsync returns at once and copies when its stream's turn comes.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "stream_order.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = 64 * KiB + 1;

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  int devices = 0;
  HIPCHECK(hipGetDeviceCount(&devices));
  HIPASSERT_GE(devices, 1);

  for (int peer = 0; peer < devices; ++peer) {
    describe("from device %d to device %d", options.device, peer);
    HIPCHECK(hipSetDevice(peer));
    const Buffer<> d_destination(Memory::device, kBytes);
    HIPCHECK(hipSetDevice(options.device));
    const Buffer<> d_source(Memory::device, kBytes);

    check_copy_order(d_source, d_destination, [&](hipStream_t stream) {
      HIPCHECK(hipMemcpyPeerAsync(d_destination.data(), peer, d_source.data(), options.device,
                                  kBytes, stream));
    });
  }
  passed();
}
