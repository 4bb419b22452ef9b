// SPDX-License-Identifier: MIT
// Differences between platforms in streams, devices and errors.
#pragma once

#include "hip_versions.h"

namespace hiplit {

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

}  // namespace hiplit
