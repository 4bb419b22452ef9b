// SPDX-License-Identifier: MIT
// Memory pools and virtual memory.
#include "fault.h"

namespace faults {

FAULTS(pools) {
  instead(
      "ignores_pool",
      [](auto&, void** pointer, size_t bytes, auto, hipStream_t stream) {
        return hipMallocAsync(pointer, bytes, stream);
      },
      api::hipMallocFromPoolAsync);
  instead(
      "ignores_current_pool",
      [](auto&, void** pointer, size_t bytes, hipStream_t stream) {
        int device = 0;
        hipMemPool_t pool = nullptr;
        (void)hipGetDevice(&device);
        (void)hipDeviceGetDefaultMemPool(&pool, device);
        return hipMallocFromPoolAsync(pointer, bytes, pool, stream);
      },
      api::hipMallocAsync);
  instead(
      "current_pool_is_default",
      [](auto&, auto... all) { return hipDeviceGetDefaultMemPool(all...); },
      api::hipDeviceGetMemPool);
  instead(
      "default_pool_is_current", [](auto&, auto... all) { return hipDeviceGetMemPool(all...); },
      api::hipDeviceGetDefaultMemPool);
  before("ignores_device", argument<1>(to_zero), api::hipDeviceGetDefaultMemPool);
  before("ignores_device", input<1>([](auto& properties) { properties.location.id = 0; }),
         api::hipMemPoolCreate);
  before("trims_everything", argument<1>(to_zero), api::hipMemPoolTrimTo);
  before("high_mark_is_current_usage", argument<1>([](auto& attribute) {
           if (attribute == hipMemPoolAttrUsedMemHigh) attribute = hipMemPoolAttrUsedMemCurrent;
         }),
         api::hipMemPoolGetAttribute);
  before("usage_counts_reserved_memory", argument<1>([](auto& attribute) {
           if (attribute == hipMemPoolAttrUsedMemCurrent)
             attribute = hipMemPoolAttrReservedMemCurrent;
         }),
         api::hipMemPoolGetAttribute);
  const auto ignore_attribute = [](const char* fault, hipMemPoolAttr ignored) {
    instead(
        fault,
        [ignored](auto& real, auto pool, hipMemPoolAttr attribute, auto value) {
          return attribute == ignored ? hipSuccess : real(pool, attribute, value);
        },
        api::hipMemPoolSetAttribute);
  };
  ignore_attribute("ignores_release_threshold", hipMemPoolAttrReleaseThreshold);
  ignore_attribute("ignores_reuse_policy", hipMemPoolReuseAllowOpportunistic);
  ignore_attribute("usage_high_mark_not_reset", hipMemPoolAttrUsedMemHigh);
  ignore_attribute("reserved_high_mark_not_reset", hipMemPoolAttrReservedMemHigh);

  const auto read_write = [](auto& access) { access.flags = hipMemAccessFlagsProtReadWrite; };
  before("access_always_read_write", input<1>(read_write), api::hipMemPoolSetAccess);
  after("access_always_read_write",
        output<0>([](auto& flags) { flags = hipMemAccessFlagsProtReadWrite; }),
        api::hipMemPoolGetAccess, api::hipMemGetAccess);
  instead(
      "access_always_read_write",
      [read_write](auto& real, void* pointer, size_t bytes, auto* access, size_t count) {
        if (count == 1) input<0>(read_write)(access);
        return real(pointer, bytes, access, count);
      },
      api::hipMemSetAccess);
}

FAULTS(virtual_memory) {
  before("ignores_alignment", argument<2>(to_zero), api::hipMemAddressReserve);
  before("covers_half_the_range", argument<1>(halved), api::hipMemSetAccess, api::hipMemUnmap);
  after("granularity_halved", output<0>(halved), api::hipMemGetAllocationGranularity);
  after("properties_lose_location", output<0>([](auto& properties) { properties.location = {}; }),
        api::hipMemGetAllocationPropertiesFromHandle);
  after("does_not_retain", output<0>([](auto& handle) { (void)hipMemRelease(handle); }),
        api::hipMemRetainAllocationHandle);
}

}  // namespace faults
