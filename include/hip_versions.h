// SPDX-License-Identifier: MIT
// Every difference between HIP versions and platforms that the tests must spell out, stated once.
// Include it before any HIP header.
#pragma once

// HIP 6.2 to 6.4 declare the *_sync warp functions only on request.
#ifndef HIP_ENABLE_WARP_SYNC_BUILTINS
#define HIP_ENABLE_WARP_SYNC_BUILTINS
#endif

#include <hip/hip_runtime.h>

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

}  // namespace hiplit
