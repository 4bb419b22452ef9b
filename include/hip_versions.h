// SPDX-License-Identifier: MIT
// Every difference between HIP versions and platforms that the tests must spell out, stated once.
// Include it before any HIP header.
#pragma once

// HIP 6.2 to 6.4 declare the *_sync warp functions only on request.
#ifndef HIP_ENABLE_WARP_SYNC_BUILTINS
#define HIP_ENABLE_WARP_SYNC_BUILTINS
#endif

#include "test_common.h"

#define HIPLIT_HIP_AT_LEAST(major, minor) \
  (HIP_VERSION_MAJOR > (major) || (HIP_VERSION_MAJOR == (major) && HIP_VERSION_MINOR >= (minor)))

namespace hiplit {

// A bit for each lane of a warp: 64 on AMD, even where warps are 32 wide.
#ifdef __HIP_PLATFORM_NVIDIA__
using LaneMask = unsigned;
#else
using LaneMask = unsigned long long;
#endif

// HIP 6.0 renamed the member.
inline hipMemoryType memory_type(const hipPointerAttribute_t& attributes) {
#if HIPLIT_HIP_AT_LEAST(6, 0)
  return attributes.type;
#else
  return attributes.memoryType;
#endif
}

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

// NVIDIA reports CUDA's error names, and CUDA's version as the runtime's.
#ifdef __HIP_PLATFORM_NVIDIA__
constexpr char kErrorPrefix[] = "cuda";
constexpr int kRuntimeVersionMajor = CUDART_VERSION / 1000, kRuntimeVersionMajorUnit = 1000;
#else
constexpr char kErrorPrefix[] = "hip";
constexpr int kRuntimeVersionMajor = HIP_VERSION_MAJOR, kRuntimeVersionMajorUnit = 10000000;
#endif

// HIP 5's NVIDIA headers leave hipDeviceProp_t::managedMemory unset.
#if defined(__HIP_PLATFORM_NVIDIA__) && !HIPLIT_HIP_AT_LEAST(6, 0)
constexpr bool kPropertiesHaveManagedMemory = false;
#else
constexpr bool kPropertiesHaveManagedMemory = true;
#endif

// AMD has no cache to configure, and lets a stream wait only on signal memory.
#ifdef __HIP_PLATFORM_AMD__
constexpr bool kKeepsCacheConfig = false;
inline hipError_t allocate_signal(void** word) {
  int device = 0, supported = 0;
  hipError_t status = hipGetDevice(&device);
  if (status == hipSuccess) {
    status = hipDeviceGetAttribute(&supported, hipDeviceAttributeCanUseStreamWaitValue, device);
  }
  if (status != hipSuccess) return status;
  return supported ? hipExtMallocWithFlags(word, sizeof(uint64_t), hipMallocSignalMemory)
                   : hipErrorNotSupported;
}
inline hipError_t free_signal(void* word) { return hipFree(word); }
#else
constexpr bool kKeepsCacheConfig = true;
inline hipError_t allocate_signal(void** word) {
  return hipHostMalloc(word, sizeof(uint64_t), hipHostMallocMapped);
}
inline hipError_t free_signal(void* word) { return hipHostFree(word); }
#endif

// AMD documents the hipFuncSet* calls as hints, and may neither check nor record them.
#ifdef __HIP_PLATFORM_AMD__
constexpr bool kFunctionHintsMayBeIgnored = true;
#else
constexpr bool kFunctionHintsMayBeIgnored = false;
#endif

// Whether kernels' atomics work on memory that lives on the host. An AMD GPU needs the bus to
// carry them, and says whether it does from HIP 6.0; an NVIDIA GPU does them in its own cache.
inline bool has_atomics_on_host_memory() {
#if !defined(__HIP_PLATFORM_NVIDIA__) && HIPLIT_HIP_AT_LEAST(6, 0)
  return device_attribute(hipDeviceAttributeHostNativeAtomicSupported) != 0;
#else
  return true;
#endif
}

}  // namespace hiplit
