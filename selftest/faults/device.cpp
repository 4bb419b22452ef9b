// SPDX-License-Identifier: MIT
// Devices, their properties and their settings.
#include <utility>

#include "fault.h"

namespace faults {

FAULTS(device_choice) {
  after("always_first_device", output<0>(to_zero), api::hipGetDevice, api::hipDeviceGet,
        api::hipDeviceGetByPCIBusId);
  after("one_device_more", output<0>(one_more), api::hipGetDeviceCount);
  after("one_device_less", output<0>(one_less), api::hipGetDeviceCount);
  before("ignores_device", argument<-1>([](int& device) { device = device == 1 ? 0 : device; }),
         api::hipSetDevice, api::hipGetDeviceProperties, api::hipDeviceGetAttribute,
         api::hipDeviceGetPCIBusId, api::hipDeviceGetUuid);
  after("can_access_itself", output<0>(to_one), api::hipDeviceCanAccessPeer);
  after("never_accesses_peer", output<0>(to_zero), api::hipDeviceCanAccessPeer,
        api::hipDeviceGetP2PAttribute);
}

FAULTS(device_properties) {
  const auto property = [](const char* fault, void (*edit)(hipDeviceProp_t&)) {
    after(fault, output<0>(edit), api::hipGetDeviceProperties);
  };
  property("wrong_warp_size", [](auto& device) { device.warpSize = 96 - device.warpSize; });
  property("shared_memory_doubled", [](auto& device) { doubled(device.sharedMemPerBlock); });
  property("memory_cut_to_32_bits", [](auto& device) { device.totalGlobalMem &= 0x7fffffff; });
  property("multiprocessors_doubled", [](auto& device) { doubled(device.multiProcessorCount); });
  property("no_name", [](auto& device) { device.name[0] = '\0'; });

  const auto attribute = [](const char* fault, hipDeviceAttribute_t struck, void (*edit)(int&)) {
    after(
        fault,
        [=](int* value, hipDeviceAttribute_t asked, int) {
          if (asked == struck) edit(*value);
        },
        api::hipDeviceGetAttribute);
  };
  attribute("warp_size_halved", hipDeviceAttributeWarpSize, halved);
  attribute("block_limit_halved", hipDeviceAttributeMaxThreadsPerBlock, halved);
  attribute("clock_rate_doubled", hipDeviceAttributeClockRate, doubled);
  attribute("denies_managed_memory", hipDeviceAttributeManagedMemory, to_zero);
  attribute("denies_cooperative_launch", hipDeviceAttributeCooperativeLaunch, to_zero);

  after("total_memory_halved", output<0>(halved), api::hipDeviceTotalMem);
  before(
      "major_and_minor_swapped", [](int*& major, int*& minor, auto&) { std::swap(major, minor); },
      api::hipDeviceComputeCapability);
  before("ignores_buffer_length", argument<1>([](int& length) { length += length > 0 ? 8 : 0; }),
         api::hipDeviceGetName, api::hipDeviceGetPCIBusId);
  after("version_in_other_units", output<0>([](int& version) { version /= 100000; }),
        api::hipRuntimeGetVersion, api::hipDriverGetVersion);
}

FAULTS(device_settings) {
  before("limit_halved", argument<1>(halved), api::hipDeviceSetLimit);
  before("always_stack_limit", argument<1>(to_zero), api::hipDeviceGetLimit);
  after("always_zero", output<0>(to_zero), api::hipGetDeviceFlags);
  after("always_active", output<2>(to_one), api::hipDevicePrimaryCtxGetState);
}

}  // namespace faults
