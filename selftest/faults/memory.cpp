// SPDX-License-Identifier: MIT
// Allocation of device, pinned and managed memory and of arrays, and queries about them.
#include <utility>

#include "fault.h"

namespace faults {

FAULTS(allocation) {
  before("size_rounded_down",
         argument<1>([](size_t& bytes) { bytes -= bytes > 256 ? bytes % 256 : 0; }), api::hipMalloc,
         api::hipHostMalloc, api::hipMallocManaged, api::hipMallocAsync,
         api::hipMallocFromPoolAsync);
  before("one_row_short", argument<3>(one_less), api::hipMallocPitch, api::hipMemAllocPitch);
  before("one_slice_short", argument<1>([](hipExtent& extent) { one_less(extent.depth); }),
         api::hipMalloc3D);
  after(
      "pitch_is_width", [](auto&, size_t* pitch, size_t width, auto&...) { *pitch = width; },
      api::hipMallocPitch, api::hipMemAllocPitch);
  after("pitched_sizes_swapped",
        output<0>([](hipPitchedPtr& block) { std::swap(block.xsize, block.ysize); }),
        api::hipMalloc3D);
  instead(
      "out_of_memory_gives_null_and_success",
      [](auto& real, void** pointer, auto... rest) {
        const hipError_t status = real(pointer, rest...);
        if (status != hipErrorOutOfMemory) return status;
        *pointer = nullptr;
        (void)hipGetLastError();
        return hipSuccess;
      },
      api::hipMalloc, api::hipMallocAsync, api::hipHostMalloc, api::hipMallocPitch);
  instead(
      "out_of_memory_is_sticky",
      [](auto& real, auto... arguments) {
        static thread_local bool exhausted = false;
        const hipError_t status = exhausted ? hipErrorOutOfMemory : real(arguments...);
        exhausted = status == hipErrorOutOfMemory;
        return status;
      },
      api::hipMalloc, api::hipMallocAsync);
  instead(
      "always_on_first_device",
      [](auto& real, auto... arguments) {
        int current = 0;
        (void)hipGetDevice(&current);
        (void)hipSetDevice(0);
        const hipError_t status = real(arguments...);
        (void)hipSetDevice(current);
        return status;
      },
      api::hipMalloc, api::hipMemGetInfo, api::hipStreamCreate, api::hipEventCreate,
      api::hipDeviceSynchronize, api::hipDeviceReset);
}

FAULTS(leaks) {
  instead(
      "leaks_memory_one_time_in_four",
      [](auto& real, auto pointer, auto... rest) {
        static thread_local unsigned calls = 0;
        return pointer != nullptr && ++calls % 4 == 0 ? hipSuccess : real(pointer, rest...);
      },
      api::hipFree, api::hipFreeAsync, api::hipHostFree, api::hipFreeArray, api::hipArrayDestroy,
      api::hipMemRelease, api::hipModuleUnload, api::hipDestroyTextureObject);
  instead(
      "leaks_memory_of_small_blocks",
      [](auto& real, void* pointer) {
        void* base = nullptr;
        size_t bytes = 0;
        const bool known = pointer && hipMemGetAddressRange(&base, &bytes, pointer) == hipSuccess;
        return known && base == pointer && bytes <= 1 << 16 ? hipSuccess : real(pointer);
      },
      api::hipFree);
  after("free_memory_is_stale", output<0>([](size_t& bytes) {
          static const size_t first = bytes;
          bytes = first;
        }),
        api::hipMemGetInfo);
  after(
      "total_is_free",
      [](size_t* free_bytes, size_t* total) {
        if (free_bytes != nullptr && total != nullptr) *total = *free_bytes;
      },
      api::hipMemGetInfo);
}

FAULTS(pinned_memory) {
  before("ignores_flags", argument<2>(to_zero), api::hipHostMalloc, api::hipHostAlloc);
  before("registers_half", argument<1>(halved), api::hipHostRegister);
  after("always_zero", output<0>(to_zero), api::hipHostGetFlags);
  after("ignores_interior_offset", output<0>([](void*& pointer) {
          pointer = reinterpret_cast<void*>(reinterpret_cast<uintptr_t>(pointer) & ~uintptr_t{255});
        }),
        api::hipHostGetDevicePointer);
}

FAULTS(pointer_queries) {
  const auto attributes = [](const char* fault, void (*edit)(hipPointerAttribute_t&)) {
    after(fault, output<0>(edit), api::hipPointerGetAttributes);
  };
  attributes("always_first_device", [](auto& found) { found.device = 0; });
  attributes("never_managed", [](auto& found) { found.isManaged = 0; });
  attributes("no_host_pointer", [](auto& found) { found.hostPointer = nullptr; });
  attributes("no_device_pointer", [](auto& found) { found.devicePointer = nullptr; });
  after(
      "range_starts_at_pointer",
      [](void** base, auto&, void* pointer) {
        if (base != nullptr) *base = pointer;
      },
      api::hipMemGetAddressRange);
  after("range_size_halved", output<1>(halved), api::hipMemGetAddressRange);
  before("drops_last_attribute", argument<0>(one_less), api::hipDrvPointerGetAttributes);
}

FAULTS(managed_memory) {
  before("covers_half_the_range", argument<1>(halved), api::hipMemAdvise, api::hipMemPrefetchAsync);
  before("ignores_device", argument<3>(to_zero), api::hipMemAdvise);
  before("ignores_device", argument<2>(to_zero), api::hipMemPrefetchAsync);
  instead(
      "advice_is_never_unset",
      [](auto& real, auto pointer, auto bytes, auto advice, auto device) {
        const bool unsets =
            advice == hipMemAdviseUnsetReadMostly || advice == hipMemAdviseUnsetPreferredLocation;
        return unsets ? hipSuccess : real(pointer, bytes, advice, device);
      },
      api::hipMemAdvise);
  before("drops_last_attribute", argument<3>(one_less), api::hipMemRangeGetAttributes);
}

FAULTS(arrays) {
  before("one_row_short", argument<3>(one_less), api::hipMallocArray);
  before("one_slice_short", argument<2>([](hipExtent& extent) { one_less(extent.depth); }),
         api::hipMalloc3DArray);
  before("ignores_flags", argument<-1>(to_zero), api::hipMallocArray, api::hipMalloc3DArray);
  before("one_column_long", input<1>([](auto& shape) { one_more(shape.Width); }),
         api::hipArrayCreate, api::hipArray3DCreate);
  after("one_channel", output<0>([](auto& shape) { shape.NumChannels = 1; }),
        api::hipArrayGetDescriptor, api::hipArray3DGetDescriptor);
  after("always_unsigned", output<0>([](auto& format) { format.f = hipChannelFormatKindUnsigned; }),
        api::hipGetChannelDesc, api::hipArrayGetInfo);
  after("extent_swapped", output<1>([](auto& extent) { std::swap(extent.width, extent.height); }),
        api::hipArrayGetInfo);
}

}  // namespace faults
