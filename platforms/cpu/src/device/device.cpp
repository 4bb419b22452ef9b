// SPDX-License-Identifier: MIT
// The list of devices, the current device, and reset.
#include "device/device.h"

#include <cstdio>

#include "core/settings.h"
#include "memory/allocation.h"
#include "memory/array.h"
#include "memory/pool.h"
#include "stream/event.h"
#include "stream/stream.h"

using namespace hip_cpu;

namespace {

struct DeviceList {
  DeviceList() {
    for (const int physical_index : settings().visible_devices) {
      all.push_back({static_cast<int>(all.size()), describe_device(physical_index), {}});
    }
  }
  std::vector<Device> all;
};

thread_local int current_ordinal = 0;

}  // namespace

std::vector<Device>& hip_cpu::devices() {
  std::vector<Device>& all = immortal<DeviceList>().all;
  require(!all.empty(), hipErrorNoDevice);
  return all;
}

Device& hip_cpu::device_at(int ordinal) {
  return device_at({hipMemLocationTypeDevice, ordinal}, hipErrorInvalidDevice);
}

Device& hip_cpu::device_at(const hipMemLocation& location, hipError_t otherwise) {
  require(location.type == hipMemLocationTypeDevice);
  require(static_cast<size_t>(location.id) < devices().size(), otherwise);
  return devices()[location.id];
}

Device& hip_cpu::current_device() { return devices()[current_ordinal]; }

void hip_cpu::set_current_device(const Device& device) { current_ordinal = device.ordinal; }

void hip_cpu::reset_device(Device& device) {
  wait_for_all_devices();
  destroy_streams_of(device);
  destroy_events_of(device);
  destroy_arrays_of(device.ordinal);
  remove_allocations_of(device.ordinal);
  reset_pools_of(device);
  device.state = {};
  for (Device& other : devices()) other.state.enabled_peers.erase(device.ordinal);
}

hipError_t hipInit(unsigned flags) {
  return api([&] {
    require(flags == 0);
    devices();
  });
}

hipError_t hipRuntimeGetVersion(int* version) {
  return api([&] { deref(version) = HIP_VERSION; });
}

hipError_t hipDriverGetVersion(int* version) { return hipRuntimeGetVersion(version); }

hipError_t hipGetDeviceCount(int* count) {
  return api([&] {
    deref(count) = 0;  // The answer that goes with hipErrorNoDevice.
    *count = devices().size();
  });
}

hipError_t hipGetDevice(int* device) {
  return api([&] { deref(device) = current_device().ordinal; });
}

hipError_t hipSetDevice(int device) {
  return api([&] { set_current_device(device_at(device)); });
}

hipError_t hipDeviceGet(hipDevice_t* device, int ordinal) {
  return api([&] { deref(device) = device_at(ordinal).ordinal; });
}

// The devices are all alike, so the first matches as well as any.
hipError_t hipChooseDevice(int* device, const hipDeviceProp_t* wanted) {
  return api([&] {
    require(wanted != nullptr);
    deref(device) = devices().front().ordinal;
  });
}

hipError_t hipDeviceGetByPCIBusId(int* device, const char* busId) {
  return api([&] {
    unsigned domain = 0;
    unsigned bus = 0;
    unsigned slot = 0;
    require(busId != nullptr && std::sscanf(busId, "%x:%x:%x", &domain, &bus, &slot) == 3);
    for (const Device& candidate : devices()) {
      if (domain == 0 && static_cast<int>(bus) == candidate.properties.pciBusID && slot == 0) {
        deref(device) = candidate.ordinal;
        return;
      }
    }
    fail(hipErrorInvalidValue);
  });
}

hipError_t hipDeviceSynchronize() {
  return api([] { synchronize_device(current_device()); });
}

hipError_t hipDeviceReset() {
  return api([] { reset_device(current_device()); });
}
