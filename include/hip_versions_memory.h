// SPDX-License-Identifier: MIT
// Differences between HIP versions and platforms in the memory functions.
#pragma once

#include "hip_versions.h"
#include "test_common.h"

namespace hiplit {

// The driver-style calls take addresses as pointers on AMD and as integers on NVIDIA.
inline hipDeviceptr_t to_device_ptr(const void* pointer) {
  return reinterpret_cast<hipDeviceptr_t>(const_cast<void*>(pointer));
}
inline unsigned char* to_pointer(hipDeviceptr_t address) {
  return reinterpret_cast<unsigned char*>(address);
}

// On NVIDIA the driver-style calls also have their own array handles and memory types.
#ifdef __HIP_PLATFORM_NVIDIA__
using DriverArray = CUarray;
using DriverMipmappedArray = CUmipmappedArray;
constexpr CUmemorytype kDriverHost = CU_MEMORYTYPE_HOST, kDriverDevice = CU_MEMORYTYPE_DEVICE,
                       kDriverArray = CU_MEMORYTYPE_ARRAY;
#else
using DriverArray = hipArray_t;
using DriverMipmappedArray = hipMipmappedArray_t;
constexpr hipMemoryType kDriverHost = hipMemoryTypeHost, kDriverDevice = hipMemoryTypeDevice,
                        kDriverArray = hipMemoryTypeArray;
#endif
inline hipArray_t to_runtime_array(DriverArray array) {
  return reinterpret_cast<hipArray_t>(array);
}

// HIP 5.2 has no memory type for managed memory, and the NVIDIA headers never set the flag.
inline bool is_managed(const hipPointerAttribute_t& attributes) {
#ifdef __HIP_PLATFORM_NVIDIA__
  return memory_type(attributes) == hipMemoryTypeManaged;
#else
  return attributes.isManaged != 0;
#endif
}

// Some AMD devices have no image hardware. The NVIDIA headers lack the attribute.
inline void require_arrays() {
#ifndef __HIP_PLATFORM_NVIDIA__
  if (device_attribute(hipDeviceAttributeImageSupport) == 0) skipped("the device has no arrays");
#endif
}

inline void require_virtual_memory() {
#if HIPLIT_HIP_AT_LEAST(5, 3)
  if (device_attribute(hipDeviceAttributeVirtualMemoryManagementSupported) != 0) return;
#endif
  skipped("the device does not report virtual memory management");
}

inline hipMemAllocationHandleType& requested_handle_type(hipMemAllocationProp& properties) {
#ifdef __HIP_PLATFORM_NVIDIA__
  return properties.requestedHandleTypes;
#else
  return properties.requestedHandleType;
#endif
}

// What hipMemImportFromShareableHandle takes: a file descriptor, or its address before ROCm 7.1.
inline void* import_argument(int& descriptor) {
#if defined(__HIP_PLATFORM_AMD__) && !HIPLIT_HIP_AT_LEAST(7, 1)
  return &descriptor;
#else
  return reinterpret_cast<void*>(static_cast<intptr_t>(descriptor));
#endif
}

}  // namespace hiplit
