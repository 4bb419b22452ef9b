// SPDX-License-Identifier: MIT
// Once peer access is enabled a kernel can read and write another device's memory, and the runtime
// tracks whether it is enabled in each direction.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

__global__ void negate(float* values) { values[threadIdx.x] = -values[threadIdx.x]; }

int main(int argc, char** argv) {
  const Options options = init(argc, argv);
  const int peer = other_device(options.device);
  int can_access = -1;
  HIPCHECK(hipDeviceCanAccessPeer(&can_access, options.device, peer));
  if (can_access == 0) skipped("device %d cannot access device %d", options.device, peer);
  HIPASSERT_EQ(can_access, 1);

  constexpr size_t kCount = 128;
  const std::vector<float> input = pattern<float>(kCount);
  HIPCHECK(hipSetDevice(peer));
  const Buffer<float> d_on_peer(Memory::device, input);
  HIPCHECK(hipSetDevice(options.device));

  HIPCHECK_ERROR(hipDeviceDisablePeerAccess(peer), hipErrorPeerAccessNotEnabled);
  HIPCHECK_ERROR(hipDeviceEnablePeerAccess(peer, 1), hipErrorInvalidValue);
  HIPCHECK(hipDeviceEnablePeerAccess(peer, 0));
  HIPCHECK_ERROR(hipDeviceEnablePeerAccess(peer, 0), hipErrorPeerAccessAlreadyEnabled);

  negate<<<1, kCount>>>(d_on_peer.data());
  HIPCHECK(hipGetLastError());
  HIPCHECK(hipDeviceSynchronize());

  HIPCHECK(hipSetDevice(peer));
  HIPASSERT_ARRAY(d_on_peer, generate(kCount, [&](size_t i) { return -input[i]; }));
  HIPCHECK_ERROR(hipDeviceDisablePeerAccess(options.device), hipErrorPeerAccessNotEnabled);

  HIPCHECK(hipSetDevice(options.device));
  HIPCHECK(hipDeviceDisablePeerAccess(peer));
  HIPCHECK_ERROR(hipDeviceDisablePeerAccess(peer), hipErrorPeerAccessNotEnabled);
  passed();
}
