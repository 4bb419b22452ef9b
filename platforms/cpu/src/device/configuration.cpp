// SPDX-License-Identifier: MIT
// A device's flags, limits and cache preferences. They are checked and remembered; a CPU has
// nothing for most of them to change.
#include "device/device.h"

using namespace hip_cpu;

namespace {

size_t& limit_of(Device& device, hipLimit_t limit) {
  require(static_cast<size_t>(limit) < device.state.limits.size(), hipErrorUnsupportedLimit);
  return device.state.limits[limit];
}

}  // namespace

void hip_cpu::set_device_flags(Device& device, unsigned flags) {
  require_flags(flags, hipDeviceScheduleMask | hipDeviceMapHost | hipDeviceLmemResizeToMax);
  const unsigned schedule = flags & hipDeviceScheduleMask;
  require((schedule & (schedule - 1)) == 0);
  device.state.flags = flags;
}

hipError_t hipGetDeviceFlags(unsigned* flags) {
  return api([&] { deref(flags) = current_device().state.flags; });
}

hipError_t hipSetDeviceFlags(unsigned flags) {
  return api([&] { set_device_flags(current_device(), flags); });
}

hipError_t hipDeviceGetLimit(size_t* value, hipLimit_t limit) {
  return api([&] { deref(value) = limit_of(current_device(), limit); });
}

hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  return api([&] {
    size_t& stored = limit_of(current_device(), limit);
    require(value <= current_device().properties.totalGlobalMem);
    stored = value;
  });
}

hipError_t hipDeviceGetCacheConfig(hipFuncCache_t* config) {
  return api([&] { deref(config) = current_device().state.cache_config; });
}

hipError_t hipDeviceSetCacheConfig(hipFuncCache_t config) {
  return api([&] {
    require(static_cast<unsigned>(config) <= hipFuncCachePreferEqual);
    current_device().state.cache_config = config;
  });
}

hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig* config) {
  return api([&] { deref(config) = current_device().state.shared_config; });
}

hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig config) {
  return api([&] {
    require(static_cast<unsigned>(config) <= hipSharedMemBankSizeEightByte);
    current_device().state.shared_config =
        config == hipSharedMemBankSizeDefault ? DeviceState().shared_config : config;
  });
}
