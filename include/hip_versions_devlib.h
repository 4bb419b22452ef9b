// SPDX-License-Identifier: MIT
// Differences between HIP versions and platforms in the device library.
#pragma once

#include "hip_versions.h"
#include "test_common.h"

namespace hiplit {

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
