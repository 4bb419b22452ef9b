// SPDX-License-Identifier: MIT
// The devices, and each host thread's current one. Use under the runtime's lock.
#pragma once

#include <array>
#include <set>
#include <vector>

#include "core/api.h"

namespace hip_cpu {

constexpr int kMaxThreadsPerBlock = 1024;
constexpr int kMaxThreadsPerMultiprocessor = 2048;
constexpr int kMaxBlocksPerMultiprocessor = 32;
constexpr size_t kSharedMemoryPerBlock = 64 << 10;

// What a program can change about a device; hipDeviceReset restores these values.
struct DeviceState {
  unsigned flags = hipDeviceScheduleAuto;
  std::array<size_t, hipLimitRange> limits = {1 << 10, 1 << 20, 8 << 20};
  hipFuncCache_t cache_config = hipFuncCachePreferNone;
  hipSharedMemConfig shared_config = hipSharedMemBankSizeFourByte;
  std::set<int> enabled_peers;
  hipError_t fault = hipSuccess;  // The first error of a task. No further work runs after one.
  bool active = false;            // Whether the primary context is in use.
};

struct Device {
  int ordinal;
  hipDeviceProp_t properties;
  DeviceState state;

  void report_fault() const { require_success(state.fault); }
};

// Fails with hipErrorNoDevice if all are hidden.
std::vector<Device>& devices();

// Fails with hipErrorInvalidDevice for a bad ordinal.
Device& device_at(int ordinal);

Device& current_device();
void set_current_device(const Device& device);

void set_device_flags(Device& device, unsigned flags);

// Waits for the device's work, then destroys its streams, events and memory.
void reset_device(Device& device);

// The device that a location names; fails with `otherwise` for a bad ordinal.
Device& device_at(const hipMemLocation& location, hipError_t otherwise = hipErrorInvalidValue);

hipCtx_t primary_context(Device& device);

hipDeviceProp_t describe_device(int physical_index);

}  // namespace hip_cpu
