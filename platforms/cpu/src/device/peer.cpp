// SPDX-License-Identifier: MIT
// Peer access. All devices share the host's memory, so any two can be peers.
#include "device/device.h"

using namespace hip_cpu;

namespace {

bool are_peers(int device, int peer) { return &device_at(device) != &device_at(peer); }

}  // namespace

hipError_t hipDeviceCanAccessPeer(int* canAccess, int device, int peer) {
  return api([&] { deref(canAccess) = are_peers(device, peer); });
}

hipError_t hipDeviceEnablePeerAccess(int peer, unsigned flags) {
  return api([&] {
    Device& device = current_device();
    require(are_peers(device.ordinal, peer), hipErrorInvalidDevice);
    require(flags == 0);
    require(device.state.enabled_peers.insert(peer).second, hipErrorPeerAccessAlreadyEnabled);
  });
}

hipError_t hipDeviceDisablePeerAccess(int peer) {
  return api([&] {
    require(current_device().state.enabled_peers.erase(device_at(peer).ordinal) != 0,
            hipErrorPeerAccessNotEnabled);
  });
}

hipError_t hipDeviceGetP2PAttribute(int* value, hipDeviceP2PAttr attribute, int srcDevice,
                                    int dstDevice) {
  return api([&] {
    require(value != nullptr &&
            static_cast<unsigned>(attribute) <= hipDevP2PAttrHipArrayAccessSupported);
    require(are_peers(srcDevice, dstDevice), hipErrorInvalidDevice);
    *value = attribute == hipDevP2PAttrPerformanceRank ? 0 : 1;
  });
}
